"""A real game as its notes have it: the parks, the scores so far and the round in hand."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.companion.any_value import knowing
from huntkit.kernel.games.creatures.companion.notes import Change, CreaturesNotes, Round
from huntkit.kernel.games.creatures.companion.settling import Parks, Settlement, settle
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.scoring import score


class Table(NamedTuple):
    setup: Setup
    """It knows every creature that the notes name."""
    rounds: tuple[Round, ...]
    """The last is the round in hand."""
    settlement: Settlement
    """That of the round in hand."""
    parks: Parks
    scores: tuple[tuple[int, ...], ...]
    """Every seat's, at the start and after each round."""
    unfinished: tuple[int, ...]
    """The numbers of the earlier rounds that were begun and not entered to their end."""

    def with_change(self, change: Change) -> Round:
        """The round in hand. Until a choice is made, its special cards can act on the change."""
        round_ = self.rounds[-1]
        if self.settlement.choices or round_.after:
            return round_._replace(after=_merged(*round_.after, change))
        return round_._replace(before=_merged(*round_.before, change))


@lru_cache(maxsize=16)
def table_of(notes: CreaturesNotes) -> Table:
    rounds = notes.entries or (Round(),)
    setup = knowing(notes.setup, (card for round_ in rounds for card in round_.cards()))
    parks: Parks = ((),) * len(setup.players)
    scores, unfinished = [(0,) * len(parks)], []
    for number, round_ in enumerate(rounds, 1):
        settlement = settle(setup, number, _changed(parks, round_.before), round_)
        parks = _changed(settlement.parks, round_.after)
        scores.append(tuple(score(park, edition_of(setup)) for park in parks))
        is_finished = settlement.happenings and not settlement.question
        if round_.picks and not is_finished and number < len(rounds):
            unfinished.append(number)
    return Table(setup, rounds, settlement, parks, tuple(scores), tuple(unfinished))


def _changed(parks: Parks, changes: tuple[Change, ...]) -> Parks:
    held = [Counter(park) for park in parks]
    for seat, card, copies in changes:
        held[seat][card] += copies
    return tuple(tuple(park.elements()) for park in held)


def _merged(*changes: Change) -> tuple[Change, ...]:
    totals = Counter[tuple[int, str]]()
    for seat, card, copies in changes:
        totals[seat, card] += copies
    return tuple(Change(*key, copies) for key, copies in totals.items() if copies)
