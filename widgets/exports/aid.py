"""Printed sheets as one HTML file that needs nothing else. Each fills one A4 or Letter page."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

from markupsafe import Markup

from huntkit.kernel.teaching.aid import Row, Section, Sheet
from huntkit.widgets.exports.document import offline_document
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div, icon, span, tag
from huntkit.widgets.toolkit.pieces import table_facts

_STYLES = Path(__file__).with_name("aid.css")
_COLUMN_WIDTH, _PAGE_HEIGHT = 255, 715
"""In points: what both paper sizes leave inside their margins, with some to spare."""
_SPACE, _LINE_HEIGHT = 0.28, 1.25
_LETTER_WIDTHS = {
    **dict.fromkeys(ascii_lowercase + digits + "-–−+×“”?", 0.58),
    **dict.fromkeys(ascii_uppercase, 0.76),
    **dict.fromkeys("fijlrt.,:;'()", 0.32),
    **dict.fromkeys("MWmw", 0.95),
}
_TYPE_SIZES = [quarter / 4 for quarter in range(52, 11, -1)]


def printable(sheets: Sequence[Sheet], emblem: str) -> str:
    pages = [_page(sheet, emblem) for sheet in sheets]
    styles = f":root{{{theme.variables(dark=False)}}}{theme.stylesheet(_STYLES)}"
    title = f"{sheets[0].setup.rulebook.title}: ", ", ".join(sheet.title for sheet in sheets)
    emblems = tag("svg", theme.emblems("".join(pages)), style="display:none")
    return offline_document(title, styles, emblems, tag("main", pages))


def _page(sheet: Sheet, emblem: str) -> Markup:
    setup = sheet.setup
    table = " · ".join([sheet.title, *table_facts(setup)])
    return tag(
        "article",
        tag("header", icon(emblem), div("", tag("h1", setup.rulebook.title), tag("p", table))),
        tag("p", sheet.lead, cls="lead"),
        div("columns", map(_section, sheet.sections)),
        style=f"font-size:{_type_size(sheet, table)}pt",
    )


def _section(section: Section) -> Markup:
    marks = [str(n) if section.numbered else row.mark for n, row in enumerate(section.rows, 1)]
    rows = map(_row, section.rows, marks)
    return tag("section", tag("h2", section.title), tag("ol" if section.numbered else "ul", rows))


def _row(row: Row, mark: str) -> Markup:
    return tag(
        "li",
        span("mark", mark) if mark else None,
        icon(row.emblem) if row.emblem else None,
        tag("p", tag("strong", row.head), " ", row.text),
    )


def _type_size(sheet: Sheet, subtitle: str) -> float:
    """The largest type in which the sheet is reckoned to fit, however long an edition's names."""
    fitting = (
        size for size in _TYPE_SIZES if size * _height(sheet, subtitle, size) <= _PAGE_HEIGHT
    )
    return next(fitting, _TYPE_SIZES[-1])


def _height(sheet: Sheet, subtitle: str, size: float) -> float:
    """In ems, like all that follows. The numbers are those of `aid.css`."""
    column = _COLUMN_WIDTH / size
    heights = [_section_height(section, column) for section in sheet.sections]
    columns = min(max(left, sum(heights) - left) for left in accumulate(heights))
    return 4 + _lines(subtitle, 2 * column - 4) + _lines(sheet.lead, 1.85 * column) + columns


def _section_height(section: Section, column: float) -> float:
    height = 1.4 + 1.15 * _lines(section.title, column / 1.35)
    for row in section.rows:
        margin = 2.3 * (bool(row.emblem) + bool(row.mark or section.numbered))
        height += 0.35 + _lines(f"{row.head} {row.text}", column - margin)
    return height


def _lines(text: str, width: float) -> float:
    """A word that does not fit starts a new line, and is broken only if it fills that too."""
    lines, used = 1, 0.0
    for word in map(_width, text.split()):
        if used and used + word > width:
            lines, used = lines + 1, 0.0
        more, used = divmod(used + word, width)
        lines, used = lines + int(more), used + _SPACE
    return _LINE_HEIGHT * lines


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    """A little more than in Arial. Other scripts are taken to be as wide as letters get."""
    return sum(_LETTER_WIDTHS.get(letter, 1.0) for letter in word)
