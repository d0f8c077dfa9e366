"""The one widget that shows every page."""

import logging
from itertools import product
from types import SimpleNamespace

import pytest

import huntkit as hk
from huntkit.kernel.core.seats import COLOURS
from huntkit.widgets.hosts import notebook, screen
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Page
from tests.widgets.driver import Driver


class OneButton(Page):
    def __init__(self, action, **options):
        self.action, self.options = action, options

    def render(self, ui):
        return ui.button("Go", self.action, id="Go", **self.options)


def test_an_error_in_a_handler_shows_in_the_widget_and_fails_a_test(monkeypatch):
    monkeypatch.setattr(screen, "LOG", logging.getLogger("expected"))
    table = Driver(PageWidget(OneButton(lambda: 1 / 0)))
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        table.click("Go")
    assert "Something went wrong" in table.text
    assert table.keys() == ["Dark colours", "Light colours", "Deutsch", "Go"]


def test_a_refusal_of_bad_input_shows_as_a_notice_until_the_next_click():
    players = iter([99, 4])
    table = Driver(PageWidget(OneButton(lambda: hk.new_game("night", next(players)))))
    table.click("Go")
    assert "from 3 to 8" in table.text
    table.click("Go")
    assert "from 3 to 8" not in table.text


@pytest.mark.parametrize(("once", "count"), [(True, 1), (False, 2)])
def test_a_second_click_on_the_same_page_counts_unless_it_is_a_move(once, count):
    clicks = []
    table = Driver(PageWidget(OneButton(lambda: clicks.append(1), once=once)))
    message = {"do": "Go", "serial": table.frame["serial"]}
    table.send(message)
    table.send(message)
    assert len(clicks) == count


def test_only_what_the_page_offers_can_be_triggered():
    table = Driver(hk.table(hk.new_game("night", seed=1), seat="Ana"))
    before = table.frame
    table.send({"do": "See as", "value": 6, "serial": before["serial"]})
    assert table.frame == before


def test_running_a_cell_five_times_leaves_one_table_watching_the_game(monkeypatch):
    game = hk.new_game("night", seed=1)
    for run in range(5):
        header = {"metadata": {"cellId": "cell"}, "msg_id": f"run {run}"}
        monkeypatch.setattr(
            notebook, "get_ipython", lambda h=header: SimpleNamespace(parent_header=h)
        )
        table = hk.table(game)
    assert [watcher.__self__ for watcher in game._session.watchers] == [table.screen]
    hk.table(game)
    assert len(game._session.watchers) == 2


def test_text_and_attributes_are_escaped():
    assert (
        div("a", "<b>", title='"><i>')
        == '<div class="a" title="&#34;&gt;&lt;i&gt;">&lt;b&gt;</div>'
    )
    assert tag("p", [tag("b", "&"), None, 3]) == "<p><b>&amp;</b>3</p>"


def contrast(one, other):
    dark, light = sorted(map(theme.luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("dark", [False, True])
def test_the_palette_meets_wcag_aa(dark):
    hues = ["accent", "green", "blue", "red", "yellow", "pink"]
    pairs = [*product(["ink", "soft", *hues], ["page", "card", "well"])]
    pairs += [(ink, f"{hue}-tint") for hue in hues for ink in (hue, "ink", "soft")]
    for ink, ground in pairs:
        assert contrast(theme.colour(ink, dark=dark), theme.colour(ground, dark=dark)) >= 4.5, ink
    page = theme.colour("page", dark=dark)
    for code in (
        *COLOURS.values(),
        theme.colour("lit", dark=dark),
        theme.colour("edge", dark=dark),
    ):
        assert contrast(code, page) >= 3, code
