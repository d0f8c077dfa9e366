"""Joining a class, taking a seat, and coming back to it."""

import pytest

import huntkit as hk
from huntkit.kernel.classroom import limits
from huntkit.kernel.core.errors import SetupError
from tests.kernel.i18n.pseudo import PSEUDO, english_in


def night(players=3):
    return hk.new_game("night", players, seed=1)


def test_a_pupil_types_a_code_and_a_name_and_takes_a_seat(school):
    room, phone = school.room(night(), takes_names=True), school.phone()
    phone.click("code", f" {room.code[:3].lower()}-{room.code[3:]} ")
    phone.click("name", "  Mia ")
    phone.click("join")
    phone.click("sit 1")
    assert "Your seat" in phone.text
    assert "2 seats are free." in phone.text
    assert room.session.match.setup.players == ("Ana", "Mia", "Cy")


def test_no_secret_shows_while_seats_can_be_changed(school):
    pages = []
    for seed in (1, 2):
        school.classroom.delete_pupils(school.classroom.pupils.values())
        room = school.room(hk.new_game("night", 4, seed=seed))
        phone = school.pupil("Mia", room, 0)
        phone.click("sit 2")
        assert [bool(place.pupil) for place in room.state.seats] == [False, False, True, False]
        pages.append(phone.html.replace(room.title, ""))
    assert pages[0] == pages[1]


def test_the_game_begins_when_the_last_seat_is_taken(school):
    room = school.room(night(), bots=[2])
    mia = school.pupil("Mia", room, 0)
    assert not mia.elements("hk-table")
    tom = school.pupil("Tom", room, 1)
    assert "data-your-move" in mia.html
    assert "data-your-move" not in tom.html
    assert "Waiting for Mia." in tom.text
    assert "Coach" in tom.text


def test_of_two_who_tap_one_seat_the_second_is_not_seated(school):
    room = school.room(night())
    mia, tom = school.pupil("Mia", room), school.pupil("Tom", room)
    late = tom.message("sit 0")
    mia.click("sit 0")
    tom.send(late)
    assert room.state.seats[0].pupil is mia.pupil
    with pytest.raises(SetupError, match="not free"):
        room.sit(tom.pupil, 0)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_browser_comes_back_to_its_seat_by_any_link(school, restarts):
    room, other = school.room(night(), bots=[1, 2]), school.room(night())
    mia = school.pupil("Mia", room, 0)
    if restarts:
        school.restart()
    for code in ("", room.code, other.code, school.classroom.code, "WRONG"):
        again = school.phone(code, token=mia.token)
        assert again.keys("move") == mia.keys("move") != []
    assert len(school.classroom.pupils) == 1


def test_a_latecomer_watches_and_is_offered_no_seat(school):
    room = school.room(night())
    school.pupil("Mia", room, 0)
    room.begin()
    tom = school.pupil("Tom", room)
    assert "You are watching." in tom.text
    assert tom.elements("audience")
    with pytest.raises(SetupError):
        room.sit(tom.pupil, 1)


def test_a_locked_room_lets_in_nobody_but_its_own(school):
    room = school.room(night())
    mia, tom = school.pupil("Mia", room, 0), school.pupil("Tom")
    room.lock(True)
    assert "This table is locked." in school.pupil("Eve", room).text
    assert "This table is locked." in school.phone(room.code, token=tom.token).text
    assert "Your seat" in school.phone(room.code, token=mia.token).text
    assert [pupil.name for pupil in school.classroom.pupils.values()] == ["Mia", "Tom"]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (" \u200b", "Type your name first."),
        ("x" * 25, "at most 24 characters"),
        ("m\u200bIA", "Someone here is already called mIA."),
        ("a\0b", "control character"),
        ("a\ud800", "control character"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(school, name, fault):
    school.pupil("Mia")
    phone = school.pupil(name)
    assert fault in phone.text
    assert phone.pupil is None


@pytest.mark.parametrize("game", ["night", "creatures"])
@pytest.mark.parametrize(
    "name", ["<img src=x onerror=a()>", "Ben", "opening", "dice", "a: pass", "{who}", "2", '"#\\']
)
def test_any_name_stays_text_and_the_game_opens_again(school, game, name):
    room = school.room(hk.new_game(game, 3, seed=1), bots=[1, 2], takes_names=True)
    pages = [school.pupil(name, room, 0), school.projector(room), school.teacher()]
    room.let_bot_play(0, True)
    school.wait(40)
    for page in pages:
        assert name in page.text
        assert "<img src=x" not in page.html
    played = room.session.match
    school.restart()
    again = school.classroom.rooms[room.code].session.match
    assert (again.setup.players[0], again.lines) == (name, played.lines)
    assert len(set(again.setup.players)) == 3


def test_wrong_codes_are_slowed_for_that_address_alone(school):
    classroom, room = school.classroom, school.room(night(), bots=[1, 2])
    mia = school.pupil("Mia", room, 0)
    for _ in range(limits.WRONG_CODES.at_once):
        with pytest.raises(SetupError, match="No class or table"):
            classroom.find("AAAAAA", school.visit.address)
    assert "Too many wrong codes" in school.phone(room.code).text
    assert classroom.find(room.code, "another address") is room
    assert school.phone(room.code, token=mia.token).keys("move")
    school.wait(1 / limits.WRONG_CODES.per_second)
    assert classroom.find(room.code, school.visit.address) is room


def test_a_full_class_says_so(school, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS", 1)
    monkeypatch.setattr(limits, "ROOMS", 1)
    school.pupil("Mia")
    school.room(night())
    assert "which is the most" in school.pupil("Tom").text
    with pytest.raises(SetupError, match="at most 1 rooms"):
        school.room(night())


def test_each_phone_has_its_own_language(school):
    room = school.room(night(), bots=[2])
    mia, tom = school.pupil("Mia", room, 0, language=PSEUDO), school.pupil("Tom", room, 1)
    assert "Coach" in tom.text
    assert "Coach" not in mia.text


def test_every_word_on_a_classs_pages_is_translated(school):
    room = school.room(night(), bots=[2], takes_names=True)
    teacher, mia = school.teacher(PSEUDO), school.pupil("Mia", room, 0, language=PSEUDO)
    pages = [school.phone(language=PSEUDO), school.pupil("Tom", language=PSEUDO), mia]
    pages += [school.projector(language=PSEUDO), school.projector(room, language=PSEUDO), teacher]
    texts = [page.text for page in pages]
    for control in ("class:pupils", "delete-all", "class:tables", f"manage {room.code}", "begin"):
        teacher.click(control)
        texts.append(teacher.text)
    names = [
        "Ana",
        "Mia",
        "Tom",
        "Ben",
        "Cy",
        "Shadow",
        "Hunters",
        "http",
        room.code,
        school.classroom.code,
    ]
    assert not english_in(" ".join(texts), [*names, "EN"])
