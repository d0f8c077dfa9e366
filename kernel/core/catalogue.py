"""A game's words: its rules and every sentence said about it, read from one `words.toml`."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from huntkit.kernel.i18n import Language, current_language, speaking, tr_noop
from huntkit.kernel.i18n.language import overlaid

GRADES = {
    "text": tr_noop("The game's own source says so."),
    "inferred": tr_noop("It follows from the source, which does not say it outright."),
    "outside": tr_noop("The source is silent; other public material gives it."),
    "house": tr_noop("Every source is silent; this is the kit's choice."),
}
"""What each grade means, for a game that does not name its sources under `[sources]`."""


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule, card or character."""

    id: str
    title: str
    text: str
    grade: str
    """Where it comes from: `text`, `inferred`, `outside` or `house`."""
    disputed: bool
    """Public sources disagree about it."""
    section: str
    note: str
    """What is assumed, graded otherwise or disputed in it. May be empty."""
    source: str = field(default="", kw_only=True)
    """A sentence that says which source gives it."""

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


class Catalogue:
    """Templates by section and key, from `locales/LANGUAGE/name.toml` in the reader's language.

    A file is read on first use, so simulations never read it. A catalogue that is given a
    `language` keeps to that one.
    """

    def __init__(self, locales: Path, name: str, language: Language | None = None) -> None:
        self._locales, self._name, self._language = locales, name, language
        self._read: dict[Language, Mapping[str, Any]] = {}
        self._more: Callable[[], Mapping[str, Any]] | None = None

    def in_language(self, language: Language) -> "Catalogue":
        fixed = copy(self)
        fixed._language = language
        return fixed

    def beside(self, name: str) -> "Catalogue":
        """Another file of the same game."""
        return Catalogue(self._locales, name, self._language)

    def extended(self, more: Callable[[], Mapping[str, Any]]) -> "Catalogue":
        """This file, overlaid with templates that `more` makes, once for each reader's language."""
        longer = copy(self)
        longer._read, longer._more = {}, lambda: overlaid(self._entries(), more())
        return longer

    def __getitem__(self, section: str) -> Mapping[str, Any]:
        entries: Mapping[str, Any] = self._entries().get(section, {})
        return entries

    def _entries(self) -> Mapping[str, Any]:
        language = self._language or current_language()
        if language not in self._read:
            with speaking(language):
                entries = self._more() if self._more else language.read(self._locales, self._name)
            self._read[language] = entries
        return self._read[language]
