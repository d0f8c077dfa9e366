"""The contract holds for any edition of Shadow Hunters, under any house rules.

That deduction never rules out the truth in them is tested beside deduction.
"""

from functools import cache

import pytest

import huntkit as hk
from huntkit.kernel.games.night import SPEC
from huntkit.widgets.toolkit.picture import as_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract import test_contract as contract
from tests.contract.games import THOROUGH, guarded_game, random_game, some_steps
from tests.contract.random_night import random_variant
from tests.contract.test_words import Reader
from tests.contract.twins import first_leak

each_edition = pytest.mark.parametrize("seed", range(120 if THOROUGH else 6))


def players(seed):
    return 3 + seed % 6


@cache
def played(seed):
    return random_game("night", players(seed), seed, **random_variant(seed, players(seed)))


@each_edition
def test_the_contract_holds(seed, tmp_path):
    game = played(seed)
    assert game.over
    contract.test_cards_are_conserved(game)
    contract.test_every_listed_line_is_accepted(game)
    contract.test_every_other_line_is_refused_with_a_rule_and_changes_nothing(game)
    contract.test_every_view_is_json_and_every_event_cites_real_rules(game)
    contract.test_a_saved_game_continues_identically(game, tmp_path)
    Reader().read(game)


@each_edition
def test_twins_hold(seed):
    game = guarded_game("night", players(seed), seed, **random_variant(seed, players(seed)))
    assert first_leak(game, "Ben") is None


@each_edition
def test_the_file_that_is_saved_means_the_same(seed, tmp_path):
    edition = played(seed).view().setup.edition
    hk.save_edition(edition, tmp_path / "saved.toml")
    assert hk.load_edition(tmp_path / "saved.toml") == edition


@each_edition
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_bots_play_it_to_the_end(seed, bot):
    start = hk.new_game("night", players(seed), seed=seed, **random_variant(seed, players(seed)))
    assert start.autoplay(bot).over


@each_edition
def test_it_can_be_shown_and_its_names_stay_text(seed):
    game, renderer = played(seed), renderer_of(SPEC)
    view = game.view("Ben")
    shown = [renderer.recap(view, view.log), renderer.ending(view), as_svg(renderer, view)]
    shown += [renderer.rule_face(view.setup, rule) for rule in view.setup.narrator.rules]
    assert any("&lt;b&gt;=1+1 {x}" in html for html in shown)
    assert not any("<b>=1" in html for html in shown)
    assert len(game.history("Ben"))
    for sheet in (SPEC.reference.player_aid, SPEC.reference.teachers_sheet):
        assert sheet(view.setup).sections


@each_edition
def test_every_move_has_a_label(seed):
    game, renderer = played(seed), renderer_of(SPEC)
    for now in map(game.at, some_steps(game, 40)):
        for seat, decision in now._match.decisions.items():
            view = now.view(now.players[seat])
            for action in renderer.order(view, seat, decision.actions):
                label = renderer.label(view, seat, action)
                assert label
                assert "None" not in label + (renderer.warning(view, seat, action) or "")
