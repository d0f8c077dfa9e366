"""What the contract suite must be told about Dare."""

from collections import Counter

from tests.contract.referee import Referee
from tests.third_game.rules import CARDS


class DareReferee(Referee):
    def cards(self, table):
        return Counter([*table.bag, *table.hands.values()])

    def boxed(self, setup):
        return Counter(CARDS)

    def known(self, table, seat):
        shown = [fact.facts["card"] for fact in table.record if fact.kind == "show"]
        return table.scores[:], table.hands.get(seat), shown

    def hides(self, table, line, seat):
        drawer = len(table.hands)
        return line[0] is None and drawer != seat
