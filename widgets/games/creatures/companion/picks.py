"""The grid in which a round's picks are tapped in, with a row for each card that was played."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.companion.notes import cards_in_a_pick, specials_in_play
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.picks import Picked
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.toolkit.html import Child, div, icon, span
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import token, who


class Slot(NamedTuple):
    """A player's card, or one of their two."""

    seat: int
    place: int


def with_pick(setup: Setup, picks: Picked, slot: Slot, card: str) -> Picked:
    new = list(picks or [()] * len(setup.players))
    cards = new[slot.seat]
    new[slot.seat] = (*cards[: slot.place], card, *cards[slot.place + 1 :])
    return tuple(new)


class PickGrid(NamedTuple):
    ui: Ui
    setup: Setup
    picks: Picked
    pick: Callable[[Slot, str], object]
    ask: Callable[[Slot], object]
    """Asks which of the special cards without a key of their own it is."""

    def render(self) -> Markup:
        seats, places = range(len(self.setup.players)), range(cards_in_a_pick(self.setup))
        return div("hk-picks", (self._row(Slot(seat, n)) for seat in seats for n in places))

    def _row(self, slot: Slot) -> Markup:
        """The card that everyone starts with has a key beside the hunters."""
        name, specials = self.setup.players[slot.seat], specials_in_play(self.setup)
        cards = self.picks[slot.seat] if self.picks else ()
        picked = cards[slot.place] if slot.place < len(cards) else None
        usual = [*AREAS, *(c for c in edition_of(self.setup).starting_hand[:1] if c in specials)]
        keys = [self._key(slot, card, picked, is_next=slot.place <= len(cards)) for card in usual]
        if set(specials) - set(usual):
            other = None if picked in usual else picked
            keys.append(self._other_key(slot, other, is_next=slot.place <= len(cards)))
        return div("hk-pick", who(self.setup, name), keys, role="group", aria_label=name)

    def _key(self, slot: Slot, card: str, picked: str | None, *, is_next: bool) -> Markup:
        hue, emblem, _, _ = style(self.setup, card)
        return self.ui.button(
            self.setup.names[card], partial(self.pick, slot, card) if is_next else None,
            id=f"pick {slot.seat}.{slot.place} {card}", emblem=emblem, cls=f"bare hk-hued {hue}",
            pressed=card == picked,
        )  # fmt: skip

    def _other_key(self, slot: Slot, picked: str | None, *, is_next: bool) -> Markup:
        return self.ui.button(
            self.setup.names[picked] if picked else tr("Another special card"),
            partial(self.ask, slot) if is_next else None,
            id=f"special {slot.seat}.{slot.place}", cls="bare hk-hued accent", pressed=bool(picked),
            emblem=style(self.setup, picked).emblem if picked else "star",
        )  # fmt: skip


def folded_picks(ui: Ui, setup: Setup, picks: Picked, unfold: Callable[[], object]) -> Markup:
    def emblems(cards: tuple[str, ...]) -> Child:
        return [span(look.hue, icon(look.emblem)) for look in map(partial(style, setup), cards)]

    pairs = zip(setup.players, picks, strict=True)
    content = [span("", token(setup, name), emblems(cards)) for name, cards in pairs]
    return ui.button(tr("Change the picks"), unfold, id="picks", content=content, cls="hk-picked")
