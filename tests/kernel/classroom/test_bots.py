"""The server moves a room's bots."""

import pytest

import huntkit as hk
from huntkit.kernel.session.roles import Teacher


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_bots_play_the_seeds_game_with_no_page_open(school, game):
    dealt = hk.new_game(game, 4, seed=3)
    room = school.room(dealt, bots=range(4))
    room.session.seating.assign(dict.fromkeys(range(4), room.spec.bots["random"]), room.spec, 4)
    school.wait()
    assert room.session.match.written() == dealt.moves
    room.begin()
    school.wait()
    assert room.session.match.written() == dealt.autoplay("random").moves
    assert room.state.is_over


def test_bots_keep_the_rooms_pace(school):
    room = school.room(hk.new_game("night", 3, seed=1), bots=[0, 1])
    room.set_pace(2400)
    school.pupil("Mia", room, 2)
    school.wait(2.3)
    assert room.session.match.lines == []
    school.wait(0.2)
    assert room.session.match.lines


def test_bots_go_on_after_a_restart(school):
    room = school.room(hk.new_game("night", 3, seed=1), bots=[0, 1])
    token = school.pupil("Mia", room, 2).token
    school.restart()
    mia = school.phone(token=token)
    school.wait()
    assert "data-your-move" in mia.html


def test_the_dice_wait_for_a_teacher_who_chooses_them(school):
    room = school.room(hk.new_game("night", 3, seed=1), bots=[1, 2])
    mia, teacher = school.pupil("Mia", room, 0), Teacher()
    teacher.chooses_luck = True
    room.session.join(teacher)
    mia.click("Roll the dice")
    school.wait()
    assert "Waiting for the teacher to choose the dice" in mia.text
    room.session.leave(teacher)
    school.wait()
    assert room.session.match.written()[1].startswith("dice")


def test_a_failing_bot_stops_its_own_room_and_tells_only_the_teacher(school):
    def broken(view, moves, rng):
        raise ValueError("I am a vampire")

    failing, other = (school.room(hk.new_game("night", 3, seed=1), bots=[0, 1]) for _ in range(2))
    failing.session.seating.bots[0] = broken
    mia, tom = school.pupil("Mia", failing, 2), school.pupil("Tom", other, 2)
    school.wait()
    assert "The game is paused." in mia.text
    assert "I am a vampire" not in mia.html
    assert "data-your-move" in tom.html
    teacher = school.teacher()
    assert "This table has stopped." in teacher.text
    teacher.click(f"manage {failing.code}")
    assert "I am a vampire" in teacher.text


@pytest.mark.parametrize("restarts", [False, True])
def test_picks_seen_before_a_take_back_do_not_tell_what_the_bots_pick_next(school, restarts):
    def picks_of_the_bots(room):
        room.session.seating.bots.update(dict.fromkeys([1, 2, 3, 4], room.spec.bots["random"]))
        room.session.play_on([room.session.match.read("Ana: play park-closed")])
        school.wait()
        return tuple(room.session.match.lines[1:5])

    room = school.room(hk.new_game("creatures", 5, seed=1), bots=[1, 2, 3, 4])
    school.pupil("Mia", room, 0)
    seen = [picks_of_the_bots(room)]
    for _ in range(3):
        while room.session.match.lines:
            room.take_back()
        if restarts:
            school.restart()
            room = school.classroom.rooms[room.code]
        seen.append(picks_of_the_bots(room))
    assert [len(picks) for picks in set(seen)] == [4] * 4
