"""An edition: the names, numbers and cards of one box, whether printed or invented."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, fold, read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.seats import read_name
from huntkit.kernel.i18n import ENGLISH, current_language, tr, tr_noop

_ID = re.compile(r"[^\W\d_][^\W_]*(?:-[^\W_]+)*")


@dataclass(frozen=True)
class Edition:
    """Names and numbers for one game. Each game adds its own numbers in a subclass.

    Make one with `load_edition`. Editions that mean the same compare equal.
    """

    game: str
    names: Frozen[str]
    """Display names by id, where they differ from the game's own."""
    translations: Frozen[Frozen[str]] = field(default_factory=Frozen, kw_only=True, repr=False)
    """What stands in place of `names` in a language, by its code, where that differs."""

    @property
    def shown_names(self) -> Mapping[str, str]:
        """`names` in the reader's language."""
        names: Mapping[str, str] = self.translations.get(current_language().code, self.names)
        return names

    @property
    def typed_names(self) -> dict[str, Any]:
        """`names` as a file gives them: a text, or a table of texts by language."""
        every = {ENGLISH.code: self.names, **self.translations}
        typed: dict[str, Any] = {}
        for id_ in sorted({id_ for names in every.values() for id_ in names}):
            table = {code: names[id_] for code, names in every.items() if id_ in names}
            typed[id_] = (
                self.names[id_] if table == dict.fromkeys(every, self.names.get(id_)) else table
            )
        return typed

    @property
    def format(self) -> int:
        """The oldest format of file that can hold it."""
        return 2 if self.translations else 1


E = TypeVar("E", bound=Edition)


class Row(NamedTuple):
    """A card that an edition adds: its cells by column, and its place for messages."""

    where: str
    cells: Mapping[str, Any]


class EditionFile(Generic[E]):
    """One game's editions as a file's keys. A game whose editions hold numbers extends it."""

    keys: ClassVar[Mapping[str, str]] = {
        "names": tr_noop("What things are called. Ids never change.")
    }
    """Each key, with the comment that stands above it in a template, marked with `tr_noop`."""
    columns: ClassVar[tuple[str, ...]] = ()
    """What a sheet of added cards must have. Empty if the game takes no sheet."""
    optional_columns: ClassVar[tuple[str, ...]] = ()

    def __init__(self, built_in: E, catalogue: Catalogue) -> None:
        self.built_in = built_in
        self.catalogue = catalogue.in_language(ENGLISH)
        """An edition means the same to every reader, so its file goes by the English names."""
        self.translated = catalogue
        """The same words in the reader's language. A file may call things by those names too."""

    def read(self, keys: Mapping[str, Any]) -> E:
        """The built-in edition as these keys change it. Raises `SetupError`."""
        own = self.catalogue["names"]
        names = changed(read_names(keys, Vocabulary(tr_noop("id"), own, own)), own)
        check_apart(own, {**own, **names}, dict.fromkeys(names, "names"))
        return replace(self.built_in, names=names)

    def read_sheet(self, rows: Sequence[Row]) -> E:
        """The built-in edition with these cards added. Raises `SetupError`."""
        raise SetupError(tr("this game takes no sheet. Write its edition as a TOML file."))

    def write(self, edition: E) -> dict[str, Any]:
        """Every key in full, as `read` takes them."""
        return {"names": {**self.catalogue["names"], **edition.names}}


def read_display_name(value: object, where: str) -> str:
    """A name with plain spaces and apostrophes, so that the ways of typing it come to the same."""
    tidy = " ".join(value.split()).replace("’", "'") if isinstance(value, str) else value
    name = read_name(tidy, where)
    if not fold(name):
        raise SetupError(
            tr(
                "{where}: {name} is no name. Type at least one letter.",
                where=where,
                name=quoted(name),
            )
        )
    return name


def read_new_id(typed: object, taken: Iterable[str], where: str) -> str:
    """The id of a new card or character, in small letters with hyphens.

    `taken` is every id, name and word of the notation that it could be mistaken for.
    """
    id_ = re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", str(typed)).strip().lower())
    if not _ID.fullmatch(id_) or len(id_) > limits.NAME_LENGTH:
        raise SetupError(
            tr(
                "{where}: {id} cannot be an id. Begin with a letter, and use at most {most} "
                "letters, digits and hyphens. Put anything else in `name`.",
                where=where,
                id=quoted(typed),
                most=limits.NAME_LENGTH,
            )
        )
    if clash := next((word for word in taken if fold(word) == fold(id_)), None):
        raise SetupError(
            tr(
                "{where}.{id}: the game already uses the word {word}. Choose another id.",
                where=where,
                id=id_,
                word=quoted(clash),
            )
        )
    return id_


def id_in_words(id_: str) -> str:
    """The name of a new card or character that is given none."""
    return " ".join(word.capitalize() for word in id_.split("-"))


def read_names(keys: Mapping[str, Any], ids: Vocabulary) -> dict[str, str]:
    typed = ids.read_keys(keys.get("names", {}), "names")
    return {id_: read_display_name(name, f"names.{id_}") for id_, name in typed.items()}


def read_numbers(
    keys: Mapping[str, Any], key: str, ids: Vocabulary, low: int, high: int
) -> dict[str, int]:
    typed = ids.read_keys(keys.get(key, {}), key)
    return {id_: read_number(number, f"{key}.{id_}", low, high) for id_, number in typed.items()}


def changed(names: Mapping[str, str], usual: Mapping[str, str]) -> Frozen[str]:
    return Frozen(sorted((id_, name) for id_, name in names.items() if name != usual[id_]))


def check_apart(ids: Iterable[str], names: Mapping[str, str], typed_at: Mapping[str, str]) -> None:
    """Refuse a name that could be taken for another of `ids`, by its id or by its name.

    `typed_at` says where in the file an id's name was given.
    """
    ids = sorted(ids, key=lambda id_: id_ in typed_at)
    owners = {fold(id_): id_ for id_ in ids}
    for id_ in ids:
        owner = owners.setdefault(fold(names[id_]), id_)
        if owner != id_:
            raise SetupError(
                tr(
                    "{where}: {name} would name both {id} and {owner}, "
                    "so nobody could tell them apart. Choose another name.",
                    where=typed_at.get(id_, "names"),
                    name=quoted(names[id_]),
                    id=id_,
                    owner=owner,
                )
            )
