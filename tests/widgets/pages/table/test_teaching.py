"""The table as a stepper, and as a teacher's tool."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver

GAMES = ["night", "creatures"]


def played(game):
    return hk.new_game(game, 4, seed=7).autoplay("random")


@pytest.mark.parametrize("game", GAMES)
def test_stepping_moves_a_cursor_and_leaves_the_game_alone(game):
    game = played(game)
    moves, turns = game.moves, game._match.turn_starts
    table = Driver(hk.table(game))
    for key, step in [
        ("First step", 0),
        ("Next step", 1),
        ("Next turn", turns[1]),
        ("Next turn", turns[2]),
        ("Back a step", turns[2] - 1),
        ("Back a turn", turns[1]),
        ("Last step", len(moves)),
    ]:
        table.click(key)
        assert f"Step {step} of {len(moves)}" in table.text
        assert game.at(step).view().prompt in table.text
    assert game.moves == moves


def without_the_stepper(table):
    before, _, rest = table.html.partition("hk-stepper")
    return before, rest.partition("hk-what-ifs")[2]


@pytest.mark.parametrize("game", GAMES)
def test_every_tab_in_the_past_shows_nothing_of_the_future(game):
    game = played(game)
    whole, cut = Driver(hk.table(game, step=60)), Driver(hk.table(game.at(60)))
    for index, tab in enumerate(whole.widget.page.table.tabs.panels):
        for table in (whole, cut) if index else ():
            table.click(tab.title)
        assert without_the_stepper(whole) == without_the_stepper(cut)
        if whole.frame["chart"]:
            assert whole.chart() == cut.chart()


def test_autoplay_steps_through_the_past_and_then_lets_bots_play_on():
    game = played("night").at(30)
    moves = game.moves
    table = Driver(hk.table(game, step=0))
    table.click("autoplay")
    table.click("tick")
    assert game.moves == moves
    table.click("autoplay")
    assert table.frame["delay"] is None
    table.click("autoplay")
    table.select("Pace", "Instant")
    table.wait()
    assert game.over
    assert game.moves[:30] == moves


def test_the_viewer_switch_shows_one_secret_or_all():
    game = hk.new_game("night", 4, seed=7)
    names = [game.view().setup.names[p.character] for p in game.view(hk.EVERYTHING).table.players]
    table = Driver(hk.table(game))
    for viewer, shown in [("The public", []), ("Ben", names[1:2]), ("Everything", names)]:
        table.select("See as", viewer)
        assert [name for name in names if name in table.text] == shown


def test_each_line_of_the_story_leads_to_its_rule():
    game = played("night")
    table = Driver(hk.table(game))
    table.click("whole story")
    cited = [e["data-spot"] for e in table.elements("hk-cite")]
    assert cited == [f"rule:{event.rule}" for event in reversed(game.log())]
    table.click("story", "rule:seven")
    assert hk.rules("night").loc["seven", "text"] in table.text


def test_a_teacher_chooses_the_dice_and_the_card():
    game = hk.new_game("night", 4, seed=7)
    table = Driver(hk.table(game))
    table.click("I choose dice and cards", True)
    for key in ("Roll the dice", "Choose 4 and 2", "Choose Spear"):
        table.click(key)
    assert game.moves == ["Ana: roll", "dice: 4 2", "draw: spear"]


def test_the_cards_left_in_the_secret_deck_are_listed_only_for_who_sees_everything():
    game = hk.new_game("night", 4, seed=7)
    game.play("Ana: roll", roll=False)
    game.play("dice: 1 1", roll=False)
    table = Driver(hk.table(game, viewer="Ana"))
    assert table.keys("outcome") == []
    table.select("See as", "Everything")
    assert len(table.keys("outcome")) == len(game.chance)


def test_a_teacher_reorders_the_unseen_pile(tmp_path):
    game = played("creatures").at(40)
    moves, pile = game.moves, game.view(hk.EVERYTHING).table.areas[1].pile
    table = Driver(hk.table(game, viewer=hk.EVERYTHING))
    table.click("Piles")
    table.click([key for key in table.keys("outcome") if "of the Sea pile" in key][-1])
    assert game.view(hk.EVERYTHING).table.areas[1].pile == (pile[-1], *pile[:-1])
    assert game.moves == moves
    game.save(tmp_path / "rigged.toml")
    assert hk.load(tmp_path / "rigged.toml").view(hk.EVERYTHING) == game.view(hk.EVERYTHING)


def test_playing_from_the_past_rewinds_the_game_and_keeps_the_old_line_as_a_branch():
    game = played("creatures")
    old = game.moves
    table = Driver(hk.table(game, viewer=hk.EVERYTHING, step=0))
    area = "Sea" if old[0] != "Ana: hunt sea" else "Air"
    table.click(f"Hunt in the {area}")
    assert game.moves == [f"Ana: hunt {area.lower()}"]
    assert "Branch 1" in {trace["name"] for trace in table.chart()["data"]}
    table.click("Branches: Branch 1")
    assert game.moves == old
    assert f"Step 1 of {len(old)}" in table.text
    table.click("Branches: Branch 2")
    assert len(game.moves) == 1


def test_two_tables_of_one_game_follow_it_and_each_other():
    game = hk.new_game("night", 4, seed=7)
    projector, teacher = Driver(hk.table(game)), Driver(hk.table(game, viewer=hk.EVERYTHING))
    teacher.click("Roll the dice")
    assert game.log()[-1].text in projector.text
    game.autoplay("random")
    assert "The game is over" in projector.text
    game.rewind(0)
    assert "Step 0 of 0" in projector.text
    assert "Step 0 of 0" in teacher.text


def test_tables_of_two_games_do_not_disturb_each_other():
    games = [hk.new_game("night", 4, seed=7) for _ in range(2)]
    one, other = (Driver(hk.table(game)) for game in games)
    before = other.frame
    one.click("Roll the dice")
    assert games[0].moves
    assert (games[1].moves, other.frame) == ([], before)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seat": "Anna"}, "Did you mean 'Ana'"),
        ({"viewer": "Benn"}, "Did you mean 'Ben'"),
        ({"seat": "Ana", "viewer": hk.EVERYTHING}, "only their own secrets"),
        ({"bots": "casaul"}, "Did you mean 'casual'"),
        ({"step": 5}, "from 0 to 0"),
    ],
)
def test_bad_arguments_name_the_mend(arguments, message):
    with pytest.raises(hk.HuntkitError, match=message):
        hk.table(hk.new_game("night", seed=1), **arguments)


def test_leaving_a_past_roll_to_luck_only_steps_on():
    game = played("night")
    moves, rolled = game.moves, game.moves.index("Ana: roll") + 1
    table = Driver(hk.table(game, step=rolled))
    table.click("Leave it to luck")
    assert game.moves == moves
    assert f"of {len(moves)}" in table.text
    assert f"Step {rolled} of" not in table.text
