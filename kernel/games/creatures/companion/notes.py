"""What can be noted at a real table of Lost Creatures, and how a file holds it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import (
    Vocabulary,
    is_number,
    read_keys,
    read_list,
    read_number,
    read_table,
)
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.files.notes import NoteFormat, Notes, required
from huntkit.kernel.games.creatures.companion.any_value import by_number, worth
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.picks import Picked
from huntkit.kernel.i18n import tr, tr_noop

T = TypeVar("T")

WORDS = Catalogue(Path(__file__).parents[1] / "locales", "companion")
UNKNOWN = ""
"""A face-up card that nobody has entered."""


class Change(NamedTuple):
    """Creatures that were tapped into a park on the score pad, or out of it."""

    seat: int
    card: str
    copies: int


class Choice(NamedTuple):
    """Where a player put a caught creature, or what their special card acted on, if anything."""

    seat: int
    card: str
    parks: tuple[int, ...]
    creatures: tuple[str, ...]


class Round(NamedTuple):
    """One note holds one round, as far as it has been entered."""

    before: tuple[Change, ...] = ()
    showing: tuple[str | None, ...] = (UNKNOWN,) * len(AREAS)
    """Each area's face-up card, or None where the cards have run out."""
    picks: Picked = ()
    """Empty until the first is entered, and then there is an entry for every seat."""
    choices: tuple[Choice, ...] = ()
    after: tuple[Change, ...] = ()

    def cards(self) -> Iterator[str]:
        yield from filter(None, self.showing)
        yield from (change.card for change in (*self.before, *self.after))


CreaturesNotes: TypeAlias = Notes[Round]


def cards_in_a_pick(setup: Setup) -> int:
    return 2 if len(setup.players) == 2 else 1


def specials_in_play(setup: Setup) -> list[str]:
    copies = edition_of(setup).copies
    return [card for card in copies if copies[card] and setup.options["specials"]]


def specials_of(setup: Setup, area: str) -> list[str]:
    """Those that can turn up in an area."""
    edition = edition_of(setup)
    cards = specials_in_play(setup)
    return [card for card in cards if edition.area_of(card) == area or card in edition.wanderers]


class _Reader:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._edition = setup, edition_of(setup)
        self._words = setup.rulebook.vocabularies(setup)

    def round(self, typed: object, where: str) -> Round:
        keys = read_keys(typed, (*Round._fields, "empty"), where)
        return Round(
            _each(self._change, keys, "before", where),
            self._showing(keys, where),
            self._picks(keys["picks"], f"{where}: picks") if "picks" in keys else (),
            _each(self._choice, keys, "choices", where),
            _each(self._change, keys, "after", where),
        )

    def _seat(self, typed: object, where: str) -> int:
        return find_seat(self._setup.players, typed, where)

    def _card(self, typed: object, where: str) -> str:
        cards, creature = self._words["CARD"], by_number(str(typed))
        return creature.id if creature and not cards.find(str(typed)) else cards.read(typed, where)

    def _creature(self, typed: object, where: str) -> str:
        card = self._card(typed, where)
        if card in self._edition.special:
            return Vocabulary(tr_noop("creature"), self._edition.creature).read(card, where)
        return card

    def _change(self, typed: object, where: str) -> Change:
        keys = read_keys(typed, ("who", "card", "copies"), where)
        most = limits.CREATURES
        return Change(
            self._seat(required(keys, "who", where), f"{where}: who"),
            self._creature(required(keys, "card", where), f"{where}: card"),
            read_number(keys.get("copies", 1), f"{where}: copies", -most, most),
        )

    def _showing(self, keys: dict[str, Any], where: str) -> tuple[str | None, ...]:
        typed = self._words["AREA"].read_keys(keys.get("showing", {}), f"{where}: showing")
        empty = self._words["AREA"].read_all(keys.get("empty", ()), f"{where}: empty")
        cards = {a: self._face_up(a, card, f"{where}: showing.{a}") for a, card in typed.items()}
        return tuple(cards.get(area, None if area in empty else UNKNOWN) for area in AREAS)

    def _face_up(self, area: str, typed: object, where: str) -> str:
        if is_number(str(typed)):
            return worth(self._setup, area, typed, where)
        card = self._card(typed, where)
        creature = self._edition.creature.get(card) or by_number(card)
        if card in specials_of(self._setup, area) or (creature and creature.area == area):
            return card
        raise SetupError(
            tr(
                "{where}: {card!r} cannot turn up in this area. Name a card of its pile.",
                where=where,
                card=card,
            )
        )

    def _picks(self, typed: object, where: str) -> Picked:
        table = read_table(typed, where)
        picks = {self._seat(who, where): self._pick(table[who], f"{where}.{who}") for who in table}
        if not len(picks) == len(table) == len(self._setup.players):
            raise SetupError(
                tr("{where}: name every player once. Give [] for an unknown pick.", where=where)
            )
        return tuple(picks[seat] for seat in sorted(picks))

    def _pick(self, typed: object, where: str) -> tuple[str, ...]:
        cards = self._words["PICK"].read_all([typed] if isinstance(typed, str) else typed, where)
        if len(cards) > cards_in_a_pick(self._setup):
            raise SetupError(
                tr(
                    "{where}: too many cards. Each player picks one, or two in a game for two.",
                    where=where,
                )
            )
        in_play = Vocabulary(self._words["PICK"].kind, (*AREAS, *specials_in_play(self._setup)))
        return tuple(in_play.read_all(cards, where))

    def _choice(self, typed: object, where: str) -> Choice:
        """Whether the rules allow it depends on the earlier rounds, so it shows only in play."""
        keys = read_keys(typed, ("who", *Choice._fields[1:]), where)
        parks = _each(self._seat, keys, "parks", where)
        creatures = _each(self._creature, keys, "creatures", where)
        if list(parks) != sorted(parks):
            parks, creatures = parks[::-1], creatures[::-1]
        return Choice(
            self._seat(required(keys, "who", where), f"{where}: who"),
            self._card(required(keys, "card", where), f"{where}: card"),
            parks,
            creatures,
        )


def _each(
    read: Callable[[object, str], T], keys: dict[str, Any], key: str, where: str
) -> tuple[T, ...]:
    where = f"{where}: {key}"
    return tuple(read(entry, where) for entry in read_list(keys.get(key, ()), where))


def _read(typed: object, setup: Setup, where: str) -> Round:
    return _Reader(setup).round(typed, where)


def _write(round_: Round, setup: Setup) -> dict[str, Any]:
    names, showing = setup.players, dict(zip(AREAS, round_.showing, strict=True))

    def changes(some: tuple[Change, ...]) -> list[dict[str, Any]]:
        return [{"who": names[seat], "card": card, "copies": n} for seat, card, n in some]

    def choice(one: Choice) -> dict[str, Any]:
        targets = {"parks": [names[seat] for seat in one.parks], "creatures": one.creatures}
        return _filled({"who": names[one.seat], "card": one.card, **targets})

    keys = {
        "before": changes(round_.before),
        "showing": _filled(showing),
        "empty": [area for area in AREAS if showing[area] is None],
        "picks": dict(zip(names, round_.picks, strict=False)),
        "choices": list(map(choice, round_.choices)),
        "after": changes(round_.after),
    }
    return _filled(keys)


def _filled(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


FORMAT = NoteFormat(_read, _write)
