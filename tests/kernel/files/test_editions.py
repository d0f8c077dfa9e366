"""Editions: what they change, and that odd ones either play or are refused."""

import pickle
import re

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES


def creatures(**keys):
    return hk.load_edition({"game": "creatures", **keys})


def night(**keys):
    return hk.load_edition({"game": "night", **keys})


def added(name, area="forest", value=5, **more):
    return {"name": name, "area": area, "value": value, **more}


def piles(edition, seed=1):
    game = hk.new_game("creatures", 3, seed=seed, edition=edition)
    return {a.id: [a.showing, *a.pile] for a in game.view(hk.EVERYTHING).table.areas}


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_the_template_is_the_built_in_edition(game, tmp_path):
    hk.save_edition(game, tmp_path / "template.toml")
    assert hk.load_edition(tmp_path / "template.toml") == GAMES[game].rulebook.edition


def test_an_unchanged_name_still_follows_the_rule_set(tmp_path):
    path = tmp_path / "mine.toml"
    hk.save_edition("night", path)
    path.write_text(path.read_text().replace('"Cemetery"', '"Graveyard"'))
    names = hk.new_game("night", seed=1, rules="classic", edition=path).view().setup.names
    assert (names["cemetery"], names["hut"]) == ("Graveyard", "Hermit's Cabin")


def test_a_pile_holds_what_the_edition_lists():
    edition = creatures(
        piles={"sea": [7, -2, 7]},
        copies={"sea-troll": 2, "sea-thief": 0, "catapult": 0, "turnado": 0},
        creatures=[added("Kraken", "sea", count=2)],
    )
    assert sorted(piles(edition)["sea"]) == [
        "sea-7", "sea-7", "sea-kraken", "sea-kraken", "sea-minus-2", "sea-troll", "sea-troll",
    ]  # fmt: skip


def test_editions_that_mean_the_same_are_equal_and_deal_alike():
    one = creatures(
        creatures=[added("Yeti", "air", count=2), added("Imp's Cat")], piles={"sea": [1, 2]}
    )
    other = creatures(
        Piles={"Blue": ["2", 1.0]},
        CREATURES=[added("Yeti", "pink"), added(" Imp’s  Cat"), added("Yeti", "AIR", "5,0")],
        troll="−10",
        names={"forest": "Forest", "sea-1": "Sea 1"},
    )
    assert one == other == pickle.loads(pickle.dumps(one))
    assert hash(one) == hash(other)
    assert piles(one) == piles(other) != piles(None)


def test_a_file_can_use_the_names_that_it_gives():
    by_name = creatures(names={"air": "Sky"}, piles={"Sky": [1]}, copies={"Sky thief": 1})
    assert by_name == creatures(names={"air": "Sky"}, piles={"air": [1]}, copies={"air-thief": 1})
    assert night(names={"bob": "Rob"}, limits={"Rob": 9}).limits["bob"] == 9


@pytest.mark.parametrize(
    ("name", "id_"),
    [
        ("Moss Dragon", "forest-moss-dragon"),
        ("Forest Elk", "forest-elk"),
        ("龍", "forest-龍"),
        ("हाथी", "forest-हाथी"),
        ("🦄", "forest-creature"),
        ("Troll", "forest-troll-2"),
        ("thief", "forest-thief-2"),
        ("3", "forest-3-2"),
        ('A: "b" + <c>', "forest-a-b-c"),
        ("Ben", "forest-ben"),
        ("{who}", "forest-who"),
    ],
)
def test_an_added_creature_has_an_id_that_works_in_moves(name, id_, tmp_path):
    path = tmp_path / "scenario.toml"
    quoted = name.replace('"', '\\"')
    path.write_text(
        f"""game = "creatures"
        moves = ["Ana: play catapult", "Ben: hunt sea", "Cy: hunt sea"]
        edition.creatures = [{{ name = "{quoted}", area = "forest", value = 5 }}]
        players.Ana.hand = ["catapult"]
        players.Ben.park = ["{quoted}", "forest-3"]
        players.Cy = {{}}""",
        encoding="utf-8",
    )
    game = hk.load(path)
    assert game.view().table.players[1].score == 8
    assert ("Ben", id_) in [move.args for move in game.legal_moves("Ana")]
    game.play(f"Ana: fling Ben {id_}")
    assert game.view().table.players[1].park == ("forest-3",)
    assert any(name in event.text for event in game.log())
    game.save(path)
    assert hk.load(path).view().table == game.view().table


def test_one_name_in_two_areas_is_two_creatures():
    edition = creatures(creatures=[added("Dragon", "sea"), added("Dragon", "air", 2)])
    names = hk.new_game("creatures", edition=edition).view().setup.names
    assert (names["sea-dragon"], names["air-dragon"]) == ("Dragon (Sea)", "Dragon (Air)")


ODD = {
    "no cards": lambda: night(copies=dict.fromkeys(GAMES["night"].rulebook.edition.copies, 0)),
    "many cards": lambda: night(copies=dict.fromkeys(GAMES["night"].rulebook.edition.copies, 9)),
    "frail": lambda: night(limits=dict.fromkeys(GAMES["night"].rulebook.edition.limits, 1)),
    "swapped factions": lambda: night(names={"hunter": "Vampires", "shadow": "Werewolves"}),
    "tiny piles": lambda: creatures(piles={"forest": [1], "sea": [-1], "plains": [0], "air": [9]}),
    "no specials": lambda: creatures(
        copies=dict.fromkeys([*GAMES["creatures"].rulebook.edition.copies, "sea-troll"], 0)
    ),
    "named": lambda: creatures(names={"air": "Sky", "sea-10": "Whale", "thief": "rogue"}, troll=4),
}


@pytest.mark.parametrize("odd", ODD)
def test_an_odd_edition_plays_to_the_end_and_is_saved_with_its_game(odd, tmp_path):
    edition = ODD[odd]()
    for seed, players in enumerate(GAMES[edition.game].rulebook.player_counts):
        game = hk.new_game(edition.game, players, seed=seed, edition=edition).autoplay("random")
        assert game.over
        game.save(tmp_path / "game.toml")
        loaded = hk.load(tmp_path / "game.toml")
        assert loaded.view().setup.edition == edition
        assert loaded.view(hk.EVERYTHING).to_dict() == game.view(hk.EVERYTHING).to_dict()
    hk.save_edition(edition, tmp_path / "edition.toml")
    assert hk.load_edition(tmp_path / "edition.toml") == edition


def test_first_aid_kills_a_character_whose_limit_is_below_seven(tmp_path):
    path = tmp_path / "scenario.toml"
    path.write_text(
        """game = "night"
        phase = "location"
        edition.limits.allie = 5
        moves = ["draw: first-aid", "Ana: target Ben"]
        players = { Ana.at = "chapel", Ben.character = "allie", Cy = {}, Di = {}, Ed = {} }"""
    )
    ben = hk.load(path).view().table.players[1]
    assert (ben.alive, ben.damage) == (False, 5)


@pytest.mark.parametrize(
    ("read", "keys", "message"),
    [
        (night, {"limit": {}}, "'limit' is not a known key. Did you mean 'limits'?"),
        (night, {"names": {"Oxanas Hutt": "x"}}, "Did you mean 'hut'?"),
        (night, {"limits": {"bob": 0}}, "limits.bob: 0 is not a whole number from 1 to 50"),
        (night, {"copies": {"axe": 10**9}}, "copies.axe: 1000000000 is not a whole number"),
        (night, {"names": {"axe": "Knife"}}, "names.axe: 'Knife' would name both axe and knife"),
        (night, {"names": {"axe": "tree"}}, "would name both axe and tree"),
        (night, {"names": {"tree": "Church"}}, "would name both tree and chapel"),
        (night, {"names": {"axe": "X", "bat": "x"}}, "would name both"),
        (night, {"names": {"axe": "--"}}, "names.axe: '--' is no name"),
        (night, {"names": {"hut": "a", "Oxana's Hut": "b"}}, "'hut' is given twice"),
        (creatures, {"names": {"forest": "Sea"}}, "would name both forest and sea"),
        (creatures, {"creatures": [added("Cat-a-pult")]}, "entry 1: 'Cat-a-pult' would name both"),
        (creatures, {"creatures": [added("Sea 3")]}, "and sea-3"),
        (creatures, {"creatures": [added("A"), added("a", value=1)]}, "worth 1 here, but 5 in"),
        (creatures, {"creatures": [added("A", "forrest")]}, "Did you mean 'forest'?"),
        (creatures, {"creatures": [added("A", value=2.5)]}, "entry 1, value: 2.5 is not a whole"),
        (creatures, {"creatures": [added("A" * 61)]}, "at most 60 characters"),
        (creatures, {"creatures": [added("A", colour=1)]}, "'colour' is not a known key"),
        (creatures, {"creatures": [added("A", count=100)] * 2}, "from 0 to 100"),
        (creatures, {"piles": {"sea": [1] * 2000}}, "at most 2,000 cards"),
        (creatures, {"piles": {"sea": []}}, "piles.sea: no creature lives here"),
        (creatures, {"copies": {"sea-3": 1}}, "in piles.sea"),
        (creatures, {"copies": {"park-closed": 3}}, "Give 5 times the number"),
        (creatures, {"format": 3, "future": 1}, "format 3, which is newer"),
    ],
)
def test_a_wrong_edition_is_refused_with_its_cause(read, keys, message):
    with pytest.raises(hk.HuntkitError, match=re.escape(message)):
        read(**keys)


@pytest.mark.parametrize("edition", [night(), 3, ["x"], hk.Edition("creatures", {}), "no.csv"])
def test_what_is_no_edition_of_the_game_is_refused(edition):
    with pytest.raises(hk.HuntkitError):
        hk.new_game("creatures", edition=edition)


def test_a_template_is_not_written_over_a_sheet(tmp_path):
    with pytest.raises(hk.HuntkitError, match=r"End the name in \.toml"):
        hk.save_edition("creatures", tmp_path / "mine.csv")
