"""How often each player should make each pick, so that nobody gains by guessing the others.

This is the game of `equilibrium.py` for players who value the cards differently, hold special cards
and play for the lead. It is solved roughly, by fictitious play: again and again, each player leans
towards the picks that do best against how the others have picked so far.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, prod
from operator import mul
from typing import TypeAlias

from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.creatures.bots.expert.stakes import Stakes
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.picks import cards_of, picks_from
from huntkit.kernel.games.creatures.rules.seen import SeenPlayer

_TRIES, _DUEL_TRIES = 6, 16
_MIXING = 0.5
"""A pick that is worth this much less than the best is leant to about a third as much."""
_NEARLY_ALL = 0.999
"""The chances add up to this, so that the odds on any pick are finite."""
_BARRED = -1e9
_SECOND_COPY = 5
"""What a special card loses when it is played beside its equal, which takes the best target."""

Mix: TypeAlias = dict[Action, float]
"""The chance of each pick."""


def mixes(stakes: Stakes) -> list[Mix]:
    """By seat."""
    game = _Duel(stakes) if len(stakes.players) == 2 else _Crowd(stakes)
    chances = game.first_guess()
    for done in range(game.tries):
        shares = [2 / (done + 3)] * len(chances)
        chances = list(map(_leaning, chances, game.worths(chances), shares))
    return [dict(zip(*seat, strict=True)) for seat in zip(game.picks, chances, strict=True)]


def _leaning(chances: Sequence[float], worths: Sequence[float], share: float) -> list[float]:
    """The chances once a share of them has gone to the picks that are worth most."""
    most, kept = max(worths), 1 - share
    likings = [exp((worth - most) / _MIXING) for worth in worths]
    share *= _NEARLY_ALL / sum(likings)
    return [kept * chance + share * likings[place] for place, chance in enumerate(chances)]


def _is_barred(player: SeenPlayer, pick: Action) -> bool:
    return player.holdout and ("play" in pick or cards_of(pick) == player.last_pick)


class _Crowd:
    """Three or more players pick one card each. A seat's first picks are its four hunters."""

    tries = _TRIES

    def __init__(self, stakes: Stakes) -> None:
        self._stakes = stakes
        self.picks = [picks_from(player.hand, duel=False) for player in stakes.players]
        cards = [[card for _, card in picks] for picks in self.picks]
        self._plays = [
            [plays[card] for card in held[len(AREAS) :]]
            for plays, held in zip(stakes.plays, cards, strict=True)
        ]
        self._closers = [
            [cards[seat].index(card) for card in plays if stakes.closes(card)]
            for seat, plays in enumerate(stakes.plays)
        ]
        self._gifts, self._raids = (
            [(r, cards[r].index(c), v, loss) for r, c, v, loss in threats if self._closers[v]]
            for threats in (stakes.gifts, stakes.raids)
        )
        self._barred = [
            (seat, place)
            for seat, player in enumerate(stakes.players)
            if player.holdout
            for place, pick in enumerate(self.picks[seat])
            if _is_barred(player, pick)
        ]

    def first_guess(self) -> list[list[float]]:
        """Each pick is made in proportion to what it would gain."""
        guesses = []
        for gains, plays in zip(zip(*self._stakes.gains, strict=True), self._plays, strict=True):
            likings = [gain + 0.01 if gain > 0 else 0.01 for gain in (*gains, *plays)]
            total = sum(likings) / _NEARLY_ALL
            guesses.append([liking / total for liking in likings])
        return guesses

    def worths(self, chances: list[list[float]]) -> list[list[float]]:
        """A hunter catches the card if no rival comes, and keeps it from a rival who is alone."""
        stakes, hunts, alone = self._stakes, [], []
        for area, gains in enumerate(stakes.gains):
            stays_away = [1 - seat[area] for seat in chances]
            odds, nobody = [1 / away - 1 for away in stays_away], prod(stays_away)
            hunts.append([
                nobody / stays_away[seat] * (gains[seat] + sum(map(mul, odds, losses)))
                for seat, losses in enumerate(stakes.losses[area])
            ])  # fmt: skip
            alone.append((nobody, odds))
        worths = [[*own, *self._plays[seat]] for seat, own in enumerate(zip(*hunts, strict=True))]
        for rival, area, victim, loss in self._gifts:
            nobody, odds = alone[area]
            for place in self._closers[victim]:
                worths[victim][place] += nobody * odds[rival] * loss
        for rival, card, victim, loss in self._raids:
            for place in self._closers[victim]:
                worths[victim][place] += chances[rival][card] * loss
        for seat, place in self._barred:
            worths[seat][place] = _BARRED
        return worths


class _Duel:
    """Two players pick two cards each."""

    tries = _DUEL_TRIES

    def __init__(self, stakes: Stakes) -> None:
        self._stakes = stakes
        self.picks = [
            tuple(pick for pick in picks_from(p.hand, duel=True) if not _is_barred(p, pick))
            for p in stakes.players
        ]
        self._pairs = [list(map(cards_of, picks)) for picks in self.picks]

    def first_guess(self) -> list[list[float]]:
        return [[1 / len(picks)] * len(picks) for picks in self.picks]

    def worths(self, chances: list[list[float]]) -> list[list[float]]:
        return [self._against(seat, 1 - seat, chances[1 - seat]) for seat in self._stakes.seats]

    def _against(self, seat: int, rival: int, chances: list[float]) -> list[float]:
        """Hunters catch the card if they outnumber the rival's, and else keep it from as many."""
        stakes, (once, twice) = self._stakes, self._copies(rival, chances)
        threats = [t for t in (*stakes.gifts, *stakes.raids) if t.victim == seat]
        danger = sum([(once[t.card] + twice[t.card]) * t.loss for t in threats])
        plays = stakes.plays[seat].items()
        one = {card: gain + danger * stakes.closes(card) for card, gain in plays}
        two = {card: 2 * gain - _SECOND_COPY for card, gain in plays}
        for area, gains, losses in zip(AREAS, stakes.gains, stakes.losses, strict=True):
            gain, loss, hunted = gains[seat], losses[seat][rival], once[area] + twice[area]
            one[area] = gain * (1 - hunted) + loss * once[area]
            two[area] = gain * (1 - twice[area]) + loss * hunted
        return [two[a] if a == b else one[a] + one[b] for a, b in self._pairs[seat]]

    def _copies(self, seat: int, chances: list[float]) -> tuple[dict[str, float], dict[str, float]]:
        """By card, the chance that a seat picks it once, and twice."""
        once, twice = defaultdict[str, float](float), defaultdict[str, float](float)
        for (first, second), chance in zip(self._pairs[seat], chances, strict=True):
            if first == second:
                twice[first] += chance
            else:
                once[first] += chance
                once[second] += chance
        return once, twice
