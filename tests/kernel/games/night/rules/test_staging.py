"""Typed positions: their defaults, and what is refused."""

import pytest

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.kernel.core.staged import Staged
from tests.kernel.games.night.rules.built_in import FACTION_OF
from tests.kernel.games.night.rules.positions import DEAD, after, holding, who


def test_a_position_needs_only_its_players():
    state = Staged("night", players=6).view().table
    assert state.board == ("hut", "fountain", "chapel", "cemetery", "tree", "circle")
    assert (state.turn, state.phase) == ("Ana", "opening")
    assert {(p.at, p.damage, p.revealed, p.alive) for p in state.players} == {
        (None, 0, False, True)
    }


def test_the_staged_dead_are_revealed_at_their_limit_and_did_not_die_first():
    game = after(Ed=who("daniel", **DEAD))
    assert (game["Ed"].revealed, game["Ed"].damage, game.over) == (True, 13, False)


@pytest.mark.parametrize("seed", range(5))
def test_open_characters_are_dealt_to_fit_the_position(seed):
    players = {"Ana": {"damage": 13}, "Ben": {"character": "bob"}, "Cy": {}, "Di": {}, "Ed": {}}
    state = Staged("night", players=players, seed=seed).state
    assert state.players[0].limit == 14
    assert [FACTION_OF[player.character] for player in state.players].count("neutral") == 1


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"weather": "fog"}, "'weather' is not a known key"),
        ({"Ana": {"damge": 3}}, "Did you mean 'damage'"),
        ({"Ana": who(at="castle")}, "players.Ana.at: 'castle' is not a known location"),
        ({"Ana": holding("sword")}, "'sword' is not a known card"),
        ({"Ana": holding("axe"), "discards": ["axe"]}, "holds only 1 of 'axe'"),
        ({"discards": ["bat"] * 4}, "holds only 3 of 'bat'"),
        ({"Ana": holding("bat")}, "'bat' is not equipment"),
        ({"Ana": who("emi"), "Ben": who("emi")}, "holds one 'emi'"),
        ({"Ana": who("emi"), "Ben": who("fuka"), "Cy": who("ellen")}, "the deal for 4"),
        ({"Ana": who("bob"), "players": 4}, "the deal for 4"),
        ({"options": {"cast": "base"}}, "not in the chosen cast"),
        ({"Ana": who(damage=14)}, "dies at their limit"),
        ({"Ana": who(damage=-1)}, "not a whole number"),
        ({"Ben": who(alive=False)}, "the dead are off the board"),
        ({"Ben": holding("axe", **DEAD)}, "hold nothing"),
        ({"Ben": who(damage=3, **DEAD)}, "the dead are at their limit"),
        ({"Ben": who(revealed=False, **DEAD)}, "dying or using an ability reveals"),
        ({"Ana": who("emi", ability_used=True)}, "no once-a-game ability"),
        ({"Ben": DEAD, "Di": DEAD}, "goal is already met"),
        ({"Ana": who("david", "robe", "spear", "rosary")}, "goal is already met"),
        ({"Ben": DEAD, "turn": "Ben"}, "Ben is dead"),
        ({"turn": "Zed"}, "'Zed' is not in this game"),
        ({"phase": "location", "Ana": who(at="")}, "at no location"),
        ({"board": [["hut", "hut"], ["chapel", "cemetery"], ["tree", "circle"]]}, "three pairs"),
        ({"board": [["hut", "fountain", "chapel"], ["cemetery", "tree", "circle"]]}, "three pairs"),
        ({"round": 3, "options": {"max_rounds": 2}}, "round: 3"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(keys, reason):
    with pytest.raises(hk.HuntkitError, match=reason):
        after(**keys)


def test_the_opening_oracle_can_be_staged_at_any_table():
    game = hk.Game(stage(NIGHT, {"players": 4, "phase": "oracle"}))
    game.roll()
    assert (len(game.moves), game.to_move) == (4, ["Ben"])
