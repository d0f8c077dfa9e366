import re

import pytest

import huntkit as hk
from huntkit.kernel.games.night.deduction.chances import deduce
from huntkit.kernel.games.night.deduction.reasons import reasons
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.session.roles import Teacher
from huntkit.widgets.games.night.deduction import DeductionTab
from huntkit.widgets.games.night.deduction_chart import percent
from huntkit.widgets.hosts.notebook import PageWidget
from huntkit.widgets.pages.table.page import TablePage
from tests.kernel.analysis.positions import CAST, night
from tests.kernel.games.night.rules.built_in import DECK_OF, FACTION_OF
from tests.widgets.driver import Driver


def tab(game, viewer):
    return Driver(
        PageWidget(TablePage(game._session, Teacher(viewer), tabs=lambda: [DeductionTab()]))
    )


def cell(driver, spot):
    return next(e for e in driver.elements("hk-cell") if e["data-spot"] == spot)


def test_a_cross_leads_to_its_evidence():
    driver = tab(night(players={"Di": {"damage": 10}}), "Ana")
    assert cell(driver, "3:bob")["title"] == "Di survived 10 damage."
    assert "out" not in cell(driver, "2:bob")["class"]
    driver.click("deduction", "3:bob")
    assert (
        "Di survived 10 damage." in driver.html.split('<li class="pointed">')[1].split("</li>")[0]
    )
    assert "Di is not Bob. Di survived 10 damage." in driver.elements("hk-pointed")[0]["text"]
    assert "Di" in driver.chart()["layout"]["annotations"][0]["text"]


def test_the_grid_follows_the_game():
    game = night(phase="location", players={"Ana": {"at": "hut"}})
    driver = tab(game, "Ana")
    for line in ("draw: spell", "Ana: ask Ben", "Ben: obey"):
        game.play(line, roll=False)
    assert "sure" in cell(driver, "1:shadow")["class"]
    assert all(reason.text in driver.text for reason in reasons(deduce(game.view("Ana")), "Ben"))


def test_twins_give_the_same_tab():
    one, other = (
        tab(night(), "Cy"),
        tab(night(cast={**CAST, "Ben": "george", "Di": "unknown"}), "Cy"),
    )
    assert one.html.split("hk-deduction")[1] == other.html.split("hk-deduction")[1]
    assert one.chart() == other.chart()


def test_the_teacher_has_nothing_to_deduce():
    driver = tab(night(), hk.EVERYTHING)
    assert "Look as a player" in driver.text
    assert not driver.elements("hk-cell")


@pytest.mark.parametrize("seed", range(4))
def test_the_grid_and_the_chart_show_names_and_no_ids(seed):
    ids = [*FACTION_OF, *FACTIONS, *DECK_OF, *LOCATIONS]
    names = {id_: f"N{number}" for number, id_ in enumerate(ids)}
    edition = hk.load_edition({"game": "night", "names": names})
    game = hk.new_game("night", 8, seed=seed, edition=edition).autoplay("random")
    game = game.at(len(game.moves) * 3 // 4)
    driver = tab(game, "Ana")
    shown = [driver.elements("hk-deduction")[0]["text"]]
    shown += [cell.get("title", "") for cell in driver.elements("hk-cell")]
    for band in hk.plot_deduction(game, "Ana").data:
        shown += [band.name, *(band.hovertext or ())]
    assert set(re.findall(r"[\w-]+", " ".join(shown).lower())) & set(ids) == set()


def test_a_name_stays_text():
    game = hk.new_game("night", ["<u>Ana", "Ben", "Cy"], seed=1).autoplay("random")
    assert "<u>" not in tab(game, "<u>Ana").html


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%")]
)
def test_only_certainty_reads_as_certain(chance, words):
    assert percent(chance) == words
