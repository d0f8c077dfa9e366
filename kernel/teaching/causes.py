"""Which rule made the difference between a lesson's wrong move and the way to its goal."""

from collections.abc import Iterator, Sequence
from itertools import chain

from huntkit.kernel.teaching.fork import Fork, about


def cause(fork: Fork, subjects: Sequence[str]) -> str:
    """`subjects` are what the goal missed. A card that the learner has not met is never named."""
    ways = _causes_of_a_pick if fork.decision.secret else _causes_of_an_open_move
    candidates = chain(_obstacles(fork), ways(fork, subjects))
    return next(filter(fork.is_known, candidates), fork.decision.rule)


def _obstacles(fork: Fork) -> Iterator[str]:
    """The rules that now refuse a move of the right way, at the moment for such a move."""
    exercise, played = fork.lesson.exercise, fork.wrong[-1].lines[fork.step :]
    moments = [match for match in fork.wrong if not exercise.time_is_up(match)]
    for position, move in zip(fork.right, fork.way, strict=False):
        line, usual = (exercise.seat, move), position.decisions[exercise.seat].rule
        for match in moments if line not in played else ():
            refusal = match.refusal(line)
            if refusal and match.decisions[exercise.seat].rule == usual != refusal.rule:
                yield refusal.rule


def _causes_of_an_open_move(fork: Fork, subjects: Sequence[str]) -> Iterator[str]:
    move, default = fork.line[1], fork.decision.default
    if default is None:  # A card or a place asked, and was given the wrong answer.
        yield fork.decision.rule
    elif move == default:  # Something was left undone.
        yield from (event.rule for event in fork.lacking)
    else:
        met, needed = _rules_at_work(fork, subjects)
        yield from (rule for rule in needed if rule in move and rule not in met)  # A card given up.
        if move in fork.way:  # The right move, made too early.
            yield from (rule for rule in fork.lesson.rules if (rule in met) != (rule in needed))
        yield from (event.rule for event in fork.at_once)


def _causes_of_a_pick(fork: Fork, subjects: Sequence[str]) -> Iterator[str]:
    """What the pick ran into, and then what it failed to bring about."""
    learner, taught = fork.lesson.learner, fork.lesson.rules
    things = [subject for subject in subjects if subject != learner]
    met, needed = _rules_at_work(fork, subjects)
    own = [
        event
        for event in about(fork.at_once, [learner], fact="who")
        if event.rule not in (*needed, *fork.line[1])
    ]
    lacking = [event for event in fork.lacking if event.rule != fork.decision.rule]
    yield from (event.rule for event in about(own, things))
    yield from (event.rule for event in own if event.rule in taught)
    yield from (event.rule for event in about(lacking, things))
    yield from (rule for rule in needed if rule in taught and rule not in met)
    yield from (event.rule for event in about(lacking, [learner]))


def _rules_at_work(fork: Fork, subjects: Sequence[str]) -> tuple[list[str], list[str]]:
    """The rules that touch the learner or the subjects: on the wrong way, and on the right one."""
    concerned = [fork.lesson.learner, *subjects]
    met, needed = (about(fork.events(way[-1]), concerned) for way in (fork.wrong, fork.right))
    return [rule for e in met for rule in e.rules], [rule for e in needed for rule in e.rules]
