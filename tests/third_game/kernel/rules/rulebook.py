"""Dare, as the shared code knows it."""

from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary, read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.rulebook import Objection, Position, Rulebook
from huntkit.kernel.core.steps import Chance
from huntkit.kernel.i18n import tr_noop
from tests.third_game.kernel.rules import seen
from tests.third_game.kernel.rules.round import play_round
from tests.third_game.kernel.rules.state import CARDS, DareState


class Dare(Rulebook[DareState]):
    id = "dare"
    title = "Dare"
    player_counts = range(2, 5)
    usual_players = 3
    options = (Option("max_rounds", 4),)
    edition = Edition("dare", Frozen())
    catalogue = Catalogue(Path(__file__).parents[1] / "locales", "words")
    grammar = Grammar(moves=("stay", "fold"), chances=("draw CARD",))
    table_keys = ()
    player_keys = ("score",)

    play_turn = staticmethod(play_round)
    see = staticmethod(seen.see)
    describe = staticmethod(seen.describe)

    def deal(self, setup, rng):
        return DareState(setup, 1, [0] * len(setup.players))

    def stage(self, setup, position, rng):
        scores = [read_number(p.get("score", 0), "score", -99, 99) for p in position.players]
        return DareState(setup, position.round, scores)

    def position(self, state):
        return Position(state.round, {}, [{"score": score} for score in state.scores])

    def explain_illegal(self, state, step, line):
        if line[0] is None and isinstance(step, Chance):
            return Objection("draw", "not-in-bag")
        return Objection("dare", "wait")

    def vocabularies(self, setup):
        return {"CARD": Vocabulary(tr_noop("card"), CARDS, setup.names)}
