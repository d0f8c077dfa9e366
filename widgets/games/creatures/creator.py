"""The creature creator: invent cards, see them, save them as an edition, and play with them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, cast

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import fold
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import (
    SUFFIXES,
    changes,
    edition_text,
    parse_edition,
    read_edition,
)
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, Creature, CreaturesEdition
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.scoring import BIG_SET, SMALL_SET
from huntkit.kernel.i18n import numeral
from huntkit.widgets.games.creatures import faces
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Download, Page, Ui
from huntkit.widgets.toolkit.pieces import note

STYLES = Path(__file__).with_name("creator.css")
_BLANK = {"name": "", "area": AREAS[0], "value": 5, "count": 1}
_UNNAMED = "Your creature"
_CARD = svg.Area(2, 2, 112, 150)


class Creator(Page):
    """What is typed belongs to the edition as soon as it has a name, so nothing is submitted."""

    def __init__(self, edition: Edition | None, on_done: Callable[[Edition], object]) -> None:
        self._on_done = on_done
        self._start_from(edition or CREATURES.edition)

    def _start_from(self, edition: Edition) -> None:
        self._setup = read_setup(CREATURES, edition=edition)
        self._card: Creature | None = None
        self._keys = changes(edition, CREATURES)
        self._rows: list[dict[str, Any]] = self._keys.pop("creatures", [])
        self._add()

    def _add(self) -> None:
        self._rows.append(row := dict(_BLANK))
        self._choose(row)

    def _choose(self, row: dict[str, Any]) -> None:
        self._row = row
        self._rows = [other for other in self._rows if other is row or other["name"].strip()]
        self._check()

    def _remove(self) -> None:
        self._rows = [row for row in self._rows if row is not self._row]
        self._add()

    def _change(self, key: str, value: object) -> None:
        self._row[key] = value
        self._check()

    def _upload(self, name: str, content: bytes) -> None:
        """The creatures invented so far are kept, unless the file has them too."""
        opened = parse_edition(content, name, lambda _: CREATURES, [CREATURES])
        invented = self._named()
        self._start_from(opened)
        known = {(row["area"], fold(row["name"])) for row in self._rows}
        self._rows[:0] = [r for r in invented if (r["area"], fold(r["name"])) not in known]
        self._check()

    def _named(self) -> list[dict[str, Any]]:
        return [row for row in self._rows if row["name"].strip()]

    def _read(self, rows: list[dict[str, Any]]) -> CreaturesEdition:
        return cast("CreaturesEdition", read_edition({**self._keys, "creatures": rows}, CREATURES))

    def _check(self) -> None:
        """While the typing is wrong, the preview stays as it last was."""
        row = {**self._row, "name": self._row["name"].strip() or _UNNAMED}
        try:
            self._edition, self._fault = self._read(self._named()), ""
            others = [other for other in self._named() if other is not self._row]
            shown = self._edition if self._row["name"].strip() else self._read([*others, row])
        except SetupError as error:
            self._fault = re.sub(r"creatures, entry (\d+)", r"creature \1", str(error))
            return
        self._setup = read_setup(CREATURES, edition=shown)
        wanted = row["area"], fold(row["name"])
        self._card = next((c for c in shown.creatures if (c.area, fold(c.name)) == wanted), None)

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        fault = None
        if self._fault:
            ui.announce(self._fault)
            fault = note("bad hk-refusal", "cross", self._fault[0].upper() + self._fault[1:])
        return div(
            "hk-stack hk-creator",
            tag("h3", "Invent a creature"),
            div("hk-box hk-easel", self._fields(ui), self._preview()),
            fault,
            self._menagerie(ui),
            self._actions(ui),
        )

    def _fields(self, ui: Ui) -> Markup:
        def text(label: str, key: str, **more: str) -> Markup:
            return ui.text(
                label, str(self._row[key]), partial(self._change, key), live=True, **more
            )

        def area(id_: str) -> Markup:
            choose, name = partial(self._change, "area", id_), self._setup.names[id_]
            return ui.button(name, choose, emblem=id_, pressed=id_ == self._row["area"])

        return div(
            "hk-stack",
            text("Name", "name", placeholder="Moss Dragon"),
            div("hk-choice", map(area, AREAS), role="group", aria_label="Area"),
            div(
                "hk-row",
                text("Value", "value", cls="hk-short"),
                text("Copies", "count", cls="hk-short"),
            ),
        )

    def _preview(self) -> Markup:
        card, names = self._card, self._setup.names
        if card is None:
            return tag("p", "With no copies, this creature stays out of the game.", cls="hk-soft")
        picture = tag(
            "svg",
            faces.large_card(self._setup, card.id, _CARD),
            viewBox=f"0 0 {_CARD.width + 4} {_CARD.height + 4}",
            role="img",
            aria_label=f"{names[card.id]}: {names[card.area]}, worth {numeral(card.value)}",
        )
        cards = "One card is" if card.copies == 1 else f"{card.copies} cards are"
        words = div(
            "hk-stack",
            tag("p", f"{cards} shuffled into the {names[card.area]} pile. {_in_sets(card.value)}"),
            tag("p", "In moves and files it is ", tag("code", card.id), ".", cls="hk-soft"),
        )
        return div("hk-proof", picture, words)

    def _menagerie(self, ui: Ui) -> Child:
        def card(number: int, row: dict[str, Any]) -> Markup:
            worth = span(f"hk-tag {AREA_COLOURS[row['area']]}", numeral(row["value"]))
            return ui.button(
                f"Creature {number}: {row['name']}",
                partial(self._choose, row),
                id=f"Creature {number}",
                emblem=f"{row['area']}-creature",
                content=[row["name"], worth],
                pressed=row is self._row,
            )

        named = bool(self._row["name"].strip())
        return div(
            "hk-row",
            (card(number, row) for number, row in enumerate(self._named(), 1)),
            ui.button(
                "Add another",
                self._add if named and not self._fault else None,
                emblem="plus",
                cls="quiet",
            ),
            ui.button(
                "Remove this one", self._remove if named else None, emblem="cross", cls="quiet"
            ),
            role="group",
            aria_label="Your creatures",
        )

    def _actions(self, ui: Ui) -> Markup:
        def save() -> Download:
            return Download("my-creatures.toml", edition_text(self._edition, CREATURES))

        def play() -> None:
            self._on_done(self._edition)

        return div(
            "hk-row",
            ui.button(
                "Play with these", None if self._fault else play, emblem="play", cls="primary"
            ),
            ui.button("Save edition", None if self._fault else save, emblem="download"),
            ui.upload("Open an edition or sheet", ",".join(SUFFIXES), self._upload),
        )


def _in_sets(value: int) -> str:
    sets = [" ".join(map(str, numbers)) for numbers in (SMALL_SET, BIG_SET) if value in numbers]
    if not sets:
        return f"It fits no set, so it always scores {numeral(value)}."
    return f"It counts as a {value} in the set {' or the set '.join(sets)}."
