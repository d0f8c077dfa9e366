"""A move before it is made: its place among the others, and what to warn of."""

from collections.abc import Iterator

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import PARK_CLOSED, THIEVES, edition_of
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.seen import Seen

WORDS = CREATURES.catalogue.beside("moves")


def warning(view: View[Seen], seat: int, action: Action) -> str | None:
    sentences = (
        view.setup.narrator.fill(WORDS["warnings"][key], {"card": card, "area": THIEVES.get(card)})
        for key, card in _futility(view, seat, action)
    )
    return " ".join(sentences) or None


def unlikeliness(view: View[Seen], seat: int, action: Action) -> tuple[bool, bool]:
    return _is_a_loss(view, seat, action), any(_futility(view, seat, action))


def _futility(view: View[Seen], seat: int, action: Action) -> Iterator[tuple[str, str]]:
    """For each card of a move that has nothing to work on, a key of `[warnings]` and the card."""
    if action[0] == "swap" and action[2] == action[4]:
        yield "equal-cards", action[2]
    if action[0] not in ("hunt", "play"):
        return
    cards, parks = cards_of(action), [player.park for player in view.table.players]
    stocked = len([park for park in parks if park])
    within_reach = {card for owner, park in enumerate(parks) if owner != seat for card in park}
    prey = edition_of(view.setup).creatures_of
    for card in dict.fromkeys(cards):
        if any(area.id == card and area.showing is None for area in view.table.areas):
            yield "empty-area", card
        elif (card == "catapult" and stocked < 1) or (card == "turnado" and stocked < 2):
            yield card, card
        elif card in THIEVES and not prey[THIEVES[card]] & within_reach:
            yield "thief", card
        elif card == PARK_CLOSED and cards.count(card) > 1:
            yield "closed-twice", card


def _is_a_loss(view: View[Seen], seat: int, action: Action) -> bool:
    """Whether a move costs its player a creature, brings them a troll, or helps a rival."""
    if action[0] not in ("place", "fling", "steal") or view.question is None:
        return False
    card = view.question.about if action[0] == "place" else action[2]
    is_wanted = edition_of(view.setup).creature[card or ""].value >= 0
    is_own: bool = action[1] == seat
    serves_if_wanted = is_own if action[0] == "place" else not is_own
    return is_wanted != serves_if_wanted
