"""The table as the notes have it, in the terms that the rules' own code takes."""

from collections.abc import Iterator
from typing import NamedTuple

from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.night.companion.deduction import findings
from huntkit.kernel.games.night.companion.notes import NightNotes, Note
from huntkit.kernel.games.night.rules.combat import Blow, attack_dice, blow, healing
from huntkit.kernel.games.night.rules.definitions import Character, Oracle
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY, answers
from huntkit.kernel.games.night.rules.variant import Variant, variant_of


class Figure(NamedTuple):
    """A player as everyone at the table sees them."""

    character: str | None = None
    alive: bool = True
    damage: int = 0
    equipment: tuple[str, ...] = ()
    silenced: bool = False
    shield: bool = False
    angel: bool = False

    @property
    def revealed(self) -> bool:
        return self.character is not None


def figures(notes: NightNotes) -> list[Figure]:
    """By seat. They hold nothing that only the note-taker knows."""
    seats = [Figure()] * len(notes.setup.players)
    for note in notes.entries:
        seats[note.seat] = _after(seats[note.seat], note)
    return seats


def _after(figure: Figure, note: Note) -> Figure:
    match note.kind:
        case "revealed":
            return figure._replace(character=note.character)
        case "died":
            return figure._replace(character=note.character, alive=False, equipment=())
        case "holds":
            return figure._replace(equipment=(*figure.equipment, note.card))
        case "damage" | "answer":
            change = -note.amount if note.effect == "heal" else note.amount
            return figure._replace(damage=max(0, figure.damage + change))
    return figure


def damage_lines(notes: NightNotes) -> dict[int, list[int]]:
    """By seat, the damage at the start and after each note that changed anyone's."""
    seats = [Figure()] * len(notes.setup.players)
    lines = {seat: [0] for seat in range(len(seats))}
    for note in notes.entries:
        seats[note.seat] = _after(seats[note.seat], note)
        if seats[note.seat].damage != lines[note.seat][-1]:
            for seat, line in lines.items():
                line.append(seats[seat].damage)
    return lines


def own(notes: NightNotes) -> Note | None:
    """The note that says who the note-taker is."""
    return next((note for note in reversed(notes.entries) if note.kind == "own"), None)


class Danger(NamedTuple):
    dead_as: list[str]
    """The characters that a player can be, for all that the table knows, and would be dead as."""
    is_sure: bool


def dangers(notes: NightNotes) -> Iterator[tuple[int, Danger]]:
    """The seats of the living who may have reached their limit."""
    characters = variant_of(notes.setup).characters
    chances = findings(notes, public=True).deduced.counted.characters
    for seat, figure in enumerate(figures(notes)):
        possible = [c for c, chance in chances[notes.setup.players[seat]].items() if chance]
        dead_as = [c for c in possible if characters[c].limit <= figure.damage]
        if dead_as and figure.alive:
            yield seat, Danger(dead_as, is_sure=dead_as == possible)


def allowed_answers(oracle: Oracle, character: Character) -> dict[str, bool]:
    """Each answer that anyone could give to a card, and whether this character may."""
    gift: Action = ("give", "gift")
    allowed = answers(oracle, character, gift[1:])
    every = (NOTHING, OBEY, gift) if oracle.do == "give" else (NOTHING, OBEY)
    return {action[0]: action in allowed for action in every}


class Attack(NamedTuple):
    blow: Blow
    heals: list[tuple[str, int]]
    """What the attacker heals for this victim, and by which rule."""


def dice_needed(variant: Variant, attacker: Figure) -> int:
    return len(attack_dice(variant, attacker)[0]) - 1


def attack(
    variant: Variant, attacker: Figure, victim: Figure, dice: tuple[int, ...], wounded: int = 0
) -> Attack:
    """`wounded` is how many others this same attack has damaged."""
    landed = blow(variant, attacker, victim, dice)
    before = dict(healing(variant, attacker, wounded))
    after = healing(variant, attacker, wounded + bool(landed.damage))
    more = ((rule, amount - before.get(rule, 0)) for rule, amount in after)
    return Attack(landed, [(rule, amount) for rule, amount in more if amount])
