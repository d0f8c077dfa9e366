"""How far a learner has come in a quiz, in a form that holds no words and can be stored."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import read_flag, read_list, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_seed, read_setup
from huntkit.kernel.files.edition import changes, read_edition
from huntkit.kernel.i18n import current_language
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.quiz import Quiz, Selection, select
from huntkit.kernel.teaching.quiz_file import QuizFile


class Progress:
    """A quiz and its answers. Its marks and second tries follow from giving them again."""

    def __init__(
        self, spec: GameSpec, setups: Sequence[Setup], seed: int, selection: Selection
    ) -> None:
        self.quiz = Quiz(spec.questions, setups, seed, selection)
        self.setups = setups
        self.language = current_language()
        """That in which the questions are worded."""
        self.answers: list[dict[str, Any]] = []
        """For each, the place of the choice, and the rule that it misreads."""
        self.showing_result = False

    def answer(self, place: int) -> None:
        if self.quiz.chosen is None:
            choice = self.quiz.question.choices[place]
            self.quiz.answer(choice)
            self.answers.append({"place": place, "missed": choice.rule})

    @cached_property
    def _tables(self) -> dict[str, Any]:
        first = self.setups[0]
        tables = [
            {
                "players": {
                    name: {"colour": c} for name, c in zip(s.players, s.colours, strict=True)
                },
                "options": s.options,
            }
            for s in self.setups
        ]
        return {"edition": plain(changes(first.edition, first.rulebook)), "tables": plain(tables)}

    def snapshot(self) -> dict[str, Any]:
        """Of a teacher's own questions it holds only a digest, which tells no answer."""
        topics, length, own = self.quiz.selection
        selection = {"topics": list(topics), "questions": length, "file": own and own.digest}
        return {
            "seed": self.quiz.seed,
            **{key: value for key, value in selection.items() if value},
            **self._tables,
            "answers": list(self.answers),
            "answered": self.quiz.chosen is not None,
            "result": self.showing_result,
        }


def read_progress(
    spec: GameSpec, snapshot: Mapping[str, Any], own: QuizFile | None = None
) -> Progress:
    """Raises `ValueError` where an answer is not one that its question offers."""
    if snapshot.get("file") != (own and own.digest):
        raise ValueError(snapshot.get("file"))
    selection = select(own or spec.questions, snapshot.get("topics"), snapshot.get("questions"))
    edition = read_edition(snapshot["edition"], spec.rulebook)
    setups = [
        read_setup(spec.rulebook, table["players"], table["options"], edition)
        for table in read_list(snapshot["tables"], "tables")
    ]
    progress = Progress(spec, setups, read_seed(snapshot["seed"]), selection)
    quiz = progress.quiz
    for given in read_list(snapshot["answers"], "answers"):
        quiz.go_on()
        progress.answer(read_number(given["place"], "place", 0, len(quiz.question.choices) - 1))
        if progress.answers[-1] != given:
            raise ValueError(given)
    if not read_flag(snapshot["answered"], "answered"):
        quiz.go_on()
    progress.showing_result = read_flag(snapshot["result"], "result")
    return progress
