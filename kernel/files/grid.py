"""Rows of cells, whether they come from CSV or from a workbook."""

from collections.abc import Iterable
from typing import NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.i18n import tr


class Line(NamedTuple):
    """A row of a sheet."""

    where: str
    number: int
    cells: list[str]
    merged: dict[int, str]
    """By column, what a merged cell shows in this row."""
    faults: dict[int, str]
    """By column, why a cell cannot be used. That matters only under a known heading."""
    hidden: bool = False


class Page(NamedTuple):
    """A CSV file or a worksheet."""

    lines: list[Line]
    hidden_title: str | None = None
    """The title of a hidden worksheet, whose rows are not read."""


def filled(rows: Iterable[Line]) -> list[Line]:
    """The rows that are not empty, without the spaces around their cells."""
    lines: list[Line] = []
    for row in rows:
        if any(cell.strip() for cell in row.cells):
            if len(lines) == limits.SHEET_ROWS or any(row.cells[limits.SHEET_COLUMNS :]):
                raise SetupError(
                    tr(
                        "{where}: this sheet is too large. It may have at most "
                        "{rows:,} rows and {columns} columns.",
                        where=row.where,
                        rows=limits.SHEET_ROWS,
                        columns=limits.SHEET_COLUMNS,
                    )
                )
            cells = [cell.strip() for cell in row.cells[: limits.SHEET_COLUMNS]]
            lines.append(row._replace(cells=cells))
    return lines
