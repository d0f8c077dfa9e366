"""Sheets of cards, as CSV or xlsx: finding the header, and reading the rows under it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Row
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, fold, is_number
from huntkit.kernel.files.grid import Line, Page, filled
from huntkit.kernel.files.remarks import remark
from huntkit.kernel.files.text import decode
from huntkit.kernel.files.workbook import is_workbook, worksheets
from huntkit.kernel.i18n import tr, tr_noop

_DELIMITERS = ",;\t|"
_SCIENTIFIC = re.compile(r"\s*[+-]?\d(?:[.,]\d{1,14})?[Ee][+-]\d{1,3}\s*")
_NEAR_MISS = 0.7


def read_rows(
    content: bytes, source: str, needed: Sequence[str], optional: Sequence[str]
) -> list[Row]:
    """Every row that shows under a header. Raises `SetupError` or `FileError`.

    Whatever is left out is named in a `FileWarning`.
    """
    reader = _Reader(source, needed, optional)
    if is_workbook(content):
        pages = worksheets(content, source)
    else:
        pages = [Page(_csv_lines(decode(content, source, names=True), reader.columns))]
    return reader.read(pages)


def _known(cells: Iterable[str], columns: Vocabulary) -> int:
    return len({columns.find(cell) for cell in cells if cell} - {None})


class _Reader:
    def __init__(self, source: str, needed: Sequence[str], optional: Sequence[str]) -> None:
        self.columns = Vocabulary(tr_noop("column"), (*needed, *optional))
        self._source, self._needed = source, needed
        self._remarks: list[str] = []

    def read(self, pages: Sequence[Page]) -> list[Row]:
        self._remarks = [
            tr("The worksheet {title} is hidden, so it is left out.", title=quoted(title))
            for _, title in pages
            if title is not None
        ]
        if not any(self._is_header(line.cells) for page in pages for line in page.lines):
            raise self._nothing_found(
                tr_noop("no row names the columns. Begin with a row of: {columns}.")
            )
        rows = [row for page in pages for row in self._rows(page.lines)]
        if not rows:
            raise self._nothing_found(
                tr_noop("no card stands under the header. Add a row for each, with: {columns}.")
            )
        for text in dict.fromkeys(self._remarks):
            remark(f"{self._source}: {text}")
        return rows

    def _nothing_found(self, message: str) -> SetupError:
        return SetupError(" ".join([tr(message, columns=", ".join(self._needed)), *self._remarks]))

    def _is_header(self, cells: Sequence[str]) -> bool:
        known = _known(cells, self.columns)
        return known >= 2 and (known >= len(self._needed) or not any(map(is_number, cells)))

    def _rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        """What stands above the header is a title, unless it looks like a card."""
        header, hidden = None, []
        for line in lines:
            cells = [cell for cell in line.cells if cell]
            if self._is_header(line.cells):
                header = self._read_header(line)
            elif line.hidden:
                hidden.append(line)
            elif header:
                if row := _read_row(line, header):
                    yield row
            elif len(cells) >= len(self._needed) and any(map(is_number, cells)):
                raise SetupError(
                    tr(
                        "{where}: {cells} has no header above it. "
                        "Put it under a row of: {columns}.",
                        where=line.where,
                        cells=quoted(", ".join(cells)),
                        columns=", ".join(self._needed),
                    )
                )
        if hidden:
            self._remarks.append(
                tr(
                    "Rows that are hidden or filtered away are left out: {count} from {where} on.",
                    count=len(hidden),
                    where=hidden[0].where,
                )
            )

    def _read_header(self, line: Line) -> dict[int, str | None]:
        """By its place, each column that has a heading. None is a column to ignore."""
        header = {i: self.columns.find(cell) for i, cell in enumerate(line.cells) if cell}
        lacks_one = not set(self._needed) <= set(header.values())
        for heading in (line.cells[i] for i, column in header.items() if column is None):
            typed = fold(heading[: limits.NAME_LENGTH])
            if lacks_one or get_close_matches(typed, self.columns.ids, cutoff=_NEAR_MISS):
                self.columns.read(heading, line.where)  # It raises, and names the nearest column.
            self._remarks.append(
                tr(
                    "The column {heading} is ignored. Only these are read: {columns}.",
                    heading=quoted(heading),
                    columns=", ".join(self.columns.ids),
                )
            )
        for column in self.columns.ids:
            found = list(header.values()).count(column)
            if found > 1:
                fault = tr_noop("{where}: the column {column!r} is given twice. Keep one.")
            elif not found and column in self._needed:
                fault = tr_noop("{where}: the column {column!r} is missing. Add it.")
            else:
                continue
            raise SetupError(tr(fault, where=line.where, column=column))
        return header


def _read_row(line: Line, header: dict[int, str | None]) -> Row | None:
    """None for a row that has nothing of its own in a known column."""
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
    own = {index: cell for index, cell in enumerate(line.cells) if cell and header[index]}
    if not own:
        return None
    for index, fault in line.faults.items():
        if header.get(index):
            raise SetupError(f"{line.where}: {fault}")
    shown = line.merged | own
    return Row(
        line.where, {column: shown[i] for i, column in header.items() if column and shown.get(i)}
    )


# CSV


def _csv_lines(text: str, columns: Vocabulary) -> list[Line]:
    """The delimiter is the one that parts some early line into the most known columns."""
    early = [line[: limits.LINE_LENGTH] for line in text.lstrip().split("\n", 100)[:100]]

    def columns_found(delimiter: str) -> int:
        return max(_known(line.replace('"', "").split(delimiter), columns) for line in early)

    return filled(_csv_rows(text, max(_DELIMITERS, key=columns_found)))


def _csv_rows(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    first = 1
    try:
        for cells in reader:
            if any(delimiter in cell.partition("\n")[2] for cell in cells) and first > 1:
                raise csv.Error  # An open quote has swallowed the rows after it.
            if cells:
                yield Line(tr("line {line}", line=first), first, list(map(_plain, cells)), {}, {})
            first = reader.line_num + 1
    except csv.Error:
        raise SetupError(
            tr("line {line}: a cell never ends. Look for a missing quote.", line=first)
        ) from None


def _plain(cell: str) -> str:
    """A number that a spreadsheet wrote in its scientific format, as 5E+00, in plain digits."""
    return f"{float(cell.replace(',', '.')):.15g}" if _SCIENTIFIC.fullmatch(cell) else cell
