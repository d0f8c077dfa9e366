"""Every chart, measured in a browser with the most players and long names."""

from functools import cache

import pytest

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.charts import figures
from huntkit.widgets.charts.history import history_chart
from huntkit.widgets.games.creatures import network as cards
from huntkit.widgets.games.night import network as locations
from huntkit.widgets.games.night.deduction_chart import deduction_chart
from tests.kernel.games.night.rules.built_in import CASTS

NAMES = [
    "Maximiliane Wolkenstein", "Maximiliane Wolkenberg", "Bartholomew Featherstonehaugh",
    "Wilhelmina " * 4 + "Womm", "Anastasia-Konstantina", "Christopher Columbus", "Gwendolyn", "Jo",
]  # fmt: skip
PHONE, SIDE_COLUMN, WIDE = (355, None), (420, 300), (1100, None)

FAULTS = """async ([figure, width]) => {
    const plot = document.querySelector("#plot");
    figure.layout.width = width;
    await Plotly.newPlot(plot, figure);
    const frame = plot.querySelector("svg").getBoundingClientRect();
    const labels = [...plot.querySelectorAll("svg text")]
        .filter(text => text.textContent.trim() && text.getBoundingClientRect().width)
        .filter(text => getComputedStyle(text).opacity !== "0");
    // A slanted label's own corners count, and not those of the upright box around it.
    const corners = (text, inset) => {
        const {x, y, width, height} = text.getBBox(), matrix = text.getScreenCTM();
        const [top, bottom] = [y + inset, y + height - inset];
        return [[x, top], [x + width, top], [x + width, bottom], [x, bottom]]
            .map(point => new DOMPoint(...point).matrixTransform(matrix));
    };
    const parted = (one, other) => one.some((from, i) => {
        const to = one[(i + 1) % 4];
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        return other.every(p => dx * (p.y - from.y) <= dy * (p.x - from.x));
    });
    const faults = [], shapes = labels.map(text => corners(text, 1));
    labels.forEach((text, i) => {
        const within = text.closest(".legend")?.querySelector(".bg")
            ?? (text.closest(".scatterlayer") && plot.querySelector(".nsewdrag"));
        const outside = box => shapes[i].some(({x, y}) =>
            x < box.left - 1 || x > box.right + 1 || y < box.top - 1 || y > box.bottom + 1);
        if (outside(frame) || (within && outside(within.getBoundingClientRect())))
            faults.push(`clipped: ${text.textContent}`);
        labels.slice(0, i).forEach((other, j) => {
            if (!parted(shapes[i], shapes[j]) && !parted(shapes[j], shapes[i]))
                faults.push(`overlap: ${text.textContent} / ${other.textContent}`);
        });
    });
    return labels.length ? faults : ["no labels"];
}"""


def wordy_edition(game):
    ids = [*LOCATIONS, *FACTIONS, *CASTS["all"]] if game == "night" else ["forest", "sea", "air"]
    names = {id_: f"The Most Wonderful {id_.title()} of Them All" for id_ in ids}
    return hk.load_edition({"game": game, "names": names})


def crowd(place, edition=None):
    players = {name: {"at": place, "equipment": ["compass"] * (name == NAMES[0])} for name in NAMES}
    board = [list(LOCATIONS)[first : first + 2] for first in (0, 2, 4)]
    position = {"players": players, "board": board}
    return hk.Game(stage(GAMES["night"].rulebook, position, edition)).view()


@cache
def charts_of_the_table():
    night = hk.new_game("night", NAMES, seed=2, edition=wordy_edition("night")).autoplay("casual")
    plain = hk.new_game("night", NAMES, seed=3).autoplay("casual")
    creatures = hk.new_game("creatures", NAMES[:5], seed=4, edition=wordy_edition("creatures"))
    parks, middle = creatures.autoplay("random").view(), plain.at(len(plain.moves) // 3)
    branches = [(f"Branch {number}", 10, middle.view()) for number in (1, 2)]
    return {
        "damage": history_chart(GAMES["night"], night.view(hk.EVERYTHING)),
        "branches": history_chart(GAMES["night"], plain.view(hk.EVERYTHING), branches),
        "score": history_chart(GAMES["creatures"], parks),
        "locations": locations.chart(middle.view(), locations.FIRST_LAYERS),
        "all layers": locations.chart(night.at(150).view(), locations.LAYERS),
        **{place: locations.chart(crowd(place), locations.FIRST_LAYERS) for place in LOCATIONS},
        "from above": locations.chart(crowd("fountain", wordy_edition("night")), ["next"]),
        "cards": cards.chart(parks, cards.LAYERS),
        "deduction": deduction_chart(night.view(NAMES[3]), NAMES[3:4]),
    }


@cache
def charts_of_notebooks():
    """These are never told their width, so one layout must do for every screen."""
    game = hk.new_game("night", NAMES, seed=2, edition=wordy_edition("night")).autoplay("random")
    parks = hk.new_game("creatures", NAMES[:5], seed=4).autoplay("random").at(100)
    study = hk.simulate("night", games=12, players=NAMES, bots="random", seed=1)
    attacks = {"Unarmed": hk.attack_odds(), "Axe": hk.attack_odds(equipment="axe")}
    return {
        "attacks": hk.plot_odds(attacks),
        "moves": hk.plot_odds(hk.move_odds(game.at(60))),
        "kills": hk.plot_odds(hk.attacks_to_kill()),
        "decks": hk.plot_odds(hk.deck_odds(game)),
        "catches": hk.plot_odds(hk.catch_values(parks)),
        "hunt": hk.plot_odds(hk.hunting_equilibrium([10, 3, 2, 1], players=2)),
        **{topic: study.plot(topic) for topic in ("seat", "character", "cards", "steps")},
    }


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 1200, "height": 900}) as opened:
        opened.set_content('<body style="margin:0"><div id="plot"></div>')
        opened.add_script_tag(content=figures.plotly_script())
        yield opened


def faults(page, charts, width, height, *, dark):
    shown = {
        name: figures.for_screen(chart, dark=dark, width=width, height=height)
        for name, chart in charts.items()
    }
    return {name: f for name in shown if (f := page.evaluate(FAULTS, [shown[name], width]))}


@pytest.mark.parametrize(("box", "dark"), [(PHONE, False), (SIDE_COLUMN, True), (WIDE, False)])
def test_no_label_of_a_tables_chart_is_clipped_or_overlaps_another(page, box, dark):
    assert faults(page, charts_of_the_table(), *box, dark=dark) == {}


@pytest.mark.parametrize(("box", "dark"), [(PHONE, True), (WIDE, False)])
def test_no_label_of_odds_or_of_a_study_is_clipped_or_overlaps_another(page, box, dark):
    assert faults(page, charts_of_notebooks(), *box, dark=dark) == {}


def test_nor_is_one_in_the_figures_of_a_game_that_a_notebook_shows(page):
    game = hk.new_game("night", NAMES, seed=3).autoplay("casual").at(150)
    parks = hk.new_game("creatures", NAMES[:5], seed=4).autoplay("random")
    plots = (hk.plot_damage, hk.plot_locations, hk.plot_deduction)
    charts = {plot.__name__: plot(game, NAMES[0]) for plot in plots}
    charts |= {plot.__name__: plot(parks) for plot in (hk.plot_score, hk.plot_cards)}
    assert faults(page, charts, 700, None, dark=False) == {}


def test_the_tables_charts_fit_a_side_column():
    for chart in charts_of_the_table().values():
        assert figures.for_screen(chart, dark=False, width=420)["layout"]["height"] <= 300


def test_the_measuring_finds_what_is_clipped_and_what_overlaps(page):
    words = {"type": "scatter", "mode": "text", "x": [0, 0], "y": [0, 0], "text": ["one", "two"]}
    chart = figures.figure([words], "")
    chart["layout"]["title"]["text"] = "far too long " * 20
    found = faults(page, {"bad": chart}, *PHONE, dark=False)["bad"]
    assert "overlap: two / one" in found
    assert any(fault.startswith("clipped: far too long") for fault in found)
