"""The vote that frees stuck players."""

from tests.kernel.games.creatures.rules.positions import picks, position, showing, shown

STUCK = ("sea", "sea", "air", "air")


def voting(*answers, **keys):
    """Cy calls a vote after a stuck round, and Ana, Ben and Di answer."""
    votes = [f"{n}: vote {a}" for n, a in zip(("Ana", "Ben", "Di"), answers, strict=False)]
    return shown(*STUCK, **keys).exactly("Cy: call vote", *votes)


def test_vote_is_on_offer_only_after_a_round_in_which_no_card_left():
    assert all("call vote" in shown(*STUCK).choices(name) for name in ("Ana", "Di"))
    assert position().rule_against("Ana: call vote") == "vote"
    assert shown("sea", "sea", "sea").rule_against("Ana: call vote") == "vote"


def test_vote_is_called_once_and_before_the_first_pick():
    assert shown(*STUCK).exactly("Ben: hunt sea").rule_against("Ana: call vote") == "vote"
    assert voting("no", "no", "no").rule_against("Ana: call vote") == "vote"


def test_vote_is_answered_by_all_the_others_from_the_first_seat_on():
    asked = [voting(*["no"] * count).to_move for count in range(3)]
    assert asked == [["Ana"], ["Ben"], ["Di"]]
    assert voting().rule_against("Di: vote yes") == voting().rule_against("Ana: hunt sea") == "vote"


def test_vote_discards_do_not_count_as_leaving_in_the_round_that_follows():
    assert "call vote" in voting("yes", "yes", "yes").then(*picks(*STUCK)).choices("Ana")


def test_vote_passed_replaces_all_cards_in_the_same_round():
    game = voting("yes", "yes", "yes")
    assert (showing(game), game.round) == (["forest-2", "sea-2", "plains-2", "air-2"], 2)


def test_vote_passed_can_end_the_game():
    assert voting("yes", "yes", "yes", forest=[], sea=["sea-1"], air=["air-1"]).over


def test_vote_holdout_must_send_another_hunter_for_one_round():
    game = voting("yes", "no", "yes")
    assert showing(game)[1] == "sea-1"
    assert game.choices("Ben") == {"hunt forest", "hunt plains", "hunt air"}
    assert game.rule_against("Ben: hunt sea") == "vote-holdout"
    assert game.rule_against("Ben: play park-closed") == "vote-holdout"
    assert len(game.then(*picks("sea", "air", "sea", "air")).choices("Ben")) == 6


def test_vote_holdout_in_a_duel_may_not_repeat_the_pair():
    game = shown("sea+air", "air+sea").exactly("Ana: call vote", "Ben: vote no")
    assert game.rule_against("Ben: hunt air + hunt sea") == "vote-holdout"
    assert (len(game.choices("Ben")), game.why_not("Ben: hunt sea + hunt sea")) == (9, None)


def test_vote_failed_changes_nothing():
    game = voting("no", "yes", "no")
    assert (showing(game)[1], len(game.choices("Ana")), len(game.choices("Di"))) == ("sea-1", 5, 5)
