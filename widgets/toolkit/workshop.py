"""The designer's fields. Each game's `Workshop` lays them out for its own cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition, id_in_words, read_display_name
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import current_language, tr, tr_noop
from huntkit.widgets.toolkit.form import cause_of, mend, ticks
from huntkit.widgets.toolkit.html import Child
from huntkit.widgets.toolkit.page import Ui

Keys: TypeAlias = dict[str, Any]

_STAND_INS = {
    "card": tr_noop("Card {number}"),
    "character": tr_noop("Character {number}"),
    "creature": tr_noop("Creature {number}"),
}


class Piece(NamedTuple):
    """A card, a character or a set: an entry in one of an edition's tables or lists."""

    table: str
    key: Any
    """Its id, or its place in the list."""


class Trial(NamedTuple):
    """A position in which something is about to happen."""

    keys: Keys
    """Those of a scenario, to lay over the design's."""
    hint: str


@dataclass
class Mistake:
    refusal: str
    is_shown: bool = False


@dataclass(frozen=True)
class Entry:
    """Controls for one table of a design's keys."""

    ui: Ui
    setup: Setup
    """The latest that was not refused."""
    keys: Keys
    edit: Callable[[Callable[[], object], str], None]
    """Runs a change to the keys. Changes that are typed into one field are undone together.

    A change that moves the chosen piece returns its new place.
    """
    mistake: Mistake | None
    where: str = ""
    """How a refusal of one of these keys begins."""
    prefix: str = ""
    """How the ids of these controls begin."""

    def within(self, key: str, index: int | None = None) -> "Entry":
        keys, step = self.keys[key], key
        if index is not None:
            keys, step = keys[index], f"{key}[{index + 1}]"
        return replace(
            self, keys=keys, where=f"{self.where}{step}.", prefix=f"{self.prefix}{step}."
        )

    def set(self, key: str, value: object, *, typed: bool = False) -> None:
        """None takes the key out."""
        put = partial(self.keys.__setitem__, key, value)
        self.edit(partial(self.keys.pop, key, None) if value is None else put, self.id(key) * typed)

    def change(self, change: Callable[[], object]) -> None:
        self.edit(change, "")

    def id(self, key: str) -> str:
        return self.prefix + key

    def mend(self, label: str, key: str) -> Markup:
        if not self.mistake or not self.mistake.refusal.startswith(f"{self.where}{key}:"):
            return Markup()
        self.mistake.is_shown = True
        return mend(self.ui, label, cause_of(self.mistake.refusal))

    def text(self, key: str, label: str, *, usual: object = None, cls: str = "hk-amount") -> Markup:
        """With a `usual` value, it may be left empty."""

        def on_change(text: str) -> None:
            self.set(key, text if text.strip() or usual is None else None, typed=True)

        value, hint = str(self.keys.get(key, "")), "" if usual is None else str(usual)
        field = self.ui.text(
            label, value, on_change, id=self.id(key), live=True, placeholder=hint, cls=cls
        )
        return field + self.mend(label, key)

    def name(self, usual: str) -> Markup:
        """Of two that share a name, the refusal may blame either."""
        label, typed = tr("Name"), name_in(self.keys)
        field = self.ui.text(
            label, typed, self._rename, id=self.id("name"), live=True, placeholder=usual
        )
        if (name := _tidy(typed)) and self.mistake and self._is_about(name, self.mistake.refusal):
            self.mistake.is_shown = True
            return field + mend(self.ui, label, tr("this name is taken. Choose a different one."))
        return field + self.mend(label, "name")

    def _rename(self, text: str) -> None:
        """A name that is given by language changes only in the reader's."""
        name: object = text if text.strip() else None
        if isinstance(given := self.keys.get("name"), Mapping):
            name = {c: n for c, n in {**given, current_language().code: name}.items() if n} or None
        self.set("name", name, typed=True)

    def _is_about(self, name: str, refusal: str) -> bool:
        key = refusal.partition(": ")[0].removeprefix(self.where)
        return quoted(name) in refusal and (key == "name" or not refusal.startswith(self.where))

    def pick(self, key: str, label: str, options: Mapping[Any, str], usual: Any = None) -> Markup:
        value, change = self.keys.get(key, usual), partial(self.set, key)
        return self.ui.select(label, options, value, change, id=self.id(key)) + self.mend(
            label, key
        )

    def choice(self, key: str, label: str, options: Mapping[Any, str]) -> Markup:
        value, change = self.keys.get(key), partial(self.set, key)
        return self.ui.choice(label, options, value, change, id=self.id(key)) + self.mend(
            label, key
        )

    def flag(self, key: str, label: str) -> Markup:
        value = bool(self.keys.get(key))
        return self.ui.checkbox(label, value, lambda on: self.set(key, on or None), id=self.id(key))

    def ticks(self, key: str, label: str, options: Mapping[str, str]) -> Markup:
        def on_change(values: list[str]) -> None:
            self.set(key, values or None)

        boxes = ticks(self.ui, label, options, self.keys.get(key, ()), on_change, id=self.id(key))
        return boxes + self.mend(label, key)

    def add(self, key: str, label: str, new: Keys | None) -> Markup:
        """A button that lengthens a list. Without `new`, it is disabled."""
        add = None if new is None else partial(self.change, partial(self.keys[key].append, new))
        return self.ui.button(label, add, id=self.id(f"{key}:add"), emblem="plus", cls="quiet")

    def remove(self, key: str, index: int, label: str) -> Markup | None:
        """A button that shortens a list, down to one entry."""
        if len(self.keys[key]) == 1:
            return None
        remove, id_ = partial(self.change, partial(self.keys[key].pop, index)), f"{key}:{index + 1}"
        return self.ui.button(
            label, remove, id=self.id(id_), emblem="cross", cls="quiet bare", once=True
        )


def name_in(keys: Keys) -> str:
    """The name that an entry gives in the reader's language, if any."""
    name = keys.get("name", "")
    return str(name.get(current_language().code, "") if isinstance(name, Mapping) else name)


def stand_in(id_: str) -> str:
    """What a new piece is called until it has a name."""
    stem, _, number = id_.partition("-")
    if stem in _STAND_INS and number.isdigit():
        return tr(_STAND_INS[stem], number=number)
    return id_in_words(id_)


def _tidy(name: str) -> str | None:
    try:
        return read_display_name(name, "")
    except SetupError:
        return None


def unused_id(stem: str, taken: Mapping[str, object]) -> str:
    """An id that stays while the name is typed, so that other definitions can name it."""
    return next(id_ for n in range(1, len(taken) + 2) if (id_ := f"{stem}-{n}") not in taken)


class Workshop(ABC):
    """One game's part of the designer. It works on an edition's keys, as they are typed."""

    tables: Mapping[str, str]
    """The tables that hold pieces, each with the words that add one, marked with `tr_noop`."""
    former_id = ""
    """The id of a page that the designer has replaced, whose address and stored work it keeps."""

    @abstractmethod
    def keys_of(self, edition: Edition) -> Keys:
        """The keys to work on, with all that belongs to a piece in its own entry."""

    @abstractmethod
    def for_reading(self, keys: Keys) -> Keys:
        """The keys as an edition's file would have them."""

    def joined(self, mine: Keys, opened: Keys) -> Keys:
        """What becomes of the work so far when a file is opened."""
        return opened

    @abstractmethod
    def add(self, keys: Keys, table: str) -> Piece:
        """Add a piece that is right as it stands."""

    @abstractmethod
    def built_in(self, setup: Setup, keys: Keys) -> Mapping[Piece, str]:
        """The built-in pieces that can be changed, with their names."""

    @abstractmethod
    def take_up(self, keys: Keys, piece: Piece) -> None:
        """Give a built-in piece an entry to change, unless it has one."""

    def remove(self, keys: Keys, piece: Piece) -> None:
        del keys[piece.table][piece.key]

    def tidy(self, keys: Keys, piece: Piece) -> None:  # noqa: B027 - only some keys depend on others
        """After a change, bring the piece's other keys into line with it."""

    @abstractmethod
    def where(self, piece: Piece) -> str:
        """How a refusal of one of its keys begins."""

    @abstractmethod
    def name(self, setup: Setup, keys: Keys, piece: Piece) -> str: ...

    @abstractmethod
    def fields(self, entry: Entry, piece: Piece, top: Entry) -> Child:
        """`entry` is the piece's, and `top` the whole edition's."""

    def numbers(self, top: Entry) -> Child:
        """The fields of an edition that stand among the house rules."""
        return None

    @abstractmethod
    def face(self, setup: Setup, keys: Keys, piece: Piece) -> Markup:
        """The piece as players will see it. `setup` is made from `keys`."""

    @abstractmethod
    def printed(self, setup: Setup, keys: Keys, piece: Piece) -> list[Markup]:
        """One face for each copy."""

    @abstractmethod
    def trial(self, setup: Setup, keys: Keys, piece: Piece | None) -> Trial:
        """For a piece, or else for the house rules. Raises `SetupError` if it is not in play."""
