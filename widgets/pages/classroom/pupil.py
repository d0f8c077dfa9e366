"""A pupil's phone. The class says where the pupil is, so every connection shows the same."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.classroom.pupil import Pupil
from huntkit.kernel.classroom.room import Room
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.i18n import tr
from huntkit.widgets.pages.classroom.activity import Offer, offer_buttons
from huntkit.widgets.pages.classroom.join import JoinPage
from huntkit.widgets.pages.classroom.lobby import Lobby
from huntkit.widgets.pages.classroom.seat import SeatPage, WatchingPage
from huntkit.widgets.pages.classroom.visit import STYLES, Switching, Visit
from huntkit.widgets.toolkit.html import div, span
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note


class PupilPage(Switching):
    """`token` is the browser's own, and `code` the one in its link, if there was one."""

    def __init__(self, visit: Visit, token: str, code: str = "") -> None:
        super().__init__()
        self._visit, self._classroom, self._token, self._code = visit, visit.classroom, token, code
        self._pupil: Pupil | None = None
        self._opened: str | None = None
        """The key of the offer that the pupil has taken up."""
        self._refusal = ""
        self._follow_link()

    def _follow_link(self) -> None:
        classroom, pupil = self._classroom, self._classroom.pupil_with(self._token)
        if not (pupil and self._code) or classroom.is_playing(pupil):
            return
        try:
            classroom.enter(pupil, classroom.find(self._code, self._visit.address))
        except SetupError as error:
            self._refusal = str(error)

    def close(self) -> None:
        super().close()
        self._be(None)

    def _be(self, pupil: Pupil | None) -> None:
        before, self._pupil = self._pupil, pupil
        if before is not pupil:
            for counted, change in ((before, -1), (pupil, 1)):
                if counted:
                    self._classroom.count_connection(counted, change)

    def render(self, ui: Ui) -> Markup:
        """`data-joined` has the browser take the code out of its address."""
        ui.style(STYLES)
        ui.watch(self._classroom.everyone)
        self._be(pupil := self._classroom.pupil_with(self._token))
        if pupil is None:
            return self.show(ui, "join", partial(JoinPage, self._visit, self._token, self._code))
        self._code = ""
        ui.watch(pupil.changed)
        return span("", hidden=True, data_joined=True) + self._joined(ui, pupil)

    def _offers(self) -> list[Offer]:
        assert self._pupil is not None
        return [offer for each in self._visit.activities for offer in each.offers(self._pupil)]

    def _joined(self, ui: Ui, pupil: Pupil) -> Markup:
        offers, room = self._offers(), self._classroom.room_of(pupil)
        if offer := next((offer for offer in offers if offer.takes_over), None):
            return self.show(ui, ("offer", offer.key), offer.make)
        if room:
            ui.watch(room.session)
        if offer := next((offer for offer in offers if offer.key == self._opened), None):
            back = partial(self._take_up, None)
            ui.bar["home"] = ui.button(tr("Back"), back, id="home", emblem="back", cls="quiet")
            return self.show(ui, ("offer", offer.key), offer.make)
        if room and room.state.has_begun:
            self._take_up(None)
            return self._at_the_table(ui, room, pupil)
        lobby = partial(Lobby, self._visit, pupil, self._offers, self._take_up)
        refusal = note("bad", "cross", self._refusal) if self._refusal else None
        return div("hk-stack", div("hk-offer", refusal), self.show(ui, ("lobby", pupil), lobby))

    def _at_the_table(self, ui: Ui, room: Room, pupil: Pupil) -> Markup:
        seat = room.seat_of(pupil)
        key = room, seat, room.session.match.setup.players
        if seat is None:
            return self.show(ui, key, partial(WatchingPage, self._visit, room, pupil))
        return self.show(ui, key, partial(SeatPage, self._visit, room, seat, pupil, self._offered))

    def _offered(self, ui: Ui) -> list[Markup]:
        return offer_buttons(ui, self._offers(), self._take_up)

    def _take_up(self, key: str | None) -> None:
        self._opened, self._refusal = key, ""
