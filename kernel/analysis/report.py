"""What a study's rows add up to."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.analysis.study import Plan, Row
from huntkit.kernel.i18n import cached_per_language, tr

STALLED = "stalled"


class Statistic(NamedTuple):
    topic: str
    """One of the metrics's roles, `seat` or `card`, for a win rate; `game`, for a mean."""
    id: str
    name: str
    ratio: Ratio
    percent: bool = True


class Results:
    """The games of one study, and the win rates and means over them."""

    def __init__(self, plan: Plan, rows: Sequence[Row]) -> None:
        self.plan, self.rows = plan, rows

    def titles(self) -> dict[str, str]:
        """The title of every number that a game has, by its column."""
        metrics = self.plan.metrics
        titles = {"rounds": tr("Rounds"), "steps": tr("Steps")}
        for column, title in metrics.numbers.items():
            titles[column] = tr(title)
            if column == "turns" and metrics.pace:
                titles["minutes"] = tr("Minutes, at {seconds} s a turn", seconds=metrics.pace)
        return titles

    def column(self, column: str) -> list[float | None]:
        """One of those numbers, for every game."""
        metrics = self.plan.metrics
        if column in metrics.numbers:
            place = list(metrics.numbers).index(column)
            return [row.notes.numbers[place] for row in self.rows]
        if column == "minutes":
            return [(turns or 0) * metrics.pace / 60 for turns in self.column("turns")]
        return [getattr(row, column) for row in self.rows]

    def endings(self) -> list[str]:
        return [STALLED if row.stalled else row.notes.ending for row in self.rows]

    def defines(self, topic: str, id_: str) -> bool:
        """Whether the edition and the options have this card or role, in play or not."""
        metrics, setup = self.plan.metrics, self.plan.setup
        if topic == "card":
            return id_ in metrics.card_pools(setup)
        return topic not in metrics.roles or id_ in metrics.roles[topic](setup)

    @cached_per_language
    def statistics(self) -> dict[tuple[str, str], Statistic]:
        """All but the cards, by topic and id. What no game had is left out."""
        found = (*self._roles(), *self._seats(), *self._means(), *self._endings())
        return {(one.topic, one.id): one for one in found}

    @cached_per_language
    def cards(self) -> dict[str, Statistic]:
        """How often the player to whom each card came went on to win."""
        rates, names = self._win_rates(map(_cards_got, self.rows)), self.plan.setup.names
        cards = [card for card in self.plan.metrics.card_pools(self.plan.setup) if card in rates]
        return {card: Statistic("card", card, names.get(card, card), rates[card]) for card in cards}

    @cached_property
    def pool_rates(self) -> dict[str, Ratio]:
        """For each card, the win rate after any card of its pool.

        That is its yardstick, since whoever lives longer gets more cards of every kind.
        """
        pools = self.plan.metrics.card_pools(self.plan.setup)
        games = (((pools[card], won) for card, won in _cards_got(row)) for row in self.rows)
        rates = self._win_rates(games)
        return {card: rates[pool] for card, pool in pools.items() if pool in rates}

    def groups(self, topic: str) -> dict[str, Statistic]:
        """For each id of a role that lies within another, the group that it belongs to."""
        roles, wider = list(self.plan.metrics.roles), self.plan.metrics.within[topic]
        own, its = roles.index(topic), roles.index(wider)
        return {
            id_: self.statistics[wider, group]
            for row in self.rows
            for id_, group in zip(row.notes.roles[own], row.notes.roles[its], strict=True)
        }

    def any_seat(self) -> Ratio:
        return Ratio([len(row.winners) for row in self.rows], len(self.plan.setup.players))

    def _roles(self) -> Iterator[Statistic]:
        setup = self.plan.setup
        for place, (topic, ids_of) in enumerate(self.plan.metrics.roles.items()):
            rates = self._win_rates(
                zip(row.notes.roles[place], [p in row.winners for p in setup.players], strict=True)
                for row in self.rows
            )
            for id_ in filter(rates.__contains__, ids_of(setup)):
                yield Statistic(topic, id_, setup.names.get(id_, id_), rates[id_])

    def _seats(self) -> Iterator[Statistic]:
        for number, name in enumerate(self.plan.setup.players, 1):
            won = Ratio(bytes(name in row.winners for row in self.rows))
            yield Statistic("seat", name, f"{number}. {name}", won)

    def _means(self) -> Iterator[Statistic]:
        metrics = self.plan.metrics
        for column, title in self.titles().items():
            numbers, flag = self.column(column), column in metrics.flags
            if any(counts := bytes(number is not None for number in numbers)):
                ratio = Ratio([number or 0 for number in numbers], counts, share=flag)
                yield Statistic("game", column, title, ratio, flag or column in metrics.fractions)

    def _endings(self) -> Iterator[Statistic]:
        endings = self.endings()
        ways = self.plan.metrics.endings(self.plan.setup).items()
        titles = {id_: tr("Ending: {way}", way=way) for id_, way in ways}
        titles[STALLED] = tr("Share stalled")
        for id_, title in titles.items():
            yield Statistic("game", id_, title, Ratio(bytes(one == id_ for one in endings)))

    def _win_rates(self, games: Iterable[Iterable[tuple[str, bool]]]) -> dict[str, Ratio]:
        """From each game's ids, each with whether its player won."""
        wins: dict[str, array[int]] = {}
        times: dict[str, array[int]] = {}
        for number, game in enumerate(games):
            for id_, won in game:
                if id_ not in times:
                    wins[id_], times[id_] = (array("i", [0]) * len(self.rows) for _ in range(2))
                wins[id_][number] += won
                times[id_][number] += 1
        return {id_: Ratio(wins[id_], times[id_]) for id_ in times}


def side_by_side(
    a: Results, b: Results, *, cards: bool = False
) -> list[tuple[Statistic, Ratio | None, Ratio | None]]:
    """Each statistic with its ratio in `a` and in `b`, topic by topic.

    What only one of them has is kept if the other's edition or cast lacks it altogether.
    """
    firsts, seconds = (
        one.statistics | {("card", id_): card for id_, card in one.cards.items() if cards}
        for one in (a, b)
    )
    lines = []
    for key, one in (firsts | seconds).items():
        first, second = firsts.get(key), seconds.get(key)
        if (first and second) or not (a.defines(*key) and b.defines(*key)):
            ratios = first.ratio if first else None, second.ratio if second else None
            lines.append((first or one, *ratios))
    topics = [*a.plan.metrics.roles, "seat", "game", "card"]
    return sorted(lines, key=lambda line: topics.index(line[0].topic))


def _cards_got(row: Row) -> Iterator[tuple[str, bool]]:
    yield from ((card, True) for card in row.notes.winners_cards)
    yield from ((card, False) for card in row.notes.losers_cards)
