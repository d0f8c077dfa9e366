"""A move before it is made: its label, its place among the others, and what to warn of."""

from collections.abc import Iterator

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import PARK_CLOSED, THIEVES, edition_of
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.seen import Seen

WORDS = CREATURES.catalogue.beside("moves")


def pick_label(view: View[Seen], action: Action) -> str | None:
    """The label of a pick of two cards or of an empty area. Other moves have their usual one."""
    fill, words, empty = view.setup.narrator.fill, WORDS["labels"], _empty_areas(view, action)
    if "+" not in action:
        return fill(words["hunt-empty"], {"card": empty[0]}) if empty else None
    first, second = (
        fill(words["empty-area" if card in empty else "card"], {"card": card})
        for card in cards_of(action)
    )
    return fill(words["pair"], {"first": first, "second": second})


def warning(view: View[Seen], seat: int, action: Action) -> str | None:
    sentences = (
        view.setup.narrator.fill(WORDS["warnings"][key], {"card": card, "area": THIEVES.get(card)})
        for key, card in _futility(view, seat, action)
    )
    return " ".join(sentences) or None


def unlikeliness(view: View[Seen], seat: int, action: Action) -> tuple[int, bool, bool]:
    idle_hunters = len(_empty_areas(view, action))
    return idle_hunters, _is_a_loss(view, seat, action), any(_futility(view, seat, action))


def _empty_areas(view: View[Seen], action: Action) -> list[str]:
    """The area of each hunter that a move sends where no card is left."""
    empty = {area.id for area in view.table.areas if area.showing is None}
    return [card for card in cards_of(action) if card in empty] if action[0] == "hunt" else []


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
        if card in _empty_areas(view, action):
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
