"""Sheets, as CSV or xlsx: finding the header, and reading the rows under it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Row
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, fold, is_number
from huntkit.kernel.files.grid import Line, Page, filled
from huntkit.kernel.files.remarks import remark
from huntkit.kernel.files.text import decode, skim
from huntkit.kernel.files.workbook import is_workbook, worksheets
from huntkit.kernel.i18n import tr, tr_noop

_WORDS = Catalogue(Path(__file__).with_name("locales"), "columns")
_HEADINGS = (lambda: _WORDS["columns"], lambda: _WORDS["also"])
_DELIMITERS = ",;\t|"
_SCIENTIFIC = re.compile(r"\s*[+-]?\d(?:[.,]\d{1,14})?[Ee][+-]\d{1,3}\s*")
_NEAR_MISS = 0.7
_EARLY = 100
"""The rows among which a header is looked for, to tell what kind of sheet this is."""


def read_rows(
    content: bytes,
    source: str,
    needed: Sequence[str],
    optional: Sequence[str],
    *,
    prose: bool = False,
) -> list[Row]:
    """Every row that shows under a header. Raises `SetupError` or `FileError`.

    Whatever is left out is named in a `FileWarning`.
    `prose` says that the cells hold sentences, and not only names and numbers.
    """
    columns = Vocabulary(tr_noop("column"), (*needed, *optional), *_HEADINGS)
    reader = _Reader(source, columns, needed, prose)
    if is_workbook(content):
        pages = worksheets(content, source)
    else:
        pages = [Page(_csv_lines(decode(content, source, names=not prose), columns, prose))]
    return reader.read(pages)


def names_columns(content: bytes, source: str, needed: Sequence[str]) -> bool:
    """Whether an early row has two of these headings, which tells what kind of sheet this is."""
    columns = Vocabulary(tr_noop("column"), needed, *_HEADINGS)
    if is_workbook(content):
        lines = (line for page in worksheets(content, source) for line in page.lines[:_EARLY])
        return any(_known(line.cells, columns) >= 2 for line in lines)
    return any(_columns_found(skim(content), columns, sign) >= 2 for sign in _DELIMITERS)


def _known(cells: Iterable[str], columns: Vocabulary) -> int:
    return len({columns.find(cell) for cell in cells if cell} - {None})


class _Reader:
    def __init__(
        self, source: str, columns: Vocabulary, needed: Sequence[str], prose: bool
    ) -> None:
        self.columns = columns
        self._source, self._needed, self._prose = source, needed, prose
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
                tr_noop("no question stands under the header. Add a row for each, with: {columns}.")
                if self._prose
                else tr_noop(
                    "no card stands under the header. Add a row for each, with: {columns}."
                )
            )
        for text in dict.fromkeys(self._remarks):
            remark(f"{self._source}: {text}")
        return rows

    def _nothing_found(self, message: str) -> SetupError:
        return SetupError(" ".join([tr(message, columns=", ".join(self._needed)), *self._remarks]))

    def _is_header(self, cells: Sequence[str]) -> bool:
        """A row of prose can hold a heading's word too, such as the answer "right"."""
        known = _known(cells, self.columns)
        if self._prose:
            return known >= len(self._needed) or (known >= 2 and self._names_the_first(cells))
        return known >= 2 and (known >= len(self._needed) or not any(map(is_number, cells)))

    def _names_the_first(self, cells: Sequence[str]) -> bool:
        return self._needed[0] in map(self.columns.find, cells)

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
            elif len(cells) >= len(self._needed) and (self._prose or any(map(is_number, cells))):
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
        self._number_repeats(header)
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

    def _number_repeats(self, header: dict[int, str | None]) -> None:
        """Where there is a column `wrong 2`, a second `wrong` is that one."""
        seen = Counter[str | None]()
        for index, column in header.items():
            seen[column] += 1
            if (numbered := f"{column} {seen[column]}") in self.columns.ids:
                header[index] = numbered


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


def _csv_lines(text: str, columns: Vocabulary, prose: bool) -> list[Line]:
    """The delimiter is the one that parts some early line into the most known columns."""
    delimiter = max(_DELIMITERS, key=partial(_columns_found, text, columns))
    return filled(_csv_rows(text, delimiter, prose))


def _columns_found(text: str, columns: Vocabulary, delimiter: str) -> int:
    early = re.split(r"\r\n?|\n", text.lstrip(), maxsplit=_EARLY)[:_EARLY]
    cells = (line[: limits.LINE_LENGTH].replace('"', "").split(delimiter) for line in early)
    return max(_known(row, columns) for row in cells)


def _csv_rows(text: str, delimiter: str, prose: bool) -> Iterator[Line]:
    """Prose may run over several lines, so there only the quotes can show that one is missing."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=prose)
    first = 1
    try:
        for cells in reader:
            runs_on = any(delimiter in cell.partition("\n")[2] for cell in cells)
            if runs_on and first > 1 and not prose:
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
