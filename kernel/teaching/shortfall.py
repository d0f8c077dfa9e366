"""What a lesson's goal needed and did not get, in a sentence.

A course words it under `[needs.KEY]`, for keys of `[expect]` that everyone can see. The first of
these cases that fits and has a sentence is told:

- `true`, `false`: a flag had to be so;
- `keep`: a value had to stay as it was `{before}` the wrong move;
- `more`, `less`: a number had to rise or fall, and has not;
- `short`: a number has moved to `{actual}`, but not as far as `{wanted}`;
- `other`: a value had to change in any other way;
- `lost`, `missing`, `extra`: a list had to keep `{things}`, to gain them, or to be without them;
- `beaten`, `shared`, `open`: of `winners`, a `{rival}` wins, the win is shared wrongly, or the
  game goes on.

`{who}` is the player in question and `{place}` the last key. `{mine}` and `{theirs}` hold the
learner's and the rival's keys, and `{my_best}` and `{their_best}` the same at the goal.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core.match import Match
from huntkit.kernel.files.expect import Miss, facts, misses
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.fork import Fork, about

_Case: TypeAlias = tuple[str, tuple[str, ...]]
"""The name of a case, and the things that its sentence names."""

_RANKS = {"lost": 0, "keep": 0, "extra": 2}
"""What was thrown away is told first, and what is left over last. The rest has rank 1."""


class Shortfall(NamedTuple):
    text: str
    subjects: tuple[str, ...]
    """The cards that it concerns, or else the player, if it concerns either."""


def shortfall(fork: Fork, needs: Mapping[str, Mapping[str, str]]) -> Shortfall:
    """Where the course has no words for it, or they would tell a secret, the goal is repeated."""
    lasting = misses(fork.wrong[-1], fork.lesson.exercise.scenario.expect)
    if worded := [found for miss in lasting for found in _worded(fork, miss, needs)]:
        return min(worded, key=lambda found: found[0])[1]
    players = tuple(miss.path[1] for miss in lasting if miss.path[0] == "players")
    return Shortfall(tr("The goal was: {goal}", goal=fork.lesson.goal.replace("**", "")), players)


def _worded(
    fork: Fork, miss: Miss, needs: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[int, Shortfall]]:
    players = miss.path[1:2] if miss.path[0] == "players" else ()
    if any(map(fork.would_learn_of, players)):
        return
    key = miss.path[2] if players else miss.path[0]
    before, actual = _value(fork.before, miss.path), _value(fork.foreseen, miss.path)
    values = {
        **_standings(fork),
        "who": players or fork.lesson.learner,
        "place": miss.path[-1],
        "wanted": miss.wanted,
        "actual": actual,
        "before": before,
    }
    if key == "winners":
        cases = _cases_of_winning(fork.lesson.learner, miss.wanted, actual)
    elif isinstance(actual, list):
        cases = _cases_of_a_list(fork, miss, before)
    else:
        cases = _cases_of_a_value(miss.wanted, actual, before)
    for case, things in cases:
        if (template := needs.get(key, {}).get(case)) and all(map(fork.is_known, things)):
            text = fork.lesson.setup.narrator.fill(template, {**values, "things": things})
            yield _RANKS.get(case, 1), Shortfall(text, things or players)


def _value(match: Match, path: tuple[str, ...]) -> Any:
    return reduce(getitem, path, facts(match))


def _standings(fork: Fork) -> dict[str, Any]:
    learner, now, best = fork.lesson.learner, facts(fork.foreseen), facts(fork.right[-1])
    rival = next((name for name in now["winners"] if name != learner), learner)
    return {
        "rival": rival,
        "mine": now["players"][learner],
        "theirs": now["players"][rival],
        "my_best": best["players"][learner],
        "their_best": best["players"][rival],
    }


def _cases_of_a_value(wanted: Any, actual: Any, before: Any) -> Iterator[_Case]:
    if before == "":
        return
    things = (before,) if isinstance(before, str) else ()
    if isinstance(wanted, bool):
        yield str(wanted).lower(), ()
    elif wanted == before:
        yield "keep", things
    elif wanted != actual:
        if isinstance(wanted, int):
            progress = (actual - before) / (wanted - before)
            if progress < 1:
                yield "short" if progress > 0 else "more" if wanted > before else "less", ()
        yield "other", things


def _cases_of_a_list(fork: Fork, miss: Miss, before: list[str]) -> Iterator[_Case]:
    """What only the others' play, or the luck still to come, puts into the list is left out."""
    wanted, actual, held = Counter(miss.wanted), Counter(miss.actual), Counter(before)
    touched = fork.events(fork.right[-1])
    earned = about(touched, [fork.lesson.learner])
    lost = tuple((wanted & held) - actual)
    missing = tuple(
        thing for thing in (wanted - held) & (wanted - actual) if about(earned, [thing])
    )
    extra = tuple(thing for thing in actual - wanted if about(touched, [thing]))
    is_spent = fork.decision.secret and set(lost) <= set(fork.line[1])
    if lost and not (is_spent and missing):
        yield "lost", lost
    if missing:
        yield "missing", missing
    elif extra:
        yield "extra", extra


def _cases_of_winning(learner: str, wanted: list[str], actual: list[str]) -> Iterator[_Case]:
    if learner in wanted:
        yield "shared" if learner in actual else "beaten" if actual else "open", ()
