"""The green cards."""

import pytest

import huntkit as hk
from huntkit.kernel.games.night.rules.edition import EDITION
from tests.kernel.games.night.rules.positions import arriving, drawing, edition, holding, who

HUNTERS, SHADOWS, NEUTRALS = {"emi", "fuka"}, {"ultra-soul", "vampire"}, {"allie", "david"}


def asking(card, *lines, **keys):
    return drawing(card, "Ana: ask Ben", *lines, **keys)


def effects(card):
    """What a card does to the damage of those whom it names, among six sample characters."""
    games = {c: asking(card, Ben=who(c, damage=3)) for c in HUNTERS | SHADOWS | NEUTRALS}
    return {c: game["Ben"].damage - 3 for c, game in games.items() if "Ben: obey" in game.moves}


def story(game, viewer=None):
    return [(event.kind, event.rules, event.text, dict(event.facts)) for event in game.log(viewer)]


def test_oracle_goes_to_another_player_who_must_answer_truly():
    game = drawing("spell")
    assert game.choices("Ana") == {"ask Ben", "ask Cy", "ask Di"}
    assert game.at(1).why_not("Ana: ask Ana").rule == "oracle"
    assert game.exactly("Ana: ask Ben").choices("Ben") == {"obey"}
    assert game.rule_against("Ben: nothing") == "oracle"
    game = drawing("slap").exactly("Ana: ask Ben")
    assert (game.choices("Ben"), game.rule_against("Ben: obey")) == ({"nothing"}, "oracle")


def test_oracle_is_discarded_face_down():
    game = asking("slap")
    assert game.view(hk.EVERYTHING).table.decks[0].discards == ("slap",)
    assert game.view("Cy").table.decks[0][1:] == (15, 1, None, None)


def test_oracle_secret_shows_the_card_to_the_two_alone():
    game = asking("spell")
    seeing = [v for v in (None, *game.players) if "spell" in str(game.view(v).to_dict()).lower()]
    assert seeing == ["Ana", "Ben"]
    assert game.log()[-1].text == "Ben obeys Ana's card and takes 1 damage, now at 1."


def test_oracle_secret_makes_an_answer_that_changes_nothing_look_like_nothing():
    shielded = {"Ben": who("gregor", shield=True)}
    assert story(asking("slap", **shielded)) == story(asking("spell", **shielded))


def test_oracle_heal_hurts_the_unhurt():
    assert asking("huddle")["Ben"].damage == 1


def test_aid_heals_a_hunter():
    assert effects("aid") == dict.fromkeys(HUNTERS, -1)


def test_huddle_heals_a_shadow():
    assert effects("huddle") == dict.fromkeys(SHADOWS, -1)


def test_nurturance_heals_a_neutral():
    assert effects("nurturance") == dict.fromkeys(NEUTRALS, -1)


def test_anger_takes_tribute_from_hunters_and_shadows():
    assert effects("anger") == dict.fromkeys(HUNTERS | SHADOWS, 1)


def test_blackmail_takes_tribute_from_neutrals_and_hunters():
    assert effects("blackmail") == dict.fromkeys(NEUTRALS | HUNTERS, 1)


def test_greed_takes_tribute_from_neutrals_and_shadows():
    assert effects("greed") == dict.fromkeys(NEUTRALS | SHADOWS, 1)


@pytest.mark.parametrize(
    ("card", "character"), [("anger", "emi"), ("blackmail", "bob"), ("greed", "wight")]
)
def test_a_tribute_is_equipment_or_damage_as_the_one_asked_chooses(card, character):
    game = asking(card, Ben=who(character, "axe"))
    assert game.choices("Ben") == {"obey", "give axe"}
    assert "asker" in game.why_not("Ben: give Ana axe").text
    game.then("Ben: give axe")
    assert (game["Ana"].equipment, game["Ben"].equipment, game["Ben"].damage) == (("axe",), (), 0)


def test_slap_hurts_a_hunter():
    assert effects("slap") == dict.fromkeys(HUNTERS, 1)


def test_spell_hurts_a_shadow():
    assert effects("spell") == dict.fromkeys(SHADOWS, 1)


def test_exorcism_hurts_a_shadow_by_two():
    assert effects("exorcism") == dict.fromkeys(SHADOWS, 2)


def test_bully_hurts_a_limit_of_eleven_or_less():
    assert effects("bully") == {"emi": 1, "ultra-soul": 1, "allie": 1}


def test_tough_lesson_hurts_a_limit_of_twelve_or_more_by_two():
    assert effects("tough-lesson") == {"fuka": 2, "vampire": 2, "david": 2}


def test_prediction_shows_anyones_character_to_the_asker_alone():
    assert effects("prediction") == dict.fromkeys(HUNTERS | SHADOWS | NEUTRALS, 0)
    game = asking("prediction")
    seen = [game.view(viewer).table.players[1].character for viewer in ("Ana", "Cy", None)]
    assert (seen, game["Ben"].revealed) == (["wight", None, None], False)


@pytest.mark.parametrize("silenced", [False, True])
def test_unknown_may_give_any_answer_that_the_card_allows(silenced):
    ben = who("unknown", "axe", silenced=silenced)
    assert asking("spell", Ben=ben).choices("Ben") == {"nothing", "obey"}
    assert asking("blackmail", Ben=ben).choices("Ben") == {"nothing", "obey", "give axe"}
    assert not asking("slap", "Ben: obey", Ben=ben)["Ben"].revealed


def test_unknown_cannot_fake_a_prediction():
    game = drawing("prediction", Ben=who("unknown")).exactly("Ana: ask Ben")
    assert game.choices("Ben") == {"obey"}


def test_unknown_lying_looks_to_the_asker_like_the_truth():
    lie = asking("slap", "Ben: obey", Ana=who("george"), Ben=who("unknown"))
    truth = asking("slap", "Ben: obey", Ana=who("george"), Ben=who("emi"))
    assert lie.view("Ana") == truth.view("Ana")
    assert "unknown" in lie.log("Ben")[-1].rules


def test_equipment_does_not_ward_off_a_green_card():
    assert asking("exorcism", Ben=holding("robe", "talisman", angel=True))["Ben"].damage == 2


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        (0, []),
        (2, ["one is dealt only to Ana and Ben"]),
        (6, ["everyone is first dealt one"]),
    ],
)
def test_opening_oracle_tells_only_of_the_cards_that_the_edition_has(cards, told):
    copies = {**EDITION.copies, **dict.fromkeys(EDITION.decks["green"], 0), "slap": cards}
    game = hk.new_game("night", 6, seed=0, edition=edition(copies=copies))
    log = game.autoplay().log()
    said = [event.text for event in log if event.kind.startswith("opening-oracle")]
    assert all(words in text for words, text in zip(told, said, strict=True))
    assert sum(e.kind == "draw-hidden" and e.rule == "opening-oracle" for e in log) == cards


def test_fountain_says_so_when_no_deck_has_a_card():
    bare = edition(copies=dict.fromkeys(EDITION.copies, 0))
    log = arriving("fountain", edition=bare).log()
    assert [e.facts["deck"] for e in log if e.kind == "deck-empty"] == ["green", "blue", "red"]
