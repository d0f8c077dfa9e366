"""Long work in slices."""

import pytest

import huntkit as hk
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.toolkit import job
from huntkit.widgets.toolkit.html import div
from huntkit.widgets.toolkit.page import Page
from tests.widgets.driver import Driver


class Counting(Page):
    def __init__(self, steps):
        self.heard = []
        self.job = job.Job(steps, 3, on_end=lambda: self.heard.append("end"))

    def render(self, ui):
        tap = ui.button("Tap", lambda: self.heard.append("tap"), id="tap", once=True)
        return div("", self.job.render(ui, "Counting", id="count"), tap)


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(job, "SLICE_SECONDS", 0)


def test_a_job_shows_its_progress_stops_and_goes_on():
    page = Driver(PageWidget(counting := Counting("abc")))
    page.work()
    assert '<progress value="1" max="3"' in page.html
    page.click("Stop")
    page.work()
    assert (counting.job.results, counting.heard) == (["a"], ["end"])
    counting.job.resume()
    page.hear_of_the_store()
    page.wait()
    assert (counting.job.results, counting.heard) == (["a", "b", "c"], ["end", "end"])
    assert counting.job.finished
    assert "<progress" not in page.html


def test_a_tap_made_during_a_slice_counts_once():
    page = Driver(PageWidget(counting := Counting("abc")))
    tap = page.message("Tap")
    page.work()
    page.send(tap)
    page.send(tap)
    assert counting.heard == ["tap"]


def test_two_browsers_that_ask_for_the_same_slice_get_one():
    page = Driver(PageWidget(counting := Counting("abc")))
    asked = {"work": page.frame["serial"]}
    page.send(asked)
    page.send(asked)
    assert counting.job.results == ["a"]


def test_an_error_ends_the_job_and_is_shown():
    page = Driver(PageWidget(counting := Counting(map(hk.new_game, ["night", "chess", "night"]))))
    page.wait()
    assert "chess" in page.text
    assert (len(counting.job.results), counting.job.running, counting.heard) == (1, False, [])
