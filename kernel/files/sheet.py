"""Sheets of cards, as CSV or xlsx: finding the header, and reading the rows under it."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Row
from huntkit.kernel.core.errors import FileError, HuntkitError, SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, is_number
from huntkit.kernel.files.text import check_size, decode
from huntkit.kernel.i18n import tr, tr_noop

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DELIMITERS = ",;\t|"
_LAST_ROW_OF_A_WORKSHEET = 2**20


class _Line(NamedTuple):
    """A row that is not empty."""

    where: str
    cells: list[str]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def read_rows(
    content: bytes, source: str, needed: Sequence[str], optional: Sequence[str]
) -> list[Row]:
    """Every row under a header, on every worksheet. Raises `SetupError` or `FileError`."""
    columns = Vocabulary(tr_noop("column"), (*needed, *optional))
    if is_workbook(content):
        pages = _worksheets(content, source)
    else:
        pages = [_csv_lines(decode(content, source), columns)]
    if not any(_is_header(line.cells, columns) for page in pages for line in page):
        raise SetupError(
            tr(
                "no row names the columns. Begin with a row of: {columns}.",
                columns=", ".join(needed),
            )
        )
    return [row for page in pages for row in _rows(page, columns, needed)]


def _known(cells: Iterable[str], columns: Vocabulary) -> int:
    return len({columns.find(cell) for cell in cells if cell} - {None})


def _is_header(cells: Sequence[str], columns: Vocabulary) -> bool:
    return _known(cells, columns) >= 2 and not any(map(is_number, cells))


def _rows(lines: Iterable[_Line], columns: Vocabulary, needed: Sequence[str]) -> Iterator[Row]:
    """What stands above the header is a title, unless it looks like a card."""
    header = None
    for line in lines:
        filled = [cell for cell in line.cells if cell]
        if _is_header(line.cells, columns):
            header = _read_header(line, columns, needed)
        elif header:
            yield _read_row(line, header)
        elif len(filled) >= len(needed) and any(map(is_number, filled)):
            raise SetupError(
                tr(
                    "{where}: {cells} has no header above it. Put it under a row of: {columns}.",
                    where=line.where,
                    cells=quoted(", ".join(filled)),
                    columns=", ".join(needed),
                )
            )


def _read_header(line: _Line, columns: Vocabulary, needed: Sequence[str]) -> dict[int, str]:
    header = {i: columns.read(cell, line.where) for i, cell in enumerate(line.cells) if cell}
    for column in columns.ids:
        found = list(header.values()).count(column)
        if found > 1:
            raise SetupError(
                tr(
                    "{where}: the column {column!r} is given twice. Keep one.",
                    where=line.where,
                    column=column,
                )
            )
        if not found and column in needed:
            raise SetupError(
                tr(
                    "{where}: the column {column!r} is missing. Add it.",
                    where=line.where,
                    column=column,
                )
            )
    return header


def _read_row(line: _Line, header: dict[int, str]) -> Row:
    for index, cell in enumerate(line.cells):
        if cell and index not in header:
            raise SetupError(
                tr(
                    "{where}: {cell} stands in column {number}, which has no heading. "
                    "Take it out, or put a name that holds a comma in quotes.",
                    where=line.where,
                    cell=quoted(cell),
                    number=index + 1,
                )
            )
    return Row(line.where, {header[i]: cell for i, cell in enumerate(line.cells) if cell})


def _filled(rows: Iterable[tuple[str, Sequence[str]]]) -> list[_Line]:
    lines: list[_Line] = []
    for where, cells in rows:
        if any(cell.strip() for cell in cells):
            if len(lines) == limits.SHEET_ROWS or any(cells[limits.SHEET_COLUMNS :]):
                raise SetupError(
                    tr(
                        "{where}: this sheet is too large. It may have at most "
                        "{rows:,} rows and {columns} columns.",
                        where=where,
                        rows=limits.SHEET_ROWS,
                        columns=limits.SHEET_COLUMNS,
                    )
                )
            lines.append(_Line(where, [cell.strip() for cell in cells[: limits.SHEET_COLUMNS]]))
    return lines


# CSV


def _csv_lines(text: str, columns: Vocabulary) -> list[_Line]:
    """The delimiter is the one that parts some early line into the most known columns."""
    early = [line[: limits.LINE_LENGTH] for line in text.lstrip().split("\n", 100)[:100]]

    def columns_found(delimiter: str) -> int:
        return max(_known(line.replace('"', "").split(delimiter), columns) for line in early)

    return _filled(_csv_rows(text, max(_DELIMITERS, key=columns_found)))


def _csv_rows(text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    first = 1
    try:
        for cells in reader:
            if any(delimiter in cell.partition("\n")[2] for cell in cells) and first > 1:
                raise csv.Error  # An open quote has swallowed the rows after it.
            if cells:
                yield tr("line {line}", line=first), cells
            first = reader.line_num + 1
    except csv.Error:
        raise SetupError(
            tr("line {line}: a cell never ends. Look for a missing quote.", line=first)
        ) from None


# Workbooks


def _worksheets(content: bytes, source: str) -> list[list[_Line]]:
    """Formulas are never worked out: only the values that the spreadsheet saved are read."""
    from openpyxl import load_workbook

    check_size(len(content), source)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            check_size(
                sum(part.file_size for part in archive.infolist()),
                tr("{source}, unpacked", source=source),
            )
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(content), True, data_only=saved, keep_links=False)
                for saved in (True, False)
            )
            pairs = zip(values.worksheets, formulas.worksheets, strict=True)
            return [_filled(_worksheet_rows(*pair)) for pair in pairs]
    except HuntkitError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise errors of any type.
        raise FileError(
            tr(
                "{source}: this workbook is damaged, locked by a password or of another kind. "
                "Save it as xlsx or CSV.",
                source=source,
            )
        ) from None


def _worksheet_rows(values: Any, formulas: Any) -> Iterator[tuple[str, list[str]]]:
    for worksheet in (values, formulas):
        worksheet.reset_dimensions()
    rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    cells_read = 0
    for number, (saved, typed) in enumerate(rows, 1):
        where = tr("sheet {title!r}, row {number}", title=values.title, number=number)
        cells_read += len(saved)
        if max(number, cells_read) > _LAST_ROW_OF_A_WORKSHEET:
            raise SetupError(
                tr("{where}: this sheet is too large. Copy the cards to a new one.", where=where)
            )
        for cell, formula in zip(saved, typed, strict=True):
            if cell.data_type == "e" or (formula and cell.value is None and cell.data_type == "n"):
                raise SetupError(
                    tr(
                        "{where}: {formula} has no saved value. Type the value.",
                        where=where,
                        formula=quoted(formula),
                    )
                )
        if saved:
            yield where, ["" if cell.value is None else str(cell.value) for cell in saved]
