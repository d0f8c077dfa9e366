"""Lists and numbers as a sentence has them."""

from collections.abc import Iterable
from typing import Literal

from huntkit.kernel.i18n.messages import tr


def listed(words: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
    """`Ana`, `Ana and Ben`, `Ana, Ben and Cy`."""
    *rest, last = list(words) or [tr("nobody")]
    if not rest:
        return last
    if joiner == "or":
        return tr("{others} or {last}", others=", ".join(rest), last=last)
    return tr("{others} and {last}", others=", ".join(rest), last=last)


def numeral(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
