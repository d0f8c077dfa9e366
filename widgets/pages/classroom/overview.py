"""All tables at a glance, and the rules that people run into."""

from collections.abc import Callable
from functools import cache, partial

from markupsafe import Markup

from huntkit.kernel.classroom import refusals
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import tr, tr_plural
from huntkit.widgets.pages.classroom.confirm import Confirmation
from huntkit.widgets.pages.classroom.pieces import invitation, seat_list, status
from huntkit.widgets.pages.classroom.visit import Visit
from huntkit.widgets.toolkit.html import Child, div, grid, icon, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note

_COMMONEST = 10


class Overview(Page):
    """It shows no secret of any game, so the class may see it."""

    def __init__(
        self, visit: Visit, manage: Callable[[Room], object], teach: Callable[[Room], object]
    ) -> None:
        self._visit, self._classroom, self._manage, self._teach = (
            visit,
            visit.classroom,
            manage,
            teach,
        )
        self._shows_earlier = False
        self._confirmation = Confirmation()
        self._cards: dict[Room, tuple[object, Markup]] = {}

    def render(self, ui: Ui) -> Markup:
        current: list[Room] = []
        earlier: list[Room] = []
        for room in self._classroom.rooms.values():
            is_current = (room.is_loaded or not room.state.has_begun) and room.is_readable
            (current if is_current else earlier).append(room)
        cards = [self._card(ui, room) for room in current]
        return div(
            "hk-stack",
            div("hk-tables", cards) if cards else self._welcome(),
            div("hk-offer", self._refusals(ui)),
            self._earlier(ui, earlier) if earlier else None,
            note("yellow", "network", self._visit.who_can_reach()),
        )

    def _welcome(self) -> Markup:
        steps = tr("Put the projector on the wall, let the class join, and then choose New tables.")
        how = invitation(self._visit.url, self._classroom.code)
        return div("hk-box hk-stack", tag("h3", tr("No table is open yet")), tag("p", steps), how)

    def _card(self, ui: Ui, room: Room) -> Markup:
        state, session = room.state, room.session
        online = [place.pupil and place.pupil.is_online for place in state.seats]
        shown = state, online, session.match.setup
        if self._cards.get(room, (None,))[0] != shown:
            self._cards[room] = shown, seat_list(room)
        tags = [span("hk-tag yellow", icon("lock"), tr("locked"))] if state.is_locked else []
        if state.has_begun:
            tags.append(span("hk-tag accent", tr("Round {round}", round=session.match.state.round)))
        manage, teach = partial(self._manage, room), partial(self._teach, room)
        return tag(
            "section",
            div("hk-row spread", tag("h3", room.title), div("hk-row", tags)),
            tag("p", f"{room.spec.rulebook.title} · {room.code}", cls="hk-soft"),
            self._cards[room][1],
            tag("p", status(room), cls="hk-status"),
            note("bad", "cross", tr("This table has stopped.")) if room.failure else None,
            div(
                "hk-row",
                ui.button(tr("Manage"), manage, id=f"manage {room.code}", emblem="person"),
                ui.button(tr("Teach"), teach, id=f"teach {room.code}", emblem="eye"),
            ),
            cls="hk-box hk-stack",
            aria_label=room.title,
            data_key=room.code,
        )

    def _refusals(self, ui: Ui) -> Markup | None:
        store = self._classroom.store
        counted = [row for row in refusals.commonest(store) if row.game in GAMES][:_COMMONEST]
        if not counted:
            return None
        title = tr("Rules that people run into")
        rows = ([_rule(row), GAMES[row.game].rulebook.title, row.times] for row in counted)
        forget = partial(refusals.forget, store)
        reset = ui.button(tr("Count afresh"), forget, id="forget", emblem="undo", cls="quiet")
        return div(
            "hk-box hk-stack",
            div("hk-row spread", tag("h3", title), reset),
            grid(title, [tr("Rule"), tr("Game"), tr("Refused moves")], rows),
        )

    def _earlier(self, ui: Ui, rooms: list[Room]) -> Markup:
        label = tr_plural("{count} earlier table", "{count} earlier tables", len(rooms))
        toggle = partial(setattr, self, "_shows_earlier", not self._shows_earlier)
        button = ui.button(label, toggle, id="earlier", pressed=self._shows_earlier)
        rows = [self._row(ui, room) for room in reversed(rooms)] if self._shows_earlier else None
        return div("hk-stack", div("hk-row", button), div("", rows))

    def _row(self, ui: Ui, room: Room) -> Markup:
        manage = ui.button(tr("Manage"), partial(self._manage, room), id=f"manage {room.code}")
        delete = self._confirmation.button(
            ui, tr("Delete"), tr("Delete this table and its game?"),
            partial(self._classroom.delete_room, room), id=f"delete {room.code}",
        )  # fmt: skip
        over = span("hk-tag", tr("finished")) if room.state.is_over else None
        words = span("", f"{room.title} · {room.spec.rulebook.title} ", over)
        return div("hk-row spread hk-place", words, div("hk-row", manage, delete))


def _rule(refused: refusals.Refused) -> Child:
    """A rule that only an edition has goes by its id."""
    rule = _usual_setup(refused.game).narrator.rules.get(refused.rule)
    if rule is None:
        return refused.rule
    return tag("details", tag("summary", rule.title), tag("p", rule.text), data_key=rule.id)


@cache
def _usual_setup(game: str) -> Setup:
    return read_setup(GAMES[game].rulebook)
