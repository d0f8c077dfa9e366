"""What the table says of a move before it is made, and what it shows beside the moves."""

from random import Random
from textwrap import wrap

import pytest
from markupsafe import Markup

import huntkit as hk
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.games.night.moves import Move
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.kernel.games.creatures.rules import positions as creatures
from tests.kernel.games.night.rules import positions as night
from tests.kernel.games.night.rules.built_in import ABILITIES

who, holding, has = night.who, night.holding, creatures.has
after, opening, arriving, drawing = night.after, night.opening, night.arriving, night.drawing
REVEALS = "This shows your character to everyone for the rest of the game."
NO_GREEN = night.edition(copies=dict.fromkeys(EDITION.decks["green"], 0))


def offered(game, name="Ana", viewer="own"):
    """Each move's label and warning, in the order in which they are offered."""
    view, seat = game.view(name if viewer == "own" else viewer), game.players.index(name)
    renderer = renderer_of(GAMES[view.game])
    actions = renderer.order(view, seat, game._match.decisions[seat].actions)
    return {renderer.label(view, seat, a): renderer.warning(view, seat, a) for a in actions}


def openly(character, **keys):
    return who(character, revealed=True, **keys)


SHIELDED = openly("gregor", shield=True, ability_used=True)
WARNED = [
    (lambda: after(), "Reveal your character", REVEALS),
    (lambda: opening(), "Ability: 1 to 4 damage to Ben", REVEALS),
    (lambda: after(Ana=who("allie")), "Ability: heal all your damage", f"{REVEALS} You have no"),
    (lambda: drawing("advent"), "Reveal and heal fully", f"{REVEALS} You have no damage"),
    (lambda: opening(Ana=openly("fuka"), Ben=who(damage=7)), "Ability: set Ben to 7 damage", "7"),
    (lambda: opening(Ana=openly("ellen"), Cy=SHIELDED), "Ability: take Cy's away", "no ability"),
    (lambda: opening(Ana=openly("george"), Cy=SHIELDED), "Ability: 1 to 4 damage to Cy", "shield"),
    (
        lambda: drawing("knowledge", Ana=openly("gregor")),
        "Ability: shield yourself and end turn", "ends the shield",
    ),
    (lambda: after(Ben=who(angel=True)), "Attack Ben", "because of Guardian Angel"),
    (lambda: after(Ana=who("daniel"), Ben=who(damage=5)), "Attack Ben", "If this attack kills"),
    (lambda: after(Ana=who("bryan"), Ben=who(damage=5)), "Attack Ben", "below 13"),
    (lambda: arriving("tree"), "Heal Ben", "Ben has no damage to heal."),
    (lambda: arriving("tree", Ben=holding("brooch")), "Hurt Ben", "because of Brooch"),
    (lambda: arriving("tree", Ana=who(damage=12)), "Hurt Ana", "you die"),
    (lambda: drawing("blessing"), "Choose Ben", "no damage to heal"),
    (lambda: drawing("bat", Ben=holding("talisman")), "Choose Ben", "because of Talisman"),
    (lambda: drawing("prediction", Ben=openly("wight")), "Ask Ben", "already"),
    (lambda: drawing("slap", Ben=openly("wight")), "Ask Ben", "nothing will happen"),
    (lambda: drawing("slap", Cy=SHIELDED), "Ask Cy", "shield"),
    (lambda: opening("Ana: roll", "dice: 4 3"), "Go to the Stone Circle", "nothing to take"),
    (lambda: opening("Ana: roll", "dice: 4 3", edition=NO_GREEN), "Go to Oxana's Hut", "no card"),
    (
        lambda: arriving("circle", options={"optional_locations": True}),
        "Use the location", "nothing to take",
    ),
    (lambda: creatures.position(sea=[]), "Hunt in the empty Sea", "run out of cards"),
    (lambda: creatures.position(Ana=has("catapult")), "Play Cat-a-pult", "spent for nothing"),
    (lambda: creatures.position(Ana=has("turnado", "sea-1")), "Play Turnado", "Fewer than two"),
    (lambda: creatures.position(Ana=has("sea-thief", "sea-1")), "Play Sea thief", "No other park"),
    (lambda: creatures.position(2), "Park closed + Park closed", "the second"),
    (
        lambda: creatures.shown(
            "turnado", "air", "air", Ana=has("turnado", "sea-1", "sea-2"), Ben=has("sea-1")
        ),
        "Swap Ana's Sea 1 with Ben's Sea 1", "changes nothing",
    ),
]  # fmt: skip


@pytest.mark.parametrize(("game", "label", "words"), WARNED, ids=[case[1] for case in WARNED])
def test_a_move_that_reveals_or_does_nothing_says_so(game, label, words):
    assert words in offered(game())[label]


@pytest.mark.parametrize(
    ("game", "label"),
    [
        (lambda: opening(Ana=openly("george")), "Ability: 1 to 4 damage to Ben"),
        (lambda: after(), "Attack Ben"),
        (lambda: after(Ana=who("daniel"), Ben=who(damage=2)), "Attack Ben"),
        (lambda: arriving("tree", Ben=who(angel=True)), "Hurt Ben"),
        (lambda: drawing("slap"), "Ask Ben"),
        (lambda: drawing("slap", Ben=openly("unknown")), "Ask Ben"),
        (lambda: creatures.position(Ana=has("sea-thief"), Ben=has("sea-1")), "Play Sea thief"),
    ],
)
def test_a_move_that_may_work_has_no_warning(game, label):
    assert offered(game())[label] is None


def test_showing_a_character_to_the_asker_says_so():
    game = drawing("prediction").exactly("Ana: ask Ben")
    assert offered(game, "Ben") == {
        "Show your character": "This shows your character to Ana, and to nobody else."
    }


@pytest.mark.parametrize(
    ("card", "ben", "label"),
    [
        ("exorcism", who("wight"), "Take 2 damage"),
        ("greed", who("wight"), "Take 1 damage"),
        ("huddle", who("wight", damage=3), "Heal 1"),
        ("huddle", who("wight"), "Take 1 damage"),
        ("slap", SHIELDED, "Take no damage, thanks to your shield"),
    ],
)
def test_obeying_says_what_it_does_only_to_those_who_see_the_card(card, ben, label):
    game = drawing(card, Ben=ben).exactly("Ana: ask Ben")
    assert list(offered(game, "Ben")) == [label]
    for viewer in ("Cy", None):
        assert list(offered(game, "Ben", viewer)) == ["Do as the card says"]


@pytest.mark.parametrize("dice", ["3 3", "5 2"])
@pytest.mark.parametrize("character", ["wight", "werewolf"])
def test_every_victim_is_prompted_alike_after_a_hit_or_a_miss(dice, character):
    prompt = night.attacking(dice, Ben=who(character)).view().prompt
    assert prompt == "Ben: the attack on you is over. Carry on when you are ready."


@pytest.mark.parametrize("seed", range(4))
def test_in_play_a_move_is_said_to_reveal_exactly_when_it_does(seed):
    game, rng = hk.new_game("night", 8, seed=seed), Random(seed)
    match, renderer = game.autoplay()._match, renderer_of(GAMES["night"])
    replay = match.at(0)
    for line in match.lines:
        for seat, decision in replay.decisions.items():
            view, action = replay.view(game.players[seat]), rng.choice(decision.actions)
            assert sorted(map(str, renderer.order(view, seat, decision.actions))) == sorted(
                map(str, decision.actions)
            )
            trial = replay.copy()
            trial.apply(seat, action)
            reveals = any(
                event.kind == "reveal" and event.facts["who"] == view.viewer
                for event in trial.view().log[len(replay.view().log) :]
                if event.rule not in ("mirror", "daniel", "bryan")
            )
            assert (REVEALS in (renderer.warning(view, seat, action) or "")) == reveals
        replay.apply(*line)


def test_every_ability_has_a_label_that_only_those_who_know_the_character_see():
    for character, ability in ABILITIES.items():
        view = opening(Ana=who(character)).view("Ana")
        move = Move(view, 0, ("ability", 1 if ability.target else "robe"))
        assert move.ability_label().startswith("Ability: ")
    assert "Ability: back Ben instead" in offered(opening(Ana=who("agnes")))
    assert "Use your ability" in offered(opening(Ana=who("agnes")), viewer=None)


def test_the_tree_offers_hurting_yourself_last_and_idle_healing_just_before():
    assert list(offered(arriving("tree", Cy=who(damage=1)))) == [
        "Hurt Ben", "Hurt Cy", "Hurt Di", "Heal Cy", "Heal Ana", "Heal Ben", "Heal Di", "Hurt Ana",
    ]  # fmt: skip


@pytest.mark.parametrize(("damage", "place"), [(0, 3), (9, 0)])
def test_first_aid_on_yourself_comes_last_when_it_hurts(damage, place):
    assert list(offered(drawing("first-aid", Ana=who(damage=damage)))).index("Choose Ana") == place


def test_a_move_against_your_own_park_comes_last():
    troll = creatures.shown("sea", "air", "air", sea=["sea-troll"])
    assert list(offered(troll))[-1] == "Put it in Ana's park"
    assert next(iter(offered(creatures.shown("air", "sea", "air"), "Ben"))).endswith("Ben's park")
    fling = creatures.shown(
        "catapult", "air", "air", Ana=has("catapult", "sea-1"), Ben=has("sea-2")
    )
    assert list(offered(fling)) == ["Fling Ben's Sea 2", "Fling Ana's Sea 1"]


def test_a_pick_of_two_cards_names_them_in_three_short_lines():
    hand = has("park-closed", "catapult", "plains-thief", "forest-thief")
    labels = list(offered(creatures.position(2, Ana=hand, plains=[], air=[])))
    assert {"Forest + Forest", "Sea + Park closed", "Sea + Empty Air"} <= set(labels)
    assert max(len(wrap(label, 12)) for label in labels) <= 3


def test_hunting_an_empty_area_says_so_and_comes_last():
    game = creatures.position(forest=[], Ana=has("catapult"))
    assert list(offered(game))[-2:] == ["Play Cat-a-pult", "Hunt in the empty Forest"]
    duel = creatures.position(2, forest=[])
    assert list(offered(duel))[-1] == "Empty Forest + Empty Forest"
    first_tap = renderer_of(GAMES["creatures"]).spot_name(duel.view("Ana"), "area:forest")
    assert first_tap == "Hunt in the empty Forest"


def spotlight(game, viewer="Ana"):
    view = game.view(viewer)
    return Markup(renderer_of(GAMES[view.game]).spotlight(view) or "").striptags()


def test_the_roll_to_move_is_never_shown_for_a_pending_attack():
    game = opening("Ana: roll", "dice: 6 4", Ben=who(at="tree"))
    assert "rolls 6 and 4, which makes 10" in spotlight(game)
    assert spotlight(game.exactly("Ana: attack Ben")) == ""
    assert "rolls 3 and 1 for the attack" in spotlight(game.exactly("dice: 3 1"))


def test_the_compass_shows_both_of_its_rolls():
    shown = spotlight(opening("Ana: roll", "dice: 6 4", "dice: 1 1", Ana=holding("compass")))
    assert "makes 10" in shown
    assert "makes 2" in shown


def test_the_card_in_play_is_shown_to_those_who_may_read_it():
    game = drawing("slap").exactly("Ana: ask Ben")
    assert "Slap" in spotlight(game, "Ben")
    assert spotlight(game, "Cy") == ""
    assert "Sea 1" in spotlight(creatures.shown("sea", "air", "air"))
