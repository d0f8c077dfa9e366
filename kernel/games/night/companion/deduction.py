"""Turning notes into deduction's clues, and finding the notes that cannot all be true.

Nobody notes everything, so what the notes do not say is never evidence.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.companion.notes import NightNotes, Note, describe
from huntkit.kernel.games.night.deduction.clues import Clue, Deduction, from_clues
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.deduction.evidence import only, staying_masked, surviving
from huntkit.kernel.games.night.deduction.greens import Reply, reply_likelihoods
from huntkit.kernel.games.night.rules.variant import Variant, variant_of
from huntkit.kernel.i18n import tr

_RULES = {"own": "deal", "revealed": "reveal", "died": "death", "survived": "death"}
_PUBLIC = ("revealed", "died", "survived", "not-unmasked")


class Findings(NamedTuple):
    deduced: Deduction
    """From all notes but those that clash. The `step` of a clue is its note's number, from 1."""
    clashes: tuple[tuple[int, ...], ...]
    """Sets of notes, by index, that cannot all be true, but could be without any one of them."""


@lru_cache(maxsize=8)
def findings(notes: NightNotes, *, public: bool = False) -> Findings:
    """With `public`, it rests only on what the whole table has seen and knows for sure."""
    setup, clashes = notes.setup, []
    clues = [c for c in _clues(notes) if not public or notes.entries[c.step - 1].kind in _PUBLIC]
    while not _fit(setup, clues):
        clash = {clue.step for clue in _clash(setup, clues)}
        clashes.append(tuple(sorted(step - 1 for step in clash)))
        clues = [clue for clue in clues if clue.step not in clash]
    return Findings(from_clues(setup, clues), tuple(clashes))


def clash_text(notes: NightNotes, clash: Sequence[int]) -> str:
    lines = (
        tr("Note {number}: {text}", number=i + 1, text=describe(notes.setup, notes.entries[i]))
        for i in clash
    )
    return " ".join([clash_heading(clash), *lines])


def clash_heading(clash: Sequence[int]) -> str:
    if len(clash) == 1:
        return tr("This note cannot be true in this game. Change or remove it.")
    return tr("These notes cannot all be true. Change or remove one of them.")


def _fit(setup: Setup, clues: Sequence[Clue]) -> bool:
    return from_clues(setup, clues).counted.deals.possible


def _clash(setup: Setup, clues: list[Clue]) -> list[Clue]:
    """Takes the first clue with which they stop fitting, and then looks only among earlier ones."""
    clash: list[Clue] = []

    def is_too_many(count: int) -> bool:
        return not _fit(setup, clash + clues[:count])

    while count := bisect_left(range(len(clues)), True, key=is_too_many):
        clash.append(clues[count - 1])
        clues = clues[: count - 1]
    return clash


def _clues(notes: NightNotes) -> Iterator[Clue]:
    variant = variant_of(notes.setup)
    may_shield = {
        note.seat
        for note in notes.entries
        if note.kind in ("revealed", "died", "own")
        and "shield" in variant.characters[note.character].ability.does
    }
    for number, note in enumerate(notes.entries, 1):
        if row := _likelihoods(variant, note, may_shield=note.seat in may_shield):
            rule = note.card or _RULES.get(note.kind, "oracle")
            facts = {"note": _Sentence(notes.setup, note)}
            yield Clue(number, None, note.seat, "noted", rule, facts, row)


@dataclass(frozen=True)
class _Sentence:
    """A note as a fact of a clue. It is worded when it is read, in the reader's language."""

    setup: Setup
    note: Note

    def __format__(self, _: str) -> str:
        return describe(self.setup, self.note)


def _likelihoods(variant: Variant, note: Note, *, may_shield: bool) -> Row | None:
    if note.character:
        return only(variant, note.character)
    match note.kind:
        case "survived":
            return surviving(variant, note.amount)
        case "not-unmasked":
            return staying_masked(variant, note.card)
        case "answer":
            return _answering(variant, note._replace(seat=0), may_shield)
    return None


@lru_cache(maxsize=512)
def _answering(variant: Variant, note: Note, may_shield: bool) -> Row:
    """A note does not say how the one asked stood, so each way counts alike."""
    detail = "gift" if note.effect == "give" else note.amount or None
    ways = product((0, note.amount or 1), ((), ("gift",)), {False, may_shield})
    cards = [note.card] if note.card else variant.decks["green"] or variant.oracles
    rows = [reply_likelihoods(variant, Reply(note.effect, detail, *way), cards) for way in ways]
    return tuple(sum(column) / len(rows) for column in zip(*rows, strict=True))
