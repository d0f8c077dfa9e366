"""The teacher's form for a new room, or for as many as the class needs."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games import registry
from huntkit.kernel.games.registry import GAMES, find_rulebook, spec_of
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.kernel.session.seating import PERSON, Seating
from huntkit.kernel.session.session import Session
from huntkit.widgets.pages.home.start import STYLES, StartPanel
from huntkit.widgets.pages.opening import Uploads, read_upload
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note


class NewTables(Page):
    """`on_opened` is given the room, or None if the class was split."""

    def __init__(self, classroom: Classroom, on_opened: Callable[[Room | None], object]) -> None:
        self._classroom, self._on_opened = classroom, on_opened
        self._uploads = Uploads(self._open)
        self._choose(next(iter(GAMES)))

    def subject(self) -> Setup:
        return self._panel.setup

    def _choose(self, game: str) -> None:
        self._panel, self._file = StartPanel(GAMES[game], None, [PERSON] * len(NAMES)), ""

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        titles = registry.titles()
        game = ui.choice(tr("Game"), titles, self._panel.spec.rulebook.id, self._choose, id="game")
        upload = self._uploads.button(ui, tr("Open a saved game, position or edition"), id="open")
        source = self._file and note("accent", "check", tr("Using {file}.", file=self._file))
        return div(
            "hk-stack hk-lobby",
            div("hk-row", game, upload),
            div("hk-offer", source),
            self._uploads.remarks(),
            self._panel.render(ui, self._actions(ui)),
        )

    def _actions(self, ui: Ui) -> Markup:
        waiting = len(self._classroom.waiting)
        one = partial(self._begin, splits=False)
        split = partial(self._begin, splits=True) if waiting else None
        count = tr_plural(
            "{count} pupil is waiting for a seat.",
            "{count} pupils are waiting for a seat.",
            waiting,
        )
        buttons = (
            ui.button(tr("Split the class over tables"), split, id="split", cls="primary"),
            ui.button(tr("Open one table"), one, id="open-room", emblem="plus"),
        )
        words = count, " ", tr("Bots fill the seats that are left.")
        return div("hk-stack", div("hk-row", buttons), tag("p", words, cls="hk-soft"))

    def _begin(self, *, splits: bool) -> None:
        panel, classroom = self._panel, self._classroom
        if not panel.check():
            return
        takes_names = not panel.opened and set(panel.begin().match.setup.players) <= set(NAMES)
        if splits:
            classroom.split(self._deal, takes_names=takes_names)
            self._on_opened(None)
        else:
            self._on_opened(classroom.open_room(self._deal(), takes_names=takes_names))

    def _deal(self) -> Session:
        game = self._panel.begin()
        return Session.of(game.match.copy(), game.seating)

    def _open(self, name: str, content: bytes) -> None:
        found = read_upload(name, content)
        if isinstance(found, Mapping):
            with naming(name):
                scenario = read_scenario(found, find_rulebook)
                match = scenario.play()
                seating = Seating.read(scenario.played_by, spec_of(match), len(match.setup.players))
            self._panel = StartPanel(spec_of(match), match, seating.played_by)
        else:
            self._choose(found.game)
            self._panel.edition = found
        self._file = name
