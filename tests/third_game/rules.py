"""Dare, a tiny game with hidden cards and chance. It proves that a new game is only new files.

Each round everyone draws one of six cards in secret, and then stays or folds. The highest card
among those who stay gains 2 points, and the others who stay lose 1.
"""

from pathlib import Path
from typing import NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.fields import Vocabulary, read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.rulebook import Objection, Position, Rulebook
from huntkit.kernel.core.state import State
from huntkit.kernel.core.steps import Chance, Decision

CARDS = ("mouse", "cat", "fox", "wolf", "bear", "dragon")
"""From the lowest to the highest."""
STAY, FOLD = ("stay",), ("fold",)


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


def play_round(state):
    seats = range(len(state.scores))
    state.tell("round", "draw", round=state.round)
    for seat in seats:
        yield from draw(state, seat)
    staying = []
    for seat in seats:
        choice = yield Decision(seat, (STAY, FOLD), "dare", "dare")
        state.tell(choice[0], "dare", who=state.setup.players[seat])
        staying += [seat] * (choice == STAY)
    show_down(state, staying)
    if state.round == state.setup.options["max_rounds"]:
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


class SeenPlayer(NamedTuple):
    name: str
    score: int
    has_card: bool
    card: str | None


class Seen(NamedTuple):
    players: tuple[SeenPlayer, ...]


class Dare(Rulebook[DareState]):
    id = "dare"
    title = "Dare"
    player_counts = range(2, 5)
    usual_players = 3
    options = (Option("max_rounds", 4),)
    edition = Edition("dare", Frozen())
    catalogue = Catalogue(Path(__file__).parent / "locales", "words")
    grammar = Grammar(moves=("stay", "fold"), chances=("draw CARD",))
    table_keys = ()
    player_keys = ("score",)

    play_turn = staticmethod(play_round)

    def deal(self, setup, rng):
        return DareState(setup, 1, [0] * len(setup.players))

    def stage(self, setup, position, rng):
        scores = [read_number(p.get("score", 0), "score", -99, 99) for p in position.players]
        return DareState(setup, position.round, scores)

    def position(self, state):
        return Position(state.round, {}, [{"score": score} for score in state.scores])

    def see(self, state, sight):
        cards = {seat: card for seat, card in state.hands.items() if sight.includes(seat)}
        return Seen(
            tuple(
                SeenPlayer(name, state.scores[seat], seat in state.hands, cards.get(seat))
                for seat, name in enumerate(state.setup.players)
            )
        )

    def explain_illegal(self, state, step, line):
        if line[0] is None and isinstance(step, Chance):
            return Objection("draw", "not-in-bag")
        return Objection("dare", "wait")

    def describe(self, view):
        return [
            f"{p.name}: {p.score} points, card {p.card or 'unseen'}" for p in view.table.players
        ]

    def vocabularies(self, setup):
        return {"CARD": Vocabulary("card", CARDS, setup.names)}
