"""All that the kit says while teaching comes in the reader's language, and works the same in it."""

import pytest

import huntkit as hk
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.gallery import rulings
from huntkit.kernel.games.creatures.graph import card_graph
from huntkit.kernel.games.night.deduction.chances import deduce
from huntkit.kernel.games.night.deduction.reasons import reasons
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import ENGLISH, speaking
from huntkit.kernel.teaching.attempt import Standing
from huntkit.kernel.teaching.examples import find_example
from huntkit.kernel.teaching.lesson import problems, read_lesson
from huntkit.kernel.teaching.lookup import find_rules
from huntkit.kernel.teaching.quiz import Quiz, quiz_setups
from huntkit.kernel.teaching.reference import unusual_options
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.kernel.i18n.pseudo import PSEUDO, accented, english_in
from tests.kernel.teaching.learners import begin, first_wrong_moves, mistake

TABLES = [
    ("night", 3, {}),
    ("night", 6, {"rules": "classic"}),
    ("night", 8, {}),
    ("creatures", 2, {"short": True}),
    ("creatures", 4, {}),
]
every_game = pytest.mark.parametrize("game", ["night", "creatures"])
every_table = pytest.mark.parametrize(("game", "players", "options"), TABLES)


@pytest.fixture(autouse=True)
def _pseudo():
    with speaking(PSEUDO):
        yield


def english(texts, *allowed):
    assert any(texts)
    return sorted(set(english_in(" ".join(texts), [*NAMES, *allowed])))


def course(game):
    return list(GAMES[game].course.entries(find_rulebook))


@every_table
def test_a_whole_game_is_told_prompted_and_advised(game, players, options):
    spec, said = GAMES[game], []

    def reader(view, moves, rng):
        advice, label = spec.adviser(view, moves, rng), view.setup.narrator.label
        said.extend([view.prompt, advice.reason])
        said.extend(label(move.action, view.question.kind) for move in moves)
        return advice.move if rng.random() < 0.8 else rng.choice(moves)

    played = hk.new_game(game, players, seed=players, max_rounds=20, **options)
    played.autoplay(reader)
    for viewer in (None, "Ana", hk.EVERYTHING):
        view = played.view(viewer)
        said += [event.text for event in view.log]
        said += [change.cause for change in spec.measure.changes(view)]
    assert english(said) == []


@every_game
def test_an_expert_plays_without_wording_its_reasons(game, monkeypatch):
    monkeypatch.setattr("huntkit.kernel.core.narrator.Narrator.fill", None)
    played = hk.new_game(game, 3, seed=1, max_rounds=5)
    played.autoplay("expert")
    assert played.view().over


def test_the_card_graph_names_its_nodes():
    graph = card_graph(hk.new_game("creatures", seed=1).view())
    assert english([node["name"] for node in graph.nodes.values()]) == []


@pytest.mark.parametrize("players", [3, 5, 8])
def test_deduction_gives_its_reasons(players):
    said = []

    def reader(view, moves, rng):
        if view.step % 10 == 0:
            said.extend(
                reason.text for name in view.players for reason in reasons(deduce(view), name)
            )
        return rng.choice(moves)

    hk.new_game("night", players, seed=2, max_rounds=20).autoplay(reader)
    assert english(said) == []


@every_game
def test_every_lesson_is_worded(game):
    said = []
    for entry in course(game):
        chapter, stage, lesson = entry.chapter, entry.stage, entry.lesson
        said += [chapter, stage, lesson.title, lesson.text, lesson.goal, *lesson.hints, lesson.done]
        if question := lesson.question:
            said += [question.ask, *question.choices, question.why, *question.why_not.values()]
        said += [f"{remark.needed} {remark.why}" for remark in lesson.mistakes.values()]
    assert english(said, "Kraken") == []


@every_game
def test_the_wrong_moves_of_the_quick_start_are_explained(game):
    found = [mistake(a) for entry in course(game)[:8] for a in first_wrong_moves(entry.lesson)]
    assert english([f"{m.move} {m.happened} {m.needed} {m.why}" for m in found]) == []


@every_game
def test_every_lesson_can_be_passed(game):
    for lesson in (entry.lesson for entry in course(game)):
        assert problems(lesson) == []
        if lesson.question and not lesson.goal:
            attempt = begin(lesson)
            assert attempt.standing is Standing.ASKED
            attempt.answers += lesson.question.choices
            assert attempt.standing is Standing.PASSED


@every_game
def test_the_catalogue_words_no_lesson_that_the_course_lacks(game):
    assert list(GAMES[game].course.words["lessons"]) == [e.lesson.id for e in course(game)]


def test_a_teachers_lesson_keeps_its_own_words_and_names_rules_in_english():
    question = {"ask": "Where?", "right": "{chapel}", "wrong": ["Here"], "rules": ["Oxana's Hut"]}
    data = {"game": "night", "players": 4, "title": "Mine", "lesson": {"question": question}}
    lesson = read_lesson(data, find_rulebook)
    assert (lesson.title, lesson.question.ask, lesson.rules) == ("Mine", "Where?", ("hut",))
    assert english([lesson.question.right]) == []


@every_game
def test_every_ruling_is_worded(game):
    found = rulings(renderer_of(GAMES[game]).form.gallery, find_rulebook).values()
    assert english([f"{r.scenario.title} {r.scenario.about}" for r in found]) == []


@every_game
def test_a_quiz_asks_the_same_questions_in_every_language(game):
    def questions():
        quiz = Quiz(GAMES[game].questions, quiz_setups(GAMES[game].rulebook), seed=1)
        return [quiz.numbered(number) for number in range(1, 15)]

    def gist(question):
        return question.topic, question.facts, [choice.rule for choice in question.choices]

    with speaking(ENGLISH):
        expected = list(map(gist, questions()))
    asked, said = questions(), []
    assert list(map(gist, asked)) == expected
    for question in asked:
        said += [*question.given, question.ask, *question.explanation]
        said += [f"{choice.text} {choice.misreading}" for choice in question.choices]
    assert english(said) == []


@every_table
def test_the_aids_and_the_options_are_worded(game, players, options):
    reference, setup = GAMES[game].reference, read_setup(GAMES[game].rulebook, players, options)
    said = [reference.in_this_game(setup, rule) for rule in setup.narrator.rules]
    said += unusual_options(setup)
    for sheet in (reference.player_aid(setup), reference.teachers_sheet(setup)):
        said += [sheet.title, sheet.lead, *(section.title for section in sheet.sections)]
        said += [f"{r.mark} {r.head} {r.text}" for section in sheet.sections for r in section.rows]
    assert english(said) == []


@pytest.mark.parametrize(("game", "rule"), [("night", "attack-range"), ("creatures", "noise")])
def test_look_up_keeps_each_language_apart(game, rule):
    spec, setup = GAMES[game], read_setup(GAMES[game].rulebook)

    def look_up():
        question = spec.reference.sample_question
        assert rule in [found.id for found in find_rules(spec.reference, setup, question)]
        example = find_example(spec.course, setup, rule)
        return [question, spec.reference.entries[rule].asks[0], example.lesson.title]

    with speaking(ENGLISH):
        in_english = look_up()
    assert look_up() == list(map(accented, in_english))
