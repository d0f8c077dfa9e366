"""The companion's first task: who plays and by which rules, the steps of the set-up, and files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.options import MAX_ROUNDS, Option
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES, read_players
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.notes import Notes, chosen_options, saved_notes
from huntkit.kernel.games.registry import find_game, notes_from
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.pages.companion.notepad import Notepad, Task
from huntkit.widgets.pages.companion.pieces import keypad, player_keys
from huntkit.widgets.pages.opening import Uploads, read_upload
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.options import option_field
from huntkit.widgets.toolkit.page import Download, Ui
from huntkit.widgets.toolkit.pieces import note, token


class SettingUp(Task[Any]):
    id, emblem = "set-up", "book"
    title = label = tr_noop("Set-up")

    def __init__(self, pad: Notepad[Any]) -> None:
        super().__init__(pad)
        self._spec = find_game(pad.setup.rulebook.id)
        self._uploads = Uploads(self._open)
        self._fault: tuple[str, str] | None = None
        """The id of the field whose last change was refused, and why."""

    def render(self, ui: Ui) -> Child:
        setup, options = self.pad.setup, self._spec.rulebook.options
        counts = (
            ui.button(
                str(count), partial(self._try, "players", self._set_count, count),
                id=f"players {count}", pressed=count == len(setup.players),
            )
            for count in setup.rulebook.player_counts
        )  # fmt: skip
        more = [o for o in options if not o.implies and not _is_order(o) and o is not MAX_ROUNDS]
        return [
            keypad(tr("Players"), counts, cls="narrow"),
            self._mend(ui, "players", tr("Players")),
            (self._option(ui, option) for option in options if option.implies),
            div(
                "",
                _fold(
                    tr("Names, in the order of play"), map(partial(self._name, ui), setup.players)
                ),
                _fold(tr("More options"), (self._option(ui, option) for option in more)),
            ),
            self._own_cards(ui),
            self._steps(),
            (self._first(ui, option) for option in options if _is_order(option)),
            self._files(ui),
            self._uploads.remarks(),
        ]

    def _steps(self) -> Markup:
        """They are the first section of the teacher's sheet."""
        rows = self._spec.reference.teachers_sheet(self.pad.setup).sections[0].rows
        steps = (tag("li", tag("b", row.head), " ", row.text) for row in rows)
        return div("hk-box", tag("ol", steps, cls="hk-set-up"))

    def _first(self, ui: Ui, order: Option) -> Markup:
        """The others follow that player in the order of their seats."""
        setup = self.pad.setup

        def choose(seat: int) -> None:
            self._set_option(order, [*setup.players[seat:], *setup.players[:seat]])

        first = setup.players.index(setup.options[order.id][0])
        label = setup.narrator.say("options", order.id)
        return player_keys(ui, label, setup, first, choose, id="first")

    def _own_cards(self, ui: Ui) -> Child:
        usual = self._spec.rulebook.edition
        if self.pad.setup.edition == usual:
            return None
        use_usual = partial(self._set_up, edition=usual)
        reset = ui.button(tr("Use the standard cards"), use_usual, id="usual-cards", cls="quiet")
        return note("accent", "card", tr("This game is played with your own cards."), " ", reset)

    def _files(self, ui: Ui) -> Markup:
        clear = partial(self.pad.rewrite, ()) if self.pad.entries else None
        return keypad(
            tr("Notes"),
            ui.button(tr("New game"), clear, id="new-game", emblem="plus", once=True),
            ui.button(tr("Save"), self._save, id="save", emblem="download"),
            self._uploads.button(ui, tr("Open"), id="open"),
            self._uploads.button(ui, tr("Use my own cards"), id="own-cards"),
            cls="wide",
        )

    def _name(self, ui: Ui, name: str) -> Child:
        seat = self.pad.setup.players.index(name)
        label, id_ = tr("Player {number}: name", number=seat + 1), f"name {seat}"
        rename = partial(self._try, id_, self._rename, seat)
        field = ui.text(label, name, rename, id=id_, cls="unlabelled wide")
        return [div("hk-row", token(self.pad.setup, name), field), self._mend(ui, id_, label)]

    def _option(self, ui: Ui, option: Option) -> Child:
        setup, id_ = self.pad.setup, f"option {option.id}"
        change = partial(self._try, id_, self._set_option, option)
        label = setup.narrator.say("options", option.id)
        field = option_field(ui, setup, option, setup.options[option.id], change)
        return [field, self._mend(ui, id_, label)]

    def _mend(self, ui: Ui, id_: str, label: str) -> Markup:
        at_fault, cause = self._fault or (None, "")
        return span("hk-offer", mend(ui, label, cause) if id_ == at_fault else None)

    def _try(self, id_: str, change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
            self._fault = None
        except SetupError as error:
            self._fault = id_, cause_of(error)

    def _set_count(self, count: int) -> None:
        """Options that count or order the players go back to their defaults."""
        setup = self.pad.setup
        taken = {name.casefold() for name in setup.players}
        names = [*setup.players, *(name for name in NAMES if name.casefold() not in taken)]
        by_player = [o.id for o in setup.rulebook.options if o.shares or _is_order(o)]
        if count != len(setup.players):
            self._set_up(players=names[:count], options=self._options_without(by_player))

    def _rename(self, seat: int, name: str) -> None:
        old, counts = self.pad.setup, self._spec.rulebook.player_counts
        names = [*read_players([*old.players[:seat], name, *old.players[seat + 1 :]], counts)]
        options = chosen_options(old)
        for order in filter(_is_order, old.rulebook.options):
            options[order.id] = [names[old.players.index(n)] for n in old.options[order.id]]
        self.pad.use(Notes(read_setup(old.rulebook, names, options, old.edition), self.pad.entries))

    def _set_option(self, option: Option, value: object) -> None:
        """Choosing a rule set takes back the single options that it decides."""
        decided = [id_ for implied in option.implies.values() for id_ in implied]
        self._set_up(options=self._options_without(decided) | {option.id: value})

    def _options_without(self, ids: Sequence[str]) -> dict[str, Any]:
        return {i: value for i, value in chosen_options(self.pad.setup).items() if i not in ids}

    def _set_up(
        self, players: Sequence[str] = (), options: Mapping[str, Any] | None = None,
        edition: Edition | None = None,
    ) -> None:  # fmt: skip
        old = self.pad.setup
        options = chosen_options(old) if options is None else options
        new = read_setup(old.rulebook, players or old.players, options, edition or old.edition)
        self.pad.use(Notes(new, tuple(self._carried_over(one, new) for one in self.pad.entries)))

    def _carried_over(self, entry: object, new: Setup) -> Any:
        read, write = self._spec.note_format
        try:
            return read(write(entry, self.pad.setup), new, "")
        except SetupError:
            raise SetupError(
                tr(
                    "notes: some notes name a player or a card that would be gone, or leave out a "
                    "new player. Remove those notes, or tap New game."
                )
            ) from None

    def _save(self) -> Download:
        text = saved_notes(self.pad.notes, self._spec.note_format)
        return Download(f"{self._spec.rulebook.id}-notes.toml", text)

    def _open(self, name: str, content: bytes) -> None:
        """Notes or an edition, whichever button it was given to."""
        found = read_upload(name, content)
        with naming(name):
            if isinstance(found, Mapping):
                self.pad.use(notes_from(found, self._spec.rulebook.id))
            else:
                self._set_up(edition=found)


def _is_order(option: Option) -> bool:
    return isinstance(option.default, tuple)


def _fold(title: str, fields: Child) -> Markup:
    return tag("details", tag("summary", title), div("hk-stack", fields))
