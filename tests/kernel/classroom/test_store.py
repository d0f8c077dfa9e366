"""A class's store: what is in it when, and what happens when it fails."""

import sqlite3
from contextlib import closing

import pytest

import huntkit as hk
from huntkit.kernel.classroom.store import FILE
from huntkit.kernel.core.errors import FileError
from tests.programs import ROOT
from tests.widgets.pages.classroom.school import School


def run_sql(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript(script)


def night_room(school):
    return school.room(hk.new_game("night", 3, seed=1), bots=[1, 2], takes_names=True)


def test_the_frozen_class_still_opens(tmp_path):
    run_sql(tmp_path, (ROOT / "tests/samples/class-1.sql").read_text(encoding="utf-8"))
    with closing(School(tmp_path)) as school:
        playing, waiting = school.classroom.rooms.values()
        assert playing.session.match.written()[0] == "Mia: roll"
        assert (playing.state.is_locked, playing.state.pace) == (True, 400)
        assert "data-your-move" in school.phone(token="1" * 32).html
        assert "Your seat" in school.phone(token="2" * 32).text
        assert waiting.free_seats == [0, 2]
        assert "Refused moves" in school.teacher().text


def test_a_move_is_committed_before_any_page_hears_of_it(school):
    room, stored = night_room(school), []
    mia = school.pupil("Mia", room, 0)

    def show(frame, styles):
        with closing(sqlite3.connect(school.folder / FILE)) as db:
            stored.append("Mia: roll" in db.execute("SELECT record FROM rooms").fetchone()[0])

    school.projector(room).widget.show = mia.widget.show = show
    mia.click("Roll the dice")
    assert stored == [True, True]


def test_a_change_that_cannot_be_stored_is_undone(school):
    room = night_room(school)
    mia, projector = school.pupil("Mia", room, 0), school.projector(room)
    school.classroom.store.read("PRAGMA query_only=ON")
    mia.click("Roll the dice")
    assert "That could not be saved" in mia.text
    assert "Mia: roll the dice" in projector.text
    with pytest.raises(FileError):
        room.hand(0, None)
    assert (room.session.match.lines, room.session.match.setup.players[0]) == ([], "Mia")
    school.classroom.store.read("PRAGMA query_only=OFF")
    mia.click("Roll the dice")
    assert room.session.match.written()[0] == "Mia: roll"


def test_a_deleted_pupil_is_nowhere_in_the_folder(school):
    room = night_room(school)
    phone = school.pupil("Wilhelmina", room, 0)
    phone.click("Roll the dice")
    room.take_back()
    school.restart()
    phone, teacher = school.phone(token=phone.token), school.teacher()
    for control in ("class:pupils", "delete-all", "delete-all:yes"):
        teacher.click(control)
    assert "Join your class" in phone.text
    assert not any(b"Wilhelmina" in path.read_bytes() for path in school.folder.iterdir())
    branches = school.classroom.rooms[room.code].session.timeline.branches
    assert branches[0].written()[0] == "Ana: roll"


def test_the_store_holds_no_token(school):
    token = school.pupil("Mia").token
    assert not any(token.encode() in path.read_bytes() for path in school.folder.iterdir())


def test_a_stored_game_is_not_replayed_until_it_is_asked_for(school):
    night_room(school).begin()
    school.restart()
    teacher = school.teacher()
    teacher.click("1 earlier table")
    (room,) = school.classroom.rooms.values()
    assert not room.is_loaded
    teacher.click("Manage")
    assert room.is_loaded


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET record = '{' WHERE number = 1",
        "UPDATE rooms SET record = '[]' WHERE number = 1",
        "UPDATE rooms SET record = replace(record, 'night', 'day') WHERE number = 1",
        "DELETE FROM seats WHERE pupil = 1",
    ],
)
def test_a_damaged_room_harms_no_other(school, damage):
    damaged, sound = night_room(school), night_room(school)
    mia, tom = school.pupil("Mia", damaged, 0), school.pupil("Tom", sound, 0)
    run_sql(school.folder, damage)
    school.restart()
    assert "Hello, Mia" in school.phone(token=mia.token).text
    assert "Roll the dice" in school.phone(token=tom.token).keys()
    teacher = school.teacher()
    teacher.click("earlier")
    teacher.click(f"manage {damaged.code}")
    assert "is damaged" in teacher.text
    teacher.click(f"delete {damaged.code}")
    teacher.click("Yes, delete")
    assert list(school.classroom.rooms) == [sound.code]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("PRAGMA user_version = 2", "a newer huntkit"),
        ("CREATE TABLE grades (name)", "another program's database"),
        ("PRAGMA user_version = 1", "cannot be read as a class"),
    ],
)
def test_another_database_is_refused(tmp_path, script, words):
    run_sql(tmp_path, script)
    for _ in range(2):
        with pytest.raises(FileError, match=words):
            School(tmp_path)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE).write_text(text := "Mia;Tom\n" * 100)
    with pytest.raises(FileError, match="cannot be read as a class"):
        School(tmp_path)
    assert (tmp_path / FILE).read_text() == text
    with pytest.raises(FileError, match="cannot be kept here"):
        School(tmp_path / FILE)
