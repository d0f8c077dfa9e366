"""The pupils' answers in the store. They are never held in memory, so a deleted one is gone."""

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
    assignment: int
    """The latest in which it was missed."""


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


def missed_rules(store: ClassStore, assignment: int | None = None) -> list[Missed]:
    """In one assignment or in all. The rule that the most pupils got wrong comes first."""
    rows = store.read(
        "SELECT rule, COUNT(DISTINCT pupil) AS pupils, MAX(assignment) "
        "FROM answers JOIN assignments ON assignments.id = assignment "
        "WHERE rule != '' AND assignments.id = COALESCE(?, assignments.id) "
        "GROUP BY game, rule ORDER BY pupils DESC, COUNT(*) DESC, rule",
        assignment,
    )
    return [Missed(*row) for row in rows]


def count_by_pupil(store: ClassStore, assignment: int, *, only_right: bool) -> list[int]:
    rows = store.read(
        "SELECT COUNT(*) FROM answers WHERE assignment = ? AND is_right >= ? GROUP BY pupil",
        assignment,
        only_right,
    )
    return [count for (count,) in rows]
