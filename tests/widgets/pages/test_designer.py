"""The designer, used as a browser would."""

from random import Random

import pytest

import huntkit as hk
from huntkit._editions import edition_from
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.pages.designer import playtest
from huntkit.widgets.pages.designer.page import Designer
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract.random_creatures import random_edition
from tests.contract.random_night import random_variant
from tests.widgets.driver import Driver


def bare(game, edition=None, play=print):
    spec = GAMES[game]
    return Designer(renderer_of(spec).workshop, read_setup(spec.rulebook, edition=edition), play)


def designer(game, *clicks):
    page = Driver(hk.designer(game))
    for click in clicks:
        page.click(*([click] if isinstance(click, str) else click))
    return page


def saved(page):
    page.click("Save")
    name, text = page.downloads[-1]
    return edition_from(text.encode(), name)


def added(edition):
    return [(c.name, c.area, c.value, c.copies) for c in edition.creatures if c.name]


def text_of(page, cls):
    return " ".join(element["text"] for element in page.elements(cls))


def test_a_card_is_drawn_as_it_is_typed_and_its_name_stays_text():
    page = designer("night", "New card", ("name", "<b>=1+1"), ("effects[1].amount", "5"))
    assert "<b>=1+1" in text_of(page, "hk-proof")
    assert "5 damage" in text_of(page, "hk-proof")
    page.click("copies", "2")
    page.click("Print")
    assert page.downloads[0][1].count("<h3>&lt;b&gt;=1+1</h3>") == 2
    assert "<b>=1" not in page.html
    assert saved(page).cards["card-1"].effects[0].amount == 5


@pytest.mark.parametrize(
    ("game", "add", "field", "typed", "words"),
    [
        ("night", "cards", "effects[1].amount", "0", "Amount: "),
        ("night", "cards", "name", "Dynamite", "Name: this name is taken."),
        ("night", "characters", "limit", "lots", "Dies at damage: 'lots'"),
        ("night", "characters", "initial", "12", "Letter: '12' is no initial"),
        ("creatures", "creatures", "count", "lots", "Copies: 'lots'"),
        ("creatures", "creatures", "name", "Turnado", "Name: this name is taken."),
        ("creatures", "sets", "values", "1 x", "Values, with spaces between them: 'x'"),
    ],
)
def test_a_mistake_stands_beside_its_field_until_it_is_undone(game, add, field, typed, words):
    page = designer(game, f"add {add}", (field, typed))
    (mend,) = page.elements("hk-mend")
    assert mend["text"].startswith(words)
    assert page.control(field)["parent"]["parent"] is mend["parent"]
    assert all(page.control(id_)["aria-disabled"] for id_ in ("play", "save", "try", "print"))
    page.click("House rules")
    assert "needs mending" in page.text
    page.click("Undo")
    assert not page.elements("bad")


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_whatever_is_clicked_makes_a_design_that_can_be_tried(game):
    page, rng = designer(game), Random(1)
    for table in renderer_of(GAMES[game]).workshop.tables:
        page.click(f"add {table}")
        for _ in range(40 if game == "night" else 5):
            fields = [
                e for e in page.elements()
                if "data-do" in e and within(e, "hk-easel") and not within(e, "hk-ticks")
                and e.get("type") != "text" and e["data-do"] != "remove"
            ]  # fmt: skip
            field = rng.choice(fields)
            entries = sum(e["parent"] is field for e in page.elements())
            page.click(field["data-do"], rng.randrange(entries or 2))
            assert not page.elements("bad"), page.text
        page.click("Try it")
        assert "Start over" in page.keys(), page.text
        page.click("pieces")


def within(element, cls):
    return bool(element) and (cls in element.get("class", "") or within(element["parent"], cls))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["night", "creatures"])
def test_any_edition_is_shown_and_saved_unchanged(game, seed):
    keys = random_variant(seed, 5)["edition"] if game == "night" else random_edition(seed)
    edition = keys if isinstance(keys, hk.Edition) else hk.load_edition({"game": game, **keys})
    page = Driver(hk.designer(edition=edition))
    for id_ in [e["data-do"] for e in page.elements() if e.get("data-do", "").startswith("piece ")]:
        page.click(id_)
        assert text_of(page, "hk-proof")
    assert saved(page) == edition


def test_a_new_card_is_about_to_be_drawn():
    page = designer("night", "New card", ("name", "Thunderbolt"), "Try it")
    match = trial_of(page)
    match.apply(*match.read("Ana: draw red"))
    match.run_on()
    assert "Thunderbolt" in " ".join(event.text for event in match.view().log)


def trial_of(page):
    return page.widget._holder.shown.page._table.session.match


@pytest.mark.parametrize(
    ("goal", "move"), [("Holding equipment", "steal"), ("Living to see a round", "end")]
)
def test_a_new_neutral_is_one_move_from_their_goal(goal, move):
    page = designer("night", "New character", "faction:neutral")
    page.select("goal[1].kind", goal)
    page.click("Try it")
    match = trial_of(page)
    legal = [(seat, one.action) for seat in range(5) for one in match.legal_moves(seat)]
    match.apply(*next((seat, action) for seat, action in legal if action[0] == move))
    match.run_on()
    assert "Ana" in match.state.winners


def test_a_house_rule_is_tried_where_it_matters():
    page = designer("night", "House rules")
    page.select("option vampire_heals", "Once for the attack")
    page.click("Try it")
    assert trial_of(page).state.players[0].damage == 9 - 2


def test_a_set_stays_chosen_when_it_moves_up_the_order():
    page = designer("creatures", "New set")
    page.select("place", "1")
    assert page.control("values")["value"] == "1 1"
    assert saved(page).sets[0].values == (1, 1)


def test_a_built_in_card_is_changed_and_put_back():
    page = designer("night")
    page.select("built-in", "Dynamite")
    page.click("copies", "3")
    assert saved(page).copies["dynamite"] == 3
    page.click("Put the built-in one back")
    assert saved(page) == GAMES["night"].rulebook.edition


def test_house_rules_are_saved_opened_and_played(tmp_path):
    page = designer("night", "New card", "House rules", ("option extra_life", "2"), "Save")
    name, text = page.downloads[0]
    (tmp_path / name).write_text(text)
    opened, start = designer("night"), Driver(hk.table())
    for other in (opened, start):
        other.upload("open", name, text.replace("players = 5", 'players = "5"').encode())
    pages = [opened, Driver(hk.designer(tmp_path / name))]
    for other in pages:
        other.click("Play with it")
    for other in (*pages, start):
        assert "with your design and its house rules" in other.text
        other.click("play")
        setup = other.widget.game.view().setup
        assert (setup.options["extra_life"], setup.names["card-1"]) == (2, "Card 1")


@pytest.mark.parametrize(
    ("game", "built_in", "like"), [("night", "axe", "knife"), ("creatures", "turnado", "catapult")]
)
def test_a_name_given_by_language_changes_only_in_the_readers(game, built_in, like):
    def edition(german):
        cards = {"mill": {"like": like, "name": {"en": "Mill", "de": german}}}
        return hk.load_edition({"game": game, "cards": cards, "names": {built_in: {"de": "Beil"}}})

    page = Driver(hk.designer(edition=edition("Mühle"), language="de"))
    page.click("piece cards mill")
    assert page.control("name")["value"] == "Mühle"
    page.click("name", "Wassermühle")
    page.click("save")
    assert edition_from(page.downloads[0][1].encode(), "ours.toml") == edition("Wassermühle")


def test_a_sheet_joins_the_creatures_so_far():
    page = designer("creatures", "New creature", ("name", "Imp"), "New set")
    page.upload("Open", "ours.csv", b"name;area;value\nRoc;pink;7")
    edition = saved(page)
    assert added(edition) == [("Imp", "forest", 5, 1), ("Roc", "air", 7, 1)]
    assert edition.sets[-1].values == (1, 1)


def test_the_creators_address_leads_to_the_designer():
    page = Driver(hk.table())
    page.visit("#creatures/creator")
    assert "New creature" in page.keys()


def test_a_playtest_says_what_changed_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(playtest, "GAMES", (10, 30))
    page = designer("creatures", "House rules", ("all_areas", "200"), "Playtest", "start", "Stop")
    assert "Nothing can be concluded" in page.text
    page.click("start")
    page.wait()
    assert "Top score: up from" in page.text
    assert "30 deals were played" in page.text
    page.click("Undo")
    assert "Top score" not in page.text


def test_a_playtest_shows_the_win_rates_though_they_have_not_clearly_changed(monkeypatch):
    monkeypatch.setattr(playtest, "GAMES", (10, 12))
    page = designer("night", "New card", ("copies", "9"), "Playtest", "start")
    page.wait()
    in_sight = page.text.partition("More figures")[0]
    assert "Vampires: from " in in_sight
    assert "Card 1: " in in_sight
    assert "too seldom" not in in_sight


def test_a_playtest_names_a_new_piece_that_came_up_too_seldom(monkeypatch):
    monkeypatch.setattr(playtest, "GAMES", (10, 12))
    page = designer("night", "New character", "Playtest", "start")
    page.wait()
    assert "Character 1 came up too seldom" in page.text


@pytest.mark.parametrize("way", ["quiz", "builder", "first-game"])
def test_the_start_pages_other_ways_follow_the_house_rules(way):
    page = designer("night", "House rules", ("option extra_life", "2"), "players:6")
    page.select("option deal", "My own choice")
    page.click("Play with it")
    page.click(way)
    if way == "quiz":
        assert "Extra life for everyone: 2" in page.text
    elif way == "builder":
        assert page.control("options.extra_life")["value"] == "2"
        assert "This position is allowed" in page.text
    else:
        assert page.widget.game.view().setup.options["extra_life"] == 2


def test_a_new_character_joins_a_chosen_cast_or_is_said_to_be_left_out():
    page = designer("night", "House rules")
    page.select("option cast", "My own choice")
    for id_ in ("pieces", "New card", "New character"):
        page.click(id_)
    assert "never dealt" not in page.text
    page.click("Undo")
    assert not page.elements("bad")
    page.click("House rules")
    page.select("option cast", "The ten of the base game")
    page.click("option extra_life", "2")
    page.click("pieces")
    page.click("New character")
    assert "never dealt" in page.text
    assert "includes the extra life" in page.text


def test_a_design_with_house_rules_is_no_edition_and_says_how_to_get_one():
    page = designer("night", "New card", "House rules", ("option extra_life", "2"))
    with pytest.raises(hk.HuntkitError, match="Save only the cards"):
        saved(page)


PANELS = {
    "start panel": (lambda: Driver(hk.table("night")), "option "),
    "designer": (lambda: designer("night", "House rules"), "option "),
    "builder": (lambda: Driver(hk.scenario_builder("night")), "options."),
}


@pytest.mark.parametrize("panel", PANELS)
def test_a_cast_and_a_deal_are_chosen_and_refused_beside_their_fields(panel):
    make, option = PANELS[panel]
    page = make()
    page.select(f"{option}cast", "My own choice")
    page.click(f"{option}cast none")
    assert text_of(page, "hk-mend").startswith("Characters: ")
    assert "`" not in text_of(page, "hk-mend")
    page.select(f"{option}cast", "All of them")
    page.select(f"{option}deal", "My own choice")
    page.select(f"{option}deal hunter", "3")
    assert text_of(page, "hk-mend").startswith("How many of each faction: ")
    page.select(f"{option}deal neutral", "0")
    assert not page.elements("hk-mend")
    page.click(f"{option}extra_life", "21")
    assert text_of(page, "hk-mend").startswith("Extra life for everyone: ")


def test_a_ruling_is_seen_under_both_readings():
    page = Driver(hk.scenario_builder("night", "rosary"))
    for reading, title in ((1, "The rosary takes all"), (0, "The rosary needs an attack")):
        page.click(f"reading:{reading}")
        assert title in page.text
        assert "All that the scenario expects holds." in page.text
