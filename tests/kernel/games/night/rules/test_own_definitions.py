"""Cards and characters that an edition defines: how they play, read and are refused."""

import re

import pytest

import huntkit as hk
from huntkit.kernel.games.night.rules.edition import EDITION
from tests.kernel.games.night.rules.positions import (
    DEAD,
    after,
    attacking,
    damages,
    drawing,
    edition,
    holding,
    opening,
    who,
)


def event(*effects, **more):
    return edition(cards={"own": {"deck": "red", "effects": list(effects)}, **more})


def person(faction="hunter", **keys):
    return edition(characters={"own": {"faction": faction, "limit": 9, **keys}})


def green(**oracle):
    return edition(cards={"own": {"deck": "green", "oracle": oracle}})


@pytest.mark.parametrize(
    ("whom", "damage"),
    [
        ("self", [3, 0, 0, 0]),
        ("others", [0, 3, 3, 3]),
        ("all", [3, 3, 3, 3]),
        ("region", [0, 3, 0, 0]),
    ],
)
def test_an_effect_rolls_once_for_all_whom_it_touches(whom, damage):
    own = event({"do": "damage", "who": whom, "amount": "d4"})
    assert damages(drawing("own", "dice: 3", Ana=holding("handgun"), edition=own)) == damage


def test_a_card_resolves_whole_before_anyone_dies():
    own = event(
        {"do": "damage", "who": "other", "amount": 9}, {"do": "heal", "who": "other", "amount": 1}
    )
    ben = drawing("own", "Ana: target Ben", Ben=who("wight", damage=10), edition=own).state.players[
        1
    ]
    assert (ben.alive, ben.damage) == (True, 13)


def test_a_card_is_no_attack_and_its_drawer_takes_the_loot():
    own = event({"do": "damage", "who": "other", "amount": 4})
    ben = who("wight", "robe", damage=10, angel=True)
    assert (
        drawing("own", "Ana: target Ben", Ben=ben, edition=own).why_not("Ana: loot Ben robe")
        is None
    )


def test_a_card_can_reveal_steal_and_give_another_turn():
    own = event({"do": "reveal", "who": "other"}, {"do": "steal"}, {"do": "extra-turn"})
    game = drawing(
        "own", "Ana: target Ben", "Ana: steal Cy axe", "Ana: end", Cy=holding("axe"), edition=own
    )
    ana, ben, *_ = game.state.players
    assert (ben.revealed, ana.equipment, game.to_move) == (True, ("axe",), ["Ana"])


def test_equipment_can_be_immune_to_a_new_card_which_is_then_cited():
    ward = {"deck": "blue", "equipment": {"immune": ["own"]}}
    own = event({"do": "damage", "who": "others", "amount": 2}, ward=ward)
    game = drawing("own", Ben=holding("ward"), edition=own)
    assert damages(game) == [0, 0, 2, 2]
    assert "Ben takes no damage from Own, thanks to Ward." in map(str, game.log())


def test_a_card_like_the_handgun_has_its_range_and_is_cited_in_the_refusal():
    game = after(Ana=holding("crossbow"), edition=edition(cards={"crossbow": {"like": "handgun"}}))
    assert game.why_not("Ana: attack Cy") is None
    assert game.why_not("Ana: attack Ben").rule == "crossbow"


def test_a_card_like_the_guardian_angel_is_named_in_the_arithmetic():
    own = edition(cards={"halo": {"like": "guardian-angel"}})
    lines = ("Ana: end", "Ben: roll", "dice: 4 2", "draw: brooch", "Ben: attack Ana", "dice: 4 1")
    assert "(difference 3, Halo −3)" in drawing("halo", *lines, edition=own).log()[-1].text


def test_a_copy_has_one_card_and_a_built_in_id_changes_key_by_key():
    own = edition(cards={"leech": {"like": "bat"}, "goblin": {"deck": "blue"}})
    assert (own.copies["leech"], own.decks["blue"].count("goblin")) == (1, 2)


@pytest.mark.parametrize(("before", "after_"), [(5, 2), (1, 0), (0, 3)])
def test_a_green_card_heals_its_amount_or_does_it_as_damage(before, after_):
    game = drawing(
        "own",
        "Ana: ask Ben",
        "Ben: obey",
        Ben=who(damage=before),
        edition=green(do="heal", amount=3),
    )
    assert damages(game)[1] == after_


@pytest.mark.parametrize(
    ("character", "answer"), [("vampire", "obey"), ("wight", "nothing"), ("fuka", "nothing")]
)
def test_all_of_a_green_cards_conditions_must_hold(character, answer):
    own = green(do="show", factions=["shadow"], limit_at_most=13)
    game = drawing("own", "Ana: ask Ben", Ben=who(character), edition=own).at(2)
    assert [move.verb for move in game.legal_moves("Ben")] == [answer]


def test_an_ability_for_each_turn_comes_back_in_another_players_turn():
    own = person(
        ability={"when": "any-offer", "uses": "each-turn", "effects": [{"do": "heal", "amount": 1}]}
    )
    game = after("Ana: ability", Ana=who("own", damage=5), edition=own)
    assert game.why_not("Ana: ability").rule == "own"
    game = game.then(
        "Ana: end", "Ben: roll", "dice: 4 2", "draw: brooch", "Ben: attack Ana", "dice: 1 1"
    )
    assert damages(game.then("Ana: ability"))[0] == 3


def test_an_extra_turn_is_not_offered_in_another_players_turn():
    own = person(ability={"when": "any-offer", "effects": [{"do": "extra-turn"}]})
    assert attacking("1 1", Ben=who("own"), edition=own).why_not("Ben: ability").rule == "own"


@pytest.mark.parametrize(
    ("keys", "damage"),
    [({}, 3), ({"revealed": True}, 2), ({"revealed": True, "silenced": True}, 3)],
)
def test_an_always_on_ability_works_while_revealed(keys, damage):
    own = person(ability={"always": {"armour": 1}})
    assert damages(attacking("4 1", Ben=who("own", **keys), edition=own))[1] == damage


def test_a_character_borrows_an_ability_and_a_goal():
    own = person("neutral", ability="Franklin", goal="bob").characters["own"]
    assert (own.ability, own.goal) == (
        EDITION.characters["franklin"].ability,
        EDITION.characters["bob"].goal,
    )


def test_a_character_like_another_has_its_own_initial():
    own = edition(characters={"anton": {"like": "wight"}})
    assert drawing("chocolate", Ana=who("anton"), edition=own).why_not("Ana: accept") is None


def test_kills_by_any_means_add_up():
    own = person("neutral", goal=[{"kills": 2}])
    others = {"Ben": who("wight", damage=13), "Cy": who("emi", **DEAD), "edition": own}
    assert not drawing("flare", Ana=who("own"), **others).over
    assert drawing("flare", Ana=who("own", kills=1), **others).winners == ["Ana"]


def test_surviving_wins_as_the_round_begins():
    game = after(Ed=who("own"), turn="Ed", edition=person("neutral", goal=[{"survives": 3}]))
    assert not game.over
    assert game.then("Ed: end").winners == ["Ed"]


def test_neighbours_who_back_each_other_win_nothing_by_it():
    own = edition(characters={"twin": {"like": "agnes"}})
    last = {"Ben": who("wight", damage=13), "Di": who("vampire", **DEAD), "edition": own}
    game = attacking("4 1", Ed=who("agnes", ability_used=True), Flo=who("twin"), **last)
    assert game.winners == ["Ana", "Cy"]


def test_endless_extra_turns_end_as_stalled():
    again = {"effects": [{"do": "extra-turn", "amount": 9}]}
    copies = dict.fromkeys(EDITION.cards, 0)
    own = edition(copies=copies, cards={"again": {"deck": "red", **again}})

    def peaceful(view, moves, rng):
        return next(
            (move for move in moves if move.verb in ("end", "heal")),
            moves[-1 if moves[0].verb == "draw" else 0],
        )

    game = hk.new_game("night", 4, seed=0, edition=own).autoplay(peaceful)
    assert (game.stalled, game.log()[-1].kind) == (True, "stalled-turns")


def test_a_new_card_has_a_text_and_says_that_it_is_the_editions():
    own = event({"do": "damage", "who": "other", "amount": "d6"}, {"do": "heal", "amount": 1})
    rule = opening(edition=own).view().setup.narrator.rules["own"]
    assert rule.text == (
        "Choose another player. Roll the six-sided die. They take that much damage. "
        "You heal 1 of your damage."
    )
    assert (rule.section, "edition" in rule.source) == ("Red cards", True)


def test_only_definitions_make_format_2():
    assert (
        edition(
            cards={"bat": {"copies": 1, "name": "Moth"}}, characters={"emi": {"limit": 9}}
        ).format
        == 1
    )
    assert edition(characters={"emi": {"ability": {}}}).format == 2


HIT = {"do": "damage", "who": "other", "amount": 1}
RED = {"deck": "red", "effects": [HIT]}
HUNTER = {"faction": "hunter", "limit": 9}


def red(*effects):
    return {"cards": {"x": {"deck": "red", "effects": list(effects)}}}


@pytest.mark.parametrize(
    ("keys", "key", "words"),
    [
        (red({"do": "damge"}), "cards.x.effects[1].do", "Did you mean 'damage'"),
        (red(HIT, {"do": "heal"}), "cards.x.effects[2].amount", "missing. Add it"),
        (red(HIT | {"amount": "all"}), "cards.x.effects[1].amount", '"d4" or "d6"'),
        (red(HIT | {"amount": -1}), "cards.x.effects[1].amount", "from 1 to 99"),
        (red(HIT, HIT | {"who": "anyone"}), "cards.x.effects", "two targets"),
        (red({"do": "steal", "who": "other"}), "cards.x.effects[1].who", "takes no who"),
        (red(HIT, {"do": "blast", "amount": 1}), "cards.x.effects", "the only effect"),
        (red(), "cards.x.effects", "from 1 to 10"),
        ({"cards": {"x": {"deck": "red"}}}, "cards.x", "exactly one of"),
        ({"cards": {"x": RED | {"deck": "green"}}}, "cards.x.deck", "green cards have an `oracle`"),
        ({"cards": {"x": RED | {"colour": 1}}}, "cards.x", "not a known key"),
        (
            {"cards": {"x": {"deck": "red", "equipment": {"immune": ["slap"]}}}},
            "cards.x.equipment.immune",
            "blue or red",
        ),
        ({"cards": {"pass": RED}}, "cards.pass", "already uses the word"),
        ({"cards": {"church": RED}}, "cards.church", "already uses the word 'Church'"),
        ({"cards": {"emi": RED}}, "cards.emi", "already uses the word"),
        ({"cards": {"x": RED | {"name": "Bat"}}}, "cards.x.name", "would name both"),
        ({"cards": {"x": RED}, "characters": {"x": HUNTER}}, "characters.x", "already uses"),
        ({"cards": {"x": {"like": "y"}, "y": {"like": "x"}}}, "cards.y.like", "in a circle"),
        ({"cards": {"x": {"like": "handgn"}}}, "cards.x.like", "Did you mean 'handgun'"),
        ({"cards": {f"x{n}": RED for n in range(201)}}, "cards", "at most 200"),
        ({"characters": {f"x{n}": HUNTER for n in range(101)}}, "characters", "at most 100"),
        ({"characters": {"x": HUNTER | {"limit": 0}}}, "characters.x.limit", "from 1 to 50"),
        ({"characters": {"x": HUNTER | {"goal": "bob"}}}, "characters.x.goal", "only neutrals"),
        ({"characters": {"x": HUNTER | {"faction": "neutral"}}}, "characters.x.goal", "missing"),
        ({"characters": {"bob": {"goal": "emi"}}}, "characters.bob.goal", "neutral character"),
        (
            {"characters": {"bob": {"goal": [{"kills": 1, "alive": True}]}}},
            "characters.bob.goal[1]",
            "one key",
        ),
        (
            {"characters": {"emi": {"ability": {"always": {}, "when": "opening"}}}},
            "characters.emi.ability",
            "one kind",
        ),
        (
            {"characters": {"emi": {"limit": 9}}, "limits": {"emi": 8}},
            "characters.emi.limit",
            "only once",
        ),
    ],
)
def test_a_bad_definition_is_refused_with_its_key_cause_and_mend(keys, key, words):
    with pytest.raises(hk.HuntkitError, match=f"^{re.escape(key)}: .*{re.escape(words)}"):
        edition(**keys)
