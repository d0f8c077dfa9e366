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
from huntkit.kernel.core.steps import Chance, Decision
from huntkit.kernel.core.table import Table

CARDS = ("mouse", "cat", "fox", "wolf", "bear", "dragon")
"""From the lowest to the highest."""
STAY, FOLD = ("stay",), ("fold",)


class DareTable(Table):
    def __init__(self, setup, round_, scores):
        super().__init__(setup, round_)
        self.scores = list(scores)
        self.bag = list(CARDS)
        self.hands = {}

    def copy(self):
        twin = super().copy()
        twin.scores, twin.bag, twin.hands = self.scores[:], self.bag[:], self.hands.copy()
        return twin


def play_round(table):
    seats = range(len(table.scores))
    table.tell("round", "draw", round=table.round)
    for seat in seats:
        yield from draw(table, seat)
    staying = []
    for seat in seats:
        choice = yield Decision(seat, (STAY, FOLD), "dare", "dare")
        table.tell(choice[0], "dare", who=table.setup.players[seat])
        staying += [seat] * (choice == STAY)
    show_down(table, staying)
    if table.round == table.setup.options["max_rounds"]:
        end(table)
    table.round += 1


def draw(table, seat):
    _, card = yield Chance([("draw", card) for card in table.bag], "draw", "draw", seen_by=(seat,))
    table.bag.remove(card)
    table.hands[seat] = card
    who = {"who": table.setup.players[seat]}
    cover = Fact("draw-hidden", "draw", who)
    table.confide(Fact("draw", "draw", {**who, "card": card}, only=(seat,), cover=cover))


def show_down(table, staying):
    best = max(staying, key=lambda seat: CARDS.index(table.hands[seat]), default=None)
    for seat in staying:
        table.scores[seat] += 2 if seat == best else -1
        name, card = table.setup.players[seat], table.hands[seat]
        table.tell("show", "show-down", who=name, card=card, total=table.scores[seat])
    table.bag, table.hands = list(CARDS), {}


def end(table):
    scores = zip(table.setup.players, table.scores, strict=True)
    winners = tuple(name for name, score in scores if score == max(table.scores))
    table.tell("end", "end", winners=winners)
    table.finish(winners)


class SeenPlayer(NamedTuple):
    name: str
    score: int
    has_card: bool
    card: str | None


class Seen(NamedTuple):
    players: tuple[SeenPlayer, ...]


class Dare(Rulebook[DareTable]):
    id = "dare"
    title = "Dare"
    player_counts = range(2, 5)
    usual_players = 3
    options = (Option("max_rounds", 4),)
    edition = Edition("dare", Frozen())
    catalogue = Catalogue(Path(__file__).with_name("words.toml"))
    grammar = Grammar(moves=("stay", "fold"), chances=("draw CARD",))
    table_keys = ()
    player_keys = ("score",)

    play_turn = staticmethod(play_round)

    def deal(self, setup, rng):
        return DareTable(setup, 1, [0] * len(setup.players))

    def stage(self, setup, position, rng):
        scores = [read_number(p.get("score", 0), "score", -99, 99) for p in position.players]
        return DareTable(setup, position.round, scores)

    def position(self, table):
        return Position(table.round, {}, [{"score": score} for score in table.scores])

    def see(self, table, sight):
        cards = {seat: card for seat, card in table.hands.items() if sight.includes(seat)}
        return Seen(
            tuple(
                SeenPlayer(name, table.scores[seat], seat in table.hands, cards.get(seat))
                for seat, name in enumerate(table.setup.players)
            )
        )

    def object_to(self, table, step, line):
        if line[0] is None and isinstance(step, Chance):
            return Objection("draw", "not-in-bag")
        return Objection("dare", "wait")

    def describe(self, view):
        return [
            f"{p.name}: {p.score} points, card {p.card or 'unseen'}" for p in view.table.players
        ]

    def vocabularies(self, setup):
        return {"CARD": Vocabulary("card", CARDS, setup.names)}
