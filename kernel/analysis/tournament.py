"""Ranking bots: every mix of them plays the same deals, with the seats rotated."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb
from random import Random
from typing import NamedTuple, TypeAlias

from huntkit.kernel.analysis.bots import Bot, autoplay, read_bot
from huntkit.kernel.analysis.intervals import Estimate, critical
from huntkit.kernel.analysis.lineup import bot_title
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.luck import derived_seed
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import deal
from huntkit.kernel.i18n import tr

_MOST_MIXES = 1000
_FEWEST_DEALS = 5

Mix: TypeAlias = tuple[str, ...]
"""A bot's name for each seat, in no order."""
Wins: TypeAlias = dict[Mix, Counter[str]]
"""Of one deal: how often each bot's seats won in each mix."""


class Field(NamedTuple):
    """The bots of a tournament, and the game that they play."""

    setup: Setup
    bots: Mapping[str, Bot]

    @property
    def seats(self) -> int:
        return len(self.setup.players)

    def mixes(self) -> list[Mix]:
        """Every way to fill the table with at least two different bots."""
        if (count := comb(len(self.bots) + self.seats - 1, self.seats)) > _MOST_MIXES:
            raise SetupError(
                tr(
                    "bots: they make {count:,} mixes. Enter fewer bots, or seat fewer players.",
                    count=count - len(self.bots),
                )
            )
        mixes = combinations_with_replacement(self.bots, self.seats)
        return [mix for mix in mixes if mix[0] != mix[-1]]

    def play(self, seed: int) -> Wins:
        """One deal. The order round the table is drawn for it, and then rotated all the way."""
        order = list(range(self.seats))
        Random(derived_seed(seed, "seating")).shuffle(order)
        wins: Wins = {}
        for mix in self.mixes():
            wins[mix] = Counter()
            for shift in range(self.seats):
                seating = [mix[place] for place in order[shift:] + order[:shift]]
                wins[mix].update(self._winners(seed, seating))
        return wins

    def _winners(self, seed: int, seating: Sequence[str]) -> list[str]:
        match = deal(self.setup, seed)
        autoplay(match, {seat: self.bots[name] for seat, name in enumerate(seating)})
        return [seating[self.setup.players.index(player)] for player in match.state.winners]


class Standing(NamedTuple):
    bot: str
    win_rate: Estimate
    games: int
    beats: list[str]
    """The bots that it is clearly ahead of, allowing for the number of pairs."""


def read_entrants(given: object, known: Mapping[str, Bot]) -> dict[str, Bot]:
    """From a list of bots and their names, or a dict of them by what they are to be called."""
    if isinstance(given, Mapping):
        named = [(str(name), read_bot(bot, known)) for name, bot in given.items()]
    elif isinstance(given, list | tuple):
        named = [(bot_title(bot, known), bot) for bot in (read_bot(one, known) for one in given)]
    else:
        named = []
    if len(named) < 2:
        raise SetupError(
            tr(
                "bots: {value} is not a list of two or more bots, such as {example}.",
                value=quoted(given),
                example='["random", "casual"]',
            )
        )
    entrants: dict[str, Bot] = {}
    for name, bot in named:
        numbered = (f"{name} {number}" for number in range(2, len(named) + 1))
        entrants[next(one for one in (name, *numbered) if one not in entrants)] = bot
    return entrants


def standings(field: Field, deals: Sequence[Wins], mixes: Sequence[Mix]) -> list[Standing]:
    """How the bots did in some of the mixes, best first. One deal is one independent trial."""
    rates, games = {}, {}
    for bot in field.bots:
        if own := [mix for mix in mixes if bot in mix]:
            places = sum(mix.count(bot) for mix in own) * field.seats
            rates[bot] = Ratio([sum(wins[mix][bot] for mix in own) for wins in deals], places)
            games[bot] = len(own) * field.seats * len(deals)
    ranked, pairs = sorted(rates, key=lambda bot: -rates[bot].value), comb(len(rates), 2)

    def beats(bot: str, other: str) -> bool:
        return len(deals) >= _FEWEST_DEALS and rates[bot].minus(rates[other], pairs).low > 0

    return [
        Standing(
            bot,
            rates[bot].estimate(critical(1, len(deals))),
            games[bot],
            [other for other in ranked if beats(bot, other)],
        )
        for bot in ranked
    ]
