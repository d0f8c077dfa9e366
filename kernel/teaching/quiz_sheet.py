"""A quiz in a spreadsheet, with a row for each question."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.edition import Row
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.edition import FindRulebook
from huntkit.kernel.files.sheet import names_columns, read_rows
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import tr

MOST_WRONG = 5
_WRONG = ("wrong", *(f"wrong {number}" for number in range(2, MOST_WRONG + 1)))
_NEEDED = ("ask", "right", "wrong", "game")
_OPTIONAL = (*_WRONG[1:], "why", "rule", "topic", "position", "viewer")


def is_quiz_sheet(content: bytes, source: str) -> bool:
    return names_columns(content, source, _NEEDED)


def read_sheet(content: bytes, source: str, find: FindRulebook) -> tuple[dict[str, Any], list[str]]:
    """The keys that a TOML file would have, and where each question stands in the sheet."""
    rows = read_rows(content, source, _NEEDED, _OPTIONAL, prose=True)
    game = _game_of(rows, find)
    rows = [row for row in rows if row.cells.keys() != {"game"}]
    keys = {"game": game, "question": [_question(row, source) for row in rows]}
    return keys, [row.where for row in rows]


def _game_of(rows: Sequence[Row], find: FindRulebook) -> str:
    """It is enough to name the game in one row."""
    games: list[str] = []
    for where, cells in rows:
        try:
            games += [find(cells["game"]).id] if "game" in cells else []
        except SetupError as error:
            raise SetupError(f"{where}: {error}") from None
        if games and games[-1] != games[0]:
            raise SetupError(
                tr("{where}: this row is for another game. Give each game a file.", where=where)
            )
    if not games:
        raise SetupError(tr("the column 'game' is empty. Name the game in its first row."))
    return games[0]


def _question(row: Row, source: str) -> dict[str, Any]:
    keys = {column: cell for column, cell in row.cells.items() if column not in (*_WRONG, "game")}
    if "position" in keys:
        keys["position"] = parse_toml(keys["position"].encode(), f"{source}: {row.where}: position")
    return {**keys, "wrong": [row.cells[column] for column in _WRONG if column in row.cells]}
