"""The recap of the latest turns or round, in both games."""

import re
from dataclasses import replace

import pytest
from markupsafe import Markup

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.games.creatures import recap as creatures_recap
from huntkit.widgets.games.night import recap as night_recap
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract.test_words import corpus
from tests.kernel.games.creatures.rules import positions as creatures
from tests.kernel.games.night.rules import positions as night
from tests.widgets.games.reading import lines_of

who, holding, has = night.who, night.holding, creatures.has


def recap(game, viewer=None, last=None):
    view = game.view(viewer)
    events = view.log[-last:] if last else view.log
    return lines_of(renderer_of(GAMES[view.game]).recap(view, events))


def earlier(game, viewer=None, last=None):
    """The recap of a game's turns once another turn has followed them."""
    view, following = game.view(viewer), night.opening("Ana: roll", "dice: 6 4").view().log
    events = (*(view.log[-last:] if last else view.log), *following)
    return lines_of(night_recap.recap(replace(view, log=(*view.log, *following)), events))[:-1]


def test_every_kind_of_event_in_shadow_hunters_is_told_or_left_out():
    words, kinds = night_recap.WORDS, set(GAMES["night"].rulebook.catalogue["events"])
    left_out = {kind for kind in kinds if kind.startswith(night_recap.LEFT_OUT)}
    assert set(words["phrases"]) == kinds - left_out - set(night_recap.DICE)
    assert set(night_recap.DICE) <= set(words["latest"]) <= kinds
    assert set(words["others"]) <= kinds


def test_every_kind_of_event_in_lost_creatures_is_told_or_left_out():
    words, kinds = creatures_recap.WORDS, set(GAMES["creatures"].rulebook.catalogue["events"])
    told = {*words["phrases"], *words["lines"]} - {"outnumbered"}
    assert told == kinds - set(creatures_recap.LEFT_OUT)


@pytest.mark.parametrize("kind", ["night", "creatures"])
def test_any_game_can_be_summed_up_from_any_event_on(kind):
    for game in corpus(kind):
        for viewer in ("Ben", hk.EVERYTHING):
            for last in (None, 1, 2, 3, 5, 8):
                for line in recap(game, viewer, last):
                    assert not re.search(r"None|[{}]|: $", line)


def test_a_turn_is_one_line_that_begins_with_its_players_figure():
    game = night.drawing("robe", "Ana: attack Ben", "dice: 5 1", "Ben: pass", "Ana: end")
    assert earlier(game) == ["Ana: drew Robe · hit Ben for 3"]
    view = game.view()
    markup = night_recap.recap(view, view.log)
    assert re.match('<ol class="hk-recap"[^>]*><li><span[^>]*><span class="hk-token"', markup)


def test_a_whole_game_has_a_line_for_each_turn_in_order():
    game = hk.new_game("night", 8, seed=2).autoplay()
    *turns, end = recap(game)
    assert [line.split(":")[0] for line in turns] == [
        event.facts["who"] for event in game.log() if event.kind == "turn"
    ]
    assert end.startswith("The game is over.")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (lambda: night.drawing("flare"), "drew Flare · hurt everyone else for 2"),
        (
            lambda: night.drawing("flare", Ben=who("gregor", shield=True)),
            "drew Flare · Ben unhurt thanks to Gregor · hurt Cy and Di for 2",
        ),
        (
            lambda: night.drawing("doll", "Ana: target Cy", "dice: 6"),
            "drew Doll · aimed at Cy · took 3 damage",
        ),
        (lambda: night.drawing("bat", "Ana: target Cy", Ana=who(damage=1)),
         "drew Bat · hurt Cy for 2 · healed 1"),
        (lambda: night.opening("Ana: roll", "dice: 6 4"), "Circle · nothing to take"),
        (lambda: night.opening("Ana: ability Cy", "dice: 2", Ana=who(revealed=True)),
         "used ability · hurt Cy for 2"),
        (lambda: night.after("Ana: attack Ben"), "attacked Ben"),
        (lambda: night.attacking("4 1", Ben=who(angel=True)),
         "hit Ben for 0 (Guardian Angel)"),
        (
            lambda: night.attacking("2 2", "Ben: ability", "dice: 4 1", Ben=who("werewolf")),
            "missed Ben · Ben revealed as Wenzel (Vampires) · Ben hit back for 3",
        ),
        (
            lambda: night.attacking("4 1", "Ben: ability", Ben=who("allie", revealed=True)),
            "hit Ben for 3 · Ben used ability · Ben healed 3",
        ),
        (
            lambda: night.attacking(
                "4 1", "Ana: loot Ben axe", Ben=holding("axe", "compass", damage=13)
            ),
            "hit Ben for 3 · Ben died as Wight (Vampires) · took Axe from Ben · Compass discarded",
        ),
    ],
)  # fmt: skip
def test_a_turn_says_what_changed(game, line):
    assert earlier(game()) == [f"Ana: {line}"]


def test_an_ability_that_waits_for_its_roll_names_its_target():
    game = night.opening("Ana: ability Cy", Ana=who(revealed=True))
    assert recap(game) == ["Ana: used ability on Cy"]


def test_only_the_two_players_are_told_the_green_card():
    game = night.drawing("spell", "Ana: ask Ben", "Ben: obey")
    assert recap(game, "Cy") == ["Ana: asked Ben: 1 damage"]
    assert recap(game, "Ben") == ["Ana: *asked Ben (Spell): 1 damage*"]


@pytest.mark.parametrize("viewer", ["Ana", "Cy", None, hk.EVERYTHING])
def test_the_latest_turn_is_told_whole_with_its_dice_and_arithmetic(viewer):
    game = night.attacking("5 2", Ana=holding("axe"))
    told = ["Ana: rolled 5 and 2 · hit Ben for 4 (difference 3, Axe +1)"]
    assert recap(game, viewer, last=1) == told
    assert recap(game.exactly("Ben: pass", "Ana: end"), viewer) == told


def test_the_roll_of_one_who_strikes_back_is_told_as_theirs():
    game = night.attacking("2 2", "Ben: ability", "dice: 4 1", Ben=who("werewolf"))
    assert recap(game)[0].endswith("Ben rolled 4 and 1 · Ben hit back for 3")


def test_an_earlier_turn_is_told_from_where_the_events_begin():
    game = night.drawing("robe", "Ana: attack Ben", "dice: 5 1")
    assert earlier(game, "Ben", last=1) == ["Ana: *hit Ben for 3*"]


def test_a_players_name_stays_text():
    view = hk.new_game("night", ["<i>", "Ben", "Cy"], seed=1).autoplay().view()
    markup = night_recap.recap(view, view.log)
    assert "<i>" not in markup
    assert "<i>" in Markup(markup).striptags()


def test_a_round_is_summed_up_whole_from_its_last_event():
    game = creatures.shown("sea", "air", "air", "park-closed", Di=has("park-closed"))
    assert recap(game.exactly("Ana: place Ben"), "Ben", last=2) == [
        "Round 1",
        "Ana: alone, caught Sea 1 · *put it in Ben's park*",
        "Ben: *hunted Air 1: too noisy, it stays*",
        "Cy: hunted Air 1: too noisy, it stays",
        "Di: closed their park",
        "Turned up: Sea 2.",
    ]


def test_each_of_two_cards_is_followed_by_what_came_of_it():
    game = creatures.shown("sea+air", "air+air").exactly("Ana: place Ana", "Ben: place Ana")
    assert recap(game)[1:3] == [
        "Ana: alone, caught Sea 1 · kept it · one hunter against two in the Air, caught nothing",
        "Ben: two hunters against one, caught Air 1 · put it in Ana's park",
    ]


def test_two_hunters_against_none_are_alone_and_one_each_catch_nothing():
    game = creatures.shown("sea+sea", "air+forest")
    assert recap(game)[1] == "Ana: alone, caught Sea 1"
    assert recap(creatures.shown("sea+air", "sea+forest"))[1] == (
        "Ana: one hunter each, so Sea 1 stays · alone, caught Air 1"
    )


def test_a_card_that_is_scared_away_is_told_once_and_blamed_on_the_hunters():
    assert recap(creatures.shown("sea", "sea", "park-closed", Cy=has("park-closed")))[1:] == [
        "Ana: hunted Sea 1",
        "Ben: hunted Sea 1",
        "Cy: closed their park",
        "Every hunter played went to the Sea, so Sea 1 was scared away. Turned up: Sea 2.",
    ]
    assert recap(creatures.shown("sea+sea", "sea+sea"))[2:] == [
        "Ben: sent both hunters after Sea 1",
        "All four hunters went to the Sea, so Sea 1 was scared away. Turned up: Sea 2.",
    ]


def test_a_vote_is_told_with_who_was_for_and_against():
    game = creatures.shown("sea", "sea", "air", "air")
    assert recap(game)[-1] == "No card left any area, so anyone may call a vote."
    game.exactly("Ben: call vote", "Ana: vote yes", "Cy: vote no", "Di: vote yes")
    assert recap(game)[-1] == (
        "Ben called a vote to replace the face-up cards. For: Ana and Di. Against: Cy. "
        "The cards stay, and Cy must hunt differently."
    )


def test_the_last_round_is_announced_and_then_summed_up_and_only_the_ending_says_why():
    piles = {"forest": [], "sea": [], "plains": ["plains-1"]}
    assert recap(creatures.position()) == []
    assert recap(creatures.position(options={"max_rounds": 1})) == [
        "Round 1 is the last one allowed."
    ]
    game = creatures.position(**piles)
    assert recap(game) == ["This round may be the last: no card lies under Plains 1."]
    game.exactly(*creatures.picks("plains", "air", "air"), "Ana: place Ana")
    assert recap(game)[1] == "Ana: alone, caught Plains 1 · kept it"
    assert recap(game)[-1].startswith("Ana wins")
    ending = lines_of(renderer_of(GAMES["creatures"]).ending(game.view()))
    assert " ".join([*ending, *recap(game)]).count("game is over") == 1
