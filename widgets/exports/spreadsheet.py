"""CSV that a spreadsheet shows as it was meant."""

import csv
import io
import unicodedata
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would work out as a formula."""
    plain = unicodedata.normalize("NFKC", cell).lstrip(" \n")
    return f"'{cell}" if plain.startswith(_FORMULA_STARTS) else cell


def csv_text(head: Iterable[str], rows: Iterable[Iterable[object]], *, quoted: bool = False) -> str:
    """With a byte-order mark, by which spreadsheets know UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL)
    writer.writerows([head, *rows])
    return "\ufeff" + out.getvalue()
