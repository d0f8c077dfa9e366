"""The contract holds for any edition of Lost Creatures."""

from collections import Counter
from functools import cache

import pytest

import huntkit as hk
from huntkit.kernel.analysis.sample import sample
from huntkit.kernel.games.creatures import SPEC
from huntkit.kernel.games.creatures.deduction.piles import unseen
from huntkit.kernel.games.creatures.rules.cards import KINDS
from huntkit.widgets.toolkit.picture import as_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract import test_contract as contract
from tests.contract.games import THOROUGH, random_start, some_steps, steps
from tests.contract.random_creatures import random_edition
from tests.contract.test_words import Reader
from tests.contract.twins import first_leak

SEEDS = range(200 if THOROUGH else 8)
each_edition = pytest.mark.parametrize("seed", SEEDS)


def start(seed):
    return random_start("creatures", 2 + seed % 4, seed, edition=random_edition(seed))


@cache
def played(seed):
    return start(seed).autoplay("random")


def test_the_games_use_a_new_card_of_every_kind():
    used = set()
    for game in map(played, SEEDS):
        cited = {event.rule for event in game.log()}
        used |= {card.does for card in game.view().setup.edition.own_specials if card.id in cited}
    assert used == set(KINDS)


@each_edition
def test_the_contract_holds(seed, tmp_path):
    game = played(seed)
    assert game.over
    contract.test_cards_are_conserved(game)
    contract.test_every_listed_line_is_accepted(game)
    contract.test_every_other_line_is_refused_with_a_rule_and_changes_nothing(game)
    contract.test_every_view_is_json_and_every_event_cites_real_rules(game)
    contract.test_a_saved_game_continues_identically(game, tmp_path)
    assert first_leak(game, "Ben") is None
    Reader().read(game)


@each_edition
def test_the_file_that_is_saved_means_the_same(seed, tmp_path):
    edition = hk.load_edition(random_edition(seed))
    hk.save_edition(edition, tmp_path / "saved.toml")
    assert hk.load_edition(tmp_path / "saved.toml") == edition


@each_edition
def test_the_true_piles_stay_possible(seed):
    for now in steps(played(seed)):
        own, wanderers, gaps = unseen(now.view())
        piles = now._match.state.piles
        strangers = {area: Counter(pile) - Counter(own[area]) for area, pile in piles.items()}
        assert {area: cards.total() for area, cards in strangers.items()} == gaps
        assert sum(strangers.values(), Counter()) == Counter(wanderers)
    for step in some_steps(played(seed), 3):
        view = played(seed).at(step).view("Ben")
        assert sample(view, SPEC.determinize, seed).view("Ben").table == view.table


@each_edition
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_bots_play_it_to_the_end(seed, bot):
    game = start(seed).autoplay(bot)
    assert game.over
    assert not game.stalled


@each_edition
def test_it_can_be_shown_and_its_names_stay_text(seed):
    game, renderer = played(seed), renderer_of(SPEC)
    view = game.view("Ben")
    shown = [renderer.recap(view, view.log), renderer.ending(view), as_svg(renderer, view)]
    shown += [renderer.rule_face(view.setup, rule) for rule in view.setup.narrator.rules]
    assert not any("<b>=1" in html for html in shown)
    assert len(game.history("Ben"))
    for sheet in (SPEC.reference.player_aid, SPEC.reference.teachers_sheet):
        assert sheet(view.setup).sections
