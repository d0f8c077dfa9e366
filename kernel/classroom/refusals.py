"""How often the class has run into each rule. Who did is not kept."""

from typing import NamedTuple

from huntkit.kernel.classroom.store import ClassStore


class Refused(NamedTuple):
    game: str
    rule: str
    times: int


def count(store: ClassStore, game: str, rule: str) -> None:
    with store.writing() as db:
        db.execute(
            "INSERT INTO refusals VALUES (?, ?, 1) "
            "ON CONFLICT (game, rule) DO UPDATE SET count = count + 1",
            (game, rule),
        )


def commonest(store: ClassStore) -> list[Refused]:
    rows = store.read("SELECT game, rule, count FROM refusals ORDER BY count DESC, game, rule")
    return [Refused(*row) for row in rows]


def forget(store: ClassStore) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM refusals")
