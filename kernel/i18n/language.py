"""Languages. A language belongs to whoever is reading, never to a game or its file."""

import gettext
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from pathlib import Path
from typing import Any

DOMAIN = "huntkit"
LOCALES = Path(__file__).with_name("locales")


class Language:
    """One language's messages and catalogues. Whatever it lacks is said in English."""

    def __init__(self, code: str, messages: Path = LOCALES) -> None:
        self.code = code
        self._messages = messages

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled messages cannot be pickled, so another process reads them anew, once."""
        return _restored, (type(self), self.code, self._messages)

    @cached_property
    def own(self) -> Mapping[str, str]:
        """Its `language.toml`: its own name, and its signs for numbers."""
        return Language.read(self, LOCALES, "language")

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        return gettext.translation(DOMAIN, self._messages, [self.code], fallback=True)

    def read(self, locales: Path, name: str) -> dict[str, Any]:
        """The entries of `locales/LANGUAGE/name.toml`."""
        english, own = (locales / code / f"{name}.toml" for code in ("en", self.code))
        entries = tomllib.loads(english.read_text(encoding="utf-8"))
        if own == english or not own.exists():
            return entries
        return overlaid(entries, tomllib.loads(own.read_text(encoding="utf-8")))


@cache
def _restored(kind: type[Language], code: str, messages: Path) -> Language:
    return kind(code, messages)


def overlaid(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with the entries of `own` in place of its own, table by table."""
    tables = [key for key in own if isinstance(base.get(key), dict)]
    return {**base, **own, **{key: overlaid(base[key], own[key]) for key in tables}}


def language_of(code: str) -> Language:
    """The one object for a language of the kit, since words are kept by it."""
    return _restored(Language, code, LOCALES)


ENGLISH = language_of("en")
_CURRENT: ContextVar[Language | None] = ContextVar("language", default=None)


def current_language() -> Language:
    return _CURRENT.get() or ENGLISH


def asked_language() -> Language | None:
    """The language that somebody has asked for, if anybody has."""
    return _CURRENT.get()


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    """Say everything inside this block in one language. None leaves it as it is."""
    token = _CURRENT.set(language or _CURRENT.get())
    try:
        yield
    finally:
        _CURRENT.reset(token)
