"""Codes that people type, tokens that browsers hold, and the brake on guessing either."""

import re
import secrets
from collections.abc import Callable, Container
from hashlib import sha256

from huntkit.kernel.classroom.limits import Rate

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Without vowels a code spells no word, and has no O or I to mistake for a digit."""
CODE_LENGTH = 6
_TOKEN = re.compile(r"[0-9a-f]{32,128}")


def new_code(taken: Container[str] = ()) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if code not in taken:
            return code


def as_code(typed: str) -> str:
    """Letter case, spaces and dashes do not count."""
    return "".join(filter(str.isalnum, typed)).upper()


def new_token() -> str:
    return secrets.token_hex(16)


def is_token(value: object) -> bool:
    return isinstance(value, str) and bool(_TOKEN.fullmatch(value))


def digest(token: str) -> str:
    """What is stored in a token's place."""
    return sha256(token.encode()).hexdigest()


class Allowance:
    """A token bucket: so many at once, and then so many a second."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate, self._now = rate, now
        self._left, self._since = float(rate.at_once), now()

    @property
    def left(self) -> float:
        earned = (self._now() - self._since) * self._rate.per_second
        return min(self._left + earned, self._rate.at_once)

    def spend(self) -> bool:
        """Whether there was one to spend."""
        if (left := self.left) < 1:
            return False
        self._left, self._since = left - 1, self._now()
        return True
