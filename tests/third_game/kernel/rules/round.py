"""A round: everyone draws in secret, everyone stays or folds, and those who stay show."""

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Chance, Decision
from tests.third_game.kernel.rules.state import CARDS

STAY, FOLD = ("stay",), ("fold",)


def play_round(state):
    seats = range(len(state.scores))
    state.tell("round", "draw", round=state.round)
    for seat in seats:
        yield from draw(state, seat)
    staying = []
    for seat in seats:
        choice = yield Decision(seat, (STAY, FOLD), "dare", "dare")
        state.tell(choice[0], "dare", who=state.setup.players[seat])
        if choice == STAY:
            staying.append(seat)
    show_down(state, staying)
    if state.round >= state.setup.options["max_rounds"]:
        end(state)
    state.round += 1


def draw(state, seat):
    _, card = yield Chance([("draw", card) for card in state.bag], "draw", "draw", seen_by=(seat,))
    state.bag.remove(card)
    state.hands[seat] = card
    who = {"who": state.setup.players[seat]}
    cover = Fact("draw-hidden", "draw", who)
    state.confide(Fact("draw", "draw", {**who, "card": card}, only=(seat,), cover=cover))


def show_down(state, staying):
    best = max(staying, key=lambda seat: CARDS.index(state.hands[seat]), default=None)
    for seat in staying:
        state.scores[seat] += 2 if seat == best else -1
        name, card = state.setup.players[seat], state.hands[seat]
        state.tell("show", "show-down", who=name, card=card, total=state.scores[seat])
    state.bag, state.hands = list(CARDS), {}


def end(state):
    scores = zip(state.setup.players, state.scores, strict=True)
    winners = tuple(name for name, score in scores if score == max(state.scores))
    state.tell("end", "end", winners=winners)
    state.finish(winners)
