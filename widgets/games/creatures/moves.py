"""A move before it is made: its label, its place among the others, and what to warn of."""

from collections.abc import Iterator

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.cards import ANY, CLOSE, FLING, STEAL, SWAP, Special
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
    areas = {card.id: card.area for card in edition_of(view.setup).specials}
    sentences = (
        view.setup.narrator.fill(WORDS["warnings"][key], {"card": card, "area": areas.get(card)})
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
    cards, edition = cards_of(action), edition_of(view.setup)
    for card in dict.fromkeys(cards):
        special = edition.special.get(card)
        if card in _empty_areas(view, action):
            yield "empty-area", card
        elif special and _lacks_a_target(view, seat, special):
            yield "steal-any" if special.area == ANY else special.does, card
    if [edition.does(card) for card in cards] == [CLOSE, CLOSE]:
        yield "closed-twice", cards[0]


def _lacks_a_target(view: View[Seen], seat: int, card: Special) -> bool:
    prey = edition_of(view.setup).prey[card.id]
    stocked = {at for at, player in enumerate(view.table.players) if prey.intersection(player.park)}
    if card.does == STEAL:
        return not stocked - {seat}
    return len(stocked) < {FLING: 1, SWAP: 2}.get(card.does, 0)


def _is_a_loss(view: View[Seen], seat: int, action: Action) -> bool:
    """Whether a move costs its player a creature, brings them a troll, or helps a rival."""
    if action[0] not in ("place", "fling", "steal") or view.question is None:
        return False
    card = view.question.about if action[0] == "place" else action[2]
    is_wanted = edition_of(view.setup).creature[card or ""].value >= 0
    is_own: bool = action[1] == seat
    serves_if_wanted = is_own if action[0] == "place" else not is_own
    return is_wanted != serves_if_wanted
