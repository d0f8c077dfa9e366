"""The games that one browser has played, and the offers to go on with them."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import listed, tr
from huntkit.kernel.session.record import Summary
from huntkit.kernel.session.roles import Role, Teacher
from huntkit.kernel.session.session import Session
from huntkit.kernel.session.store import Store, entry_of
from huntkit.widgets.toolkit.html import span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.storage import pack, unpack

_ENTRY = "games"
_MOST_GAMES = 30
_NAME_LENGTH = 6


class KeptGames:
    """The browser holds only the keys, and the store holds the games."""

    def __init__(self, store: Store, go_on: Callable[[Session], object]) -> None:
        self.store = store
        self._go_on = go_on

    def note_down(self, ui: Ui, session: Session) -> Markup | None:
        """Give the browser a kept game's key. Says so if the game could not be kept."""
        entry = entry_of(session)
        if entry is None:
            return None
        if entry.failure:
            warning = tr(
                "This game cannot be kept for later, so save it before you leave. {cause}",
                cause=entry.failure,
            )
            return note("yellow", "question", warning)
        if ui.stored is not None and entry.key not in _keys(ui):
            others = list(self.store.summaries(_keys(ui)))
            ui.to_store[_ENTRY] = pack([entry.key, *others][:_MOST_GAMES])
        return None

    def others(self, ui: Ui, session: Session | None) -> dict[str, Summary]:
        """The browser's games but for this one, the latest first."""
        entry = session and entry_of(session)
        found = self.store.summaries(key for key in _keys(ui) if not entry or key != entry.key)
        return {key: summary for key, summary in found.items() if summary.game in GAMES}

    def like(self, ui: Ui, session: Session, role: Role) -> tuple[str, Summary] | None:
        """The latest unfinished game at the same table, as a cell that is run again deals it."""
        own = Summary.of(session)
        here = {own.players[seat] for seat in role.seats}
        for key, other in self.others(ui, session).items():
            if (other.game, other.players) != (own.game, own.players) or other.over:
                continue
            if isinstance(role, Teacher):
                fits = other.taught
            elif other.at_several_tables:
                fits = here < set(other.people)
            else:
                fits = here == set(other.people) and not other.taught
            if fits:
                return key, other
        return None

    def button(self, ui: Ui, key: str, summary: Summary, *, id: str, cls: str = "") -> Markup:
        spec = GAMES[summary.game]
        title = tr("Go on with {game}", game=spec.rulebook.title)
        standing = _standing(summary)
        return ui.button(
            f"{title}. {standing}",
            partial(self._open, key),
            id=id,
            emblem=renderer_of(spec).emblem,
            content=span("", tag("b", title), standing),
            cls=f"hk-kept {cls}",
            answers=key[:_NAME_LENGTH],
        )

    def open_by_name(self, ui: Ui, name: str) -> None:
        """Go on with the game that `name_of` has named, if it is one of this browser's."""
        keys = (key for key in self.others(ui, None) if key[:_NAME_LENGTH] == name)
        if (key := next(keys, None)) is None:
            raise FileError(
                tr(
                    "This address is that of a game which this browser does not keep. "
                    "To pass a game on, use Share in its table's menu."
                )
            )
        self._open(key)

    def _open(self, key: str) -> None:
        self._go_on(self.store.open(key))


def name_of(session: Session) -> str:
    """Enough of a kept game's key to tell it from the browser's others, but not to open it."""
    entry = entry_of(session)
    return entry.key[:_NAME_LENGTH] if entry else ""


def _keys(ui: Ui) -> list[object]:
    keys = unpack((ui.stored or {}).get(_ENTRY, ""))
    return keys if isinstance(keys, list) else []


def _standing(summary: Summary) -> str:
    if summary.over:
        return tr("It ended in round {round}.", round=summary.round)
    if summary.taught or not summary.people:
        return tr(
            "Round {round}, step {step}, shown to a group.", round=summary.round, step=summary.step
        )
    people = listed(summary.people)
    return tr(
        "Round {round}, step {step}, played by {people}.",
        people=people,
        round=summary.round,
        step=summary.step,
    )
