"""`hk.host` and its rooms."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver
from tests.widgets.hosts.server.remote import pupil


@pytest.fixture
def host(tmp_path):
    with hk.host(folder=tmp_path / "class", port=0) as running:
        yield running


def test_a_room_holds_the_game_that_its_seed_deals(host):
    room = host.open_room("night", players=5, seed=1, bots=["Di", "Ed"], rules="kosmos")
    dealt = hk.new_game("night", 5, seed=1)
    assert repr(room.game.view(hk.EVERYTHING)) == repr(dealt.view(hk.EVERYTHING))
    assert (host.rooms, room.url) == ({room.code: room}, host.url + room.code)
    shown = room._repr_html_()
    assert all(part in shown for part in (room.url, "<img", "Ana: free", "Ed: a bot plays"))


def test_a_room_plays_a_copy_under_the_games_own_names(host):
    game = hk.new_game("night", 3, seed=1)
    room = host.open_room(game, bots=["Ben", "Cy"])
    pupil(host, "Mia", room.code, 0).click("Roll the dice")
    assert (game.moves, room.game.moves[0]) == ([], "Ana: roll")
    assert "Ana (Mia)" in room._repr_html_()


def test_moves_in_code_and_at_a_notebooks_table_reach_the_phones(host, kept_games):
    room = host.open_room("creatures", ["Mia", "Tom", "Kim"], seed=1)
    mia, *_ = (pupil(host, name, room.code, i) for i, name in enumerate(room.game.players))
    room.game.play("Tom: hunt sea")
    table = Driver(hk.table(room.game, viewer="Kim"))
    table.click("Hunt in the Air")
    mia.widget.catch_up()
    mia.click("Hunt in the Sea")
    assert "Round 2" in mia.text
    assert "Round 2" in table.text
    assert not kept_games.exists(), "Pupils' names have left the class's folder."


def test_a_later_host_has_the_same_rooms_and_address(host, tmp_path):
    room = host.open_room("creatures", seed=1)
    room.game.autoplay("random")
    with pytest.raises(hk.HuntkitError, match="another host"):
        hk.host(tmp_path / "class", port=0)
    host.close()
    assert room.game.over
    with pytest.raises(hk.HuntkitError, match="closed"):
        host.open_room("night")
    with hk.host(tmp_path / "class", port=0) as later:
        assert (later.url, later.teacher_url) == (host.url, host.teacher_url)
    assert later.rooms[room.code].game.moves == room.game.moves


def test_a_port_that_is_taken_leaves_the_folder_free(host, tmp_path):
    with pytest.raises(hk.HuntkitError, match="cannot listen"):
        hk.host(tmp_path / "other", port=host._server.port)
    hk.host(tmp_path / "other", port=0).close()


def test_mistakes_open_no_room(host):
    for arguments, words in [
        ({"game": "night", "bots": ["Zed"]}, "not in this game"),
        ({"game": "night", "bots": {"Ana": "genius"}}, "not a bot"),
        ({"game": hk.new_game("night"), "seed": 1}, "already has"),
        ({"game": 5}, "not a game"),
    ]:
        with pytest.raises(hk.HuntkitError, match=words):
            host.open_room(**arguments)
    assert host.rooms == {}
