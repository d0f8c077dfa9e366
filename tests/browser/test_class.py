"""Five phones, a projector and a teacher play to the end of each game, with mishaps on the way."""

import pytest
from playwright.sync_api import expect

import huntkit as hk
from tests.browser.hosting import Browsers, control, make_move, tap
from tests.widgets.hosts.server.running import HostProcess

NAMES = ["Mia", "Tom", "Zoë", "<b>Ali", "Kim"]
FEWEST_MOVES, MOST_LINES = 8, 28


@pytest.fixture(scope="module")
def school(browser, tmp_path_factory):
    with HostProcess(tmp_path_factory.mktemp("class")) as host, Browsers(browser, host) as browsers:
        teacher, projector = browsers.teacher(), browsers.projector()
        yield host, browsers, teacher, projector, [browsers.phone(name) for name in NAMES]


def ending(game):
    """A game with a short ending in which all five move, and the step where that starts."""

    def start(match):
        movers = []
        for step in reversed(range(len(match.lines))):
            if (seat := match.lines[step][0]) is not None:
                movers.append(seat)
            if len(set(movers)) == len(NAMES) and len(movers) >= FEWEST_MOVES:
                return step
        return 0

    for seed in range(200):
        played = hk.new_game(game, len(NAMES), seed=seed).autoplay("casual")
        if len(played.moves) - (first := start(played._match)) <= MOST_LINES:
            return played, first
    raise AssertionError("No game has a short ending.")


def reload(host, phone):
    phone.reload()


def lose_the_network(host, phone):
    phone.context.set_offline(True)
    expect(phone.get_by_text("The connection is lost.")).to_be_visible()
    phone.context.set_offline(False)


def kill_the_server(host, phone):
    host.kill()
    expect(phone.get_by_text("The connection is lost.")).to_be_visible()
    host.start()


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_class_plays_to_the_end(school, game, tmp_path, axe):
    host, browsers, teacher, projector, phones = school
    played, first = ending(game)
    played.at(first).save(path := tmp_path / "ending.toml")
    path.write_bytes(b"# Large enough to be sent in parts.\n" * 8000 + path.read_bytes())
    tap(teacher, "class:new")
    teacher.locator("input[type=file]").set_input_files(path)
    expect(teacher.get_by_text("Using ending.toml.")).to_be_visible()
    expect(teacher.get_by_text("5 pupils are waiting")).to_be_visible()
    tap(teacher, "split")
    tap(teacher, teacher.get_by_role("button", name="Manage").last)
    teacher.get_by_label("Pace").select_option(label="Instant")

    match, mishaps = played._match, {1: reload, 3: lose_the_network, 5: kill_the_server}
    moves = [step for step in range(first, len(match.lines)) if match.lines[step][0] is not None]
    for number, step in enumerate(moves):
        phone = phones[match.lines[step][0]]
        expect(phone).to_have_title("● Your move")
        if number in mishaps:
            mishaps[number](host, phone)
        make_move(phone, match.at(step), match.lines[step])
        if number == 5:
            tap(teacher, teacher.locator(".hk-page:not(.hk-unreachable) [data-do^='teach ']").last)

    for page in (*phones, projector, teacher):
        expect(page.locator(".hk-prompt")).to_contain_text(played.view().prompt)
    expect(teacher.locator(".js-plotly-plot")).to_be_visible()
    if game == "night":
        with phones[0].expect_download() as download:
            phones[0].get_by_role("button", name="Save your replay").tap()
        assert played.view().prompt in download.value.path().read_text(encoding="utf-8")
    tap(teacher, control(teacher, "home"))
    assert "#" not in teacher.url
    assert game == "night" or axe(teacher, "main") == []
    assert browsers.faults == []
