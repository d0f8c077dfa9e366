"""The part of a game's story that is news to whoever is at a screen. It is told in whole turns."""

from bisect import bisect_right

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import decisions_of


def turn_of_last_choice(match: Match, seat: int) -> int:
    """The turn in which a seat last had a choice. An only move may have been made for it unseen.

    For one who has had none for long, as when they are out of the game, it is a round ago.
    """
    starts, a_round_ago = match.turn_starts, turn_a_round_ago(match)
    long_ago = starts[max(a_round_ago - (len(starts) - 1 - a_round_ago), 0)]
    for step in reversed(range(long_ago, len(match.lines))):
        if match.lines[step][0] == seat and _had_a_choice(match, step, seat):
            return bisect_right(starts, step) - 1
    return a_round_ago


def _had_a_choice(match: Match, step: int, seat: int) -> bool:
    return len(decisions_of(match.answered(step))[seat].actions) > 1


def turn_a_round_ago(match: Match) -> int:
    """As many turns back as the round before had."""
    rounds = match.turn_rounds
    return max(len(rounds) - 1 - (rounds.count(rounds[-1] - 1) or len(rounds)), 0)
