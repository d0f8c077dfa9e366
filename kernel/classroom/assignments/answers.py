"""The pupils' answers in the store. They are never held in memory, so a deleted one is gone."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from huntkit.kernel.classroom.store import ClassStore


class Answer(NamedTuple):
    """It keeps its words, in English, so that results outlast a change of the kit's questions."""

    assignment: int
    pupil: int
    item: str
    """The number of a quiz's question, or the id of a lesson."""
    place: int | None
    """Of the choice among a quiz question's."""
    topic: str
    question: str
    answer: str
    is_right: bool
    rule: str
    """The rule that it gets wrong, if one is known."""


class Result(NamedTuple):
    """An answer as a teacher takes it away. The fields are the columns of the table."""

    pupil: str
    assignment: int
    title: str
    kind: str
    game: str
    item: str
    topic: str
    question: str
    answer: str
    right: bool
    rule: str


class Missed(NamedTuple):
    rule: str
    pupils: int
    times: int


def add(store: ClassStore, answer: Answer) -> None:
    with store.writing() as db:
        db.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", answer)


def read(
    store: ClassStore, assignment: int, pupil: int | None = None, item: str | None = None
) -> list[Answer]:
    """In the order in which they were given. None stands for any pupil or item."""
    columns = {"assignment": assignment, "pupil": pupil, "item": item}
    wanted = {column: value for column, value in columns.items() if value is not None}
    where = " AND ".join(f"{column} = ?" for column in wanted)
    rows = store.read(f"SELECT * FROM answers WHERE {where} ORDER BY id", *wanted.values())
    return [Answer(*row[1:])._replace(is_right=bool(row["is_right"])) for row in rows]


def results(store: ClassStore) -> list[Result]:
    rows = store.read(
        "SELECT name, assignment, title, kind, game, item, topic, question, answer, is_right, rule "
        "FROM answers JOIN pupils ON pupils.id = pupil "
        "JOIN assignments ON assignments.id = assignment ORDER BY assignment, pupil, answers.id"
    )
    return [Result(*row)._replace(right=bool(row["is_right"])) for row in rows]


def missed_rules(answers: Iterable[Answer]) -> list[Missed]:
    """The rule that the most pupils got wrong comes first."""
    pupils: dict[str, list[int]] = defaultdict(list)
    for answer in answers:
        if answer.rule:
            pupils[answer.rule].append(answer.pupil)
    missed = (Missed(rule, len(set(ids)), len(ids)) for rule, ids in pupils.items())
    return sorted(missed, key=lambda each: (-each.pupils, -each.times, each.rule))
