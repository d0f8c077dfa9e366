"""Messages, through gettext. Each is a whole sentence or label, with named `{placeholders}`."""

from collections.abc import Mapping, Sequence
from numbers import Real
from string import Formatter
from typing import Any

from huntkit.kernel.i18n.language import ENGLISH, current_language


def formatted(number: float, spec: str = "") -> str:
    """`format`, with the decimal sign, the thousands and the percent sign of the reader."""
    text, language = format(number, spec), current_language()
    if language is ENGLISH:
        return text
    signs = {".": "decimal", ",": "thousands", "%": "percent"}
    return text.translate({ord(sign): language.own[key] for sign, key in signs.items()})


class _Numbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        is_number = isinstance(value, Real)
        return formatted(value, format_spec) if is_number else format(value, format_spec)


def _filled(text: str, facts: Mapping[str, object]) -> str:
    if current_language() is ENGLISH:
        return text.format_map(facts)
    return _Numbers().vformat(text, (), facts)


def tr(message: str, /, **facts: object) -> str:
    """A message in the reader's language, with its placeholders filled in."""
    # gettext keeps a catalogue's header under the empty message.
    text = message and current_language().translations.gettext(message)
    return _filled(text, facts) if facts else text


def tr_plural(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """The form of a message that fits `count`, which also fills `{count}`."""
    text = current_language().translations.ngettext(singular, plural, count)
    return _filled(text, {"count": count, **facts})


def plural_form(forms: Sequence[str], count: int) -> str:
    """Of a word's forms, in the order of the language's plural rule, the one that fits `count`."""
    rule = getattr(current_language().translations, "plural", None)
    return forms[min(rule(count) if rule else count != 1, len(forms) - 1)]


def tr_noop(message: str, /) -> str:
    """Mark a message that is kept in a constant. It goes through `tr` when it is shown."""
    return message
