"""The creature creator: invent cards, see them, save them as an edition, and play with them."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition, Row
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import fold, read_list
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import changes, edition_text, parse_edition, read_edition
from huntkit.kernel.games.creatures.rules.box import (
    AREA_COLOURS,
    AREAS,
    Creature,
    CreaturesEdition,
    edition_of,
)
from huntkit.kernel.games.creatures.rules.edition_file import CreaturesFile
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.texts import in_a_row
from huntkit.kernel.i18n import current_language, numeral, tr, tr_noop, tr_plural
from huntkit.widgets.games.creatures import faces
from huntkit.widgets.pages.opening import PassesFilesOn, Uploads, read_upload
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.storage import Resumable

STYLES = Path(__file__).with_name("creator.css")
_BLANK = {"name": "", "area": AREAS[0], "value": 5, "count": 1}
_UNNAMED = tr_noop("Your creature")
_CARD = svg.Area(2, 2, 112, 150)
_LABELS = {"name": tr_noop("Name"), "value": tr_noop("Value"), "count": tr_noop("Copies")}


class _Fault(NamedTuple):
    row: dict[str, Any]
    key: str
    cause: str


class Creator(Resumable, PassesFilesOn):
    """What is typed belongs to the edition as soon as it has a name, so nothing is submitted."""

    def __init__(self, edition: Edition | None, on_done: Callable[[Edition], object]) -> None:
        self._on_done = on_done
        self._uploads = Uploads(self._upload)
        self._rows: list[dict[str, Any]] = []
        self._before: tuple[Edition, list[dict[str, Any]]] | None = None
        """The work before a creature was removed or others were taken in, until the next change."""
        self._take_in(edition or CREATURES.edition)

    def _take_in(self, edition: Edition, rows: list[dict[str, Any]] | None = None) -> None:
        """Go on from an edition, with `rows` in place of its creatures.

        The creatures invented so far are kept, unless it has them too.
        """
        self._edition, self._setup = edition, read_setup(CREATURES, edition=edition)
        self._card: Creature | None = None
        self._keys = changes(edition, CREATURES)
        own = self._keys.pop("creatures", [])
        rows = own if rows is None else rows
        known = set(map(_identity, rows))
        self._rows = [row for row in self._named() if _identity(row) not in known] + rows
        self._add()

    def subject(self) -> Setup:
        return self._setup

    def snapshot(self) -> dict[str, Any] | None:
        """The last edition that was right, and the creatures as they are typed."""
        if not self._named() and not self._keys:
            return None
        rows = sorted(self._named(), key=_identity)
        return {
            "edition": plain(changes(self._edition, CREATURES)),
            "creatures": [{key: str(row[key]) for key in _BLANK} for row in rows],
        }

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """The snapshot's creatures join those on the page, whose other changes stay too."""
        edition = read_edition(snapshot["edition"], CREATURES)
        entries = read_list(snapshot["creatures"], "creatures")
        rows = [{key: entry[key] for key in _BLANK} for entry in entries]
        for row in rows:
            if row["area"] not in AREAS or not all(isinstance(text, str) for text in row.values()):
                raise ValueError(row)
        if self._named():
            self._remember()
        self._take_in(self._edition if self._keys else edition, rows)

    def _add(self) -> None:
        self._rows.append(row := dict(_BLANK))
        self._choose(row)

    def _choose(self, row: dict[str, Any]) -> None:
        self._row = row
        self._rows = [other for other in self._rows if other is row or other["name"].strip()]
        self._check()

    def _remember(self) -> None:
        self._before = self._edition, deepcopy(self._named())

    def _undo(self, edition: Edition, rows: list[dict[str, Any]]) -> None:
        self._rows, self._before = [], None
        self._take_in(edition, rows)

    def _remove(self) -> None:
        self._remember()
        self._rows = [row for row in self._rows if row is not self._row]
        self._add()

    def _change(self, key: str, value: object) -> None:
        self._row[key], self._before = value, None
        self._check()

    def _upload(self, name: str, content: bytes) -> None:
        if self.pass_on:
            found = read_upload(name, content)
            if isinstance(found, Mapping) or found.game != CREATURES.id:
                self.pass_on(name, content)
                return
        opened = parse_edition(content, name, lambda _: CREATURES, [CREATURES])
        self._remember()
        self._take_in(opened)

    def _named(self) -> list[dict[str, Any]]:
        return [row for row in self._rows if row["name"].strip()]

    def _read(self, rows: list[dict[str, Any]]) -> CreaturesEdition:
        file = CREATURES.edition_file
        assert isinstance(file, CreaturesFile)
        numbered = [Row(f"#{index}", row) for index, row in enumerate(rows)]
        return file.read_with(self._keys, numbered)

    def _check(self) -> None:
        """While the typing is wrong, the preview stays as it last was."""
        self._language = current_language()
        row = {**self._row, "name": self._row["name"].strip() or tr(_UNNAMED)}
        self._fault: _Fault | None = None
        rows = self._named()
        try:
            shown = self._edition = self._read(rows)
        except SetupError as error:
            self._fault = self._fault_in(rows, error)
            return
        if not self._row["name"].strip():
            try:
                shown = self._read([*rows, row])
            except SetupError as error:
                self._fault = self._fault_in([*rows, self._row], error)
                return
        self._setup = read_setup(CREATURES, edition=shown)
        wanted = _identity(row)
        self._card = next((c for c in shown.creatures if (c.area, fold(c.name)) == wanted), None)

    def _fault_in(self, rows: list[dict[str, Any]], error: SetupError) -> _Fault:
        """A refusal begins with the row and the column, unless it is about several cards."""
        place = re.match(r"#(\d+)(?:, (name|value|count))?[:,]", str(error))
        if place is None:
            return _Fault(self._row, "count", tr("the box would hold too many cards. Give fewer."))
        if place[2]:
            return _Fault(rows[int(place[1])], place[2], cause_of(error))
        name = rows[int(place[1])]["name"]
        row = self._row if fold(name) == fold(self._row["name"]) else rows[int(place[1])]
        return _Fault(row, "name", tr("another card has this name. Choose a different one."))

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        if self._language is not current_language():
            self._check()
        fault = None
        if self._fault and self._fault.row is not self._row:
            words = tr("{name} needs mending. Choose it below.", name=self._fault.row["name"])
            fault = note("bad", "cross", words)
        return div(
            "hk-stack hk-creator",
            bar(ui, tag("h2", tr("Invent a creature"))),
            div("hk-box hk-easel", self._fields(ui), self._preview()),
            div("hk-offer", fault),
            self._menagerie(ui),
            self._actions(ui),
            self._uploads.remarks(),
        )

    def _fields(self, ui: Ui) -> Markup:
        def text(key: str, **more: str) -> Markup:
            label, change, fault = tr(_LABELS[key]), partial(self._change, key), self._fault
            field = ui.text(label, str(self._row[key]), change, id=key, live=True, **more)
            if fault and fault.row is self._row and fault.key == key:
                return field + mend(ui, label, fault.cause)
            return field

        def area(id_: str) -> Markup:
            choose, name = partial(self._change, "area", id_), self._setup.names[id_]
            return ui.button(
                name, choose, id=f"area:{id_}", emblem=id_, pressed=id_ == self._row["area"]
            )

        return div(
            "hk-stack",
            div("hk-stack", text("name", placeholder=tr("Moss Dragon"))),
            div("hk-choice", map(area, AREAS), role="group", aria_label=tr("Area")),
            div(
                "hk-row",
                text("value", cls="hk-short"),
                text("count", cls="hk-short"),
            ),
        )

    def _preview(self) -> Markup:
        card, names = self._card, self._setup.names
        if card is None and self._fault:
            return Markup()
        if card is None:
            return tag(
                "p", tr("With no copies, this creature stays out of the game."), cls="hk-soft"
            )
        picture = tag(
            "svg",
            faces.large_card(self._setup, card.id, _CARD),
            viewBox=f"0 0 {_CARD.width + 4} {_CARD.height + 4}",
            role="img",
            aria_label=tr(
                "{creature}: {area}, worth {value}",
                creature=names[card.id],
                area=names[card.area],
                value=numeral(card.value),
            ),
        )
        shuffled = tr_plural(
            "One card is shuffled into the {area} pile.",
            "{count} cards are shuffled into the {area} pile.",
            card.copies,
            area=names[card.area],
        )
        return div(
            "hk-proof",
            picture,
            tag("p", shuffled, " ", _in_sets(card.value, edition_of(self._setup))),
        )

    def _menagerie(self, ui: Ui) -> Child:
        def card(number: int, row: dict[str, Any]) -> Markup:
            worth = span(f"hk-tag {AREA_COLOURS[row['area']]}", numeral(row["value"]))
            return ui.button(
                tr("Creature {number}: {name}", number=number, name=row["name"]),
                partial(self._choose, row),
                id=f"creature {number}",
                emblem=f"{row['area']}-creature",
                content=[row["name"], worth],
                pressed=row is self._row,
            )

        named = bool(self._row["name"].strip())
        return div(
            "hk-row",
            (card(number, row) for number, row in enumerate(self._named(), 1)),
            ui.button(
                tr("Add another"),
                self._add if named and not self._fault else None,
                id="add",
                emblem="plus",
                cls="quiet",
            ),
            ui.button(
                tr("Remove this one"),
                self._remove if named else None,
                id="remove",
                emblem="cross",
                cls="quiet",
                once=True,
            ),
            ui.button(
                tr("Undo"),
                partial(self._undo, *self._before),
                id="undo",
                emblem="undo",
                cls="quiet",
            )
            if self._before
            else None,
            role="group",
            aria_label=tr("Your creatures"),
        )

    def _actions(self, ui: Ui) -> Markup:
        def save() -> Download:
            return Download("my-creatures.toml", edition_text(self._edition, CREATURES))

        def play() -> None:
            self._on_done(self._edition)

        return div(
            "hk-row",
            ui.button(
                tr("Play with these"),
                None if self._fault else play,
                id="play",
                emblem="play",
                cls="primary",
            ),
            ui.button(
                tr("Save edition"), None if self._fault else save, id="save", emblem="download"
            ),
            self._uploads.button(ui, tr("Open an edition or sheet"), id="open"),
        )


def _identity(row: Mapping[str, Any]) -> tuple[str, str]:
    return row["area"], fold(row["name"])


def _in_sets(value: int, edition: CreaturesEdition) -> str:
    sets = [in_a_row(own.values) for own in reversed(edition.sets) if value in own.values]
    match sets:
        case [only]:
            return tr("It counts as a {value} in the set {set}.", value=value, set=only)
        case [small, *_, big]:
            return tr(
                "It counts as a {value} in the set {small} or the set {big}.",
                value=value,
                small=small,
                big=big,
            )
    return tr("It fits no set, so it always scores {value}.", value=numeral(value))
