"""`hk.lessons` and `hk.learn`, for the courses and for a teacher's own files."""

import shutil

import pytest

import huntkit as hk
from tests.kernel.teaching.learners import SAMPLE, built_in


def test_lessons_come_in_teaching_order():
    first = hk.lessons("Hunters of the Lost Creatures")[0]
    assert isinstance(first, hk.Lesson)
    assert (first.id, first.title) == ("first-catch", "Catch a creature")
    assert "lone-hunter" in first.rules


def test_a_folder_gives_its_lessons_by_name_and_skips_other_files(tmp_path):
    for name in ("2-later.toml", "1-first.toml"):
        shutil.copy(SAMPLE, tmp_path / name)
    shutil.copy(SAMPLE.with_name("scenario-1.toml"), tmp_path)
    assert [lesson.id for lesson in hk.lessons(tmp_path)] == ["1-first", "2-later"]
    assert hk.learn(str(tmp_path), lesson="2-later").page.current.lesson.id == "2-later"


def test_a_games_name_means_its_course_even_beside_a_folder_of_that_name(tmp_path, monkeypatch):
    (tmp_path / "creatures").mkdir()
    monkeypatch.chdir(tmp_path)
    assert hk.lessons("creatures")[0].id == "first-catch"
    with pytest.raises(hk.HuntkitError, match=r"holds no \.toml file"):
        hk.lessons("./creatures")


def test_a_lesson_is_opened_by_id_title_or_itself():
    for lesson in ("big-set", "the set of five", built_in("creatures", "big-set")):
        assert hk.learn("creatures", lesson=lesson).page.shown.current.lesson.id == "big-set"


def test_a_lesson_that_cannot_be_solved_is_not_shown(tmp_path):
    broken = tmp_path / "broken.toml"
    broken.write_text(SAMPLE.read_text().replace("damage = 3", "damage = 4"))
    with pytest.raises(hk.HuntkitError, match=r"broken\.toml: .*expected 4"):
        hk.learn(broken)


def test_a_folder_holds_one_game(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    question = '[lesson.question]\nask = "?"\nright = "a"\nwrong = ["b"]'
    (tmp_path / "other.toml").write_text(f'game = "creatures"\nplayers = 3\n{question}')
    with pytest.raises(hk.HuntkitError, match="another game"):
        hk.lessons(tmp_path)


@pytest.mark.parametrize(
    ("game", "keywords", "message"),
    [
        ("nigth", {}, "Did you mean 'night'"),
        (None, {}, "not a known game"),
        ("missing.toml", {}, "missing.toml: cannot be read"),
        ("x" * 5000 + ".toml", {}, "cannot be read"),
        (SAMPLE.with_name("scenario-1.toml"), {}, r"one \[lesson\] table"),
        ("creatures", {"lesson": "big-sett"}, "Did you mean 'big-set'"),
        ("creatures", {"lesson": 3}, "not a known lesson"),
        ("creatures", {"edition": {"game": "night"}}, "it is for the game 'night'"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_wrong_argument_names_its_mend(game, keywords, message):
    with pytest.raises(hk.HuntkitError, match=message):
        hk.learn(game, **keywords)
