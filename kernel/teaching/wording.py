"""The words that a teacher writes into a lesson or a quiz."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.core.fields import Vocabulary, language_codes, read_text
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import (
    ENGLISH,
    Language,
    current_language,
    languages,
    speaking,
    tr,
    tr_noop,
)

_PLACEHOLDER = re.compile(r"\{([^\W\d][\w-]*)(?::(\w+))?\}")


class Wording(NamedTuple):
    """A text in one language or several. Whoever's language it lacks reads the first."""

    by_language: Mapping[str, str]
    setup: Setup

    def say(self, language: str | None = None) -> str:
        first = next(iter(self.by_language.values()), "")
        text = self.by_language.get(language or current_language().code, first)
        return _filled(text, self.setup, "")


def read_wording(value: object, setup: Setup, where: str) -> Wording:
    """From a text, or from a table of texts by language."""
    texts = read_texts(value, where)
    return Wording({code: t for code, t in texts.items() if _filled(t, setup, where)}, setup)


def read_words(value: object, setup: Setup, where: str) -> str:
    """A text, or a table of texts by language, as the reader gets it."""
    return read_wording(value, setup, where).say()


def read_texts(value: object, where: str) -> dict[str, str]:
    """By language, with their placeholders unfilled. A single text stands under English."""
    if not isinstance(value, Mapping):
        return {ENGLISH.code: _as_text(value, where)}
    typed = language_codes().read_keys(value, where)
    return {code: _as_text(typed[code], where) for code in language_codes().ids if code in typed}


def is_by_language(value: object) -> bool:
    return isinstance(value, Mapping) and any(language_codes().find(str(key)) for key in value)


def _filled(text: str, setup: Setup, where: str) -> str:
    """Each `{id}` becomes its display name, and `{id:form}` that form of it.

    Other braces are left as they are.
    """

    def name(found: re.Match[str]) -> str:
        if (language := _language_with(found[2], setup)) is None:
            return found[0]
        try:
            with speaking(language):
                return setup.narrator.fill(found[0])
        except KeyError:
            raise SetupError(
                tr(
                    "{where}: {placeholder} names nothing in this game. {suggestion}",
                    where=where,
                    placeholder=quoted(found[0]),
                    suggestion=suggestion(found[1], setup.names),
                )
            ) from None

    return _PLACEHOLDER.sub(name, text)


def _language_with(form: str | None, setup: Setup) -> Language | None:
    """The reader's, unless the text is in another language and needs one of that one's forms."""
    for language in (current_language(), *languages().values()):
        if form in (None, "the") or form in setup.catalogue.in_language(language)["forms"]:
            return language
    return None


def _as_text(value: object, where: str) -> str:
    return str(value) if type(value) is int else read_text(value, where)


@speaking(ENGLISH)
def rule_ids(setup: Setup) -> Vocabulary:
    """A file means the same to every reader, so it names rules by id or by a display name."""
    sections = setup.catalogue["rules"].values()
    return Vocabulary(
        tr_noop("rule"), (id_ for section in sections for id_ in section), setup.shown_names
    )
