"""The sizes past which input is refused. All lie well above real use."""

NAME_LENGTH = 60
LINE_LENGTH = 600
ROUNDS = 10_000
SEED = 2**63 - 1
