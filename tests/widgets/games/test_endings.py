"""The end says why the game ended, and why each player won or lost."""

import pytest

import huntkit as hk
from huntkit.kernel.games.night.rules.definition_keys import GOALS
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.games.night.ending import WORDS
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract.test_words import corpus
from tests.kernel.games.creatures.rules import positions as creatures
from tests.kernel.games.night.rules import positions as night
from tests.widgets.games.reading import lines_of

who, DEAD, has = night.who, night.DEAD, creatures.has


def ending(game, viewer=None):
    view = game.view(viewer)
    return lines_of(renderer_of(GAMES[view.game]).ending(view))


def last_vampire_dies(**keys):
    return night.attacking("4 1", Ben=who("wight", damage=13), Di=DEAD, **keys)


@pytest.mark.parametrize("kind", ["night", "creatures"])
def test_every_ending_has_its_cause_and_a_reason_for_each_player_with_the_viewer_first(kind):
    for game in corpus(kind):
        view = game.view("Ben")
        if not view.over:
            continue
        cause, *lines = ending(game, "Ben")
        assert "game" in cause
        fates = dict(line.split(": ", 1) for line in lines)
        assert (next(iter(fates)), set(fates)) == ("Ben", set(view.players))
        for name, fate in fates.items():
            assert ("Won " in fate or "Won:" in fate or "Shares" in fate) == (name in view.winners)


def test_every_way_to_win_and_every_goal_has_its_words():
    events = GAMES["night"].rulebook.catalogue["events"]
    assert set(WORDS["won"]) == {kind for kind in events if kind.startswith("win-")}
    assert {*GOALS, "equipment-of"} <= set(WORDS["needed"])


def test_a_loser_is_told_who_stood_in_the_way():
    assert ending(last_vampire_dies(), "Di") == [
        "*You lost.* The game ended because all Vampires are dead.",
        "Di: Valkyrie (Vampires) Lost: needed all Werewolves dead, but Ana and Cy survived.",
        "Ana: George (Werewolves) Won: all Vampires are dead.",
        "Cy: Franklin (Werewolves) Won with Ana.",
        "Ben: Wight (Vampires) Lost with Di.",
    ]


@pytest.mark.parametrize(
    ("ed", "reason"),
    [
        (who("bob", "axe", "robe"), "needed 5 equipment cards, and held 2."),
        (who("bob", **DEAD), "needed to be alive with 5 equipment cards."),
        (who("david", "axe", "robe"), "and held 1."),
        (who("allie", **DEAD), "needed to be alive at the end."),
        (who("agnes"), "a win by Di, who lost."),
        (who("agnes", ability_used=True), "Won by backing Ana, who won."),
        (who("catherine"), "last two alive, or to die first."),
    ],
)
def test_a_human_is_told_how_their_own_goal_went(ed, reason):
    assert ending(last_vampire_dies(Ed=ed), "Ed")[1].endswith(reason)


def test_a_stalled_game_blames_nobody():
    game = hk.new_game("night", 4, seed=1, max_rounds=1).autoplay()
    cause, *lines = ending(game, "Ana")
    assert cause == "The game stopped because round 1 was the last one allowed."
    assert all(line.endswith("Nobody wins a game that is stopped.") for line in lines)


def test_a_losing_park_is_told_where_the_winner_gained_most():
    game = creatures.position(
        4, forest=[], sea=[], air=[],
        Ana=has("sea-1", "sea-2", "sea-3", "air-3"),
        Ben=has("air-1", "air-2", "air-2"),
        Cy=has("forest-1", "forest-2", "forest-3", "forest-troll"),
        Di=has("plains-1", "plains-2", "plains-3"),
    )  # fmt: skip
    assert ending(game, "Cy") == [
        "*You lost.* At most one area still has cards, so the game is over.",
        "Cy: *0 points* · Lost to Ana by 13. The biggest gap is in minus points: −10 against 0.",
        "Ana: *13 points* · Won with the most points.",
        "Di: *10 points* · Lost to Ana by 3. "
        "The biggest gap is in creatures outside sets: 0 against 3.",
        "Ben: *5 points* · Lost to Ana by 8. The biggest gap is in sets: 0 against 10.",
    ]
