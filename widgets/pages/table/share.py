"""Sharing a game or a position as a link, and saying what that link tells."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.files.link import pack_link
from huntkit.kernel.files.scenario import saved_game
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.pages.table.interaction import Interaction
from huntkit.widgets.toolkit.address import Address
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

SHARED = "shared"
"""The first part of a shared game's address."""
_LONG_LINK = 4000

_GAME, _POSITION, _PUBLIC = "game", "position", "public"
_KINDS = {
    _GAME: tr_noop("The whole game"),
    _POSITION: tr_noop("This position"),
    _PUBLIC: tr_noop("This position, without secrets"),
}
_TELLS_ALL = tr_noop(
    "This link tells every secret, and the luck to come. Keep it from anyone who is still playing."
)
_TELLS_THE_PAST = tr_noop("This link tells every secret of this game, which is over.")
_TELLS_NOTHING = tr_noop(
    "This link tells no secret. Whatever an onlooker cannot see is dealt anew in it."
)


class Share:
    """The link follows the table, so it is never that of an earlier step."""

    def __init__(self, table: Interaction) -> None:
        self._table = table
        self._kind = _GAME
        self.is_open = False

    def _is_offered(self, ui: Ui) -> bool:
        return ui.base_url is not None and self._table.session.may_save(self._table.role)

    def button(self, ui: Ui) -> Child:
        toggle = partial(setattr, self, "is_open", not self.is_open)
        return share_button(ui, toggle, pressed=self.is_open) if self._is_offered(ui) else None

    def render(self, ui: Ui) -> Child:
        if not (self.is_open and self._is_offered(ui)):
            return None
        can_deal_anew = self._table.spec.has("determinize")
        kinds = {
            kind: tr(text) for kind, text in _KINDS.items() if kind != _PUBLIC or can_deal_anew
        }
        choose = partial(setattr, self, "_kind")
        kind = ui.select(tr("What to share"), kinds, self._kind, choose, id="share:kind")
        link = offer_link(ui, (SHARED, *pack_link(self._text())))
        return div("hk-stack hk-box", kind, self._warning(), link)

    def _text(self) -> str:
        table = self._table
        if self._kind == _GAME:
            return table.session.saved(table.role)
        if self._kind == _POSITION:
            return saved_game(table.match.from_this_turn())
        view = table.match.view()
        return saved_game(sample(view, table.spec.determinize, seed=view.step))

    def _warning(self) -> Markup:
        if self._kind == _PUBLIC:
            return note("good", "eye-off", tr(_TELLS_NOTHING))
        is_over = self._table.session.match.step is None
        return note("yellow", "eye", tr(_TELLS_THE_PAST if is_over else _TELLS_ALL))


def share_button(ui: Ui, toggle: Callable[[], object] | None, *, pressed: bool) -> Markup:
    return ui.button(tr("Share"), toggle, id="share", emblem="link", pressed=pressed)


def offer_link(ui: Ui, address: Address) -> Child:
    caution = tr("This link is long, and a messenger may cut it. If so, send a saved file instead.")
    is_long = len(address[-1]) > _LONG_LINK
    return [ui.link(tr("The link"), address), tag("p", caution, cls="hk-soft") if is_long else None]
