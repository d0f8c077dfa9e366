"""Why a move missed a lesson's goal: what happened, what was needed, and the rule between them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from huntkit.kernel.core.catalogue import Catalogue, Rule
from huntkit.kernel.core.events import Event
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.causes import cause
from huntkit.kernel.teaching.fork import Fork, about
from huntkit.kernel.teaching.lesson import Remark
from huntkit.kernel.teaching.shortfall import shortfall


class Mistake(NamedTuple):
    move: str
    """The move that put the goal out of reach, in words."""
    happened: str
    needed: str
    rule: Rule
    why: str
    """The lesson's own words on the move, or else the part of the rule that mattered."""


def explain(fork: Fork, words: Catalogue | None) -> Mistake:
    """`words` are those of the game's course, with its `[needs]` and its `[reasons]` by rule."""
    narrator = fork.lesson.setup.narrator
    needed = shortfall(fork, words["needs"] if words else {})
    remark = fork.lesson.mistakes.get(fork.line, Remark())
    rule = narrator.rules[remark.rule or cause(fork, needed.subjects)]
    reason = narrator.fill(words["reasons"].get(rule.id, "")) if words else ""
    return Mistake(
        move=narrator.label(fork.line[1], fork.decision.kind),
        happened=_happened(fork, needed.subjects, rule.id),
        needed=remark.needed or needed.text,
        rule=rule,
        why=remark.why or reason or rule.text,
    )


def _happened(fork: Fork, subjects: Sequence[str], rule: str) -> str:
    """What came of the move itself, and what last befell the things that the goal is about."""
    learner, events = fork.lesson.learner, _before_the_end(fork.events(fork.now))
    told = _result(fork, rule)
    others = [subject for subject in subjects if subject != learner or not told]
    told += about(about(events, others), fork.lesson.setup.players)[-1:]
    if told and not fork.decision.secret and not any(rule in event.rules for event in told):
        told += [event for event in events[events.index(told[0]) :] if event.rule == rule][:1]
    sentences = [event.text for event in events if event in told][-2:]
    if fork.line[1] == fork.decision.default and fork.step + 1 in fork.now.turn_starts:
        sentences = [tr("The turn ends."), *sentences[-1:]]
    return " ".join(sentences) or tr("Nothing changes on the table.")


def _result(fork: Fork, rule: str) -> list[Event]:
    """The one event, if there is any, that says most about the move."""
    now, learner = fork.now, fork.lesson.learner
    targets = [now.setup.players[word] for word in fork.line[1][1:] if isinstance(word, int)]
    later = range(fork.step + 1, len(now.lines))
    answered = next((step for step in later if now.lines[step][0] is not None), len(now.lines))
    turn_end = next((step for step in now.turn_starts if step > fork.step), len(now.lines))
    events = [event for event in _before_the_end(fork.at_once) if event.step <= turn_end]
    effects = [e for e in about(events, targets) if e.step <= answered and e.rule == events[0].rule]
    own = [event for event in events if event in effects or about([event], [learner])]
    if targets or fork.decision.secret or rule == fork.decision.rule:
        return about(own, targets)[-1:] or own[-1:]
    # What the luck brought after such a move is beside the point, unless the rule is at work in it.
    return [event for event in own if rule in event.rules][-1:] or own[:1]


def _before_the_end(events: Sequence[Event]) -> list[Event]:
    """The scores and the winners are told with what the goal needed."""
    return list(takewhile(lambda e: "end" not in e.rules and e.kind != "stalled", events))
