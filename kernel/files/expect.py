"""A scenario's `[expect]`: what should be true after its moves."""

from collections.abc import Iterator, Mapping
from typing import Any

from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import read_keys, read_list, read_table
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import find_seat


def failures(match: Match, expect: object) -> list[str]:
    """A sentence for each expectation that fails. Raises `SetupError` for an unknown key."""
    table = match.table
    position = match.setup.rulebook.facts(table)
    actual = {
        **position.table,
        "round": position.round,
        "over": table.over,
        "stalled": table.stalled,
        "winners": table.winners,
        "to_move": match.to_move,
    }
    wanted = read_keys(expect, (*actual, "players", "legal", "refused"), "expect")
    found = list(_move_failures(match, wanted.pop("legal", ()), wanted.pop("refused", {})))
    for name, entry in read_table(wanted.pop("players", {}), "expect.players").items():
        seat = find_seat(match.setup.players, name, "expect.players")
        found += _differences(entry, position.players[seat], f"expect.players.{name}")
    return found + list(_differences(wanted, actual, "expect"))


def _move_failures(match: Match, legal: object, refused: object) -> Iterator[str]:
    for line in read_list(legal, "expect.legal"):
        if refusal := match.why_not(line):
            yield f"expect.legal: {line!r} is refused. {refusal}"
    for line, rule in read_table(refused, "expect.refused").items():
        refusal = match.refusal(match.read(line))
        if refusal is None:
            yield f"expect.refused: {line!r} is legal."
        elif refusal.rule != rule:
            yield f"expect.refused: {line!r} is refused by {refusal.rule}, not by {rule}."


def _differences(wanted: Any, actual: Any, where: str) -> Iterator[str]:
    if isinstance(actual, Mapping):
        for key, value in read_keys(wanted, actual, where).items():
            yield from _differences(value, actual[key], f"{where}.{key}")
    elif _in_any_order(wanted) != _in_any_order(actual):
        yield f"{where}: expected {wanted!r}, found {plain(actual)!r}."


def _in_any_order(value: Any) -> Any:
    return sorted(map(_in_any_order, value), key=repr) if isinstance(value, list | tuple) else value
