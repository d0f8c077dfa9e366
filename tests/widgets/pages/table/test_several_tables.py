"""Several tables on one game: seats side by side, and a projector that follows the teacher."""

import pytest

import huntkit as hk
from tests.widgets.driver import Driver


def characters(game):
    view = game.view(hk.EVERYTHING)
    return [view.setup.names[player.character] for player in view.table.players]


def with_a_finished_branch(**teachers):
    """The teacher has played a game out, gone back to its start, and rolled other dice."""
    game = hk.new_game("night", 4, seed=7).autoplay()
    teacher = Driver(hk.table(game, step=1, **teachers))
    teacher.click(teacher.keys("outcome")[0])
    return game, teacher


def test_each_table_plays_its_own_seat_and_picks_made_at_once_both_count():
    game = hk.new_game("creatures", 3, seed=1)
    ana, ben = Driver(hk.table(game, seat="Ana")), Driver(hk.table(game, seat="Ben"))
    anas, bens = ana.message("Hunt in the Sea"), ben.message("board", "area:air")
    ana.send(anas)
    ana.wait()
    assert game.moves == ["Ana: hunt sea"]
    ben.send(bens)
    ana.send(anas)
    assert game.moves == ["Ana: hunt sea", "Ben: hunt air"]


def test_half_a_move_outlasts_the_other_players_pick():
    game = hk.new_game("creatures", 2, seed=1)
    ana, ben = Driver(hk.table(game, seat="Ana")), Driver(hk.table(game, seat="Ben"))
    for table, area in ((ana, "sea"), (ben, "air"), (ben, "air"), (ana, "sea")):
        table.spot(f"area:{area}")
    assert game.moves[:2] == ["Ben: hunt air + hunt air", "Ana: hunt sea + hunt sea"]


def test_bots_move_once_however_many_tables_keep_time():
    game, alone = (hk.new_game("night", 5, seed=3) for _ in range(2))
    tables = [Driver(hk.table(game, seat=name)) for name in ("Di", "Ed")]
    for table, tick in [(table, table.message("tick")) for table in tables]:
        table.send(tick)
    Driver(hk.table(alone, seat="Ed")).click("tick")
    assert game.moves == alone.moves


def test_one_person_among_bots_keeps_the_old_line_as_a_branch():
    game = hk.new_game("creatures", 3, seed=1)
    table = Driver(hk.table(game, seat="Ana"))
    table.click("Hunt in the Sea")
    table.wait()
    old = game.moves
    for key in ("First step", "Hunt in the Air", "Branches: Branch 1"):
        table.click(key)
    assert game.moves == old
    assert f"Step {len(old)} of {len(old)}" in table.text


def test_the_projector_follows_the_teachers_steps_branch_and_next_game():
    game, teacher = with_a_finished_branch(viewer=hk.EVERYTHING)
    projector = Driver(hk.table(game, audience=True))

    def shown():
        return projector.widget.page.table.interaction.view()

    for key in ("Back a step", "Branches: Branch 1", "Next turn", "Next turn"):
        teacher.click(key)
        assert shown() == game.at(teacher.widget.page.table.interaction.cursor.step).view()
        assert shown().prompt in projector.text
    for key in ("New game", "Hunters of the Lost Creatures", "Show it to a group"):
        teacher.click(key)
    assert shown() == teacher.widget.game.view()
    assert projector.widget.game.view().game == "creatures"


def test_the_projector_moves_nothing():
    game = hk.new_game("night", 4, seed=7)
    projector = Driver(hk.table(game, audience=True))
    projector.spot("dice")
    assert (game.moves, projector.frame["delay"], projector.keys("move")) == ([], None, [])
    assert {"Save", "Next step", "See as", "New game"}.isdisjoint(projector.keys())


def test_a_second_teachers_table_does_not_take_the_projector_to_the_end():
    game = hk.new_game("night", 4, seed=7).autoplay()
    hk.table(game, step=0)
    projector = Driver(hk.table(game, audience=True))
    hk.table(game)
    assert "The game is over" not in projector.text


@pytest.mark.parametrize("public", [{"audience": True}, {}], ids=["projector", "public table"])
def test_a_finished_branch_gives_no_character_away_on_a_public_table_or_its_chart(public):
    game, teacher = with_a_finished_branch(viewer=hk.EVERYTHING)
    table = Driver(hk.table(game, **public))
    assert any(name in str(teacher.chart()) for name in characters(game))
    for _ in range(2):
        assert [name for name in characters(game) if name in table.html + str(table.chart())] == []
        assert max(max(trace["x"]) for trace in table.chart()["data"]) <= 10
        teacher.click("Branches: Branch 1")
    assert game.over


def test_switching_from_far_along_to_a_shorter_finished_branch_stops_where_they_part():
    game, teacher = with_a_finished_branch()
    game.autoplay("random")
    lengths = [len(branch.lines) for branch in game._session.timeline.branches]
    teacher.click(f"Branches: Branch {lengths.index(max(lengths)) + 1}")
    teacher.click("Last step")
    teacher.click(f"Branches: Branch {lengths.index(min(lengths)) + 1}")
    assert f"Step 1 of {min(lengths)}" in teacher.text


@pytest.mark.parametrize("more", [{"seat": "Ana"}, {"viewer": "Ana"}, {"step": 0}])
def test_an_audience_takes_no_seat_viewer_or_step(more):
    with pytest.raises(hk.HuntkitError, match="only follows"):
        hk.table(hk.new_game("night"), audience=True, **more)


def test_autoplay_waits_for_a_teacher_who_chooses_the_dice():
    game = hk.new_game("night", 4, seed=7)
    teacher = Driver(hk.table(game))
    teacher.click("I choose dice and cards", True)
    teacher.click("Autoplay")
    teacher.wait()
    assert game.moves == ["Ana: roll"]
    teacher.click("Choose 4 and 2")
    assert "Pause" in teacher.keys()
