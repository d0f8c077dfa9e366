"""Words for people: the viewer's language, its messages, and its forms for lists and numbers."""

from huntkit.kernel.i18n.cache import cached_per_language
from huntkit.kernel.i18n.choice import (
    first_known,
    hand_language_down,
    in_every_language,
    inherited_language,
    languages,
)
from huntkit.kernel.i18n.forms import listed, numeral, signed
from huntkit.kernel.i18n.language import (
    ENGLISH,
    Language,
    asked_language,
    current_language,
    speaking,
)
from huntkit.kernel.i18n.messages import formatted, plural_form, tr, tr_noop, tr_plural

__all__ = [
    "ENGLISH",
    "Language",
    "asked_language",
    "cached_per_language",
    "current_language",
    "first_known",
    "formatted",
    "hand_language_down",
    "in_every_language",
    "inherited_language",
    "languages",
    "listed",
    "numeral",
    "plural_form",
    "signed",
    "speaking",
    "tr",
    "tr_noop",
    "tr_plural",
]
