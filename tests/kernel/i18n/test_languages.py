import copy
import pickle

import pytest

import huntkit as hk
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.core.start import deal, read_setup
from huntkit.kernel.files.scenario import parse_scenario, saved_game
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import ENGLISH, Language, listed, speaking, tr
from tests.kernel.i18n.pseudo import PSEUDO, accented, english_in

games = pytest.mark.parametrize("game", ["night", "creatures"])


def played(game, players=4, edition=None):
    match = deal(read_setup(find_rulebook(game), players, edition=edition), 1)
    match.run_on()
    while match.step and len(match.lines) < 120:
        seat, decision = next(iter(match.decisions.items()))
        match.apply(seat, decision.actions[len(match.lines) % len(decision.actions)])
        match.run_on()
    return match


def test_the_pseudo_language_keeps_placeholders_and_leaves_no_plain_word():
    assert accented("{who} has {count:,} {{ cats }}") == "{who} ĥáš {count:,} {{ çáťš }}"
    with speaking(PSEUDO):
        assert listed(["Ana", "Ben"]) == "Ana áñď Ben"
        assert english_in(listed(["Ana", "Ben"]) + " left over", ["Ana", "Ben"]) == ["left", "over"]


def test_a_language_says_in_english_what_it_lacks(tmp_path):
    for code, text in {"en": 'a = "one"\nb = "two"', "de": 'a = "eins"'}.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "words.toml").write_text(f"[names]\n{text}")
    german = Language("de", tmp_path)
    assert german.read(tmp_path, "words") == {"names": {"a": "eins", "b": "two"}}
    with speaking(german):
        assert tr("nobody") == "nobody"


@games
@pytest.mark.parametrize("first", [ENGLISH, PSEUDO], ids=["english", "pseudo"])
def test_one_game_is_read_in_two_languages_at_once(game, first):
    def words():
        rules = [f"{rule} {rule.section} {rule.note}" for rule in narrator.rules.values()]
        return [*map(str, view.log), *view.setup.names.values(), *rules]

    view = played(game).view(hk.EVERYTHING)
    narrator = view.setup.narrator
    english = words()
    with speaking(first):
        view = played(game).view(hk.EVERYTHING)
        narrator = view.setup.narrator
        words()
    with speaking(PSEUDO):
        assert english_in(" ".join(words()), NAMES) == []
    assert words() == english


@games
def test_events_that_were_read_in_another_language_can_be_copied_and_pickled(game):
    log = played(game).view().log
    with speaking(PSEUDO):
        texts = list(map(str, log))
        assert list(map(str, pickle.loads(pickle.dumps(log)))) == texts
        assert list(map(str, copy.deepcopy(log))) == texts


@games
def test_a_saved_game_is_the_same_in_every_language(game):
    players = ["Ana", accented("Forest"), accented("Oracle"), "Oracle"]
    english = saved_game(played(game, players))
    with speaking(PSEUDO):
        assert saved_game(played(game, players)) == english
        assert saved_game(parse_scenario(english.encode(), "a", find_rulebook).play()) == english


def test_a_file_goes_by_english_names_in_every_language():
    text = """game = "night"\n[players]\nAna = { at = "Oxana's Hut" }\nBen = {}\nCy = {}"""
    with speaking(PSEUDO):
        match = parse_scenario(text.encode(), "a", find_rulebook).start
    assert match.view().table.players[0].at == "hut"


@pytest.mark.parametrize(
    "keys",
    [
        {"game": "night", "names": {"Oxana's Hut": "Hütte", "hunter": "Werewolves"}},
        {"game": "creatures", "names": {"forest": "Wald", "Sea 3": "Nessie", "air-1": "Air 1"}},
        {"game": "creatures", "creatures": [{"name": "Moss", "area": "Forest", "value": 4}]},
    ],
)
def test_an_edition_is_the_same_in_every_language(keys, tmp_path):
    english = hk.load_edition(keys)
    saved = saved_game(played(keys["game"], edition=english))
    with speaking(PSEUDO):
        assert hk.load_edition(keys) == english
        assert saved_game(played(keys["game"], edition=english)) == saved
        hk.save_edition(english, tmp_path / "ours.toml")
    assert hk.load_edition(tmp_path / "ours.toml") == english


def test_a_negative_score_is_told_with_a_minus_sign():
    narrator = read_setup(find_rulebook("creatures")).narrator
    assert narrator.fill("{who} has {points}.", {"who": "A-B", "points": -5}) == "A-B has −5."
