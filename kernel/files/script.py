"""Playing a scenario's lines, and filling in what goes without saying."""

from collections.abc import Iterable

from huntkit.kernel.core.errors import IllegalMove, Refusal
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Decision, Line
from huntkit.kernel.i18n import tr


def play_script(match: Match, lines: Iterable[str], *, exact: bool) -> None:
    for number, text in enumerate(lines, 1):
        try:
            line = match.read(text)
            if refusal := match.refusal(line) if exact else _fill_in_before(match, line):
                raise IllegalMove(text, refusal)
            match.apply(*line)
        except IllegalMove as error:
            refusal = Refusal(
                error.rule, tr("It is move {number}. {reason}", number=number, reason=error.text)
            )
            raise type(error)(text, refusal) from None
    while not exact and (filler := _goes_without_saying(match, defaults=False)):
        match.apply(*filler)


def _fill_in_before(match: Match, line: Line) -> Refusal | None:
    """Play on until the line is legal. If it never is, judge it at its player's first step."""
    first, own = len(match.lines), None
    while not match.allows(line):
        asked = isinstance(match.step, Chance) if line[0] is None else line[0] in match.decisions
        if asked and own is None:
            own = len(match.lines)
        filler = _goes_without_saying(match, defaults=True)
        if filler is None:
            return match.at(first if own is None else own).refusal(line)
        match.apply(*filler)
    return None


def _goes_without_saying(match: Match, *, defaults: bool) -> Line | None:
    step = match.step
    if isinstance(step, Chance):
        return (None, step.outcomes[0]) if len(set(step.outcomes)) == 1 else None
    if not isinstance(step, Decision):
        return None
    if step.default is not None:
        return (step.seat, step.default) if defaults else None
    return (step.seat, step.actions[0]) if len(step.actions) == 1 else None
