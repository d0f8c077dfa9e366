"""The questions in `questions/` are model-written, apart from the index. Set b is held out,
so a failure here reports its score and never its questions."""

import tomllib
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import huntkit as hk
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.teaching.examples import find_example
from huntkit.kernel.teaching.spelling import is_within

QUESTIONS = {
    f"{path.parent.name}/{path.stem}": path
    for path in Path(__file__).with_name("questions").glob("*/*.toml")
}
SET_UP_RULES = {
    "night": {"deal", "deal-large", "deal-three", "board", "start"},
    "creatures": {"players", "areas", "piles", "values", "simplified"},
}


def found(game, question, **options):
    return [rule.id for rule in hk.find_rule(game, question, **options)]


def shares_right(path):
    """Among the questions that a rule answers, and among those that none does."""
    game, hits, silences = path.stem.partition("_")[0], [], []
    for question in tomllib.loads(path.read_text(encoding="utf-8"))["question"]:
        ids = found(game, question["text"], language=path.parent.name)
        if question["rules"]:
            hits.append(bool({*question["rules"]} & {*ids[:3]}))
        else:
            silences.append(not ids)
    return mean(hits), mean(silences)


@pytest.mark.parametrize("name", sorted(QUESTIONS))
def test_a_right_rule_is_among_the_first_three_and_most_other_questions_get_none(name):
    answered, turned_away = shares_right(QUESTIONS[name])
    assert answered >= 0.85
    assert turned_away > 0.5


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("night", "can I hit someone far away?", "attack-range"),
        ("night", "how do I get better", "tree"),
        ("night", "HP", "damage"),
        ("night", "atack rnage", "attack-range"),
        ("night", "erstwhile alter", "circle"),
        ("night", "HERMIT’S CABIN", "hut"),
        ("night", "what does the vampire do", "vampire"),
        ("night", "how do the vampires win", "faction-win"),
        ("creatures", "may I put it in someone else's zoo", "placing"),
        ("creatures", "steal", "thief"),
        ("creatures", "tornado", "turnado"),
        ("creatures", "parkclosed", "park-closed"),
    ],
)
def test_everyday_words_typos_and_other_editions_terms(game, question, rule):
    assert rule in found(game, question)[:2]


@pytest.mark.parametrize(
    ("question", "with_two", "with_more"),
    [
        ("What if two of us pick the same area?", "duel-standoff", "noise"),
        ("two hunters in the same area, who gets it", "duel-standoff", "noise"),
        ("all four hunters went to the forest", "duel-scared", "scared-away"),
        ("how do I catch a creature", "duel-majority", "lone-hunter"),
        ("how many hunters do I have", "duel-hand", "hand"),
        ("how many cards do I play", "duel-hand", "secret-choice"),
        ("can I put a creature in my own closed park", "duel-closed", "park-closed"),
        ("I caught a troll and the other parks are closed", "trolls", "trolls"),
        ("what do I do with a troll", "trolls", "trolls"),
        ("what does park closed do", "duel-closed", "park-closed"),
        ("with 2 players, what if we pick the same area", "duel-standoff", "duel-standoff"),
        ("in a four player game, what if two pick the same area", "noise", "noise"),
    ],
)
def test_the_rule_for_so_many_players_comes_first(question, with_two, with_more):
    firsts = [found("creatures", question, players=count)[0] for count in (2, 3, 4, 5)]
    assert firsts == [with_two, with_more, with_more, with_more]


@pytest.mark.parametrize(
    ("game", "question", "table", "rule"),
    [
        ("night", "what are the teams", {"players": 3}, "deal-three"),
        ("night", "what are the teams", {"players": 5}, "deal"),
        ("night", "what are the teams", {"players": 8}, "deal-large"),
        ("night", "is my role a secret", {"players": 8}, "deal"),
        ("night", "what are the teams with five players", {"players": 8}, "deal"),
        ("night", "can I attack in the first round", {"rules": "classic"}, "first-round"),
        ("night", "what does allie do", {"players": 4}, "allie"),
        ("creatures", "when does the game end", {}, "end"),
        ("creatures", "when does the game end", {"short": True}, "short-game"),
        ("creatures", "is there a shorter version", {}, "short-game"),
    ],
)
def test_the_table_and_its_options_decide_between_rules(game, question, table, rule):
    assert found(game, question, **table)[0] == rule


@pytest.mark.parametrize("rules", ["kosmos", "classic"])
@pytest.mark.parametrize(
    "question", ["Do I add the dice", "do you total both dice", "do I subtract the dice"]
)
def test_a_question_gets_the_rule_of_the_activity_that_it_names(question, rules):
    for activity in ("when attacking?", "in a fight", "to hit someone"):
        assert found("night", f"{question} {activity}", rules=rules)[0] == "attack-damage"
    for activity in ("when moving?", "to walk"):
        assert found("night", f"{question} {activity}", rules=rules)[0] == "move"


@pytest.mark.parametrize(
    "when",
    [
        "on my first turn", "on my first go", "in the 1st round", "on turn 1", "at the start",
        "at the beginning", "at the start of the game", "straight away", "in the opening round",
    ],
)  # fmt: skip
def test_a_question_on_attacking_at_once_is_answered_as_the_options_have_it(when):
    for verb in ("can I attack", "am I allowed to hit someone"):
        usual = hk.find_rule("night", f"{verb} {when}?")[0]
        allowed = hk.find_rule("night", f"{verb} {when}?", first_round_attacks=True)[0]
        assert usual.id == allowed.id == "first-round"
        assert usual.text.startswith("Nobody may attack")
        assert allowed.text.startswith("In this game you may attack")


@pytest.mark.parametrize(
    ("question", "rule"),
    [("can I attack at the start of my turn", "turn-order"), ("who has the first turn", "start")],
)
def test_other_questions_on_beginnings_keep_their_rules(question, rule):
    assert found("night", question)[0] == rule


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_found_first_by_its_id_and_by_its_title(game):
    for id_, title in hk.rules(game).title.items():
        assert found(game, id_)[0] == found(game, title)[0] == id_


@pytest.mark.parametrize("game", GAMES)
def test_the_index_covers_the_catalogue(game):
    spec, ids = GAMES[game], set(hk.rules(game).index)
    assert spec.reference.entries.keys() == ids
    for id_, entry in spec.reference.entries.items():
        assert entry.asks
        assert set() < set(entry.related) <= ids - {id_}
        assert set(entry.exception_to) <= ids - {id_}
        assert entry.option in (None, *(option.id for option in spec.rulebook.options))


def test_an_editions_names_are_understood_and_shown():
    edition = hk.load_edition({"game": "night", "names": {"robe": "Schutzmantel"}})
    for question in ("what does the schutzmantl do", "what does the robe do"):
        assert hk.find_rule("night", question, edition=edition)[0].title == "Schutzmantel"


def test_a_creature_of_ones_own_is_found_by_name():
    own = [{"name": "Moss Dragon", "area": "forest", "value": 5}]
    edition = hk.load_edition({"game": "creatures", "creatures": own})
    assert found("creatures", "moss dragon", edition=edition)[0] == "custom-creatures"


@pytest.mark.parametrize("question", ["", "  ", "?!", "xqzzyk", "日本語"])
def test_a_question_without_a_known_word_finds_nothing(question):
    assert found("night", question) == []


@given(st.text())
def test_any_text_can_be_asked(question):
    assert len(found("creatures", question)) <= 5


def test_a_question_must_be_text():
    with pytest.raises(hk.HuntkitError, match="question: None is not text"):
        hk.find_rule("night", None)


def test_a_found_rule_has_related_rules_and_a_game_that_shows_it():
    rule = hk.find_rule("night", "pistol")[0]
    assert rule.related[0].id == "attack-range"
    assert any("handgun" in event.rules for event in rule.example.log())


def test_names_stay_text_in_a_notebook():
    edition = hk.load_edition({"game": "night", "names": {"robe": "<i>Cloak"}})
    assert "&lt;i&gt;Cloak" in hk.find_rule("night", "robe", edition=edition)._repr_html_()


@pytest.mark.parametrize(
    ("game", "options"),
    [("night", {}), ("night", {"rules": "classic"}), ("creatures", {"specials": False})],
)
def test_every_rule_has_an_example_in_which_it_is_at_work(game, options):
    spec = GAMES[game]
    setup = read_setup(spec.rulebook, None, options)
    examples = {rule: find_example(spec.course, setup, rule) for rule in setup.narrator.rules}
    assert {rule for rule, e in examples.items() if not e.shows(rule)} <= SET_UP_RULES[game]


def test_an_example_follows_the_options_and_the_edition():
    edition = hk.load_edition({"game": "night", "names": {"holy-water": "Tea"}})
    example = hk.find_rule("night", "holy-water", edition=edition, rules="classic")[0].example
    assert "Ana: visit" in example.moves
    assert "draws Tea from the White deck" in " ".join(event.text for event in example.log())


def test_an_example_that_the_options_forbid_keeps_the_readers_names():
    spec = GAMES["night"]
    example = find_example(
        spec.course, read_setup(spec.rulebook, 5, {"rules": "classic"}), "discard"
    )
    assert not example.as_asked
    assert example.match.setup.names["chapel"] == "Church"


@pytest.mark.parametrize(
    ("typed", "meant", "slips"),
    [
        ("atack", "attack", 1),
        ("attacks", "attack", 1),
        ("attakc", "attack", 1),
        ("ettack", "attack", 1),
        ("taatck", "attack", 2),
        ("", "at", 2),
        ("ca", "abc", 3),
    ],
)
def test_the_slips_between_two_words_are_counted(typed, meant, slips):
    assert is_within(slips, typed, meant)
    assert not is_within(slips - 1, typed, meant)
