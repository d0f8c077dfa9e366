"""Every Open button opens every kind of file."""

from pathlib import Path

import pytest

import huntkit as hk
from huntkit.widgets.pages.shell import subject_of
from tests.kernel.teaching.learners import SAMPLE
from tests.widgets.driver import Driver

SCENARIO = b'game = "creatures"\nplayers = ["Kim", "Lu"]'
FILES = {
    "scenario": ("ours.toml", SCENARIO, "Kim"),
    "edition": ("ours.toml", b'game = "night"\nnames.chapel = "Minster"', None),
    "sheet": ("ours.csv", b"name,area,value\nMoss Ox,forest,7", None),
    "lesson": ("ours.toml", SAMPLE.read_bytes(), hk.lessons(SAMPLE)[0].title),
}


def designer():
    page = Driver(hk.table("creatures"))
    page.click("designer")
    return page


BUTTONS = {
    "saved game": (lambda: Driver(hk.table()), "open"),
    "own cards": (lambda: Driver(hk.table()), "own-cards"),
    "designer": (designer, "open"),
    "builder": (lambda: Driver(hk.scenario_builder()), "open"),
    "builder's edition": (lambda: Driver(hk.scenario_builder()), "open-edition"),
}


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("kind", FILES)
def test_a_file_is_opened_whichever_button_it_is_given_to(kind, button):
    (make, control), (name, content, shown) = BUTTONS[button], FILES[kind]
    page = make()
    assert Path(name).suffix in page.control(control)["accept"]
    page.upload(control, name, content)
    assert page.elements("hk-alerts")[0]["text"] == ""
    if kind == "lesson" and "builder" in button:
        assert "This is the lesson's position" in page.text
    elif shown:
        assert shown in page.text or f'value="{shown}"' in page.html
    else:
        names = subject_of(page.widget.page).names.values()
        assert {"Minster", "Moss Ox"} & set(names)


@pytest.mark.parametrize("button", BUTTONS)
def test_a_column_that_is_left_out_is_named_on_the_page(button):
    make, control = BUTTONS[button]
    page = make()
    page.upload(control, "ours.csv", b"name,area,value,Remarks\nMoss Ox,forest,7,big")
    assert "Remarks" in page.text


def test_the_builder_is_started_with_a_lesson():
    assert "This is the lesson's position" in Driver(hk.scenario_builder(SAMPLE)).text
