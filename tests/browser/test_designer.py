"""The designer on a phone, and its cards on paper."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.browser.test_small_screens import lay_out
from tests.widgets.pages.test_designer import designer

MM = 25.4 / 72
"""In a point."""
CUT_OFF = "all => all.filter(e => e.scrollHeight > e.clientHeight + 1).map(e => e.textContent)"


def wordy_card():
    page = designer("night", "New card", ("name", "Thunderbolt " * 4), ("copies", "10"))
    for number in range(2, 11):
        page.click("Add an effect")
        page.select(f"effects[{number}].who", "The others in your region")
    return page


def cards_on(sheet):
    """The corners of a PDF page's rectangles of 63 by 88 mm. Each is drawn several times."""
    corners = set()

    def note(operator, operands, matrix, _):
        if operator == b"re":
            x, y, *size = (abs(float(number) * matrix[0]) * MM for number in operands)
            if size == pytest.approx([63, 88], abs=0.3):
                corners.add((round(x / 63), round(y / 88)))

    sheet.extract_text(visitor_operand_before=note)
    return corners


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_cards_are_printed_whole_at_63_by_88_mm(browser, paper):
    driver = wordy_card()
    driver.click("Print")
    with browser.new_page() as page:
        page.set_content(driver.downloads[0][1])
        assert page.locator(".hk-face").evaluate_all(CUT_OFF) == []
        sheets = PdfReader(BytesIO(page.pdf(format=paper, prefer_css_page_size=True))).pages
    assert (len(sheets), len(cards_on(sheets[0]))) == (2, 9)


def test_the_designer_fits_a_phone(browser, axe):
    night, creatures = designer("night"), designer("creatures")
    steps = [(night, "New card"), (night, "New character"), (night, "faction:neutral")]
    steps += [(night, "House rules"), (creatures, "New creature"), (creatures, "New set")]
    with browser.new_page(viewport={"width": 360, "height": 720}) as page:
        for driver, control in steps:
            driver.click(control)
            lay_out(page, driver)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert axe(page, ".hk") == []
