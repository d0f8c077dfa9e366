"""What stands out in a study or a comparison, allowing for how many things were compared."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from math import hypot
from typing import Literal, NamedTuple, TypeAlias

from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.analysis.report import Results, Statistic, side_by_side

FEWEST_GAMES = 10
"""Nothing is concluded from fewer, since the intervals are approximations."""

_LENGTHS = ("rounds", "minutes", "turns", "steps")
"""The measures of a game's length, with the one that readers want most first."""

Against: TypeAlias = Literal["rival", "group", "seats", "pool", "variant"]
Outcome: TypeAlias = Literal["holds", "fails", "open"]


@dataclass(frozen=True)
class Contrast:
    """A figure beside the one that it is compared with."""

    topic: str
    id: str
    name: str
    ratio: Ratio
    percent: bool
    baseline: Ratio
    against: Against
    other_id: str = ""
    other: str = ""
    """The name of the rival or the group."""
    only_in: str = ""
    """In a comparison, `a` or `b` if the other variant has no such card or character."""
    looks: int = 1
    """Its share of the 5% of false alarms is one in so many."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.topic, self.id, self.other_id

    @property
    def games(self) -> int:
        return min(self.ratio.games, self.baseline.games)

    @cached_property
    def difference(self) -> Estimate:
        return self.ratio.minus(self.baseline, self.looks)

    @property
    def clear(self) -> bool:
        return self.difference.leaves_out_zero


class Check(NamedTuple):
    """A finding in the games of other bots."""

    bots: str
    outcome: Outcome
    contrast: Contrast | None
    """None if too few of those games bear on it."""


class Finding(NamedTuple):
    contrast: Contrast
    checks: tuple[Check, ...]

    @property
    def outcome(self) -> Outcome | None:
        """The worst of its checks, if it had any."""
        worst_first: tuple[Outcome, ...] = ("fails", "open", "holds")
        return min((check.outcome for check in self.checks), key=worst_first.index, default=None)


def imbalances(results: Results) -> list[Contrast]:
    """Each side against each other, and each character, seat and card against its like."""
    return _sharing_the_risk(_within(results))


def changes(a: Results, b: Results) -> list[Contrast]:
    """Each figure of `b` against that of `a`. What only one has is set against its like there.

    Where the win rate after any card of a pool has moved, its cards would only repeat that.
    """
    moved = cache(lambda before, after: after.minus(before).leaves_out_zero)

    def pool_moved(card: str) -> bool:
        return bool(moved(a.pool_rates[card], b.pool_rates[card]))

    shared = [
        Contrast(one.topic, one.id, one.name, after, one.percent, before, "variant")
        for one, before, after in side_by_side(a, b, cards=True)
        if before and after and not (one.topic == "card" and pool_moved(one.id))
    ]
    own = [
        replace(contrast, only_in=variant)
        for variant, results, other in (("a", a, b), ("b", b, a))
        for contrast in _within(results)
        if not other.defines(contrast.topic, contrast.id)
    ]
    return _sharing_the_risk([*own, *shared])


def worth_telling(contrasts: Iterable[Contrast]) -> list[Contrast]:
    """The clear ones. Of the measures of length that moved the same way, one speaks for all."""
    clear = [one for one in contrasts if one.clear]
    lengths = [one for id_ in _LENGTHS for one in clear if (one.topic, one.id) == ("game", id_)]
    speakers = {one.difference.value > 0: one.key for one in reversed(lengths)}
    repeats = {one.key for one in lengths} - set(speakers.values())
    return [one for one in clear if one.key not in repeats]


def checked(
    contrasts: Iterable[Contrast], others: Mapping[str, Sequence[Contrast]]
) -> list[Finding]:
    """Those worth telling, each looked up among the same contrasts from the games of other bots.

    Only the findings are looked up, so a check allows for their number alone.
    """
    found = worth_telling(contrasts)
    again = {
        bots: {one.key: replace(one, looks=len(found)) for one in theirs}
        for bots, theirs in others.items()
    }
    return [
        Finding(one, tuple(_check(one, bots, again[bots].get(one.key)) for bots in again))
        for one in found
    ]


def _check(found: Contrast, bots: str, again: Contrast | None) -> Check:
    """A finding fails if it is reversed or clearly smaller. Not to be seen again is no failure."""
    if again is None:
        return Check(bots, "open", None)
    sign = 1 if found.difference.value > 0 else -1
    if again.clear:
        return Check(bots, "holds" if sign * again.difference.value > 0 else "fails", again)
    first, second = (one.ratio.minus(one.baseline) for one in (found, again))
    reach = hypot(first.high - first.low, second.high - second.low) / 2
    return Check(bots, "fails" if sign * (first.value - second.value) > reach else "open", again)


def _sharing_the_risk(contrasts: Iterable[Contrast]) -> list[Contrast]:
    """Each topic gets an equal share of the 5%, so that sixty cards do not drown three sides."""

    def family(contrast: Contrast) -> str:
        return "" if contrast.only_in else contrast.topic

    kept = [contrast for contrast in contrasts if contrast.games >= FEWEST_GAMES]
    sizes = Counter(map(family, kept))
    return [replace(one, looks=len(sizes) * sizes[family(one)]) for one in kept]


def _within(results: Results) -> Iterator[Contrast]:
    metrics = results.plan.metrics
    for topic in metrics.roles:
        if topic in metrics.within:
            groups = results.groups(topic)
            for one in _of_topic(results, topic):
                group = groups[one.id]
                yield Contrast(*one, group.ratio, "group", group.id, group.name)
        else:
            for one, rival in combinations(_of_topic(results, topic), 2):
                yield Contrast(*one, rival.ratio, "rival", rival.id, rival.name)
    any_seat = results.any_seat()
    yield from (Contrast(*one, any_seat, "seats") for one in _of_topic(results, "seat"))
    yield from (
        Contrast(*one, results.pool_rates[one.id], "pool") for one in results.cards.values()
    )


def _of_topic(results: Results, topic: str) -> list[Statistic]:
    return [one for one in results.statistics.values() if one.topic == topic]
