"""Twins look the same to their viewer, and the check fails when a leak is planted."""

from dataclasses import replace
from itertools import chain

import pytest

import huntkit as hk
from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Decision
from huntkit.kernel.games.creatures.rules import seen as creatures_seen
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.night.rules import offers, oracle
from huntkit.kernel.games.night.rules import seen as night_seen
from tests.contract.games import TABLES, THOROUGH, guarded_game, some_steps
from tests.contract.twins import first_leak, twins

_VIEWS = [
    (game, players, viewer)
    for game, players in TABLES
    for viewer in ((None, "Ben") if THOROUGH else (None if players % 3 == 0 else "Ben",))
]


@pytest.mark.parametrize(("kind", "players", "viewer"), _VIEWS)
def test_twins_look_the_same(kind, players, viewer):
    game = guarded_game(kind, players)
    assert first_leak(game, viewer, closely_at=some_steps(game, 3)) is None


@pytest.mark.parametrize(("kind", "other_start"), [("night", 0.5), ("creatures", 0.5), ("dare", 0)])
def test_twins_do_differ_in_their_secrets(kind, other_start):
    starts, lines, seeds = [], [], []
    for real, twin in chain(*(twins(guarded_game(kind, 4, seed), "Ben") for seed in (0, 1))):
        starts.append(real.view(hk.EVERYTHING).first_table != twin.view(hk.EVERYTHING).first_table)
        lines.append(real._match.lines != twin._match.lines)
        seeds.append(real._match.luck.seed != twin._match.luck.seed)
    assert sum(starts) >= other_start * len(starts)
    assert sum(lines) >= 0.1 * len(lines)
    assert all(seeds)


def wrap(monkeypatch, owner, name, change):
    """Pass what a function gives, and then its arguments, through `change`."""
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: change(original(*a, **k), *a))


def limit_in_the_view(monkeypatch):
    wrap(monkeypatch, night_seen, "_player", lambda seen, p, _: seen._replace(limit=p.limit))


def green_discards_face_up(monkeypatch):
    def face_up(seen, state, deck, _):
        return seen._replace(discards=tuple(state.discards[deck]))

    wrap(monkeypatch, night_seen, "_deck", face_up)


def card_as_the_events_rule(monkeypatch):
    wrap(monkeypatch, Fact, "seen_from", lambda seen, fact, _: seen._replace(rule=fact.rule))


def secret_events_told_to_all(monkeypatch):
    monkeypatch.setattr(Fact, "seen_from", lambda fact, _: fact)


def only_shadows_offered_a_reaction(monkeypatch):
    reactions = offers._reactions

    def of_shadows(state):
        return reactions(state) if state.players[state.attacked[0]].faction == "shadow" else ()

    monkeypatch.setattr(offers, "_reactions", of_shadows)


def question_tells_the_true_answer(monkeypatch):
    def telling(seat, moves, *args, **keys):
        return replace(Decision(seat, moves, *args, **keys), about=moves[0][0])

    monkeypatch.setattr(oracle, "Decision", telling)


def pile_order_in_the_view(monkeypatch):
    def with_pile(seen, state, area, _):
        return seen._replace(pile=tuple(state.piles[area]))

    wrap(monkeypatch, creatures_seen, "_area", with_pile)


def pick_shown_early(monkeypatch):
    def with_pick(seen, state, player, _):
        return seen._replace(pick=cards_of(player.pick or ()))

    wrap(monkeypatch, creatures_seen, "_player", with_pick)


def lines_of_the_turn_unmasked(monkeypatch):
    def unmasked(view, match, *_):
        return replace(view, turn_lines=tuple(match.lines[match.turn_starts[-1] :]))

    wrap(monkeypatch, Match, "view", unmasked)


def seed_in_the_repr(monkeypatch):
    wrap(monkeypatch, hk.Game, "__repr__", lambda text, game: f"{text} {game._match.luck.seed}")


def teachers_picture_in_the_notebook(monkeypatch):
    wrap(
        monkeypatch,
        hk.Game,
        "_repr_html_",
        lambda html, game: html + repr(game.view(hk.EVERYTHING)),
    )


def teachers_chart(monkeypatch):
    plot = hk.plot_damage
    monkeypatch.setitem(vars(hk), "plot_damage", lambda game, viewer: plot(game, hk.EVERYTHING))


@pytest.mark.parametrize(
    ("plant", "kind", "output"),
    [
        (limit_in_the_view, "night", "view"),
        (green_discards_face_up, "night", "view"),
        (card_as_the_events_rule, "night", "view"),
        (secret_events_told_to_all, "dare", "view"),
        (only_shadows_offered_a_reaction, "night", "to_move"),
        (question_tells_the_true_answer, "night", "view"),
        (pile_order_in_the_view, "creatures", "view"),
        (pick_shown_early, "creatures", "view"),
        (lines_of_the_turn_unmasked, "creatures", "view"),
        (seed_in_the_repr, "creatures", "repr"),
        (teachers_picture_in_the_notebook, "night", "notebook"),
        (teachers_chart, "night", "plot_damage"),
    ],
)
def test_a_planted_leak_is_found(plant, kind, output, monkeypatch):
    plant(monkeypatch)
    closely_at = () if output in ("view", "repr", "to_move") else (20,)
    leaks = (first_leak(guarded_game(kind, 4, seed), "Ben", closely_at) for seed in range(3))
    _, outputs = next(filter(None, leaks))
    assert output in outputs
