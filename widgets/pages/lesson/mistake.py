"""Why a move missed a lesson's goal, and why an answer to its question is wrong."""

from markupsafe import Markup

from huntkit.kernel.games.registry import spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.attempt import Attempt
from huntkit.kernel.teaching.mistake import explain
from huntkit.widgets.toolkit.html import tag
from huntkit.widgets.toolkit.pieces import note


def explain_mistake(attempt: Attempt) -> Markup:
    spec = spec_of(attempt.session.match)
    mistake = explain(attempt.fork(), spec.course.words if spec.has("course") else None)
    return note(
        "bad hk-missed",
        "cross",
        tag("p", tag("b", tr("“{move}” is allowed, but misses the goal.", move=mistake.move))),
        tag("p", mistake.happened, " ", mistake.needed),
        tag("p", tag("b", f"{mistake.rule.title}: "), mistake.why),
    )


def explain_answer(attempt: Attempt) -> Markup | None:
    """The verdict on the last answer, while the question is open."""
    question = attempt.lesson.question
    if not (question and attempt.answers):
        return None
    answer = attempt.answers[-1]
    if why := question.why_not.get(answer):
        verdict = tr("“{answer}” is not it. {why} Try again.", answer=answer, why=why)
    else:
        verdict = tr("“{answer}” is not it. Try again.", answer=answer)
    return note("bad", "cross", verdict)
