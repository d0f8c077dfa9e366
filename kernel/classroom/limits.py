"""What one host takes on. All lie well above a school's needs."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


ROOMS = 1000
PUPILS = 2000
ASSIGNMENTS = 200
NAME_LENGTH = 24

CONNECTIONS = 900
"""Below the 1,024 open files that many systems allow a process."""
CONNECTIONS_OF_A_BROWSER = 8
MESSAGE_BYTES = 256 * 2**10
"""Only a teacher may send more, which is a file."""
MESSAGES = Rate(at_once=200, per_second=25)
"""Of one connection."""
WRONG_CODES = Rate(at_once=30, per_second=0.5)
"""From one address. Behind a proxy, that is the whole class."""
