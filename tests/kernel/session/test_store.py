"""Kept games, and saved games that say who played."""

import json
import os
import shutil

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.session.store import KEPT_FOR_DAYS, Store, entry_of
from tests.programs import ROOT

SAMPLES = ROOT / "tests" / "samples"
KEY = "0123456789abcdef" * 2


def kept(folder, seed=1):
    game = hk.new_game("creatures", 3, seed=seed)
    hk.table(game, seat="Ana")
    Store(folder, find_game).keep(game._session)
    return game, entry_of(game._session)


def plant(folder, change=lambda record: None):
    record = json.loads((SAMPLES / "kept-game-1.json").read_text())
    change(record)
    folder.mkdir(parents=True)
    (folder / f"{KEY}.json").write_text(json.dumps(record))


def test_the_frozen_kept_game_opens_whole(kept_games):
    plant(kept_games)
    game = hk.resume()
    session = game._session
    assert session.seating.played_by == ["expert", "person", "random", "casual"]
    assert [len(branch.lines) for branch in session.timeline.branches] == [40, 21]
    assert (len(game.moves), session.cursor.step, session.is_taught) == (21, 5, False)


def test_the_frozen_saved_game_of_format_2_says_who_played(tmp_path):
    game = hk.load(SAMPLES / "saved-night-2.toml")
    assert game._session.seating.played_by == ["expert", "person", "random", "casual"]
    game.save(tmp_path / "again.toml")
    assert (tmp_path / "again.toml").read_bytes() == (SAMPLES / "saved-night-2.toml").read_bytes()


def test_a_game_that_nobody_has_played_is_still_saved_as_format_1(tmp_path):
    hk.new_game("night", seed=1).save(tmp_path / "game.toml")
    assert (tmp_path / "game.toml").read_text().startswith("format = 1\n")


@pytest.mark.parametrize(
    ("slip", "message"),
    [('Ana = "exprt"', "Did you mean 'expert'"), ('Anna = "expert"', "Did you mean 'Ana'")],
)
def test_a_slip_in_who_played_names_the_file_and_the_mend(tmp_path, slip, message):
    text = (SAMPLES / "saved-night-2.toml").read_text().replace('Ana = "expert"', slip)
    (tmp_path / "ours.toml").write_text(text)
    with pytest.raises(hk.HuntkitError, match=f"ours.toml: played_by.*{message}"):
        hk.load(tmp_path / "ours.toml")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record.update(format=2), "newer huntkit"),
        (lambda record: record.pop("branches"), "damaged"),
        (lambda record: record.update(branch=7), "damaged"),
        (lambda record: record.update(branches=["game = "]), "damaged"),
        (lambda record: record.update(cursor="x"), "damaged"),
    ],
)
def test_a_kept_game_that_cannot_be_read_says_why(kept_games, change, message):
    plant(kept_games, change)
    with pytest.raises(hk.HuntkitError, match=message):
        hk.resume()


def test_resuming_before_any_game_says_how_to_start_one():
    with pytest.raises(hk.HuntkitError, match=r"table\(\)"):
        hk.resume()


def test_every_change_is_written_down_even_one_made_by_code(tmp_path):
    game, entry = kept(tmp_path)
    game.play("Ana: hunt sea")
    assert Store(tmp_path, find_game).open(entry.key).match.written() == ["Ana: hunt sea"]


def test_two_kernels_that_play_on_from_one_game_each_keep_their_own(tmp_path):
    game, entry = kept(tmp_path)
    other = Store(tmp_path, find_game).open(entry.key)
    with other.changing() as match:
        match.play("Ana: hunt air")
    game.play("Ana: hunt sea")
    store = Store(tmp_path, find_game)
    lines = [store.open(key).match.written() for key in (entry.key, entry_of(other).key)]
    assert lines == [["Ana: hunt sea"], ["Ana: hunt air"]]


def test_a_key_from_a_browser_reaches_no_other_file(tmp_path):
    shutil.copy(SAMPLES / "kept-game-1.json", tmp_path / "other.json")
    (tmp_path / "games").mkdir()
    store = Store(tmp_path / "games", find_game)
    assert store.summaries(["../other", 7, None, KEY]) == {}
    with pytest.raises(hk.HuntkitError, match="no longer kept"):
        store.open("../other")


def test_a_game_left_for_long_is_forgotten(tmp_path):
    _, old = kept(tmp_path)
    _, recent = kept(tmp_path)
    for entry, days in ((old, KEPT_FOR_DAYS + 1), (recent, KEPT_FOR_DAYS - 1)):
        path = tmp_path / f"{entry.key}.json"
        os.utime(path, (0, path.stat().st_mtime - days * 86400))
    _, new = kept(tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == {recent.key, new.key}
