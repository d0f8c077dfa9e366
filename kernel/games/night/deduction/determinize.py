"""Sampling what a view hides: the characters, the green cards and the answers to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import deduce
from huntkit.kernel.games.night.deduction.greens import Green, fitting_answers
from huntkit.kernel.games.night.deduction.recollection import recollection
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import NightState
from huntkit.kernel.games.night.supposed_players import supposed_table
from huntkit.kernel.i18n import tr

_DEALS_TRIED = 10_000


def determinize(view: View[Seen], rng: Random) -> tuple[NightState, list[Line]]:
    """Deduction takes unseen green cards one by one, so a deal may need more copies of a card
    than the deck has. Such a deal is drawn again."""
    deduced = deduce(view)
    for _ in range(_DEALS_TRIED):
        characters = deduced.counted.deals.draw(rng)
        state = _turn_table(view, characters)
        cards = _name_greens(state, deduced.greens, rng)
        if cards is not None:
            named = [g._replace(card=card) for g, card in zip(deduced.greens, cards, strict=True)]
            began = view.step - len(view.turn_lines)
            _split_green_deck(state, view, named, began, rng)
            lines = list(_lines(state, view, [g for g in named if g.step > began], rng))
            greens = dict(_by_step(state, [*deduced.shuffled_back, named], rng))
            state.earlier = partial(recollection, view, characters, greens)
            return state, lines
    raise SetupError(tr("No deal was found that fits all the oracle's answers. Try another seed."))


def _turn_table(view: View[Seen], characters: Sequence[str]) -> NightState:
    began = next((event for event in reversed(view.log) if event.kind == "turn"), view)
    return supposed_table(view.setup, view.turn_table, began.round, characters)


def _by_step(
    state: NightState, passes: Sequence[Sequence[Green]], rng: Random
) -> Iterator[tuple[int, str]]:
    """The cards of each pass through the green deck, by the step of their drawing.

    A deal is not drawn again for an earlier pass. If its cards cannot be named, they are forgotten.
    """
    for greens in passes:
        cards = _name_greens(state, greens, rng) or [green.card or "" for green in greens]
        yield from ((green.step, card) for green, card in zip(greens, cards, strict=True) if card)


def _name_greens(state: NightState, greens: Sequence[Green], rng: Random) -> list[str] | None:
    """A card for each green one drawn, such that all answers fit, or None if there is no way."""
    known = Counter(green.card for green in greens if green.card)
    spare = list((Counter(state.edition.decks["green"]) - known).elements())
    wishes = {
        place: _likeliest_first(green, spare, state, rng)
        for place, green in enumerate(greens)
        if green.card is None
    }
    holders: dict[int, int] = {}

    def find_card(place: int, tried: set[int]) -> bool:
        """Takes a free card, or one whose holder can make do with another."""
        for copy in sorted(wishes[place], key=holders.__contains__):
            if copy not in tried:
                tried.add(copy)
                if copy not in holders or find_card(holders[copy], tried):
                    holders[copy] = place
                    return True
        return False

    if not all(find_card(place, set()) for place in shuffled(wishes, rng)):
        return None
    found = {place: spare[copy] for copy, place in holders.items()}
    return [green.card or found[place] for place, green in enumerate(greens)]


def _likeliest_first(
    green: Green, cards: Sequence[str], state: NightState, rng: Random
) -> list[int]:
    """The indices of the cards that fit, in a random order that favours the better fits."""
    fit = {
        card: sum(_answers(green._replace(card=card), state).values()) if green.reply else 1
        for card in set(cards)
    }
    fitting = [copy for copy, card in enumerate(cards) if fit[card]]
    return sorted(fitting, key=lambda copy: rng.expovariate(fit[cards[copy]]))


def _answers(green: Green, state: NightState) -> dict[Action, float]:
    assert green.reply is not None
    assert green.card is not None
    asked = state.variant.characters[state.players[green.reply.seat].character]
    return fitting_answers(green.reply, state.variant.oracles[green.card], asked)


def _split_green_deck(
    state: NightState, view: View[Seen], greens: Sequence[Green], began: int, rng: Random
) -> None:
    """Into deck and discards as the turn began. A staged game's first discards can be any."""
    deck = next(deck for deck in view.turn_table.decks if deck.id == "green")
    if deck.cards is not None:
        return
    drawn = [green.card or "" for green in greens if green.step > began]
    earlier = [green.card or "" for green in greens if green.step <= began]
    rest = Counter(state.edition.decks["green"]) - Counter(drawn + earlier)
    in_order = drawn + shuffled(rest.elements(), rng) + earlier
    state.decks["green"] = sorted(in_order[: deck.size])
    state.discards["green"] = sorted(in_order[deck.size :])


def _lines(
    state: NightState, view: View[Seen], drawn: Sequence[Green], rng: Random
) -> Iterator[Line]:
    """The only lines that a viewer can miss are green draws and their answers."""
    began = view.step - len(view.turn_lines)
    cards = {green.step: green.card for green in drawn}
    replies = {green.reply.step: green for green in drawn if green.reply}
    for step, (seat, action) in enumerate(view.turn_lines, began + 1):
        if action is not None:
            yield seat, action
        elif seat is None:
            yield None, ("draw", cards[step])
        else:
            answers = _answers(replies[step], state)
            yield seat, rng.choices([*answers], [*answers.values()])[0]
