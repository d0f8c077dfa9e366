"""What the contract suite must be told about Dare."""

from collections import Counter

from tests.contract.referee import Referee
from tests.third_game.kernel.rules.state import CARDS


class DareReferee(Referee):
    def cards(self, state):
        return Counter([*state.bag, *state.hands.values()])

    def boxed(self, setup):
        return Counter(CARDS)

    def known(self, state, seat):
        shown = [fact.facts["card"] for fact in state.told() if fact.kind == "show"]
        return state.scores[:], state.hands.get(seat), shown

    def hides(self, state, line, seat):
        drawer = len(state.hands)
        return line[0] is None and drawer != seat
