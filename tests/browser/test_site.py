"""The static site, built once by its command, in Chromium and Firefox."""

import json
import os
import shutil
import sys
from argparse import Namespace
from contextlib import ExitStack
from functools import cache

import pytest
from filelock import FileLock

import huntkit as hk
from huntkit._commands.site import read_contents
from huntkit.widgets.hosts.browser import build
from huntkit.widgets.hosts.browser.folder import write_site
from tests.browser.firefox import FIREFOX_SETTING, find_firefox
from tests.browser.servers import require
from tests.browser.sites import FileServer, Visitor
from tests.kernel.teaching.learners import buttons, quick_start
from tests.programs import ROOT, output_of
from tests.widgets.driver import Driver

SAMPLES = ROOT / "tests" / "samples"
GAMES = {
    "night": {"players": 4, "seed": 11},
    "creatures": {"players": 3, "seed": 11, "short": True},
}
CHART = ".js-plotly-plot .scatterlayer .point"
PAYLOAD_LIMIT = 8_000_000


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The first of pytest's workers to need it builds it for all."""
    require(shutil.which("npm"), "npm", "PATH")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / build.SERVICE_WORKER).exists():
            env = os.environ | {"HUNTKIT_CACHE_DIR": str(folder.with_name("packages"))}
            output_of(sys.executable, "-m", "huntkit", "site", "-o", folder, env=env)
    return folder


@pytest.fixture
def server(site, tmp_path):
    with FileServer(shutil.copytree(site, tmp_path / "site")) as running:
        yield running


@pytest.fixture
def newcomer(request, server, tmp_path_factory):
    """`newcomer()` is a visitor with a fresh profile."""

    def enter():
        if getattr(request, "param", "chromium") == "chromium":
            browser = request.getfixturevalue("browser")
            return stack.enter_context(Visitor.in_chromium(browser, server.origin))
        require(find_firefox(), "Firefox", FIREFOX_SETTING)
        return stack.enter_context(Visitor.in_firefox(tmp_path_factory.mktemp("firefox")))

    with ExitStack() as stack:
        yield enter


def save(table):
    if "save" not in table.widget.screen.ui.handlers:
        table.click("tab:menu")
    table.click("save")
    return table.downloads[-1][1]


@cache
def native_saves(game):
    """A seeded game with an expert in it, saved at its start and where the simple player ends."""
    start = save(
        Driver(hk.table(hk.new_game(game, **GAMES[game]), seat="Ana", bots={"Ben": "expert"}))
    )
    table = Driver(hk.table())
    table.upload("open", "game.toml", start.encode())
    table.click("play")
    while not table.elements("hk-ending"):
        moves = (e["data-do"] for e in table.elements("move") if "aside" not in e["class"])
        skips = "skip" in table.widget.screen.ui.handlers
        if choice := "skip" if skips else next(moves, None):
            table.click(choice)
        else:
            table.wait()
    return start, save(table)


def do_the_quick_start(visitor, game):
    for lesson in quick_start(game):
        assert visitor.read(".hk-brief h2") == lesson.title
        for label in [*buttons(lesson), *([lesson.question.right] if lesson.question else [])]:
            visitor.press_label(label)
            visitor.skip_the_bots()
        visitor.read(".hk-passed")
        visitor.press("next-lesson")
    visitor.press("home")


def play_a_game(visitor, game):
    """From a native save to the very save that a native game ends in. Gives its link."""
    start, end = native_saves(game)
    visitor.upload("game.toml", start.encode())
    visitor.press("play")
    visitor.play_to_the_end()
    visitor.show_tab("history")
    visitor.read(CHART, "tagName")
    visitor.show_tab("menu")
    assert visitor.download("save") == end
    visitor.press("share")
    link = visitor.read("input[readonly]", "value")
    visitor.press("new-game")
    return link


def open_a_link(visitor, link, game):
    visitor.open(link)
    visitor.press("play")
    visitor.show_tab("menu")
    assert visitor.download("save") == native_saves(game)[1]


@pytest.mark.parametrize("newcomer", ["chromium", "firefox"], indirect=True)
def test_lessons_games_and_links_work_from_plain_files_and_then_offline(newcomer, server):
    ana, ben = newcomer(), newcomer()
    server.downloads_allowed.clear()
    ana.arrive(server.url)
    ana.tap("[data-do='game creatures']")
    ana.tap("[data-do=play]")
    ana.tap("[data-do=learn]")
    assert ana.has("[data-kind=loading]:not([hidden]) progress")
    server.downloads_allowed.set()
    ana.read(".hk-brief h2")
    assert (
        sum(size for path, size in dict(server.sent).items() if "plotly" not in path)
        < PAYLOAD_LIMIT
    )
    do_the_quick_start(ana, "creatures")
    links = {game: play_a_game(ana, game) for game in GAMES}
    ana.await_offline_copy()
    downloads = [path for path, _ in server.sent if path.endswith(".data")]
    assert len(downloads) == len(set(downloads))
    open_a_link(ben, links["night"], "night")
    ben.await_offline_copy()

    server.server_close()
    rule = hk.find_rule("night", "attack range")[0]
    ana.arrive(f"{server.url}rules-night.html#{rule.id}")
    assert rule.text in ana.read(":target")
    ana.open(server.url + "#creatures")
    assert "Lessons passed: 8 of 8" in ana.read("[data-do=learn]")
    assert ana.read(".hk-home").count("It ended in round") == len(GAMES)
    ana.press("game night")
    ana.press("learn")
    do_the_quick_start(ana, "night")
    links = {game: play_a_game(ana, game) for game in GAMES}
    open_a_link(ben, links["creatures"], "creatures")
    assert "plotly.js (basic" in ben.download("export .html")


def test_the_start_page_and_the_rules_can_be_read_without_scripts(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.url)
        assert page.get_by_text("Everyone is secretly on a side").is_visible()
        assert "Playing needs JavaScript" in page.inner_text("body")
        page.get_by_role("link", name="The rules of Shadow Hunters").first.click()
        assert page.locator("article").count() == len(hk.rules("night"))
    assert not [path for path, _ in server.sent if path.startswith(build.ASSETS)]


def test_the_language_can_be_chosen_early_and_an_earlier_releases_game_opens(newcomer, server):
    record = json.loads((SAMPLES / "site-game-1.json").read_text("utf-8"))
    keep = """(record) => new Promise((kept) => {
        const keys = {format: 1, content: [record.name.split(".")[0]]};
        localStorage["huntkit:games"] = JSON.stringify(keys);
        const request = indexedDB.open("huntkit", 1);
        request.onupgradeneeded = () =>
            request.result.createObjectStore("games", {keyPath: "name"}).put(record);
        request.onsuccess = () => kept();
    })"""
    ana = newcomer()
    ana.arrive(server.url + "licences.txt")
    ana.page.evaluate(keep, record)
    server.downloads_allowed.clear()
    ana.arrive(server.url)
    ana.tap("[data-do=language]")
    assert ana.has("html[lang=de] .hk-footer [href='rules-night-de.html']")
    server.downloads_allowed.set()
    ana.read("main[lang=de]")
    ana.press("language")
    assert ana.has("html[lang=en] .hk-footer [href='rules-night.html']")
    ana.press(f"go-on {record['name'].removesuffix('.json')}")
    assert ana.has(".hk-board")


def test_every_page_opens_and_two_tabs_keep_both_their_games(newcomer, server, axe):
    ana = newcomer()
    ana.open(server.url)
    assert axe(ana.page, "body") == []
    for game in GAMES:
        ana.press(f"game {game}")
        more = ana.page.locator(".hk-home .hk-more button:not([data-do=aid])")
        for id_ in ["quiz", "lessons", *(button.get_attribute("data-do") for button in more.all())]:
            ana.press(id_)
            assert not ana.has(".hk-games")
            ana.answered(ana.page.go_back)
        ana.press("teach")
        for tab in ana.page.locator("[data-do^='tab:']").all():
            ana.answered(tab.click)
            if ana.has("[data-chart]"):
                ana.read("[data-chart] .main-svg", "tagName")
        ana.answered(ana.page.go_back)
    ana.press("ask")
    ana.page.fill("[data-do='lookup:question']", question := "who gets the scred animls?")
    assert ana.read(".hk-found h3") == hk.find_rule("creatures", question)[0].title
    ana.press("ask:close")
    ana.upload("ours.xlsx", (SAMPLES / "creatures-1.xlsx").read_bytes())
    assert ana.has("[data-do=usual-cards]")

    other_tab = ana.page.context.new_page()
    other_tab.goto(server.url + "#night/play")
    other_tab.wait_for_selector(".hk-board")
    ana.page.bring_to_front()
    ana.press("first-game")
    ana.press(ana.read("button.move", "dataset.do"))
    tables = [ana.page.url, other_tab.url]
    other_tab.close()
    for table in tables:
        ana.open(table)
        assert (ana.has(".hk-board"), ana.page.url) == (True, table)


def test_a_teachers_new_build_takes_over_whole_or_not_at_all(newcomer, server, site, tmp_path):
    assets = {
        path.name.split("-")[0]: path.read_bytes() for path in (site / build.ASSETS).iterdir()
    }
    (tmp_path / "names.toml").write_text('game = "night"\nnames.vampire = "Count"')
    flags = Namespace(
        title="Club </script>",
        edition=[tmp_path / "names.toml"],
        lessons=[SAMPLES / "lesson-1.toml"],
        quiz=[SAMPLES / "quiz-1.toml"],
    )
    files = build.site(
        read_contents(flags),
        {name: assets[name] for name in ("wasm", "loader", "libraries", "kit")},
        {"plotly-basic.min.js": assets["plotly"] + b"\n", "LICENSE": b""},
    )
    ana = newcomer()
    ana.open(server.url)
    ana.await_offline_copy()
    update = """navigator.serviceWorker.ready.then(async (registration) => {
        const worker = (await registration.update()).installing;
        await new Promise((ended) => (worker.onstatechange = ended));
        return worker.state;
    })"""

    write_site(tmp_path / "site", files | {"index.html": (site / "index.html").read_bytes()})
    assert ana.evaluate(update) == "redundant"
    server.sent.clear()
    write_site(tmp_path / "site", files)
    assert ana.evaluate(update) == "installed"
    assert "A new version" in ana.read(".hk-status > :not([hidden])")
    assert not [path for path, _ in server.sent if "wasm" in path]
    ana.tap("[data-kind=renewed] [data-close]")
    other_tab = ana.page.context.new_page()
    other_tab.goto(server.url + "rules-night.html")
    assert other_tab.text_content("#vampire h3") == "Count"
    ana.page.bring_to_front()
    ana.press("teach")
    ana.show_tab("history")
    ana.read("[data-chart] .main-svg", "tagName")  # with the plotly that the server has lost
    other_tab.close()

    ana.open(server.url)
    assert ana.page.title() == ana.read(".hk-top h2") == "Club </script>"
    assert ana.has("[data-do=usual-cards]")
    ana.press("our-lessons")
    assert ana.read(".hk-brief h2") == hk.lessons(SAMPLES / "lesson-1.toml")[0].title
    ana.press("home")
    ana.press("our-quiz")
    assert ana.has(".hk-quiz")
    ana.until("(caches.keys().then((names) => (window.kept = names)), window.kept?.length === 1)")


def test_a_download_that_is_damaged_is_reported_and_not_kept(newcomer, server, tmp_path):
    (wasm,) = (tmp_path / "site" / build.ASSETS).glob("wasm-*")
    wasm.write_bytes(wasm.read_bytes()[:-1000])
    ana = newcomer()
    ana.arrive(server.url)
    ana.page.wait_for_selector("[data-kind=failed]")
    assert ana.evaluate(f"caches.match('{build.ASSETS}/{wasm.name}')") is None


def test_a_finished_game_is_reviewed_in_the_browser(newcomer, server):
    visitor = newcomer()
    visitor.open(server.url)
    visitor.upload("game.toml", native_saves("night")[1].encode())
    visitor.press("play")
    visitor.press("review")
    visitor.read(".js-plotly-plot .scatterlayer .js-line", "tagName")
    visitor.read("[data-do='review:all']:not([aria-disabled])")
    visitor.tap("[data-do='review:stop']")
    visitor.read("[data-do='review:go-on']")
    visitor.press("review:all")
    visitor.press(visitor.read("[data-do^='choice:']", "dataset.do"))
    visitor.press("review:again")
    visitor.read(".hk-moves .move")
    visitor.page.go_back()
    visitor.read("[data-do='review:again']")
