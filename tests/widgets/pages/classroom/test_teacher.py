"""What the teacher can do to a room, and what pupils cannot."""

import pytest

import huntkit as hk
from huntkit.kernel.classroom.session import PupilsSeat
from huntkit.kernel.session.roles import Audience
from huntkit.kernel.session.session import NotAllowed
from tests.programs import ROOT

ROLL = 0, ("roll",)


@pytest.fixture
def table(school):
    """Mia, who is to move, and Tom play with a bot. The teacher has the room's page open."""
    room = school.room(hk.new_game("night", 3, seed=1), bots=[2], takes_names=True)
    mia, tom = school.pupil("Mia", room, 0), school.pupil("Tom", room, 1)
    teacher = school.teacher()
    teacher.click(f"manage {room.code}")
    return room, mia, tom, teacher


def role_of(phone):
    return phone.widget.page.shown.table.role


def test_a_class_is_split_evenly_in_one_step(school):
    phones = [school.pupil(f"Pupil {number}") for number in range(12)]
    phones.pop().widget.close()
    teacher = school.teacher()
    teacher.click("class:new")
    teacher.click("game:creatures")
    teacher.click("players:5")
    assert "11 pupils are waiting" in teacher.text
    teacher.click("split")
    rooms = list(school.classroom.rooms.values())
    assert [len(room.session.seating.people) for room in rooms] == [4, 4, 3]
    assert len({room.session.match.luck.seed for room in rooms}) == 3
    assert all("data-your-move" in phone.html for phone in phones)
    assert "Waiting for Pupil 2, Pupil 5 and Pupil 8." in teacher.text


def test_a_room_is_opened_from_a_position_or_with_an_edition(school):
    teacher = school.teacher()
    for path in ("tests/scenarios/night/dynamite.toml", "tests/samples/creatures-1.csv"):
        teacher.click("class:new")
        teacher.upload("open", path.rpartition("/")[2], (ROOT / path).read_bytes())
        teacher.click("open-room")
    staged, own = (room.session.match for room in school.classroom.rooms.values())
    assert staged.written() == hk.load(ROOT / "tests/scenarios/night/dynamite.toml").moves
    assert own.setup.edition == hk.load_edition(ROOT / "tests/samples/creatures-1.csv")
    assert "4 seats are free." in teacher.text


def test_a_seat_goes_to_a_bot_and_back(school, table):
    room, mia, _, teacher = table
    tap = mia.message("Roll the dice")
    teacher.click("bot 0")
    mia.send(tap)
    assert room.session.match.lines == []
    assert "A bot is playing your seat." in mia.text
    with pytest.raises(NotAllowed):
        room.session.play(role_of(mia), ROLL, tap["answers"])
    teacher.click("back 0")
    school.wait()
    assert room.session.match.lines == [], "The bot's move came after its seat was taken back."
    mia.click("Roll the dice")
    assert room.session.match.lines[0] == ROLL


def test_a_seat_that_is_handed_on_tells_its_old_phone_nothing_more(school, table):
    room, mia, _, teacher = table
    old_role, kim = role_of(mia), school.pupil("Kim")
    teacher.click("hand 0")
    assert "Tom" not in teacher.keys()
    teacher.click("Kim")
    assert "You are watching." in mia.text
    assert "Roll the dice" in kim.keys()
    assert room.session.match.setup.players == ("Kim", "Tom", "Cy")
    for role in (old_role, forged := PupilsSeat(1, mia.pupil)):
        room.session.join(forged)
        with pytest.raises(NotAllowed):
            room.session.view(role)


def test_a_bot_takes_over_from_someone_who_is_removed(school, table):
    room, mia, tom, teacher = table
    teacher.click("Remove Mia")
    assert "Hello, Mia" in mia.text
    school.wait()
    assert room.session.match.written()[0].startswith("Ana: ")
    assert "data-your-move" in tom.html


def test_a_pause_stops_pupils_and_bots(school, table):
    room, mia, tom, teacher = table
    role, tap = role_of(mia), mia.message("Roll the dice")
    teacher.click("Pause the game")
    assert "The game is paused." in tom.text
    with pytest.raises(NotAllowed):
        room.session.play(role, ROLL, tap["answers"])
    teacher.click("bot 0")
    school.wait()
    assert room.session.match.lines == []
    teacher.click("Resume the game")
    school.wait()
    assert room.session.match.lines


def test_a_move_is_taken_back_once_for_a_double_click(table):
    room, mia, _, teacher = table
    mia.click("Roll the dice")
    before = list(room.session.match.lines)
    mia.click(mia.keys("move")[0])
    click = teacher.message("take-back")
    teacher.send(click)
    teacher.send(click)
    assert room.session.match.lines == before


def test_everyone_is_told_of_a_move_taken_back_until_the_game_goes_on(table):
    _, mia, tom, teacher = table
    mia.click("Roll the dice")
    teacher.click("take-back")
    for page in (mia, tom, teacher):
        assert page.text.count("The teacher has taken back a move by") == 1
    mia.click("Roll the dice")
    for page in (mia, tom, teacher):
        assert "taken back" not in page.text


@pytest.mark.parametrize(("picks", "kept"), [(2, 1), (3, 0), (4, 3), (5, 4), (6, 3)])
def test_picks_that_everyone_has_seen_are_taken_back_together(school, picks, kept):
    game = hk.new_game("creatures", 3, seed=1)
    for name in (["Ana", "Ben", "Cy"] * 2)[:picks]:
        game.play(f"{name}: play park-closed")
    room = school.room(game)
    phones = [school.pupil(name, room, seat) for seat, name in enumerate(["Mia", "Tom", "Kim"])]
    teacher = school.teacher()
    teacher.click(f"manage {room.code}")
    teacher.click("take-back")
    assert len(room.session.match.lines) == kept
    assert all(("everyone's picks" in phone.text) is (picks - kept > 1) for phone in phones)


def test_even_a_pupil_alone_among_bots_cannot_go_back_or_save(school):
    room = school.room(hk.new_game("night", 3, seed=1), bots=[1, 2])
    mia, session = school.pupil("Mia", room, 0), room.session
    mia.click("Roll the dice")
    mia.click("The story so far")
    mia.click("step first")
    assert not mia.keys("move")
    mia.click("Menu")
    assert "export .csv" in mia.widget.screen.ui.handlers
    assert {"save", "pace", "share"}.isdisjoint(mia.widget.screen.ui.handlers)
    role = role_of(mia)
    for request in (
        lambda: session.play(role, ROLL, session.decision(role, 0)),
        lambda: session.saved(role),
        lambda: session.switch_to(role, 0),
        lambda: session.let_it_play(role),
    ):
        with pytest.raises(NotAllowed):
            request()


def test_a_projector_may_do_nothing(table):
    session = table[0].session
    session.join(audience := Audience())
    with pytest.raises(NotAllowed):
        session.play(audience, ROLL, session.decision(audience, 0))


def test_refusals_are_counted_by_rule(school, table):
    room, mia, tom, teacher = table
    tom.spot("dice")
    tom.spot("dice")
    mia.click("Roll the dice")
    school.restart()
    teacher = school.teacher()
    rule = room.session.match.setup.narrator.rules["turn-order"]
    assert f"{rule.title} {rule.text} Shadow Hunters 2" in teacher.text
    teacher.click("forget")
    assert rule.title not in teacher.text


def test_the_projector_follows_the_table_that_is_taught_and_shows_no_secret(school, table):
    room, mia, _, teacher = table
    projector = school.projector()
    assert "2 pupils are here." in projector.text
    mia.click("Roll the dice")
    teacher.click("teach")
    school.wait(1)
    public = projector.html
    teacher.select("viewer", "Everything")
    assert projector.html == public
    teacher.click("step first")
    assert "Mia: roll the dice" in projector.text
    assert "Mia: roll the dice" not in mia.text
    teacher.click("home")
    school.wait(1)
    assert "Join the class" in projector.text
    assert room.session.cursor.at_end


def test_the_teachers_view_survives_a_change_of_name(school, table):
    room, _, _, teacher = table
    teacher.click("teach")
    teacher.select("viewer", "Mia")
    room.hand(0, None)
    assert "Ana: roll the dice" in teacher.text


def test_all_see_who_is_waited_for_and_who_is_offline(school):
    room = school.room(hk.new_game("creatures", 4, seed=1), bots=[3], takes_names=True)
    mia, tom, kim = (school.pupil(name, room, i) for i, name in enumerate(["Mia", "Tom", "Kim"]))
    projector = school.projector(room)
    mia.click("Hunt in the Sea")
    kim.widget.close()
    for page in (mia, projector):
        assert "Waiting for Tom and Kim (offline)." in page.text
    assert "data-your-move" in tom.html


def test_a_replay_can_be_taken_home_once_the_game_is_over(school, tmp_path):
    game = hk.new_game("night", 3, seed=2).autoplay("random")
    last = max(step for step, line in enumerate(game._match.lines) if line[0] is not None)
    room = school.room(game.at(last), bots=[0, 2])
    mia = school.pupil("Mia", room, 1)
    mia.click("Menu")
    assert "Save your replay" not in mia.keys()
    mia.click("Menu")
    with room.session.changing() as match:
        for line in game._match.lines[last:]:
            match.apply(*line)
    mia.click("Leave this table")
    mia.click("Save your replay")
    hk.export(game, tmp_path / "ben.html", viewer="Ben")
    assert mia.downloads == [("night.html", (tmp_path / "ben.html").read_text(encoding="utf-8"))]


def test_a_deleted_table_sends_its_pupils_back_to_the_class(school, table):
    room, mia, _, teacher = table
    projector = school.projector(room)
    teacher.click("bot 0")
    teacher.click("delete")
    teacher.click("delete:yes")
    assert "Hello, Mia" in mia.text
    assert "closed this table" in projector.text
    assert "No table is open yet" in teacher.text
    school.wait()
    school.restart()
    assert school.classroom.rooms == {}
