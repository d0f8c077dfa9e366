"""Any legal move is allowed, plays out, is explained, and can be taken back."""

from dataclasses import replace

from huntkit.kernel.teaching.attempt import Standing
from tests.kernel.teaching.learners import begin, built_in, mistake, play, sample


def night(id_, *moves):
    return play(begin(built_in("night", id_)), *moves)


def creatures(id_, *moves):
    return play(begin(built_in("creatures", id_)), *moves)


def test_the_scripted_dice_wait_for_their_own_roll():
    lines = night("first-move", "ability Ben", "roll").session.match.written()
    assert lines[-2:] == ["Ana: roll", "dice: 6 3"]


def test_another_way_to_the_goal_passes_too():
    assert night("first-card", "roll", "go fountain", "draw red").standing is Standing.PASSED


def test_a_wrong_move_plays_out_and_is_noticed_at_once():
    attempt = night("first-move", "roll", "hurt Ben")
    assert attempt.standing is Standing.ASTRAY
    assert mistake(attempt).move == "Hurt Ben"
    assert "Ben takes 2 damage" in mistake(attempt).happened
    assert play(attempt, "end").standing is Standing.MISSED


def test_the_engine_names_the_rule_that_spoiled_it():
    assert mistake(creatures("two-cards", "hunt sea + hunt air")).rule.id == "duel-standoff"


def test_the_engine_says_why_the_goal_is_out_of_reach_and_does_not_blame_a_card():
    attempt = night("in-range", "roll", "go tree")
    assert attempt.has_wandered or attempt.standing is Standing.ASTRAY
    assert mistake(attempt).rule.id == "attack-range"
    assert mistake(attempt).happened == "Ana goes to the Witch's Tree."


def test_a_learner_is_warned_where_no_way_to_the_goal_can_be_found():
    assert not night("first-ability").has_wandered
    silent = replace(built_in("night", "first-ability"), mistakes={})
    assert play(begin(silent), "roll").has_wandered


def test_a_mistake_that_the_lesson_foresees_is_noticed_even_where_the_search_gives_up():
    assert night("first-ability", "roll").standing is Standing.ASTRAY


def test_taking_back_returns_to_where_the_goal_was_last_in_reach():
    attempt = night("first-win", "roll", "go circle", "attack Di", "end")
    assert mistake(attempt).move == "Go to the Stone Circle"
    attempt.take_back()
    assert attempt.session.match.written() == ["Ana: roll", "dice: 6 1"]
    assert play(attempt, "go tree", "hurt Di", "attack Di").standing is Standing.PASSED


def test_the_others_use_their_wits_where_the_script_has_no_line():
    attempt = creatures("first-defence", "hunt sea")
    assert "Ben: steal Ana forest-10" in attempt.session.match.written()


def test_the_others_pick_after_the_learner_but_may_call_a_vote_first():
    assert creatures("first-catch").session.match.lines == []
    assert creatures("holdout").session.match.written() == ["Ben: call vote"]


def test_hints_go_from_a_nudge_to_the_move():
    attempt, seen = begin(sample()), []
    for _ in range(3):
        attempt.give_hint()
        seen.append((len(attempt.hints), attempt.shows_the_move))
    assert seen == [(1, False), (2, False), (2, True)]
    assert attempt.next_move() == ("attack", 2)


def test_the_last_hint_follows_the_learner_off_the_solution():
    assert night("first-card", "roll", "go fountain").next_move() == ("draw", "red")


def test_a_forbidden_move_is_offered_only_at_its_moment():
    assert night("lucky-seven").to_try() == []
    assert night("lucky-seven", "roll").to_try() == [(0, ("go", "tree"))]
