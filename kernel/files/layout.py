"""Writing TOML as a person would lay it out, since people go on to edit it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import tomli_w

_WIDTH = 100


def dumps(keys: Mapping[str, Any]) -> str:
    """Plain keys, then a `[table]` for each table. An entry takes one line where it fits."""
    tables = {key: value for key, value in keys.items() if isinstance(value, Mapping)}
    parts = [_lines({key: value for key, value in keys.items() if key not in tables})]
    parts += [f"[{_key(key)}]\n{_lines(table)}" for key, table in tables.items()]
    return "\n".join(filter(None, parts))


def _lines(keys: Mapping[str, Any]) -> str:
    return "".join(_entry(_key(key), value) for key, value in keys.items())


def _entry(key: str, value: object) -> str:
    line = f"{key} = {_inline(value)}\n"
    if len(line) <= _WIDTH:
        return line
    if isinstance(value, Mapping):
        return "".join(_entry(f"{key}.{_key(inner)}", item) for inner, item in value.items())
    if isinstance(value, list):
        return f"{key} = [\n" + "".join(f"  {_inline(item)},\n" for item in value) + "]\n"
    return line


def _inline(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return _word(value) if isinstance(value, str) else _scalar(value)


def _scalar(value: object) -> str:
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


_word = lru_cache(maxsize=16384)(_scalar)
"""A kept game is written anew after every move, with the same lines as before."""


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
