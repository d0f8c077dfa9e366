"""Games and positions as links."""

import base64
import tracemalloc
import zlib
from itertools import islice
from pathlib import Path

import pytest

import huntkit as hk
from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.files.link import pack_link, read_link
from tests.contract.games import guarded_game
from tests.contract.twins import twins
from tests.widgets.driver import Driver
from tests.widgets.pages.test_addresses import opened

SAMPLES = Path(__file__).parents[2] / "samples"
NIGHT = (SAMPLES / "link-night-1.txt").read_text(encoding="utf-8").strip()


def sharing(game, kind="The whole game", **table):
    page = Driver(hk.table(game, **table))
    page.visit(f"#{game.view().setup.rulebook.id}/table")
    page.click("tab:menu")
    page.click("Share")
    page.select("What to share", kind)
    return page


def received(link):
    page = opened(link)
    assert page.frame["address"] == link
    page.click("teach")
    return page.widget.game


def played(game_id, seed=1, **options):
    game = hk.new_game(game_id, seed=seed, **options)
    game.autoplay("random")
    return game


def test_a_whole_game_arrives_with_its_edition_and_options():
    edition = {"game": "night", "names": {"chapel": "Kapelle 龍"}}
    game = played("night", edition=edition, rules="classic")
    page = sharing(game)
    assert "tells every secret of this game, which is over" in page.text
    other = received(page.link)
    assert other.moves == game.moves
    assert other.view().setup.options["rules"] == "classic"
    assert other.view().setup.names["chapel"] == "Kapelle 龍"


@pytest.mark.parametrize("game_id", ["night", "creatures"])
def test_a_position_is_the_step_on_show_without_its_history(game_id):
    game = played(game_id)
    step = len(game.moves) // 2
    there, other = game._match.at(step), received(sharing(game, "This position", step=step).link)
    assert len(other.moves) < step
    assert other._match.step == there.step
    assert other._match.setup.rulebook.position(other._match.state) == (
        there.setup.rulebook.position(there.state)
    )


@pytest.mark.parametrize("game_id", ["night", "creatures"])
def test_a_link_without_secrets_is_the_same_for_twins(game_id):
    for real, twin in islice(twins(guarded_game(game_id, 4)), 9, 40, 15):
        copies = [hk.Game(game._match.copy()) for game in (real, twin)]
        one, other = (sharing(game, "This position, without secrets") for game in copies)
        assert "This link tells no secret." in one.text
        assert one.link == other.link
        assert received(one.link).to_move == real.to_move
        one.select("What to share", "This position")
        other.select("What to share", "This position")
        assert "This link tells every secret," in one.text
        assert one.link != other.link


def test_share_needs_a_host_with_addresses_and_a_role_that_may_save():
    game = hk.new_game("night", seed=1)
    in_a_notebook = Driver(hk.table(game))
    assert "share" not in in_a_notebook.widget.screen.ui.handlers
    ana = sharing(game, seat="Ana")
    assert "#shared/" in ana.html
    Driver(hk.table(game, seat="Ben"))
    assert "#shared/" not in ana.html
    assert "share" not in ana.widget.screen.ui.handlers


def test_the_builder_shares_its_scenario_and_a_link_erases_no_kept_work():
    mine = opened("#night/builder")
    mine.click("Title", "My own")
    theirs = opened("#creatures/builder")
    theirs.click("Title", "A <riddle>")
    theirs.click("Share")
    assert "A <riddle>" in opened(theirs.link).text
    mine.click("Share")
    link = mine.link
    mine.click("Title", "My later one")
    again = opened(link, mine.store)
    assert "My own" in again.text
    again.click("Go on with it")
    assert 'value="My later one"' in again.html


@pytest.mark.parametrize(
    ("link", "file"), [("night-1", "saved-night-2"), ("creatures-1", "saved-creatures-1")]
)
def test_a_frozen_link_opens(link, file):
    fragment = (SAMPLES / f"link-{link}.txt").read_text(encoding="utf-8").strip()
    assert received(fragment).moves == hk.load(SAMPLES / f"{file}.toml").moves


def test_a_frozen_link_to_the_builder_opens():
    page = opened((SAMPLES / "link-builder-1.txt").read_text(encoding="utf-8").strip())
    assert "All that the scenario expects holds." in page.text


@pytest.mark.parametrize(
    "link", [NIGHT + ").", NIGHT + "==", NIGHT + "/", f"{NIGHT[:70]}%0D%0A%20{NIGHT[70:]}"]
)
def test_a_link_survives_what_mail_does_to_it(link):
    assert "Who plays each seat?" in opened(link).text


def test_the_seats_of_a_shared_game_are_folded_away_below_its_buttons():
    html = opened(NIGHT).html
    assert html.index("Continue the saved game") < html.index("<summary>Who plays each seat?")


def packed(text):
    return "#shared/" + "/".join(pack_link(text))


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (NIGHT[:-1], "damaged or cut off"),
        (NIGHT[:100], "damaged or cut off"),
        (NIGHT.lower(), "damaged or cut off"),
        (NIGHT.replace("/1/", "/0/"), "damaged or cut off"),
        ("#shared", "damaged or cut off"),
        ("#shared/1/ä", "damaged or cut off"),
        ("#shared/2/anything/else", "A newer huntkit made this link."),
        (packed("game = "), "The link: line 1"),
        (packed('game = "night"\nplayers = 99'), "The link: players"),
        (packed('game = "night"\nplayers = 4\nedition = "ours.toml"'), "never opens another"),
        (packed('game = "night"\nplayers = 4\nmoves = ["Ana: fly"]'), "Ana: fly"),
        (packed("a = " + "[" * 99), "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_explained_and_the_game_on_the_table_stays(link, said):
    page = opened("#night/play")
    table = page.frame["address"]
    page.visit(link)
    assert said in page.text
    assert page.frame["address"] == table


def test_a_link_is_unpacked_no_further_than_a_file_may_be_long():
    packer = zlib.compressobj(1)
    huge = b"".join(packer.compress(b" " * limits.FILE_BYTES) for _ in range(8)) + packer.flush()
    parts = "1", base64.urlsafe_b64encode(huge).decode()
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match="The link: this is too large"):
            read_link(parts)
        assert tracemalloc.get_traced_memory()[1] < 4 * limits.FILE_BYTES
    finally:
        tracemalloc.stop()
