"""What holds for every game at every player count. Secrets are in `test_twins.py`."""

import json
import os
import pickle
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from tests.contract import games
from tests.contract.games import (
    REFEREES,
    TABLES,
    THOROUGH,
    grammatical_lines,
    legal_lines,
    question,
    some_steps,
    steps,
)

random_game = cache(games.random_game)


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def game(request):
    """A finished game. Tests share it, so they play only on copies."""
    return random_game(*request.param)


def state(game):
    return game.moves, game.view(hk.EVERYTHING), legal_lines(game), game.chance


def assert_refused(game, line):
    with pytest.raises(hk.IllegalMove) as refused:
        game.play(line)
    assert not isinstance(refused.value, hk.UnreadableMove)
    assert refused.value.rule in game._match.setup.narrator.rules
    assert game.why_not(line) == hk.Refusal(refused.value.rule, refused.value.text)


def test_every_game_in_the_kit_is_under_contract():
    assert set(GAMES) == set(REFEREES)


def test_cards_are_conserved(game):
    setup = game._match.setup
    referee = REFEREES[setup.rulebook.id]
    for now in steps(game):
        assert referee.cards(now._match.state) == referee.boxed(setup)


def test_a_game_waits_for_players_or_for_chance_or_is_over(game):
    for now in steps(game):
        assert [bool(now.to_move), bool(now.chance), now.over].count(True) == 1
        assert now.to_move == [name for name in now.players if now.legal_moves(name)]
        assert now.chance is None or sum(now.chance.values()) == 1
    assert game.winners or game.stalled


def test_every_listed_line_is_accepted(game):
    for now in steps(game):
        lines = legal_lines(now)
        assert len(set(lines)) == len(lines)
        for line in lines if THOROUGH else Random(len(now.moves)).sample(lines, min(3, len(lines))):
            branch = hk.Game(now._match.copy())
            branch.play(line, roll=False)
            assert branch._match.setup.notation.write(branch._match.lines[-1]) == line


def test_every_other_line_is_refused_with_a_rule_and_changes_nothing(game):
    asked, rng, write = Counter(), Random(0), game._match.setup.notation.write
    for now in steps(game):
        asked[question(now)] += 1
        if asked[question(now)] > (10 if THOROUGH else 1):
            continue
        before, legal = state(now), legal_lines(now)
        seats = {*list(now._match.decisions)[:1], rng.randrange(len(now.players))}
        for line in map(write, grammatical_lines(now, seats, rng, most=8 if THOROUGH else 1)):
            if line not in legal:
                assert_refused(now, line)
        assert state(now) == before
    assert state(now) == state(game)


def test_a_move_is_refused_from_the_wrong_seat_twice_and_after_the_end(game):
    write, lines = game._match.setup.notation.write, game._match.lines
    for now, line in zip(steps(game), lines, strict=False):
        count, match = len(now._match.lines), now._match
        repeats = lines[count - 1 : count] if count and lines[count - 1][0] is not None else []
        waiting = [seat for seat in range(len(now.players)) if seat not in match.decisions]
        strangers = [(seat, line[1]) for seat in waiting[:1] if line[0] is not None]
        for seat, action in repeats + strangers:
            if seat in waiting and (THOROUGH or count % 4 == 0):
                assert_refused(now, write((seat, action)))
    assert {game.why_not(line).rule for line in game.moves} == {"end"}


def test_a_saved_game_continues_identically(game, tmp_path):
    for step in some_steps(game, 3):
        game.at(step).save(tmp_path / "saved.toml")
        loaded = hk.load(tmp_path / "saved.toml")
        assert state(loaded) == state(game.at(step))
        assert state(loaded.autoplay("random")) == state(game)


def test_going_back_gives_the_game_as_it_was_and_continues_identically(game):
    game.log(hk.EVERYTHING)
    resumed = some_steps(game, 4)
    for step, now in enumerate(steps(game)):
        back = game.at(step)
        assert (back.view(hk.EVERYTHING).table, back._match.step) == (
            now.view(hk.EVERYTHING).table,
            now._match.step,
        )
        if step in resumed:
            assert state(back) == state(now) == state(pickle.loads(pickle.dumps(now)))
            assert state(back.autoplay("random")) == state(game)
            back.rewind(step)
            assert state(back) == state(now)


def test_every_view_is_json_and_every_event_cites_real_rules(game):
    rules = game._match.setup.narrator.rules
    for viewer in (None, game.players[-1], hk.EVERYTHING):
        as_dict = game.view(viewer).to_dict()
        assert json.loads(json.dumps(as_dict)) == as_dict
        assert {rule for event in game.log(viewer) for rule in event.rules} <= set(rules)


_PRINT_GAMES = """
import json
from huntkit.kernel.games.registry import GAMES
from tests.contract.games import DARE, TABLES, random_game
GAMES["dare"] = DARE
games = [random_game(*table) for table in TABLES]
print(json.dumps([(game.moves, game.view(game.players[0]).to_dict()) for game in games]))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_another_process(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-c", _PRINT_GAMES],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
    )
    ours = [random_game(*table) for table in TABLES]
    assert json.loads(printed) == [[g.moves, g.view(g.players[0]).to_dict()] for g in ours]
