"""The table as a game, for one person among bots or for several at one screen."""

from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.widgets.driver import Driver


def night(phase="closing", ana=None, **keys):
    players = {
        "Ana": {"character": "george", "at": "chapel", **(ana or {})},
        "Ben": {"character": "werewolf", "at": "cemetery", "equipment": ["axe"]},
        "Cy": {"character": "emi", "at": "tree"},
        "Di": {"character": "unknown"},
    }
    return hk.Game(stage(NIGHT, {"round": 2, "phase": phase, "players": players, **keys}))


def creatures(players, *lines, **keys):
    game = hk.Game(stage(CREATURES, {"players": players, **keys}))
    for line in lines:
        game.play(line)
    return game


def play_to_the_end(table, game, rng):
    """By lit spots, buttons and stray clicks alike."""
    table.select("Pace", "Instant")
    while table.wait() or not game.over:
        spots = [
            e["data-spot"] for e in table.elements() if "rule:" not in e.get("data-spot", "rule:")
        ]
        if rng.random() < 0.3:
            table.spot(rng.choice(spots))
        elif table.lit() and rng.random() < 0.5:
            table.spot(rng.choice(table.lit()))
        else:
            table.click(rng.choice(table.keys("move") + table.keys("primary")))


@pytest.mark.parametrize(
    ("id_", "players", "people", "options"),
    [
        ("night", 3, ["Ben"], {"rules": "classic"}),
        ("night", 6, ["Ana", "Cy", "Di"], {}),
        ("creatures", 2, ["Ana"], {"short": True}),
        ("creatures", 3, ["Ana", "Cy"], {"short": True}),
    ],
)
def test_a_game_is_played_to_its_end_by_clicks(id_, players, people, options):
    game = hk.new_game(id_, players, seed=5, max_rounds=15, **options)
    table = Driver(hk.table(game, seat=people))
    play_to_the_end(table, game, Random(1))
    assert table.elements("hk-ending")
    assert all(winner in table.text for winner in game.winners)


def test_what_can_be_clicked_is_lit_and_clicking_it_makes_the_move():
    game = night()
    table = Driver(hk.table(game, seat="Ana"))
    assert table.lit() == ["player:1"]
    table.spot("player:1")
    assert game.moves[0] == "Ana: attack Ben"
    assert table.elements("hk-dice")
    assert table.elements("hk-sum")
    assert game.log()[-1].text in table.frame["say"]


def test_clicking_something_else_says_why_not_with_the_rule():
    game = night()
    table = Driver(hk.table(game, seat="Ana"))
    table.spot("player:2")
    assert game.why_not("Ana: attack Cy").text in table.text
    assert "Rule: Who can be attacked" in table.keys()
    assert game.moves == []


def test_every_move_is_a_plainly_worded_button():
    table = Driver(hk.table(night(ana={"equipment": ["machine-gun"]}), seat="Ana"))
    assert set(table.keys("move")) == {
        "End turn", "Attack everyone in range", "Discard Machine Gun", "Reveal your character",
    }  # fmt: skip


def test_a_click_on_ones_own_card_reads_it_and_only_proposes_to_discard_it():
    game = night(ana={"equipment": ["robe"]})
    table = Driver(hk.table(game, seat="Ana"))
    table.spot("equipment:0:robe")
    assert hk.rules("night").loc["robe", "text"] in table.text
    assert (game.moves, table.keys("move")) == ([], ["Discard Robe"])


def test_a_figure_with_two_moves_asks_which():
    table = Driver(hk.table(night("location", {"at": "tree"}), seat="Ana"))
    table.spot("player:1")
    assert table.keys("move") == ["Hurt Ben", "Heal Ben"]
    table.spot("player:2")
    assert table.keys("move") == ["Hurt Cy", "Heal Cy"]


def test_a_swap_is_two_clicks_or_two_buttons():
    park = ["forest-1", "forest-2", "sea-3"]
    players = {"Ana": {"hand": ["turnado"]}, "Ben": {"park": park}, "Cy": {"park": park}}
    picks = ("Ana: play turnado", "Ben: hunt air", "Cy: hunt air")
    by_spots, by_buttons = creatures(players, *picks), creatures(players, *picks)
    table = Driver(hk.table(by_spots, seat="Ana"))
    table.spot("creature:2:sea-3")
    assert table.lit() == [f"creature:1:{card}" for card in park]
    table.spot("creature:1:forest-2")
    table = Driver(hk.table(by_buttons, seat="Ana"))
    table.click("Swap Cy's Sea 3 …")
    table.click("Swap Ben's Forest 2 with Cy's Sea 3")
    assert by_spots.moves[-1] == by_buttons.moves[-1] == "Ana: swap Ben forest-2 Cy sea-3"


def test_bots_move_one_visible_step_at_a_time_until_skipped():
    game = hk.new_game("night", 5, seed=3)
    table = Driver(hk.table(game, seat="Ed"))
    table.click("tick")
    assert [line.split(":")[0] for line in game.moves] == ["Ana", "dice"]
    table.click("Skip ahead")
    assert game.to_move == ["Ed"]
    assert table.frame["delay"] is None


def test_one_person_among_bots_is_not_asked_where_they_have_one_move():
    game = night(ana={"at": "hut", "revealed": True})
    table = Driver(hk.table(game, seat="Ana"))
    assert table.keys("move") == []
    table.click("tick")
    assert game.moves[0] == "Ana: end"


def test_at_a_shared_screen_an_only_move_is_still_asked_behind_the_curtain():
    game = night("location", {"at": "hut"})
    game.play("draw: slap")
    table = Driver(hk.table(game, seat=["Ana", "Ben"]))
    assert "Slap" not in table.html
    table.click("I am Ana: show my secrets")
    assert "Slap" in table.text
    table.click("Ask Ben")
    assert not any(secret in table.html for secret in ("Slap", "George", "Wenzel"))
    assert (table.frame["delay"], table.keys("move")) == (None, [])
    table.click("I am Ben: show my secrets")
    assert "George" not in table.html
    assert table.keys("move") == ["Say “nothing happens”"]


def test_a_reaction_at_a_shared_screen_needs_no_curtain_to_pass():
    game = night()
    game.play("Ana: attack Ben")
    table = Driver(hk.table(game, seat=["Ana", "Ben"]))
    assert table.keys("move") == ["Carry on"]
    table.click("Carry on")
    assert game.moves[-1] == "Ben: pass"


def test_stepping_back_at_a_shared_screen_drops_the_curtain():
    game = hk.new_game("night", 4, seed=1)
    table = Driver(hk.table(game, seat=["Ana", "Ben"]))
    table.click("I am Ana: show my secrets")
    table.click("Roll the dice")
    assert "Ana's secret character" in table.text
    table.click("Back a step")
    assert "Ana's secret character" not in table.text


def test_everyone_may_call_a_vote_before_anyone_picks_and_bots_pick_last():
    game = creatures(3, vote_on_offer=True)
    never_calls = {"Ana": lambda view, moves, rng: moves[0]}
    table = Driver(hk.table(game, seat=["Ben", "Cy"], bots=never_calls))
    assert table.keys("move") == ["Ben: Call a vote", "Cy: Call a vote"]
    table.click("Nobody: go on")
    for name in ("Ben", "Cy"):
        table.click(f"I am {name}: show my secrets")
        table.click("Hunt in the Sea")
    table.click("tick")
    assert game.moves[:3] == ["Ben: hunt sea", "Cy: hunt sea", "Ana: hunt forest"]


def test_a_bot_calls_its_vote_before_a_person_picks():
    game = creatures(3, vote_on_offer=True)
    table = Driver(hk.table(game, seat="Ana", bots=lambda view, moves, rng: moves[-1]))
    assert table.keys("move") == []
    table.wait()
    assert game.moves == ["Ben: call vote"]


def test_a_move_with_a_warning_is_made_only_after_a_second_yes():
    game = night()
    table = Driver(hk.table(game, seat="Ana"))
    for answer, made in (("Cancel", []), ("Yes: Reveal your character", ["Ana: reveal"])):
        table.click("Reveal your character")
        assert (game.moves, len(table.elements("hk-warning"))) == ([], 1)
        table.click(answer)
        assert game.moves == made


def test_the_news_reach_back_to_the_turn_of_ones_last_choice():
    game = hk.new_game("night", 8, seed=3)
    table = Driver(hk.table(game, seat="Ana"))
    while game.round == 1 or game.to_move != ["Ana"]:
        table.click("tick" if table.frame["delay"] is not None else table.keys("move")[0])
    page = table.widget.page.table
    chosen = max(
        step
        for step, line in enumerate(game.moves)
        if line.startswith("Ana:") and len(game.at(step).legal_moves("Ana")) > 1
    )
    news = page.session.news(page.role)
    assert news[0].kind == "turn"
    assert set(news) >= {event for event in game.log("Ana") if event.step > chosen}
    assert sum(event.kind == "turn" and event.step <= chosen for event in news) == 1


def test_on_a_phone_several_discards_share_one_button():
    game = night(ana={"equipment": ["robe", "knife"]})
    table = Driver(hk.table(game, seat="Ana"))
    table.send({"width": 380})
    assert not [key for key in table.keys("move") if "Discard" in key]
    table.click("More moves …")
    assert sorted(table.keys("move")) == ["Discard Knife", "Discard Robe"]
    table.click("Discard Robe")
    assert game.moves == ["Ana: discard robe"]


def test_one_person_among_bots_reads_an_oracle_card_even_with_one_answer():
    game = night("location", {"at": "hut"})
    for line in ("draw: slap", "Ana: ask Ben"):
        game.play(line, roll=False)
    table = Driver(hk.table(game, seat="Ben"))
    assert (table.frame["delay"], table.keys("move")) == (None, ["Say “nothing happens”"])
    assert "Slap" in table.elements("hk-in-play")[0]["text"]


def test_a_character_that_was_shown_in_secret_stays_at_hand():
    game = night("location", {"at": "hut"})
    for line in ("draw: prediction", "Ana: ask Cy", "Cy: obey"):
        game.play(line, roll=False)
    for seat, knows in (("Ana", True), ("Ben", False)):
        table = Driver(hk.table(game.at(3), seat=seat))
        assert ("You have seen that Cy is Emi" in table.text) is knows
