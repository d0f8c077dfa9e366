"""Special cards and sets of an edition's own, and all that follows from their definitions."""

from random import Random

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.creatures import SPEC
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.kernel.analysis.asking import choices
from tests.kernel.games.creatures.rules.positions import has, parks, position, shown
from tests.kernel.teaching.test_aid import sheets

CARDS = {
    "master-thief": {"like": "forest-thief", "area": "any", "copies": 2},
    "sling": {"like": "catapult", "name": "<b>=1+1"},
    "moat": {"like": "park-closed"},
}
SETS = [{"values": [1, 1], "points": 8}, {"values": [3, 2, 1], "points": 12}]
KEYS = {"game": "creatures", "cards": CARDS, "sets": SETS, "all_areas": 5}
OWN = hk.load_edition(KEYS)
OPTIONAL = {"optional_specials": True}


def edition(**keys):
    return hk.load_edition({"game": "creatures", **keys})


def rules(own=OWN, **options):
    return read_setup(SPEC.rulebook, 3, options, own).narrator.rules


def test_a_thief_of_any_area_acts_with_the_other_thieves():
    game = shown(
        "sea-thief", "master-thief", "air", edition=OWN,
        Ana=has("sea-thief"), Ben=has("master-thief"), Cy=has("sea-3", "air-10"),
    ).exactly("Ana: steal Cy sea-3")  # fmt: skip
    assert game.choices("Ben") == {"steal Cy air-10", "pass"}
    assert game.rule_against("Ben: steal Ana sea-3") == "same-special"
    assert game.rule_against("Ben: steal Cy air-3") == "master-thief"
    game.exactly("Ben: steal Cy air-10")
    assert parks(game) == [["sea-3"], ["air-10"], []]
    assert [e.rule for e in game.log() if e.kind == "steal"] == ["thief", "master-thief"]
    recap = renderer_of(SPEC).recap(game.view(), game.log()).striptags()
    assert "thief: stole Cy's Air 10" in recap


def test_a_new_card_that_closes_a_park_is_cited_by_the_refusal():
    seats = {"Ana": has("sling", "air-0"), "Ben": has("moat", "sea-3")}
    game = shown("sling", "moat", "air", edition=OWN, **seats)
    assert game.rule_against("Ana: fling Ben sea-3") == "moat"
    assert game.rule_against("Ana: pass") == "sling"


def test_two_new_cards_are_picked_in_either_order():
    game = position(2, edition=OWN, Ana=has("sling", "moat"))
    assert game.why_not("Ana: play sling + play moat") is None
    assert game.why_not("Ana: play Moat + play Sling") is None


def test_new_cards_are_dealt_among_the_piles_at_random():
    homes = set()
    for seed in range(20):
        areas = hk.new_game("creatures", seed=seed, edition=OWN).view(hk.EVERYTHING).table.areas
        homes |= {area.id for area in areas if "moat" in (area.showing, *area.pile)}
        assert {len(area.pile) for area in areas} == {18}
    assert len(homes) == 4


def test_a_turnado_may_pass_under_the_house_rule():
    seats = {"Ana": has("turnado", "sea-1"), "Ben": has("sea-2")}
    assert "pass" not in shown("turnado", "air", "air", **seats).choices("Ana")
    game = shown("turnado", "air", "air", options=OPTIONAL, **seats)
    assert game.rule_against("Ben: pass") == "turnado"
    assert parks(game.exactly("Ana: pass")) == [["sea-1"], ["sea-2"], []]


def test_sets_are_made_in_the_order_listed():
    ana = has("sea-1", "sea-1", "sea-2", "sea-3")
    turned = edition(sets=SETS[::-1])
    scores = [position(edition=e, Ana=ana).view().table.players[0].score for e in (OWN, turned)]
    assert scores == [8 + 2 + 3, 12 + 1]


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_bots_use_new_cards_and_the_house_rule(bot):
    seats = {"Ana": has("master-thief"), "Ben": has("sea-0", "air-10")}
    assert choices(bot, shown("master-thief", "air", "air", edition=OWN, **seats)) == {
        "steal Ben air-10"
    }
    game = shown("sling", "air", "air", edition=OWN, options=OPTIONAL, Ana=has("sling", "sea-10"))
    assert choices(bot, game) == {"pass"}


def test_the_texts_say_the_rule_in_force():
    assert "of any area" in rules()["master-thief"].text
    assert "edition" in rules()["master-thief"].source
    assert "You must" in rules()["sling"].text
    for card in ("sling", "catapult", "turnado"):
        assert "You may decline" in rules(**OPTIONAL)[card].text
    assert "1 and 1 together score 8" in rules()["set-1"].text
    assert "score 12" in rules()["small-combo"].text
    assert "no such set" in rules()["big-combo"].text
    assert "5 extra points" in rules()["all-areas"].text
    goal = renderer_of(SPEC).hand(position(edition=OWN).view("Ana")).striptags()
    assert "1 2 3 scores 12; 1 1 scores 8. All four areas add 5." in goal


def test_the_sheets_say_the_rule_in_force():
    text = sheets("creatures", 4, KEYS, **OPTIONAL)
    for said in ("Master Thief. Move one", "8 1 and 1 of one area", "+5 All four", "You may swap"):
        assert said in text
    for unsaid in ("30", "must act", "You must", "score 10"):
        assert unsaid in sheets("creatures", 4)
        assert unsaid not in text


def test_a_name_stays_text_on_a_face_and_an_aid(tmp_path):
    face = renderer_of(SPEC).rule_face(position(edition=OWN).view().setup, "sling")
    hk.save_edition(OWN, tmp_path / "own.toml")
    aid = tmp_path / "aid.html"
    assert main(["aid", "creatures", "--edition", str(tmp_path / "own.toml"), "-o", str(aid)]) == 0
    for html in (face, aid.read_text("utf-8")):
        assert "&lt;b&gt;=1+1" in html
        assert "<b>=1" not in html


def test_a_name_is_never_taken_for_a_template():
    own = edition(names={"sea": "{who}"}, cards={"net": {"like": "sea-thief", "name": "{0} $area"}})
    assert str(rules(own)["net"]).startswith("{0} $area: Move one creature of the {who} from")


def test_a_new_card_turns_up_in_the_look_up_the_odds_and_a_study():
    found = hk.find_rule("creatures", "what does the master thief do", edition=OWN)[0]
    assert (found.id, found.related[0].id) == ("master-thief", "thief")
    assert "master-thief" in hk.deck_odds(hk.new_game("creatures", seed=1, edition=OWN)).to_csv()
    assert "master-thief" in hk.simulate("creatures", 10, edition=OWN, seed=1).cards().to_csv()


@pytest.mark.parametrize("topic", SPEC.questions.topics, ids=lambda topic: topic.id)
def test_the_quiz_follows_the_edition(topic):
    setup = read_setup(SPEC.rulebook, 3, OPTIONAL, OWN)
    question = SPEC.questions.question(topic, [setup], Random(1))
    assert question.rules <= setup.narrator.rules.keys() - {"big-combo", "small-combo"}


def test_only_what_differs_makes_format_2():
    usual = [{"values": [10, 3, 2, 1, 0], "points": 30}, {"values": [1, 2, 3], "points": 10}]
    same = edition(sets=usual, all_areas=10, cards={"Sea thief": {"area": "blue"}})
    assert (same, same.format, OWN.format) == (SPEC.rulebook.edition, 1, 2)
    assert edition(cards={"catapult": {"copies": 4}}) == edition(copies={"catapult": 4})
    assert edition(cards=CARDS) == edition(cards=dict(reversed(CARDS.items())))


def card(id_="net", **keys):
    return {"cards": {id_: {"like": "catapult", **keys}}}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"cards": {"net": {}}}, r"cards.net: a new card needs `like`"),
        ({"cards": {"catapolt": {"copies": 3}}}, r"cards.catapolt: .* Did you mean 'catapult'"),
        (card(like="tornado"), r"cards.net.like: 'tornado' is not .* Did you mean 'turnado'"),
        (card(colour=1), r"cards.net: 'colour' is not a known key"),
        (card(area="sea"), r"cards.net.area: only a thief has an area. Leave it out"),
        (card(like="sea-thief", area="moon"), r"cards.net.area: 'moon' is not a known area"),
        (card(copies=101), r"cards.net.copies: .* from 0 to 100"),
        (card(name="Turnado"), r"cards.net.name: 'Turnado' would name both"),
        (card("turnado"), r"cards.turnado.like: a built-in card cannot become another"),
        (card("2nd"), r"cards: '2nd' cannot be an id"),
        *(
            (card(id_), rf"cards.{id_}: the game already uses the word .* Choose another id")
            for id_ in ("pass", "green", "sea-3", "thief", "noise", "set-1", "troll-points")
        ),
        ({"cards": {"park-closed": {"copies": 3}}}, r"cards.park-closed.copies: .* Give 5 times"),
        ({"cards": {f"c{n}": {"like": "turnado"} for n in range(201)}}, r"cards: 201 .* most 200"),
        ({"sets": [{"values": [], "points": 1}]}, r"sets, entry 1, values: .* List from 1 to 20"),
        ({"sets": [{"values": [1]}]}, r"sets, entry 1: `points` is missing. Write a set as"),
        ({"sets": [{"values": ["x"], "points": 1}]}, r"sets, entry 1, values: 'x' is not a whole"),
        ({"all_areas": -1}, r"all_areas: .* from 0 to 999"),
    ],
)
def test_a_bad_definition_is_refused_with_its_key_cause_and_mend(keys, message):
    with pytest.raises(SetupError, match=message):
        edition(**keys)
