"""Making a chart's words fit its box. Plotly neither wraps nor shortens a label by itself."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from huntkit.widgets.toolkit.svg import text_width

_NARROW = 560
_NARROW_HEIGHT, _LEAST_HEIGHT = 300, 280
_HEAD = 3


class Box(NamedTuple):
    """The pixels that a chart is laid out for. It may be stretched, but not squeezed."""

    width: int
    height: int | None = None

    @property
    def narrow(self) -> bool:
        return self.width < _NARROW

    @property
    def font(self) -> int:
        return 11 if self.narrow else 13

    def height_or(self, usual: int) -> int:
        """The height to draw at, for a chart that is `usual` pixels high on a large screen."""
        if self.height:
            return max(self.height, _LEAST_HEIGHT)
        return _NARROW_HEIGHT if self.narrow else usual


USUAL = Box(700)
"""For a figure whose screen is not known."""
PHONE = Box(355)
ROW_NAME = 130
"""The pixels that the name of a row may take, which leaves a phone most of its width."""


def shortened(text: str, room: float, size: float) -> str:
    """A text that is no wider than `room`."""
    head, short = text, text
    while len(head) > 1 and text_width(short, size) > room:
        head = head[:-1]
        short = f"{head.rstrip(' …')}…"
    return short


def shortened_apart(texts: Iterable[str], room: float, size: float) -> dict[str, str]:
    """Each text shortened. Those that would then read alike leave out what they share instead."""
    short = {text: shortened(text, room, size) for text in texts}
    alike = defaultdict(list)
    for text, cut in short.items():
        alike[cut].append(text)
    for group in alike.values():
        shared = sum(takewhile(bool, (len(set(at)) == 1 for at in zip(*group, strict=False))))
        for text in group if len(group) > 1 and shared > _HEAD else ():
            short[text] = shortened(f"{text[:_HEAD]}…{text[shared:]}", room, size)
    return short


def wrapped(text: str, room: float, size: float, most: int = 4) -> list[str]:
    """At most so many lines, none of them wider than `room`."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", size) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shortened(line, room, size) for line in lines]
