"""A coach for an ordinary game. It is handed views and nothing else, so it knows no secret."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import Advice, Adviser
from huntkit.kernel.analysis.review import Point
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.view import View
from huntkit.kernel.i18n import tr

_ASKINGS = 6
"""A coach that mixes its picks names another one each time."""


class Note(NamedTuple):
    rule: Rule
    occasion: str
    """What happened to bring the rule up. Empty when it bears on what is about to happen."""


class Coach:
    """Follows one viewer through one game, and explains each rule the first time it matters."""

    def __init__(self, at_stake: Callable[[View[Any]], Iterable[str]], adviser: Adviser) -> None:
        self._at_stake = at_stake
        self._adviser = adviser
        self._last: View[Any] | None = None
        self.news: list[Note] = []
        """What has come up since the viewer's last move, the most pressing first."""
        self.earlier: list[Note] = []

    def follow(self, view: View[Any]) -> None:
        """Catch up with the game. A rule stays explained when its move is taken back."""
        if self._has_read_the_news(view):
            self.earlier, self.news = self.earlier + self.news, []
        explained = {note.rule.id for note in (*self.earlier, *self.news)}
        occasions: dict[str, str] = {}
        for rule, occasion in self._matters(view, explained):
            occasions.setdefault(rule, occasion)
        rules = view.setup.narrator.rules
        self.news = [Note(rules[id_], text) for id_, text in occasions.items()] + self.news
        self._last = view

    def suggest(self, view: View[Any], moves: Sequence[Move]) -> Advice:
        """A move and its reason. Asking again gives the same, and the game's seed has no part."""
        return self._adviser(view, moves, Random(view.step))

    def _has_read_the_news(self, view: View[Any]) -> bool:
        last = self._last
        if last is None or last.step == view.step:
            return False
        return last.seat is None or last.viewer in last.to_move or view.step < last.step

    def _matters(self, view: View[Any], explained: set[str]) -> Iterator[tuple[str, str]]:
        asked = [view.question.rule] if view.question and view.viewer in view.to_move else []
        for rule in (*self._at_stake(view), *asked):
            if rule not in explained:
                yield rule, ""
        for event in view.log[self._events_followed(view) :]:
            yield from ((rule, event.text) for rule in event.rules if rule not in explained)

    def _events_followed(self, view: View[Any]) -> int:
        """None of them, unless the log goes on from the last one."""
        log = self._last.log if self._last else ()
        return len(log) if view.log[: len(log)] == log else 0


def reason_for(point: Point, adviser: Adviser | None) -> str:
    """Why the best move of a review beats the one played, as the coach would put it.

    If the coach likes a third move best, it is asked to choose between those two.
    """
    view, moves, played, judgement = point
    if judgement.best == played:
        return ""
    pair = [move for move in moves if move.action in (played, judgement.best)]
    for offered, asking in [*((moves, n) for n in range(_ASKINGS)), (pair, 0)]:
        advice = adviser(view, offered, Random(view.step + asking)) if adviser else None
        if advice and advice.move.action == judgement.best:
            return advice.reason
    return tr("The coach has no reason for it, but it won more of the games that were played on.")
