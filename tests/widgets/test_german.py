"""Pages and whole games in German. A word that hunspell does not know may be English."""

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages, speaking
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract.games import guarded_game, random_game, some_steps
from tests.contract.random_night import random_variant
from tests.contract.twins import first_leak
from tests.kernel.i18n.spelling import misspelt
from tests.widgets.test_pseudo_language import BOTH, PROPER_NAMES, TOURS, _Words, take

GERMAN = languages()["de"]
OPTIONS = ("counterattack", "rosary", "EN")
"""A note on a disputed rule names its option, and the switch names the other language."""


@pytest.mark.parametrize(("tour", "game"), TOURS)
def test_no_english_is_left_on_a_page(tour, game, monkeypatch):
    monkeypatch.setattr("huntkit.widgets.pages.quiz.page.fresh_seed", lambda: 7)
    words = {word for visit in take(tour, game, GERMAN) for word in visit.words}
    assert misspelt(words, (*PROPER_NAMES, *OPTIONS)) == []


def told(game):
    """All that is said of a game: its story, news, prompts, moves, advice and ending."""
    spec = game._spec
    renderer, view = renderer_of(spec), game.view(hk.EVERYTHING)
    yield from (event.text for viewer in (None, hk.EVERYTHING) for event in game.log(viewer))
    yield from _Words(renderer.recap(view, view.log) + renderer.ending(view)).found
    yield from (rule.text for rule in view.setup.narrator.rules.values())
    for now in map(game.at, some_steps(game, 25)):
        for seat, decision in now._match.decisions.items():
            own = now.view(now.players[seat])
            yield own.prompt
            for action in decision.actions[:6]:
                yield renderer.label(own, seat, action)
                yield renderer.warning(own, seat, action) or ""


@pytest.mark.parametrize("game", BOTH)
def test_no_english_is_left_in_whole_games(game):
    counts = GAMES[game].rulebook.player_counts
    with speaking(GERMAN):
        texts = {text for players in counts for text in told(random_game(game, players, players))}
    assert misspelt(texts, PROPER_NAMES) == []


@pytest.mark.parametrize("seed", range(3))
def test_made_up_cards_and_characters_are_told_in_german(seed):
    keys = random_variant(seed, 5)
    with speaking(GERMAN):
        texts = set(told(random_game("night", 5, seed, **keys)))
    assert misspelt(texts, (*PROPER_NAMES, *keys["edition"].names.values())) == []


@pytest.mark.parametrize("game", BOTH)
def test_twins_hold_in_german(game):
    played = guarded_game(game, 4)
    with speaking(GERMAN):
        assert first_leak(played, "Ben", closely_at=some_steps(played, 2)) is None


def test_a_rule_says_when_without_the_word_that_is_also_drawing_a_card():
    with speaking(GERMAN):
        rules = hk.new_game("night", 8).view().setup.narrator.rules
    assert "bevor du dich bewegst" in rules["george"].text
    assert [id_ for id_, rule in rules.items() if "evor du ziehst" in rule.text] == []


def test_a_special_card_is_played_in_quotation_marks():
    game = hk.new_game("creatures", 3, seed=1)
    for move in ("Ana: play park-closed", "Ben: hunt sea", "Cy: hunt air"):
        game.play(move)
    assert "Ana spielt „Park geschlossen“." in map(str, game.log(language="de"))
    assert "Ana plays Park closed." in map(str, game.log())
