"""The moments of a review: each as a line in a list, and opened on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.analysis.history import most_telling
from huntkit.kernel.analysis.judging import FINE, MISTAKE, UNCLEAR
from huntkit.kernel.analysis.review import Point, Swing, doubts, mistakes, swings
from huntkit.kernel.analysis.run_outs import NO_MOVE
from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import listed, tr, tr_noop, tr_plural
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import Renderer

_MOST_MISTAKES, _MOST_CHOICES, _MOST_SWINGS = 5, 3, 3
_LOOKS = {
    MISTAKE: ("red", "cross", tr_noop("Mistake")),
    UNCLEAR: ("yellow", "question", tr_noop("Doubtful")),
    FINE: ("green", "check", tr_noop("Fine")),
}
_GOOD_LUCK = ("blue", "star", tr_noop("Good luck"))
_BAD_LUCK = ("pink", "wound", tr_noop("Bad luck"))
_LEVEL = ("accent", "question", tr_noop("Too close to call"))


class Choice(NamedTuple):
    point: Point

    @property
    def id(self) -> str:
        return f"move-{self.point.step}"

    def line(self, renderer: Renderer) -> Markup:
        point = self.point
        hue, emblem, name = _look(point)
        words = _label(renderer, point, point.played)
        change = _change(point) if point.cost else None
        return _line(hue, emblem, tr(name), point.view.round, words, change)

    def board(self, renderer: Renderer, *, compact: bool) -> Child:
        """The spots of the move played and of the better one are ringed in their notes' colours."""
        (view, _, played, judgement), seat = self.point, _seat(self.point)
        lights = dict.fromkeys(renderer.spots(view, seat, judgement.best), "lit")
        lights |= dict.fromkeys(renderer.spots(view, seat, played), "chosen")
        board = picture.board(renderer, view, lights, compact=compact)
        drawn = div(f"hk-ringed {_look(self.point)[0]}", board, inert=True)
        words = span("hk-unseen", " ".join(view.setup.rulebook.describe(view)))
        return [drawn, words, renderer.spotlight(view), renderer.hand(view)]

    def story(self, renderer: Renderer, reason: str) -> Child:
        point, judgement = self.point, self.point.judgement
        hue, emblem, _ = _look(point)
        played = _move(tr("Played"), _label(renderer, point, point.played), point.after.value)
        better = None
        if judgement.best != point.played:
            heading = tr("Better") if point.cost else tr("Perhaps better")
            chance = min(1, point.after.value + judgement.loss.value)
            offer = _move(heading, _label(renderer, point, judgement.best), chance)
            better = note("good", "bulb", offer, tag("p", reason))
        how_sure = tag("p", _how_sure(point), cls="hk-soft")
        return [tag("p", point.view.prompt), note(hue, emblem, played), better, how_sure]


class Luck(NamedTuple):
    swing: Swing

    @property
    def point(self) -> Point:
        return self.swing.end

    @property
    def id(self) -> str:
        return f"luck-{self.point.step}"

    @property
    def _look(self) -> tuple[str, str, str]:
        return _GOOD_LUCK if self.swing.luck > 0 else _BAD_LUCK

    def line(self, renderer: Renderer) -> Markup:
        hue, emblem, name = self._look
        change = _from_to(self.swing.start.after.value, self.point.before.value)
        return _line(hue, emblem, tr(name), *self._what_happened(), change)

    def _what_happened(self) -> tuple[int, str]:
        """In which round, and in a sentence."""
        view, spec = self.point.view, find_game(self.point.view.game)
        if view.over:
            won = tr("Won by {winners}.", winners=listed(view.winners))
            return view.round, won if view.winners else tr("The game ends")
        since, good = self.swing.start.step, self.swing.luck > 0
        told = most_telling(view, spec.measure, since, good=good) if spec.has("measure") else None
        return told or (view.round, tr("Dice, cards or rivals"))

    def board(self, renderer: Renderer, *, compact: bool) -> Child:
        return picture.board(renderer, self.point.view, compact=compact)

    def story(self, renderer: Renderer) -> Child:
        start, end = self.swing
        words = tr(
            "Your chance went from {before:.0%} to {after:.0%} through what you could not choose "
            "or know: dice, cards, secrets and the others' moves.",
            before=start.after.value,
            after=end.before.value,
        )
        events = [event for event in end.view.log if event.step > start.step]
        return [note(*self._look[:2], words), div("hk-box", renderer.recap(end.view, events))]


Moment = Choice | Luck


def that_mattered(points: Sequence[Point]) -> list[Moment]:
    """The worst mistakes, doubtful moves where those are few, and the largest strokes of luck."""
    sure = mistakes(points)[:_MOST_MISTAKES]
    unsure = doubts(points)[: max(0, _MOST_CHOICES - len(sure))]
    clear = sorted((s for s in swings(points) if s.is_clear), key=lambda s: -abs(s.luck))
    found: list[Moment] = [*map(Luck, clear[:_MOST_SWINGS]), *map(Choice, sure + unsure)]
    return sorted(found, key=lambda moment: moment.point.step)


def choices(points: Sequence[Point]) -> list[Choice]:
    return [Choice(point) for point in points if point.played != NO_MOVE]


def _look(point: Point) -> tuple[str, str, str]:
    """A colour, an emblem and a name. An open question is no blame, unless another move leads."""
    judgement = point.judgement
    is_level = judgement.verdict == UNCLEAR and not judgement.is_suspect
    return _LEVEL if is_level else _LOOKS[judgement.verdict]


def _line(hue: str, emblem: str, name: str, round_: int, words: str, change: Child) -> Markup:
    when = tr("Round {round}", round=round_)
    head = span("", tag("b", name), " ", span("hk-soft", when))
    return span(f"hk-moment {hue}", icon(emblem), span("", head, " ", span("", words)), change)


def _change(point: Point) -> Markup:
    return _from_to(point.before.value, point.after.value)


def _from_to(before: float, after: float) -> Markup:
    return span("hk-change", tr("{before:.0%} → {after:.0%}", before=before, after=after))


def _move(heading: str, label: str, chance: float) -> Markup:
    wins = span("hk-change", tr("wins {chance:.0%}", chance=chance))
    return div("hk-row spread", div("", tag("h4", heading), tag("b", label)), wins)


def _seat(point: Point) -> int:
    assert point.view.seat is not None
    return point.view.seat


def _label(renderer: Renderer, point: Point, action: Action) -> str:
    return renderer.label(point.view, _seat(point), action)


def _how_sure(point: Point) -> str:
    judgement = point.judgement
    _, low, high = (100 * figure for figure in judgement.loss)
    if point.cost:
        return tr_plural(
            "The move cost between {low:.0f} and {high:.0f} percentage points, going by "
            "{count:,} game.",
            "The move cost between {low:.0f} and {high:.0f} percentage points, going by "
            "{count:,} games.",
            judgement.games, low=low, high=high,
        )  # fmt: skip
    if judgement.best != point.played:
        return tr(
            "The difference could be chance. The move cost between 0 and {high:.0f} percentage "
            "points.",
            high=high,
        )
    return tr("No better move has been found.")
