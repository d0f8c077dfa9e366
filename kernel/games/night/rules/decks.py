"""Drawing a card, and putting it away when it has been carried out."""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Chance, Step
from huntkit.kernel.games.night.rules.state import NightState, Player


def can_draw(state: NightState, deck: str) -> bool:
    """Only an edition with very few cards can leave both a deck and its discards empty."""
    return bool(state.decks[deck] or state.discards[deck])


def draw(state: NightState, player: Player, deck: str, rule: str) -> Generator[Step, Any, str]:
    if not state.decks[deck]:
        state.decks[deck], state.discards[deck] = state.discards[deck], []
        state.tell("refill", "decks", deck=deck)
    seen_by = (player.seat,) if deck == "green" else None
    outcomes = [*map(state.variant.draws.__getitem__, state.decks[deck])]
    drawn = yield Chance(outcomes, f"draw-{deck}", rule, seen_by)
    card: str = drawn[1]
    state.decks[deck].remove(card)
    if seen_by:
        facts = {"who": player.name, "deck": deck, "also": (rule, "oracle", "oracle-secret")}
        cover = Fact("draw-hidden", rule, facts)
        state.confide(Fact("draw", card, {**facts, "card": card}, seen_by, cover))
    else:
        also = (rule, "equipment" if card in state.variant.equipment else "events")
        state.tell("draw", card, who=player.name, deck=deck, card=card, also=also)
    if card in state.variant.equipment:
        player.gain(card)
    else:
        state.in_play += ((card, (player.seat,)),)
    return card


def put_away(state: NightState) -> None:
    """Discard the oldest card in play."""
    state.discard(state.in_play[0][0])
    state.in_play = state.in_play[1:]
