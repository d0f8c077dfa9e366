"""Names that an edition gives in several languages: `name = { en = "Mill", de = "Mühle" }`.

The edition is read once for each language, as if it spoke only that one.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import fold, language_codes
from huntkit.kernel.i18n import tr

_DEFINITIONS = ("cards", "characters")


def other_languages(keys: Mapping[str, Any]) -> list[str]:
    """The languages besides English, if any name is given by language."""
    by_language = [_by_language(name, where) for where, name in _names(keys)]
    return list(language_codes().ids[1:]) if any(by_language) else []


def in_one_language(keys: Mapping[str, Any], code: str) -> dict[str, Any]:
    """The keys with plain names. Under `names`, one that the language lacks stays the built-in
    one. In a definition it is the first that is given."""
    plain = dict(keys)
    if isinstance(names := keys.get("names"), Mapping):
        chosen = {id_: _chosen(name, code, f"names.{id_}") for id_, name in names.items()}
        plain["names"] = {id_: name for id_, name in chosen.items() if name is not None}
    for table in _DEFINITIONS:
        if isinstance(entries := keys.get(table), Mapping):
            plain[table] = {i: _entry(e, code, f"{table}.{i}.name") for i, e in entries.items()}
    return plain


def with_translations(keys: Mapping[str, Any], edition: Edition) -> dict[str, Any]:
    """An edition's written keys, with a table for each name that depends on the language."""
    written = {k: dict(v) if isinstance(v, Mapping) else v for k, v in keys.items()}
    for id_, name in edition.typed_names.items():
        entry = next((t for t in _DEFINITIONS if "name" in written.get(t, {}).get(id_, ())), None)
        if isinstance(name, Mapping) and entry:
            english = {"en": written[entry][id_]["name"]}
            written[entry][id_] = {**written[entry][id_], "name": {**english, **name}}
        elif isinstance(name, Mapping):
            written["names"][id_] = name
    return written


def _names(keys: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    for table in ("names", *_DEFINITIONS):
        entries = keys.get(table)
        for id_, entry in entries.items() if isinstance(entries, Mapping) else ():
            if table == "names":
                yield f"names.{id_}", entry
            elif isinstance(entry, Mapping):
                yield from ((f"{table}.{id_}.name", v) for k, v in entry.items() if _is_name(k))


def _is_name(key: object) -> bool:
    return fold(str(key)) == "name"


def _by_language(name: object, where: str) -> dict[str, Any]:
    if name == {}:
        raise SetupError(tr("{where}: the table is empty. Write a name.", where=where))
    return language_codes().read_keys(name, where) if isinstance(name, Mapping) else {}


def _chosen(name: object, code: str, where: str) -> object:
    return _by_language(name, where).get(code) if isinstance(name, Mapping) else name


def _entry(entry: object, code: str, where: str) -> object:
    if not isinstance(entry, Mapping):
        return entry
    return {
        key: _chosen(value, code, where) or next(iter(value.values()))
        if _is_name(key) and isinstance(value, Mapping)
        else value
        for key, value in entry.items()
    }
