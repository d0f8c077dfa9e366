"""The scores, the bag of cards and the hands."""

from huntkit.kernel.core.state import State

CARDS = ("mouse", "cat", "fox", "wolf", "bear", "dragon")
"""From the lowest to the highest."""


class DareState(State):
    def __init__(self, setup, round_, scores):
        super().__init__(setup, round_)
        self.scores = list(scores)
        self.bag = list(CARDS)
        self.hands = {}

    def copy(self):
        twin = super().copy()
        twin.scores, twin.bag, twin.hands = self.scores[:], self.bag[:], self.hands.copy()
        return twin
