"""What a study's rows add up to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.analysis.study import Plan, Row
from huntkit.kernel.i18n import tr, tr_noop

LENGTHS = {"rounds": tr_noop("Rounds"), "steps": tr_noop("Steps")}


class Finding(NamedTuple):
    topic: str
    """One of the metrics's roles or `seat`, for a win rate; `game`, for a mean over games."""
    id: str
    name: str
    ratio: Ratio


class CardEffect(NamedTuple):
    card: str
    name: str
    games: int
    win_rate: float
    """How often the player to whom it came went on to win."""
    effect: Estimate
    """That win rate, less the one after any card of its pool."""


def findings(plan: Plan, rows: Sequence[Row]) -> Iterator[Finding]:
    players, names = plan.setup.players, plan.setup.names
    won = np.array([[name in row.winners for name in players] for row in rows])
    for place, (topic, ids_of) in enumerate(plan.metrics.roles.items()):
        ids = ids_of(plan.setup)
        codes = {id_: code for code, id_ in enumerate(ids)}
        roles = np.array([[codes[id_] for id_ in row.notes.roles[place]] for row in rows], np.int16)
        for id_, code in codes.items():
            if (held := roles == code).any():
                ratio = Ratio((held & won).sum(axis=1), held.sum(axis=1))
                yield Finding(topic, id_, names.get(id_, id_), ratio)
    for seat, name in enumerate(players):
        yield Finding("seat", name, f"{seat + 1}. {name}", Ratio(won[:, seat]))
    for column, title in LENGTHS.items():
        lengths = [getattr(row, column) for row in rows]
        yield Finding("game", column, tr(title), Ratio(lengths, share=False))
    for place, (column, title) in enumerate(plan.metrics.numbers.items()):
        numbers = [row.notes.numbers[place] for row in rows]
        yield Finding("game", column, tr(title), Ratio(numbers, share=False))
    yield Finding("game", "stalled", tr("Share stalled"), Ratio([row.stalled for row in rows]))


def card_effects(plan: Plan, rows: Sequence[Row]) -> Iterator[CardEffect]:
    """Each card against its pool, since whoever lives longer gets more cards of every kind."""
    pools = plan.metrics.card_pools(plan.setup)
    column = {card: place for place, card in enumerate(pools)}
    wins, times = (np.zeros((len(rows), len(pools)), np.int32) for _ in range(2))
    for number, row in enumerate(rows):
        won = [column[card] for card in row.notes.winners_cards]
        lost = [column[card] for card in row.notes.losers_cards]
        np.add.at(wins[number], won, 1)
        np.add.at(times[number], won + lost, 1)
    for pool in dict.fromkeys(pools.values()):
        cards = [card for card in pools if pools[card] == pool and times[:, column[card]].any()]
        columns = [column[card] for card in cards]
        pooled = wins[:, columns].sum(axis=1), times[:, columns].sum(axis=1)
        for card in cards:
            own = Ratio(wins[:, column[card]], times[:, column[card]])
            name = plan.setup.names.get(card, card)
            yield CardEffect(card, name, own.games, own.value, own.minus(Ratio(*pooled)))
