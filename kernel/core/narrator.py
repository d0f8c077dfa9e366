"""Turns a catalogue's templates into sentences for one game's players and display names.

In a template `{who}` is a fact or else the display name of the id `who`; `{card:name}` is the
display name of the id in the fact `card`; `{location:the}` is that name with its article;
`{card:played}` is its name under `[played]`, if it has one; and `{parts:sum}` spells out
arithmetic. A list is joined with "and", and `{cards:any}` joins its names with "or".
`{number:card|cards}` is the form that fits the number. A language gives the headings of the
rules' sections under `[sections]`.

A language adds the cases that it needs under `[forms]`. `{location:to}` looks the display name up
in `[forms.to]`, whose entry `"*"` is the pattern for a name that an edition has made up.
`{cards:any-with}` joins such forms with "or".
"""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from numbers import Real
from string import Formatter
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from huntkit.kernel.core.catalogue import GRADES, Catalogue, Rule
from huntkit.kernel.core.steps import Action
from huntkit.kernel.i18n import (
    Language,
    cached_per_language,
    current_language,
    formatted,
    listed,
    plural_form,
    signed,
    speaking,
    tr,
)

_SAID: "WeakKeyDictionary[Narrator, dict[tuple[object, str, str], str]]" = WeakKeyDictionary()
"""Every page at a table says much the same after each move. Sentences can hold secrets and views
hold their narrator, so they are kept apart from it."""
_SENTENCES_KEPT = 1000


class Subject(Protocol):
    """The game that a narrator speaks of. Its words are in the reader's language."""

    @property
    def catalogue(self) -> Catalogue: ...
    @property
    def players(self) -> Sequence[str]: ...
    @property
    def names(self) -> Mapping[str, str]: ...
    @property
    def numbers(self) -> Mapping[str, object]: ...


class Narrator(Formatter):
    """It speaks the language of whoever is reading, so readers of several can share one."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._catalogue = subject.catalogue
        self._players = subject.players

    def __reduce__(self) -> tuple[Any, ...]:
        return Narrator, (self._subject,)

    @cached_per_language
    def _names(self) -> Mapping[str, str]:
        return self._subject.names

    @cached_per_language
    def _known(self) -> dict[str, Any]:
        return {**self._names, **self._subject.numbers}

    def say(self, section: str, key: str, facts: Mapping[str, Any] | None = None) -> str:
        return self.fill(self._catalogue[section][key], facts)

    def fill(self, template: str, facts: Mapping[str, Any] | None = None) -> str:
        facts = dict(facts or {})
        key, said = (current_language(), template, repr(facts)), _SAID.setdefault(self, {})
        if (text := said.get(key)) is None:
            if len(said) >= _SENTENCES_KEPT:
                said.clear()
            text = said[key] = self.vformat(template, (), ChainMap(facts, self._known))
        return text

    def label(self, action: Action, kind: str = "") -> str:
        """A move in plain words, as on a button, at a decision of that `kind`."""
        verb, *args = action
        labels = self._catalogue["moves"]
        if "+" in args:
            join = action.index("+")
            return f"{self.label(action[:join], kind)} + {self.label(action[join + 1 :], kind)}"
        shape = " ".join([verb, *("PLAYER" if isinstance(arg, int) else "ID" for arg in args)])
        exact = " ".join(map(str, action))
        keys = (f"{kind}: {exact}", f"{kind}: {shape}", exact, shape)
        words = [self._players[a] if isinstance(a, int) else self._names.get(a, a) for a in args]
        template = next((labels[key] for key in keys if key in labels), None)
        if template is None:
            return " ".join([verb.capitalize(), *words])
        return self.vformat(template, words, self._known)

    @cached_per_language
    def rules(self) -> dict[str, Rule]:
        """Every rule, card and character by id, in the catalogue's order."""
        return {
            id_: Rule(
                id=id_,
                title=self.fill(entry["title"]) if "title" in entry else self._names[id_],
                text=self.fill(entry["text"]),
                grade=entry["grade"],
                disputed=entry.get("disputed", False),
                section=self.fill(self._catalogue["sections"].get(section, section)),
                note=self.fill(entry.get("note", "")),
                source=self.source(entry.get("source", entry["grade"])),
            )
            for section, entries in self._catalogue["rules"].items()
            for id_, entry in entries.items()
        }

    def source(self, grade: str) -> str:
        """Where the rules of a grade come from. A rule may name another key of `[sources]`."""
        return str(self._catalogue["sources"].get(grade) or tr(GRADES[grade]))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "sum":
            (first, base), *rest = value
            terms = [f"{self._names[id_]} {signed(number)}" for id_, number in rest]
            return ", ".join([f"{self._names[first]} {base}", *terms])
        if format_spec.partition("-")[0] == "any":
            form = format_spec.partition("-")[2] or "name"
            return listed([self.format_field(id_, form) for id_ in value], "or")
        if "|" in format_spec:
            return plural_form(format_spec.split("|"), value)
        if isinstance(value, tuple | list):
            return listed(self.format_field(item, format_spec) for item in value)
        if format_spec == "name":
            return self._names[value]
        if format_spec == "the":
            name: str = self._names.get(value, value)
            return str(self._catalogue["the"].get(name) or tr("the {name}", name=name))
        if format_spec == "played":
            played = self._catalogue["played"]
            return self.fill(played.get(value) or played["*"], {"id": value})
        if forms := self._catalogue["forms"].get(format_spec):
            shown = self._names.get(value, value)
            return str(forms.get(shown) or forms["*"].format(name=shown))
        is_number = isinstance(value, Real)
        text = formatted(value, format_spec) if is_number else format(value, format_spec)
        return text.replace("-", "−") if is_number else text


class OneLanguage(Narrator):
    """A narrator whose sentences keep to one language, whoever reads them later."""

    def __init__(self, subject: Subject, language: Language) -> None:
        super().__init__(subject)
        self._language = language

    def __reduce__(self) -> tuple[Any, ...]:
        return OneLanguage, (self._subject, self._language)

    def say(self, section: str, key: str, facts: Mapping[str, Any] | None = None) -> str:
        with speaking(self._language):
            return super().say(section, key, facts)
