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


def test_every_disputed_rule_is_in_the_gallery():
    rules, gallery = hk.rules("night"), hk.gallery("night")
    assert set(gallery.index[gallery.disputed]) == set(rules.index[rules.disputed])
    assert list(gallery.columns) == ["title", "about", "grade", "disputed"]


def test_a_ruling_opens_as_a_game():
    assert hk.gallery("night", "Charles").winners == ["Ana"]
    with pytest.raises(hk.HuntkitError, match="Did you mean 'charles'"):
        hk.gallery("night", "charls")
