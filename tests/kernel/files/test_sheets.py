"""Sheets of creatures, as spreadsheets really save them."""

import datetime
import io
import re
import warnings
import zipfile

import pytest
from openpyxl import Workbook

import huntkit as hk
from huntkit._editions import edition_from
from huntkit.kernel.files.remarks import FileWarning, collecting_remarks

CLEAN = "name,area,value,count\nÉlan d'or,forest,3,2\nKraken,sea,-4,1\n"
ROWS = [("name", "area", "value", "count"), ("Élan d'or", "forest", 3, 2), ("Kraken", "sea", -4, 1)]
MEANT = hk.load_edition(
    {"game": "creatures", "creatures": [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]}
)


def workbook(*pages, merged=(), hidden_rows=(), state="visible"):
    """The keywords are for the last page."""
    book = Workbook()
    for rows in pages:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    sheet.sheet_state = state
    for cells in merged:
        sheet.merged_cells.add(cells)
    for number in hidden_rows:
        sheet.row_dimensions[number].hidden = True
    book.save(content := io.BytesIO())
    return content.getvalue()


SAME = {
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "windows": CLEAN.replace("\n", "\r\n").encode(),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "semicolons": ("sep=;\n" + CLEAN.replace(",", ";").replace("3", "3,0")).encode(),
    "tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "title": ("Our creatures, by name\n,,,\n\n" + CLEAN.replace("\n", "\n\n")).encode(),
    "order": " VALUE ,Name,Area\n−4,Kraken,Blue\n3.0, Élan d’or ,green\n3,Élan d'or,GREEN".encode(),
    "no count": CLEAN.replace("-4,1", "-4").encode(),
    "xlsx": workbook(ROWS),
    "xlsx moved": workbook([("Ours",), (), *((None, *row) for row in ROWS)]),
    "xlsx pages": workbook([("Notes for Friday",)], ROWS[:2], ROWS[::2]),
    "scientific": CLEAN.replace("3", "3E+00").replace("-4", '"-4,00E+00"').encode(),
    "xlsx line break": workbook([*ROWS[::2], ("Élan_x000D_\nd'or_x000D_", "forest", 3, 2)]),
    "xlsx calculated": workbook([*ROWS[::2], ("Élan d'or", "forest", 3.000000000000001, 2)]),
    "xlsx merged title": workbook([("Ours",), *ROWS], merged=["A1:XFD1"]),
    "xlsx tall row": workbook([*ROWS[:2], (), ROWS[2]], merged=[f"{c}2:{c}3" for c in "ABCD"]),
}


@pytest.mark.parametrize("variant", SAME)
def test_a_sheet_means_the_same_however_it_was_saved(variant):
    assert edition_from(SAME[variant], "mine") == MEANT


@pytest.mark.parametrize("covered", [None, 7])
def test_a_merged_cell_holds_for_each_of_its_rows(covered):
    rows = [ROWS[0], ("A", "sea", 1, 3), ("B", None, 2, covered)]
    merged = edition_from(workbook(rows, merged=["B2:B3", "D2:D1048576"]), "mine")
    assert merged == edition_from(workbook([*rows[:2], ("B", "sea", 2, 3)]), "mine")


OLD = ("Old", "air", 9, 1)
REMARKED = {
    "The column 'Remarks' is ignored": (
        "name,Remarks,area,value,count\nÉlan d'or,Mia's,forest,3,2\n,ask Ben\nKraken,,sea,-4"
    ).encode(),
    "The column '2026' is ignored": workbook(
        [(*ROWS[0], 2026), (*ROWS[1], "=1/0"), (*ROWS[2], datetime.date(2026, 3, 1))]
    ),
    "The worksheet 'Sheet2' is hidden": workbook(ROWS, [ROWS[0], OLD], state="hidden"),
    "'Sheet2' is hidden": workbook(ROWS, [OLD], state="veryHidden"),
    "left out: 1 from sheet 'Sheet1', row 4": workbook([*ROWS, OLD], hidden_rows=[4]),
}


@pytest.mark.parametrize("message", REMARKED)
def test_what_is_left_out_of_a_sheet_is_named_in_one_warning(message):
    with pytest.warns(FileWarning, match=rf"^mine: .*{message}") as warned:
        assert edition_from(REMARKED[message], "mine") == MEANT
    assert [warning.filename for warning in warned] == [__file__]


def test_remarks_are_gathered_every_time_and_other_warnings_pass(recwarn):
    for _ in range(2):
        with collecting_remarks() as remarks:
            edition_from(REMARKED["The column 'Remarks' is ignored"], "mine")
            warnings.warn("another", stacklevel=1)
        assert len(remarks) == 1
    assert {str(warning.message) for warning in recwarn} == {"another"}


def bomb():
    with zipfile.ZipFile(content := io.BytesIO(workbook(ROWS)), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", bytes(9 * 2**20))
    return content.getvalue()


WRONG = {
    "line 1: 'vlaue' is not a known column. Did you mean 'value'?": b"name,area,vlaue\nA,sea,1",
    "line 1: 'Cuont' is not a known column. Did you": b"name,area,value,Cuont\nA,sea,1,2",
    "line 1: 'points' is not a known column": b"name,area,points\nA,sea,1",
    "line 2, value: '5.5' is not a whole number": b"name,area,value\nA,sea,5.5E+00",
    "no card stands under the header": b"name,area,value\n,,\n",
    "value. The worksheet 'Sheet1' is hidden": workbook(ROWS, state="hidden"),
    "row 2: the cells C2:D2 are merged across columns": workbook(ROWS, merged=["C2:D2"]),
    "row 2: the spreadsheet has made the date or time 2026-03-01": workbook(
        [ROWS[0], (datetime.date(2026, 3, 1), "sea", 1)]
    ),
    "line 1: the column 'value' is missing": b"name,area\nA,sea",
    "line 1: the column 'name' is given twice": b"name,area,value,Name\nA,sea,1,B",
    "line 4, area: 'see' is not a known area. Did you mean 'sea'?": b"\nname,area,value\n\nA,see,1",
    "line 2, value: '1.000' is not a whole number": b"name;area;value\nA;sea;1.000",
    "line 2: the value is missing": b"name,area,value\nA,sea,",
    "line 2: '5' stands in column 4, which has no heading": b"name,area,value\nA,sea,3,5",
    "line 1: 'A, sea, 1' has no header above it": b"A,sea,1\nname,area,value\nB,sea,1",
    "line 2: a cell never ends": b'area,value,name\nsea,1,"A\nair,2,B\n',
    "line 3: this is not text in one known": "name,area,value\nÉ,sea,1\n".encode() + b"\xc9,air,1",
    "no row names the columns": b"",
    "line 10001: this sheet is too large": b"name,area,value\n" + b"A,sea,1\n" * 10_001,
    "sheet 'Sheet1', row 2: '=1+1' has no saved value": workbook(
        [ROWS[0], ("A", "sea", 1, "=1+1")]
    ),
    "sheet 'Sheet2', row 1: 'Kraken, sea, -4, 1' has no header": workbook(ROWS[:2], ROWS[2:]),
    "this workbook is damaged": workbook(ROWS)[:-200],
    "Save it as xlsx or CSV": b"\xd0\xcf\x11\xe0 an xls file",
    "unpacked: this is too large": bomb(),
}


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_sheet_is_refused_with_its_file_line_and_cause(message):
    with pytest.raises(hk.HuntkitError, match=rf"^mine\.csv.*{re.escape(message)}"):
        edition_from(WRONG[message], "mine.csv")
