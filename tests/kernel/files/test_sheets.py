"""Sheets of creatures, as spreadsheets really save them."""

import io
import re
import zipfile

import pytest
from openpyxl import Workbook

import huntkit as hk
from huntkit._editions import edition_from

CLEAN = "name,area,value,count\nÉlan d'or,forest,3,2\nKraken,sea,-4,1\n"
ROWS = [("name", "area", "value", "count"), ("Élan d'or", "forest", 3, 2), ("Kraken", "sea", -4, 1)]
MEANT = hk.load_edition(
    {"game": "creatures", "creatures": [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]}
)


def workbook(*pages):
    book = Workbook()
    for rows in pages:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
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
}


@pytest.mark.parametrize("variant", SAME)
def test_a_sheet_means_the_same_however_it_was_saved(variant):
    assert edition_from(SAME[variant], "mine") == MEANT


def bomb():
    with zipfile.ZipFile(content := io.BytesIO(workbook(ROWS)), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", bytes(9 * 2**20))
    return content.getvalue()


WRONG = {
    "line 1: 'vlaue' is not a known column. Did you mean 'value'?": b"name,area,vlaue\nA,sea,1",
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
