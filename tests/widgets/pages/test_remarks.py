"""What is left out of a sheet is told on the page that opened it."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver

PAGES = {
    "start page": lambda: hk.table("creatures"),
    "designer": lambda: hk.designer("creatures"),
    "builder": lambda: hk.scenario_builder("creatures"),
}


@pytest.mark.parametrize("name", PAGES)
def test_an_ignored_column_is_named_as_text_until_the_next_file(name):
    page = Driver(PAGES[name]())
    page.upload("open", "ours.csv", b"name,area,value,<b>Remarks\nKraken,sea,4,nice")
    assert "The column '<b>Remarks' is ignored" in page.text
    assert "<b>Remarks" not in page.html
    page.upload("open", "ours.csv", b"name,area,value\nKraken,sea,4")
    assert "is ignored" not in page.text
