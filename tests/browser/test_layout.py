"""One screen holds a turn, and nothing moves under a finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_table import IMPORT, button, hurry, repainting

SCREENS = {"phone": (390, 720), "laptop": (1366, 650), "projector": (1920, 1080)}
PARTS = (".hk-prompt", ".hk-board", ".hk-news", ".hk-moves", ".hk-tabs")
MEASURE = """parts => {
    const box = element => element.getBoundingClientRect();
    const found = parts.map(part => [part, box(document.querySelector(part))]);
    const controls = [...document.querySelectorAll(".hk :is(button, select)")]
        .filter(control => control.checkVisibility());
    const moves = document.querySelector(".hk-moves");
    const news = document.querySelector(".hk-news");
    return {
        offScreen: found
            .filter(([, b]) => b.top < 0 || b.bottom > innerHeight || b.right > innerWidth)
            .map(([part]) => part),
        small: controls
            .filter(control => Math.min(box(control).width, box(control).height) < 43.5)
            .map(control => control.outerHTML),
        places: [".hk-board svg", ".hk-tabs"].map(p => box(document.querySelector(p)).toJSON()),
        movesFit: moves.scrollHeight <= moves.clientHeight + 1,
        newsFit: news.scrollHeight <= news.clientHeight + 1,
    };
}"""


def at_size(page, screen):
    width, height = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})
    expect(
        page.locator(".hk-table.narrow" if screen == "phone" else ".hk-table.wide")
    ).to_be_visible()


def measured(page, parts=PARTS):
    found = page.evaluate(MEASURE, parts)
    assert (found["offScreen"], found["small"]) == ([], [])
    return found


def move_on(page):
    page.wait_for_selector(".hk-moves .move")
    repainting(page, page.locator(".hk-moves .move:not(.aside)").first.click)
    page.wait_for_selector(".hk-moves .move")


@pytest.mark.parametrize(("game", "players"), [("night", 8), ("creatures", 5)])
def test_with_the_most_players_a_turn_is_in_sight_and_stays_in_its_place(voila, game, players):
    page = voila(f"{IMPORT}hk.table(hk.new_game({game!r}, {players}, seed=4), seat='Ana')")
    hurry(page)
    for screen in SCREENS:
        at_size(page, screen)
        turns = []
        for _ in range(4):
            move_on(page)
            turns.append(measured(page))
        assert all(turn["places"] == turns[0]["places"] for turn in turns), screen
        assert all(turn["newsFit"] and turn["movesFit"] for turn in turns), screen


def test_two_taps_on_one_place_send_both_hunters_there(voila):
    cell = "hk.table(hk.new_game('creatures', 2, seed=1), seat='Ana')"
    page = voila(IMPORT + cell, width=390, height=720)
    at_size(page, "phone")
    air = page.locator("[data-spot='area:air']").bounding_box()
    page.mouse.dblclick(air["x"] + air["width"] / 2, air["y"] + 30, delay=150)
    expect(page.locator(".hk-story")).to_contain_text(re.compile("Ana plays[^.]*Air[^.]*Air"))


def test_a_teacher_sees_the_stepper_and_its_chart_together(voila):
    page = voila(f"{IMPORT}hk.table(hk.new_game('night', 8, seed=2).autoplay(), step=160)")
    for screen in ("laptop", "projector", "phone"):
        at_size(page, screen)
        if screen == "phone":
            button(page, "Damage over time").click()
        expect(page.locator(".hk-chart .main-svg").first).to_be_visible()
        measured(page, (".hk-prompt", ".hk-stepper", ".hk-chart"))


def test_three_long_moves_are_all_in_sight_on_a_phone(voila):
    page = voila(f"{IMPORT}hk.learn('night', lesson='first-card')", width=390, height=720)
    for move in ("Roll the dice", "Go to the Fountain of Wisdom"):
        button(page, move).click()
    expect(button(page, "Draw from the Red deck")).to_be_in_viewport(ratio=0.99)


def test_a_lessons_verdict_is_in_sight_on_a_phone(voila):
    page = voila(f"{IMPORT}hk.learn('creatures', lesson='first-noise')", width=390, height=720)
    at_size(page, "phone")
    expect(page.get_by_text("Goal:", exact=True)).to_be_in_viewport(ratio=0.99)
    before = measured(page, (".hk-prompt", ".hk-board", ".hk-brief", ".hk-moves"))
    button(page, "Hunt in the Sea").click()
    expect(page.locator(".hk-missed")).to_be_in_viewport(ratio=0.99)
    assert measured(page, (".hk-moves",))["places"] == before["places"]
