"""The creature creator, used as a browser would."""

import huntkit as hk
from huntkit._editions import edition_from
from huntkit.widgets.games.creatures.creator import Creator
from huntkit.widgets.hosts.notebook import PageWidget
from tests.widgets.driver import Driver


def creator(edition=None):
    played = []
    return Driver(PageWidget(Creator(edition, played.append))), played


def added(edition):
    return [(c.name, c.area, c.value, c.copies) for c in edition.creatures if c.name]


def test_what_is_typed_is_previewed_saved_and_played():
    page, played = creator(hk.load_edition({"game": "creatures", "troll": -3}))
    page.click("Name", "<b>Kraken</b>")
    page.click("Area: Sea")
    page.click("Value", "2.0")
    assert "sea-b-kraken-b" not in page.text
    assert "counts as a 2 in the set 1 2 3" in page.text
    assert "<b>Kraken" not in page.html
    page.click("Add another")
    page.click("Name", "Imp")
    page.click("Copies", "3")
    page.click("Save edition")
    page.click("Play with these")
    assert played == [edition_from(page.downloads[0][1].encode(), page.downloads[0][0])]
    assert added(played[0]) == [("Imp", "forest", 5, 3), ("<b>Kraken</b>", "sea", 2, 1)]
    assert played[0].creature["sea-troll"].value == -3


def test_a_wrong_creature_is_explained_and_cannot_be_played():
    page, played = creator()
    page.click("Name", "Turnado")
    assert "Name: another card has this name." in page.text
    page.click("Play with these")
    assert played == []
    page.click("Remove this one")
    page.click("Play with these")
    assert added(played[0]) == []


def test_a_wrong_number_is_explained_beside_its_field():
    page, _ = creator()
    page.click("Copies", "lots")
    (mend,) = page.elements("hk-mend")
    assert mend["text"].startswith("Copies: 'lots' is not a whole number")
    assert page.control("count")["parent"]["parent"] is mend["parent"]


def test_a_sheet_joins_the_creatures_so_far_and_each_can_be_changed():
    page, played = creator()
    page.click("Name", "Imp")
    page.upload("Open an edition or sheet", "ours.csv", b"name;area;value\nRoc;pink;7")
    page.click("creature 2")
    page.click("Value", "−1")
    page.upload("Open an edition or sheet", "night.toml", b'game = "night"')
    assert "night.toml: game: 'night' is not" in page.text
    page.click("Play with these")
    assert added(played[0]) == [("Imp", "forest", 5, 1), ("Roc", "air", -1, 1)]


def test_removing_a_creature_and_opening_a_file_over_it_can_be_undone():
    page, played = creator(hk.load_edition({"game": "creatures", "troll": -3}))
    page.click("Name", "Imp")
    page.click("Remove this one")
    page.click("Undo")
    page.upload("Open an edition or sheet", "ours.csv", b"name;area;value\nImp;forest;9")
    page.click("Play with these")
    page.click("Undo")
    page.click("Play with these")
    assert list(map(added, played)) == [[("Imp", "forest", 9, 1)], [("Imp", "forest", 5, 1)]]
    assert played[1].creature["sea-troll"].value == -3
