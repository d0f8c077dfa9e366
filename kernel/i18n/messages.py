"""Messages, through gettext. Each is a whole sentence or label, with named `{placeholders}`."""

from collections.abc import Sequence

from huntkit.kernel.i18n.language import current_language


def tr(message: str, /, **facts: object) -> str:
    """A message in the reader's language, with its placeholders filled in."""
    # gettext keeps a catalogue's header under the empty message.
    text = message and current_language().translations.gettext(message)
    return text.format_map(facts) if facts else text


def tr_plural(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """The form of a message that fits `count`, which also fills `{count}`."""
    text = current_language().translations.ngettext(singular, plural, count)
    return text.format_map({"count": count, **facts})


def plural_form(forms: Sequence[str], count: int) -> str:
    """Of a word's forms, in the order of the language's plural rule, the one that fits `count`."""
    rule = getattr(current_language().translations, "plural", None)
    return forms[min(rule(count) if rule else count != 1, len(forms) - 1)]


def tr_noop(message: str, /) -> str:
    """Mark a message that is kept in a constant. It goes through `tr` when it is shown."""
    return message
