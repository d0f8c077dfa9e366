"""The words that a teacher writes into a lesson or a quiz."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from huntkit.kernel.core.errors import SetupError, quoted, suggestion
from huntkit.kernel.core.fields import Vocabulary, language_codes, read_text
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import ENGLISH, current_language, speaking, tr, tr_noop

_PLACEHOLDER = re.compile(r"\{([^\W\d][\w-]*)\}")


class Wording(NamedTuple):
    """A text in one language or several. Whoever's language it lacks reads the first."""

    by_language: Mapping[str, str]
    setup: Setup

    def say(self, language: str | None = None) -> str:
        first = next(iter(self.by_language.values()), "")
        text = self.by_language.get(language or current_language().code, first)
        return read_words(text, self.setup, "")


def read_wording(value: object, setup: Setup, where: str) -> Wording:
    """From a text, or from a table of texts by language."""
    typed = (
        language_codes().read_keys(value, where) if isinstance(value, Mapping) else {"en": value}
    )
    texts = {code: _as_text(typed[code], where) for code in language_codes().ids if code in typed}
    return Wording({code: t for code, t in texts.items() if read_words(t, setup, where)}, setup)


def read_words(value: object, setup: Setup, where: str) -> str:
    """Text with each `{id}` replaced by its display name. Other braces are left as they are."""

    def name(found: re.Match[str]) -> str:
        try:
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

    return _PLACEHOLDER.sub(name, _as_text(value, where))


def _as_text(value: object, where: str) -> str:
    return str(value) if type(value) is int else read_text(value, where)


@speaking(ENGLISH)
def rule_ids(setup: Setup) -> Vocabulary:
    """A file means the same to every reader, so it names rules by id or by a display name."""
    sections = setup.catalogue["rules"].values()
    return Vocabulary(
        tr_noop("rule"), (id_ for section in sections for id_ in section), setup.shown_names
    )
