"""What can be noted at a real table of Shadow Hunters, and how a file holds it."""

from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.fields import Vocabulary, read_keys, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.files.notes import NoteFormat, Notes, required
from huntkit.kernel.games.night.deduction.greens import EFFECTS
from huntkit.kernel.games.night.rules.definition_keys import GOALS
from huntkit.kernel.games.night.rules.variant import Variant, variant_of
from huntkit.kernel.i18n import tr_noop

WORDS = Catalogue(Path(__file__).parents[1] / "locales", "companion")
SWITCHED = "switch-neighbour"
"""Noted like a goal: the player has used their ability to back their other neighbour."""


class Note(NamedTuple):
    """One thing about one player. `_KEYS` says which fields each kind has."""

    kind: str
    seat: int
    character: str = ""
    card: str = ""
    effect: str = ""
    """What the table saw of an answer."""
    amount: int = 0
    goal: str = ""


NightNotes: TypeAlias = Notes[Note]

_KEYS = {
    "own": ("character",),
    "revealed": ("character",),
    "shown": ("character",),
    "died": ("character",),
    "answer": ("card", "effect", "amount"),
    "survived": ("amount",),
    "not-unmasked": ("card",),
    "damage": ("amount",),
    "holds": ("card",),
    "met": ("goal",),
}
_KINDS = Vocabulary(tr_noop("kind of note"), _KEYS)


def unmasking_cards(variant: Variant) -> list[str]:
    cards = variant.cards.items()
    return [id_ for id_, card in cards if card.effects and card.effects[0].do == "unmask"]


def answer(variant: Variant, seat: int, card: str, effect: str, amount: int = 0) -> Note:
    """Without a `card`, it is one that the note-taker did not see. A card gives its own amount."""
    if effect not in ("damage", "heal"):
        amount = 0
    elif card:
        amount = variant.oracles[card].amount
    return Note("answer", seat, card=card, effect=effect, amount=amount)


def describe(setup: Setup, note: Note) -> str:
    """It does not name the note-taker's own character."""
    key = note.kind
    if note.kind == "answer":
        key = f"{'answer' if note.card else 'unseen'}-{note.effect}"
    elif note.kind == "damage" and note.amount < 0:
        key = "heal"
    facts = note._asdict() | {"who": setup.players[note.seat], "amount": abs(note.amount)}
    return setup.narrator.fill(WORDS["notes"][key], facts)


def _read(typed: object, setup: Setup, where: str) -> Note:
    keys = read_keys(typed, ("kind", "who", *Note._fields[2:]), where)
    kind = _KINDS.read(required(keys, "kind", where), f"{where}: kind")
    keys = read_keys(keys, ("kind", "who", *_KEYS[kind]), where)
    seat = find_seat(setup.players, required(keys, "who", where), f"{where}: who")

    def field(key: str) -> Any:
        return _read_field(required(keys, key, where), key, kind, setup, f"{where}: {key}")

    if kind != "answer":
        return Note(kind, seat, **{key: field(key) for key in _KEYS[kind]})
    card, effect = field("card") if "card" in keys else "", field("effect")
    counted = effect in ("damage", "heal") and ("amount" in keys or not card)
    note = answer(variant_of(setup), seat, card, effect)
    return note._replace(amount=field("amount")) if counted else note


def _read_field(value: object, key: str, kind: str, setup: Setup, where: str) -> int | str:
    variant, words = variant_of(setup), setup.rulebook.vocabularies(setup)
    match key:
        case "amount":
            least = -limits.DAMAGE if kind == "damage" else 1
            return read_number(value, where, least, limits.DAMAGE)
        case "effect":
            return Vocabulary(tr_noop("effect of an answer"), EFFECTS).read(value, where)
        case "goal":
            return Vocabulary(tr_noop("goal"), (*GOALS, SWITCHED)).read(value, where)
        case "character":
            return words["CHARACTER"].read(value, where)
    fitting = {
        "answer": Vocabulary(tr_noop("green card"), variant.oracles),
        "holds": Vocabulary(tr_noop("equipment card"), variant.equipment),
        "not-unmasked": Vocabulary(tr_noop("card that unmasks"), unmasking_cards(variant)),
    }
    return fitting[kind].read(words["CARD"].read(value, where), where)


def _write(note: Note, setup: Setup) -> dict[str, Any]:
    fields = {key: value for key in _KEYS[note.kind] if (value := getattr(note, key))}
    zero = {"amount": note.amount} if note.kind == "damage" else {}
    return {"who": setup.players[note.seat], "kind": note.kind, **fields, **zero}


FORMAT = NoteFormat(_read, _write)
