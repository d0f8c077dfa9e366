"""The rows of an xlsx workbook, as a spreadsheet program shows them.

Formulas are never worked out: only the values that the program saved are read.
"""

import io
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError, HuntkitError, SetupError, quoted
from huntkit.kernel.files.grid import Line, Page, filled
from huntkit.kernel.files.text import check_size
from huntkit.kernel.i18n import tr

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LAST_ROW = 2**20


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def worksheets(content: bytes, source: str) -> list[Page]:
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
            return [_page(*pair) for pair in pairs]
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


def _page(values: Any, formulas: Any) -> Page:
    if values.sheet_state != "visible":
        return Page([], hidden_title=values.title)
    lines = filled(_lines(values, formulas))
    numbers = [line.number for line in lines]
    hidden = set()
    for tag, attributes in _layout(values):
        if tag == "mergeCell":
            _merge(attributes["ref"], lines, numbers)
        elif tag == "row" and attributes.get("hidden") in ("1", "true"):
            hidden.add(int(attributes["r"]))
    return Page([line._replace(hidden=line.number in hidden) for line in lines])


def _lines(values: Any, formulas: Any) -> Iterator[Line]:
    for worksheet in (values, formulas):
        worksheet.reset_dimensions()
    rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    cells_read = 0
    for number, (saved, typed) in enumerate(rows, 1):
        cells_read += len(saved)
        if not saved and number <= _LAST_ROW:
            continue
        where = tr("sheet {title!r}, row {number}", title=values.title, number=number)
        if max(number, cells_read) > _LAST_ROW:
            raise SetupError(
                tr("{where}: this sheet is too large. Copy the cards to a new one.", where=where)
            )
        line = Line(where, number, [_shown(cell.value) for cell in saved], {}, {})
        for index, (cell, formula) in enumerate(zip(saved, typed, strict=True)):
            if fault := _fault(cell, formula):
                line.cells[index] = line.cells[index] or str(formula)
                line.faults[index] = fault
        yield line


def _shown(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, float):
        return f"{value:.15g}"  # Spreadsheets show no more digits, so 0.1 * 30 is 3.
    return "" if value is None else unescape(str(value))


def _fault(cell: Any, formula: object) -> str | None:
    if cell.data_type == "e" or (formula and cell.value is None and cell.data_type == "n"):
        return tr("{formula} has no saved value. Type the value.", formula=quoted(formula))
    if cell.data_type == "d":
        return tr(
            "the spreadsheet has made the date or time {value} of a cell. "
            "Format the cell as text, and type it again.",
            value=str(cell.value).removesuffix(" 00:00:00"),
        )
    return None


def _layout(worksheet: Any) -> Iterator[tuple[str, Mapping[str, str]]]:
    """Each XML element's name and attributes.

    openpyxl tells of merged cells and hidden rows only after it has made an object of every cell
    that a merge covers, and a small file can merge billions.
    """
    from openpyxl.xml.functions import iterparse

    with worksheet._get_source() as xml:
        for _, element in iterparse(xml):
            yield element.tag.rpartition("}")[2], element.attrib
            element.clear()


def _merge(reference: str, lines: list[Line], numbers: list[int]) -> None:
    """A merged cell holds for each of its rows, but belongs to its first column alone."""
    from openpyxl.worksheet.cell_range import CellRange

    area = CellRange(reference)
    left, right = area.min_col - 1, min(area.max_col, limits.SHEET_COLUMNS)
    covered = lines[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]
    if not covered or left >= right:
        return
    top = covered[0] if covered[0].number == area.min_row else Line("", 0, [], {}, {})
    value, fault = "".join(top.cells[left : left + 1]), top.faults.get(left)
    too_wide = tr("the cells {cells} are merged across columns. Unmerge them.", cells=reference)
    for line in covered:
        for index in range(left, right):
            if index in line.merged:
                raise ValueError(reference)  # Only in a damaged workbook do merges overlap.
            line.merged[index] = value if index == left else ""
            if index < len(line.cells) and (line is not top or index > left):
                line.cells[index] = ""
            if cause := fault if index == left else value and too_wide:
                line.faults[index] = cause
