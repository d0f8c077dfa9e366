"""The Shadow Hunters quiz."""

from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.night.teaching import board_questions as board
from huntkit.kernel.games.night.teaching import secret_questions as secrets
from huntkit.kernel.teaching.questions import QuestionBank, Topic

_LIKING = {"attack": 6.0, "discard": 0.001, "reveal": 0.03, "ability": 0.03}
"""Players who fight, keep their equipment and stay hidden make the better questions."""


def liking(decision: Decision, action: Action) -> float:
    return _LIKING.get(action[0], 1.0)


QUESTIONS = QuestionBank(
    topics=(
        Topic("damage", ("attack-roll",), board.damage),
        Topic("range", ("closing", "closing-only", "must-attack"), board.attack_range),
        Topic("move", ("move-roll",), board.move),
        Topic("loot", ("loot",), board.loot),
        Topic("answer", ("answer",), secrets.answer),
        Topic("suspect", ("answer",), secrets.suspect),
        Topic("winners", ("over",), secrets.winners),
    ),
    words=Catalogue(Path(__file__).parents[1] / "locales", "questions"),
    liking=liking,
)
