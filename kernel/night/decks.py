"""Drawing a card, and putting it away when it has been carried out."""

from collections.abc import Generator
from typing import Any

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Chance, Step
from huntkit.kernel.night.box import DECK_OF, EQUIPMENT
from huntkit.kernel.night.table import NightTable, Player

_DRAWS = {card: ("draw", card) for card in DECK_OF}


def can_draw(table: NightTable, deck: str) -> bool:
    """Only an edition with very few cards can leave both a deck and its discards empty."""
    return bool(table.decks[deck] or table.discards[deck])


def draw(table: NightTable, player: Player, deck: str, rule: str) -> Generator[Step, Any, str]:
    if not table.decks[deck]:
        table.decks[deck], table.discards[deck] = table.discards[deck], []
        table.tell("refill", "decks", deck=deck)
    seen_by = (player.seat,) if deck == "green" else None
    drawn = yield Chance([_DRAWS[c] for c in table.decks[deck]], f"draw-{deck}", rule, seen_by)
    card: str = drawn[1]
    table.decks[deck].remove(card)
    if seen_by:
        facts = {"who": player.name, "deck": deck, "also": (rule, "oracle", "oracle-secret")}
        cover = Fact("draw-hidden", rule, facts)
        table.confide(Fact("draw", card, {**facts, "card": card}, seen_by, cover))
    else:
        also = (rule, "equipment" if card in EQUIPMENT else "events")
        table.tell("draw", card, who=player.name, deck=deck, card=card, also=also)
    if card in EQUIPMENT:
        player.gain(card)
    else:
        table.in_play += ((card, (player.seat,)),)
    return card


def put_away(table: NightTable) -> None:
    """Discard the oldest card in play."""
    table.discard(table.in_play[0][0])
    table.in_play = table.in_play[1:]
