"""The Lost Creatures quiz."""

from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.rules.cards import FLING, KINDS, STEAL
from huntkit.kernel.games.creatures.teaching import park_questions as parks
from huntkit.kernel.games.creatures.teaching import round_questions as rounds
from huntkit.kernel.teaching.questions import QuestionBank, Topic

_PICKS = ("pick", "pick-two")
_VOTES = ("pick-or-vote", "pick-two-or-vote")


def liking(decision: Decision, action: Action) -> float:
    """Players who keep most catches and save their special cards make the better questions."""
    if action[0] == "place":
        return 12.0 if action[1] == decision.seat else 1.0
    return 0.15 ** action.count("play") * (0.2 if action[0] == "call" else 1.0)


QUESTIONS = QuestionBank(
    topics=(
        Topic("catch", _PICKS, rounds.catch),
        Topic("order", _PICKS, rounds.order),
        Topic("vote", _VOTES, rounds.vote),
        Topic("end", ("over",), rounds.end),
        Topic("score", _PICKS, parks.park_score),
        Topic("place", ("place",), parks.place),
        Topic("targets", (KINDS[FLING], KINDS[STEAL]), parks.targets),
    ),
    words=Catalogue(Path(__file__).parents[1] / "locales", "questions"),
    liking=liking,
)
