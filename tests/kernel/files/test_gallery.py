"""The gallery of rulings."""

import pytest

import huntkit as hk
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.gallery import rulings
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.widgets.toolkit.renderer import renderer_of

RULINGS = {
    f"{game} {id_}": ruling
    for game in ("night", "creatures")
    for id_, ruling in rulings(renderer_of(GAMES[game]).form.gallery, find_rulebook).items()
}


@pytest.mark.parametrize("name", RULINGS)
def test_a_ruling_is_explained_and_holds(name):
    scenario = RULINGS[name].scenario
    assert scenario.title
    assert scenario.about
    assert scenario.expect
    assert failures(scenario.play(), scenario.expect) == []


@pytest.mark.parametrize("name", [name for name in RULINGS if RULINGS[name].other])
def test_the_other_reading_holds_and_differs(name):
    ours, other = RULINGS[name].scenario, RULINGS[name].other.scenario
    assert failures(other.play(), other.expect) == []
    assert failures(other.play(), ours.expect) or failures(ours.play(), other.expect)
    assert (other.title, other.about) != (ours.title, ours.about)


def test_every_option_for_a_disputed_ruling_can_be_switched():
    switched = {ruling.option for ruling in RULINGS.values() if ruling.other}
    assert switched >= {"rosary", "bat_heals", "vampire_heals", "counterattack", "charles_needs"}


def test_every_disputed_rule_is_in_the_gallery():
    rules, gallery = hk.rules("night"), hk.gallery("night")
    assert set(gallery.index[gallery.disputed]) == set(rules.index[rules.disputed])
    assert list(gallery.columns) == ["title", "about", "grade", "disputed"]


def test_a_ruling_opens_as_a_game():
    assert hk.gallery("night", "Charles").winners == ["Ana"]
    with pytest.raises(hk.HuntkitError, match="Did you mean 'charles'"):
        hk.gallery("night", "charls")
