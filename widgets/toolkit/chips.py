"""A row of small labelled cards, such as a hand, that keeps within its room."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.svg import Area, Lights

_GAP = 2


class Chip(NamedTuple):
    spot: str
    label: str
    """What a pointer or a screen reader is told."""
    hue: str
    emblem: str
    name: str
    copies: int | None = None
    """Shown after the name, if it is given."""

    def words(self, *, named: bool) -> str:
        copies = f"×{self.copies}" if self.copies else ""
        return f"{self.name} {copies}".rstrip() if named else copies


def short_width(chips: Sequence[Chip], height: float) -> float:
    """The room that the chips need without their names."""
    return sum(_width(chip.words(named=False), height) + _GAP for chip in chips)


def row(chips: Sequence[Chip], room: Area, lights: Lights | None) -> Iterator[Markup]:
    """As the room runs out the chips lose their names, then their counts, and then they overlap."""
    named, counted = ([chip.words(named=named) for chip in chips] for named in (True, False))
    for texts in (named, counted, [""] * len(chips)):
        widths = [_width(words, room.height) for words in texts]
        excess = sum(widths) + _GAP * (len(chips) - 1) - room.width
        if excess <= 0:
            break
    x, overlap = room.x, max(excess, 0) / max(len(chips) - 1, 1)
    for chip, words, width in zip(chips, texts, widths, strict=True):
        yield _chip(chip, words, Area(x, room.y, width, room.height), lights)
        x += width + _GAP - overlap


def _width(words: str, height: float) -> float:
    return height + (svg.text_width(words, svg.SMALL) + 4 if words else 0)


def _chip(chip: Chip, words: str, area: Area, lights: Lights | None) -> Markup:
    return svg.spot(
        chip.spot,
        chip.label,
        area,
        lights,
        svg.box(area, f"{chip.hue}-tint", chip.hue, 4, 0.7),
        svg.emblem(chip.emblem, area.x + area.height / 2, area.level, area.height - 3, chip.hue),
        svg.text(words, area.x + area.height + 1, area.level, svg.SMALL) if words else None,
        radius=4,
    )
