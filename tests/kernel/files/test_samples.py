"""Frozen files of each format. They are never rewritten: a new format adds samples of its own."""

from pathlib import Path

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.i18n import languages, speaking

SAMPLES = Path(__file__).parents[2] / "samples"


def test_a_scenario_still_holds():
    assert main(["check", str(SAMPLES / "scenario-1.toml")]) == 0
    mary_ann = hk.load(SAMPLES / "scenario-1.toml").view("Mary Ann").table.players[1]
    assert (mary_ann.damage, mary_ann.limit) == (5, 12)


@pytest.mark.parametrize(
    ("game", "moves", "winners"), [("night", 220, ["Ben", "Di"]), ("creatures", 191, ["Ben"])]
)
def test_a_saved_game_still_plays_to_its_end_with_its_edition(game, moves, winners):
    loaded = hk.load(SAMPLES / f"saved-{game}-1.toml")
    assert (len(loaded.moves), loaded.winners) == (moves, winners)
    assert loaded.view().setup.edition == hk.load_edition(SAMPLES / f"edition-{game}-1.toml")


def test_an_edition_of_shadow_hunters_still_means_the_same():
    edition = hk.load_edition(SAMPLES / "edition-night-1.toml")
    assert edition.names == {"hut": "Oxana's Café", "vampire": "Graf Zahn"}
    assert [edition.limits[id_] for id_ in ("allie", "ultra-soul", "bob")] == [9, 12, 10]
    assert [edition.copies[id_] for id_ in ("dynamite", "holy-water", "bat")] == [2, 0, 3]


def test_an_edition_of_lost_creatures_still_means_the_same():
    edition = hk.load_edition(SAMPLES / "edition-creatures-1.toml")
    assert edition.creature["sea-troll"] == ("sea-troll", "sea", -5, 2, "")
    assert edition.creature["plains-10"].copies == len(edition.starting_hand) == 2
    assert edition.creature["plains-minus-2"].value == -2


def test_cards_and_characters_of_shadow_hunters_still_mean_the_same():
    loaded = hk.load(SAMPLES / "saved-night-workshop-2.toml")
    view, edition = loaded.view(hk.EVERYTHING), hk.load_edition(SAMPLES / "edition-night-2.toml")
    assert view.setup.edition == edition
    assert (len(loaded.moves), loaded.winners) == (310, ["Cy", "Flo"])
    assert [player.damage for player in view.table.players] == [12, 12, 13, 13, 11, 10]
    dealt = hk.new_game("night", 6, seed=3, edition=edition, **view.setup.options)
    assert dealt.view(hk.EVERYTHING).first_table == view.first_table


def test_a_seed_deals_by_initial_as_it_always_has():
    view = hk.new_game("night", 8, seed=1, cast="by-initial").view(hk.EVERYTHING)
    assert [player.character for player in view.table.players] == [
        "george",
        "wight",
        "ultra-soul",
        "charles",
        "franklin",
        "ellen",
        "valkyrie",
        "bob",
    ]


def test_cards_and_sets_of_lost_creatures_still_mean_the_same():
    loaded = hk.load(SAMPLES / "saved-creatures-2.toml")
    view, edition = loaded.view(), hk.load_edition(SAMPLES / "edition-creatures-2.toml")
    assert (view.setup.edition, view.setup.options["optional_specials"]) == (edition, True)
    assert (len(loaded.moves), [player.score for player in view.table.players]) == (
        193,
        [39, 52, 36],
    )
    dealt = hk.new_game("creatures", 3, seed=16, edition=edition)
    assert dealt.view(hk.EVERYTHING).table == loaded.view(hk.EVERYTHING).first_table


@pytest.mark.parametrize(
    ("language", "names"),
    [("en", ["Old Mill", "Cemetery", "Hatchet"]), ("de", ["Alte Mühle", "Gottesacker", "Beil"])],
)
def test_names_by_language_still_mean_the_same(language, names):
    game = hk.new_game("night", 4, seed=1, edition=SAMPLES / "edition-languages-2.toml")
    with speaking(languages()[language]):
        assert [game.view().setup.names[id_] for id_ in ("hut", "cemetery", "hatchet")] == names


@pytest.mark.parametrize("file", ["creatures-1.csv", "creatures-1.xlsx", "creatures-german-1.csv"])
def test_a_sheet_still_means_the_same(file):
    edition = hk.load_edition(SAMPLES / file)
    assert [creature for creature in edition.creatures if creature.name] == [
        ("forest-moss-dragon", "forest", 5, 2, "Moss Dragon"),
        ("sea-nixe-dété", "sea", -4, 1, "Nixe d'Été"),
        ("plains-bison-greater", "plains", 10, 3, "Bison, Greater"),
    ]
