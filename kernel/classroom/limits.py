"""What one host takes on. All lie well above a school's needs."""

from typing import NamedTuple

from huntkit.kernel.core.errors import SetupError


class Busy(SetupError):
    """A limit has been reached for now. A browser that is refused so tries again by itself."""


class Rate(NamedTuple):
    at_once: int
    per_second: float


ROOMS = 1000
PUPILS = 2000
ASSIGNMENTS = 200
NAME_LENGTH = 24

CONNECTIONS = 900
CONNECTIONS_OF_A_BROWSER = 8
MESSAGE_BYTES = 256 * 2**10
"""A teacher's file comes in several."""
MESSAGES = Rate(at_once=200, per_second=25)
"""Of one connection."""
WRONG_CODES = Rate(at_once=30, per_second=0.5)
"""From one address. Behind a proxy, that is the whole class."""
