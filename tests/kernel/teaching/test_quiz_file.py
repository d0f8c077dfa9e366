import csv
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import Language, speaking
from huntkit.kernel.teaching.quiz_file import load_quiz, parse_quiz, read_quiz

SAMPLES = Path(__file__).parents[2] / "samples"
QUESTION = '[[question]]\nask = "Who?"\nright = "Ana"\nwrong = ["Ben"]\n'
HEADER = "game,ask,right,wrong\n"


def posed(quiz):
    return [question.pose(Random(1)) for question in quiz.questions]


def parsed(text, name="ours.toml"):
    return parse_quiz(text.encode(), name, find_rulebook)


def test_the_frozen_quiz_still_asks_the_same():
    quiz = load_quiz(SAMPLES / "quiz-1.toml", find_rulebook)
    timing, damage, talk = posed(quiz)
    assert (quiz.title.say(), quiz.game, quiz.topics) == ("Attacks", "night", ["Timing", "Damage"])
    assert {choice.text: choice[1:] for choice in timing.choices} == {
        "In round 2": ("", "", True),
        "At once": ("The first round is peaceful.", "first-round", False),
        "Once revealed": ("You may attack while hidden.", "first-round", False),
    }
    assert [choice.text for choice in damage.choices] == ["2", "3", "7", "10"]
    assert damage.given == (f"Ben wears the {hk.rules('night').title['robe']}.",)
    assert (timing.pictured, damage.pictured, damage.view.round) == (False, True, 2)
    assert [choice.text for choice in talk.choices if not choice.right] == ["No"]


def test_the_frozen_sheet_still_asks_the_same_as_csv_and_as_xlsx(tmp_path):
    book = Workbook()
    with (SAMPLES / "quiz-1.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.reader(file):
            book.active.append([int(cell) if cell.isdecimal() else cell for cell in row])
    book.save(tmp_path / "quiz-1.xlsx")
    for path in (SAMPLES / "quiz-1.csv", tmp_path / "quiz-1.xlsx"):
        assert main(["check", str(path)]) == 0
        noise, duel = posed(load_quiz(path, find_rulebook))
        assert (noise.answer.text, noise.rules, len(noise.choices)) == ("Nobody", {"noise"}, 3)
        assert noise.explanation == ("They make noise, and so catch nothing.",)
        assert (duel.answer.text, duel.view.players, duel.view.round) == ("2", ("Zoë", "Ben"), 3)


def test_a_position_shows_only_what_its_viewer_knows():
    view = posed(load_quiz(SAMPLES / "quiz-1.toml", find_rulebook))[1].view
    assert [player.character for player in view.table.players] == ["george", None, None]


def test_a_scenario_with_questions_at_its_end_is_their_position_after_its_moves():
    scenario = (SAMPLES / "scenario-1.toml").read_text(encoding="utf-8")
    [question] = posed(parsed(f"{scenario}\n{QUESTION}"))
    assert question.pictured
    assert question.view.table == hk.load(SAMPLES / "scenario-1.toml").view().table


def test_the_options_and_edition_of_the_file_hold_for_every_position():
    head = 'game = "night"\noptions.rules = "classic"\nedition.names.hut = "Shed"\n'
    [question] = posed(parsed(head + QUESTION + 'why = "{chapel}, {hut}"\nposition.players = 4'))
    assert question.explanation == ("Church, Shed",)


def test_each_reader_gets_their_language_and_the_same_order_of_choices():
    quiz = load_quiz(SAMPLES / "quiz-1.toml", find_rulebook)
    english = posed(quiz)[0]
    with speaking(Language("de")):
        german = posed(quiz)[0]
    assert (german.answer.text, german.explanation) == ("In Runde 2", english.explanation)
    assert [choice[1:] for choice in german.choices] == [choice[1:] for choice in english.choices]


def test_a_quiz_is_made_again_from_its_keys():
    for name in ("quiz-1.toml", "quiz-1.csv"):
        quiz = load_quiz(SAMPLES / name, find_rulebook)
        again = read_quiz(quiz.keys, find_rulebook)
        assert [q.choices for q in posed(again)] == [q.choices for q in posed(quiz)]


def test_answers_that_read_like_headings_are_no_second_header():
    rows = "game;ask;right;wrong;wrong\nnight;A 7 is a free choice.;Right;Wrong;Depends\n"
    [question] = posed(parsed(rows, "ours.csv"))
    assert (question.answer.text, len(question.choices)) == ("Right", 3)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ('rule = "atack-range"', "question 1: rule: .* Did you mean 'attack-range'"),
        ('why = "{chapl}"', "question 1: why: .* Did you mean 'chapel'"),
        ('why = { fr = "Non" }', "'fr' is not a known language"),
        ('why_not = ["a", "b"]', "one reason for each"),
        ('wyh = "a"', "Did you mean 'why'"),
        ('viewer = "Zed"', "viewer"),
        (f'why = "{"a " * 1001}a"', "too long"),
        ('position = "robe.toml"', "position: 'robe.toml' is not a table"),
        ("position.round = 2", "question 1: position: players: this key is missing"),
        ('position = { game = "creatures", players = 3 }', "another game"),
        ('[[question]]\nask = "Who?"\nright = "Ana"', "question 2: give `ask`"),
        ('[[question]]\nask = "Who?"\nright = "Ana"\nwrong = " ana"', "given twice"),
        ('[[question]]\nask = "N?"\nright = 0\nwrong = [1, 2, 3, 4, 5, 6]', "at most 5"),
        (QUESTION * 500, "more than 500 questions"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_question_is_refused_with_its_place(more, message):
    with pytest.raises(hk.HuntkitError, match=f"ours.toml: .*{message}"):
        parsed(f'game = "night"\n{QUESTION}{more}')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ask,right,wrong\nWho?,Ana,Ben", "the column 'game' is missing"),
        (f"{HEADER},Who?,Ana,Ben", "the column 'game' is empty"),
        (f"{HEADER}night,Who?,Ana,Ben\ncreatures,Who?,Ana,Ben", "line 3: .* another game"),
        (f"{HEADER}night,Who?,Ana,", "line 2: give `ask`"),
        (f'{HEADER}night,"Who?,Ana,Ben\nnight,"Why, then?",So,Not', "line 2: .* missing quote"),
        (f"night,Who?,Ana,Ben\n{HEADER}night,Why?,So,Not", "line 1: .* no header above it"),
        (HEADER, "no question stands under the header"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_place(text, message):
    with pytest.raises(hk.HuntkitError, match=f"ours.csv: {message}|ours.csv: line 1: {message}"):
        parsed(text, "ours.csv")


@pytest.mark.parametrize("claim", ['moves = ["Ana: attack Ben"]', "expect.round = 9"])
def test_check_fails_a_position_that_does_not_hold(claim, tmp_path, capsys):
    path = tmp_path / "ours.toml"
    path.write_text(f'game = "night"\n{QUESTION * 2}[question.position]\nplayers = 3\n{claim}')
    assert main(["check", str(path)]) == 1
    assert "question 2: " in capsys.readouterr().out
    with pytest.raises(hk.HuntkitError, match="question 2: "):
        hk.quiz(path)
