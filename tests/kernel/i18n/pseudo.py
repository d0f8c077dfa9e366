"""A pseudo-language: English in accented letters. Any plain word left was never translated.

with speaking(PSEUDO):
    assert english_in(game.view().prompt, allowed=game.players) == []
"""

import re
import string
import tempfile
from functools import cache, cached_property
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from huntkit.kernel.i18n import Language
from huntkit.kernel.i18n.language import DOMAIN
from scripts.refresh_messages import extract

_ACCENTS = str.maketrans(
    string.ascii_letters, "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁɃÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ"
)
_PLACEHOLDER = re.compile(r"(\{\{|\}\}|\{[^{}\s]*\})")
_FORMS = re.compile(r":[^:]*\|.*")
"""The plural forms in a placeholder, as in `{number:card|cards}`."""
_PLAIN_WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]{2,}(?![^\W\d_])")
ID_KEYS = {"emblem", "grade", "option", "related", "rule", "opening", "then", "unless", "when"}
"""In an entry of a catalogue, the values under these keys are ids."""

template = cache(extract)


def accented(text):
    pieces = _PLACEHOLDER.split(text)
    pieces[::2] = (piece.translate(_ACCENTS) for piece in pieces[::2])
    pieces[1::2] = (_FORMS.sub(lambda m: m[0].translate(_ACCENTS), piece) for piece in pieces[1::2])
    return "".join(pieces)


def english_in(text, allowed=()):
    """The plain words of two letters or more in a text, bar those in the `allowed` texts."""
    known = {word.lower() for phrase in allowed for word in _PLAIN_WORD.findall(str(phrase))}
    return [word for word in _PLAIN_WORD.findall(str(text)) if word.lower() not in known]


def _translated(value, path=()):
    if len(path) > 2 and path[-1] in ID_KEYS and not isinstance(value, dict):
        return value
    if isinstance(value, dict):
        return {key: _translated(item, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_translated(item, path) for item in value]
    return accented(value) if isinstance(value, str) else value


class _Pseudo(Language):
    @cached_property
    def translations(self):
        messages = Catalog(locale="en", fuzzy=False)
        for id_ in (message.id for message in template() if message.id):
            messages.add(id_, accented(id_) if isinstance(id_, str) else tuple(map(accented, id_)))
        with tempfile.TemporaryDirectory() as folder:
            compiled = Path(folder, self.code, "LC_MESSAGES", f"{DOMAIN}.mo")
            compiled.parent.mkdir(parents=True)
            with compiled.open("wb") as file:
                write_mo(file, messages)
            return Language(self.code, Path(folder)).translations

    def read(self, locales, name):
        entries = super().read(locales, name)
        if name == "words":
            entries["sections"] = {section: section for section in entries.get("rules", ())}
        return _translated(entries)


PSEUDO = _Pseudo("en_XA")
