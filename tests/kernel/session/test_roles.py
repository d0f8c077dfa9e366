"""The session checks each request against the role that makes it."""

import pickle

import pytest

import huntkit as hk
from huntkit.kernel.session.roles import Audience, Seat, SharedScreen, Teacher
from huntkit.kernel.session.session import NotAllowed

SEA = ("hunt", "sea")


def joined(*roles, game=None):
    game = game or hk.new_game("creatures", 3, seed=1)
    session = game._session
    session.seating.assign({}, game._spec, len(game.players))
    for role in roles:
        session.join(role)
    return session


def play(session, role, seat, action=SEA):
    return session.play(role, (seat, action), session.decision(role, seat))


REQUESTS = {
    "move for Cy": lambda session, role: play(session, role, 2),
    "ask why not for Cy": lambda session, role: session.why_not(role, (2, ("play", "turnado"))),
    "let a bot move": lambda session, role: session.let_it_play(role),
    "rig the game": lambda session, role: session.alter(role, lambda match: match.copy()),
    "switch branch": lambda session, role: session.switch_to(role, 0),
    "save": lambda session, role: session.saved(role),
    "look back": lambda session, role: session.go_to(role, 0),
}


@pytest.mark.parametrize("request_", REQUESTS)
@pytest.mark.parametrize(
    ("roles", "allowed"),
    [
        (lambda: [Audience()], set()),
        (lambda: [Seat(0)], {"switch branch", "save", "look back"}),
        (lambda: [Seat(0), Seat(1)], {"look back"}),
        (lambda: [SharedScreen([0, 1])], {"save", "look back"}),
        (lambda: [Teacher(), Seat(0)], set(REQUESTS)),
    ],
    ids=["audience", "alone among bots", "a seat beside another", "shared screen", "teacher"],
)
def test_a_role_may_do_only_what_is_its_own(roles, allowed, request_):
    role, *others = roles()
    session = joined(role, *others)
    if request_ in allowed:
        REQUESTS[request_](session, role)
    else:
        with pytest.raises(NotAllowed, match="may not"):
            REQUESTS[request_](session, role)
        assert session.match.lines == []


def test_a_role_that_has_not_joined_sees_nothing():
    with pytest.raises(NotAllowed):
        joined().view(Teacher(hk.EVERYTHING))


def test_a_shared_screen_makes_a_secret_move_only_behind_that_seats_curtain():
    screen = SharedScreen([0, 1])
    session = joined(screen)
    for lifted in (None, 1):
        if lifted:
            screen.lift(lifted)
        with pytest.raises(NotAllowed):
            play(session, screen, 0)
    play(session, screen, 1)
    assert session.match.written() == ["Ben: hunt sea"]


def test_picks_made_at_the_same_moment_both_count_and_a_repeated_one_does_not():
    ana, ben, cy = Seat(0), Seat(1), Seat(2)
    session = joined(ana, ben, cy)
    asked = [session.decision(role, role.seats[0]) for role in (ana, ben, cy)]
    for _ in range(2):
        for seat, role in enumerate((ana, ben, cy)):
            session.play(role, (seat, SEA), asked[seat])
    assert session.match.written() == ["Ana: hunt sea", "Ben: hunt sea", "Cy: hunt sea"]
    assert session.match.to_move == ["Ana", "Ben", "Cy"]


def test_a_move_for_a_decision_that_was_taken_back_is_dropped():
    ana = Seat(0)
    session = joined(ana)
    asked = session.decision(ana, 0)
    session.replace(session.match.at(0))
    session.play(ana, (0, SEA), asked)
    assert session.match.lines == []


def test_people_among_people_may_look_back_but_not_play_from_there():
    ana = Seat(0)
    session = joined(ana, Seat(1))
    play(session, ana, 0)
    session.go_to(ana, 0)
    assert session.turn(ana) is None
    with pytest.raises(NotAllowed):
        play(session, ana, 0, ("hunt", "air"))
    assert session.match.written() == ["Ana: hunt sea"]


def test_a_seat_goes_back_to_a_bot_when_its_table_leaves_but_the_last_table_keeps_its_seat():
    ana, ben = Seat(0), Seat(1)
    session = joined(ana, ben)
    assert session.seating.played_by == ["person", "person", "casual"]
    session.leave(ben)
    session.leave(ana)
    assert session.seating.played_by == ["person", "casual", "casual"]


def test_a_program_that_rewinds_with_no_table_open_piles_up_no_branches():
    game = hk.new_game("night", seed=1)
    for _ in range(3):
        game.autoplay("random").rewind(1)
    assert len(game._session.timeline.branches) == 1


def test_a_game_with_a_table_can_still_be_pickled():
    game = hk.new_game("night", seed=1).autoplay("random")
    hk.table(game, seat="Ana", bots=lambda view, moves, rng: moves[0])
    assert pickle.loads(pickle.dumps(game)).moves == game.moves
