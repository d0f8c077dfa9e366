"""The companion's rounds, parks and winners are the engine's."""

from collections import Counter
from functools import cache

import pytest

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.notes import Notes, saved_notes
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.creatures.companion.notes import FORMAT, UNKNOWN, Round
from huntkit.kernel.games.creatures.companion.settling import choice_of
from huntkit.kernel.games.creatures.companion.table import table_of
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.registry import notes_from
from tests.contract.games import THOROUGH
from tests.kernel.games.creatures import real_table

SEEDS = range(600 if THOROUGH else 20)
NOT_SETTLED = {"round", "pick", "refill", "end", "short-game", "score", "winner", "tie"}


@cache
def played(seed):
    game = real_table.played(seed)
    return game, game.view().setup, real_table.rounds_of(game)


def table(setup, *rounds):
    return table_of(Notes(setup, rounds))


def noted(seen):
    choices = tuple(choice_of(*move) for move in seen.moves)
    return Round(showing=tuple(seen.showing.values()), picks=tuple(seen.picks), choices=choices)


def last_round(game):
    empty = real_table.empty_areas(game)
    return Round(showing=tuple(None if area in empty else UNKNOWN for area in AREAS))


def test_the_games_reach_every_outcome():
    kinds = {fact.kind for seed in SEEDS for seen in played(seed)[2] for fact in seen.events}
    hunts = "lone-hunter noise scared-away empty-area duel-majority duel-standoff duel-scared"
    specials = "fling swap steal declined unused no-target caught-special park-closed duel-closed"
    assert kinds >= {*hunts.split(), *specials.split()}


@pytest.mark.parametrize("seed", SEEDS)
def test_rounds_and_winners_are_the_engines(seed):
    (game, setup, rounds), notes = played(seed), []
    for seen in rounds:
        notes.append(noted(seen))
        now = table(setup, *notes)
        found = [(h.key, h.facts) for h in now.settlement.happenings if h.key not in NOT_SETTLED]
        assert found == [(f.kind, f.facts) for f in seen.events if f.kind not in NOT_SETTLED]
        assert list(map(Counter, now.parks)) == seen.parks
        assert (now.settlement.question, now.settlement.winners, now.unfinished) == (None, (), ())
    end = table(setup, *notes, last_round(game))
    assert end.settlement.winners == tuple(game.winners)
    assert end.scores[-1] == tuple(player.score for player in game.view().table.players)
    saved = saved_notes(Notes(setup, end.rounds), FORMAT)
    assert notes_from(parse_toml(saved.encode(), "")).entries == end.rounds


@pytest.mark.parametrize("seed", SEEDS)
def test_it_is_enough_to_answer_what_it_asks(seed):
    (_, setup, rounds), notes = played(seed), []
    for seen in rounds:
        note, moves = Round(picks=tuple(seen.picks)), iter(seen.moves)
        while question := (now := table(setup, *notes, note)).settlement.question:
            assert all(happening.text(setup) for happening in now.settlement.happenings)
            if question in AREAS:
                showing = dict(zip(AREAS, note.showing, strict=True))
                showing[question] = seen.showing[question]
                note = note._replace(showing=tuple(showing.values()))
            else:
                decision, action = next(moves)
                assert (question.seat, question.actions) == (decision.seat, decision.actions)
                note = note._replace(choices=(*note.choices, choice_of(question, action)))
        assert list(map(Counter, now.parks)) == seen.parks
        notes.append(note)


def typed(*notes, **keys):
    return notes_from({"game": "creatures", "players": 3, "notes": list(notes), **keys})


PICKS = {"Ana": "sea", "Ben": "air", "Cy": "park-closed"}
CATCHES = {
    "showing": {"sea": 3, "air": -4},
    "picks": PICKS,
    "choices": [
        {"who": "Ana", "card": "Sea 3", "parks": ["Ana"]},
        {"who": "Ben", "card": "air-minus-4", "parks": ["Ana"]},
    ],
}


@pytest.mark.parametrize("order", [["Ana", "Ben", "Cy"], ["Cy", "Ben", "Ana"]])
def test_choices_outlast_a_change_of_the_pet_order(order):
    assert table_of(typed(CATCHES, options={"pet_order": order})).scores[-1] == (-1, 0, 0)


def test_a_choice_against_the_rules_is_not_played():
    into_closed = [{"who": "Ana", "card": "sea-3", "parks": ["Cy"]}]
    now = table_of(typed(CATCHES | {"choices": into_closed}, {}))
    assert (now.parks, now.unfinished) == (((), (), ()), (1,))


def test_the_round_limit_ends_the_game():
    assert table_of(typed(CATCHES, options={"max_rounds": 1})).settlement.winners == ("Ben", "Cy")


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ({"showing": {"sea": "air-3"}}, "showing.sea: 'air-3' cannot turn up"),
        ({"showing": {"sea": "park-closed"}}, "cannot turn up"),
        ({"picks": {"Ana": "sea"}}, "picks: name every player once"),
        ({"picks": PICKS | {"Ana": ["sea", "air"]}}, "picks.Ana: too many cards"),
        ({"before": [{"who": "Ana", "card": "turnado"}]}, "'turnado' is not a known creature"),
        ({"after": [{"who": "Ana"}]}, "after: the key `card` is missing"),
    ],
)
def test_a_note_that_cannot_be_is_refused_with_its_place(note, cause):
    with pytest.raises(SetupError, match=f"note 2: .*{cause}"):
        typed({}, note)
