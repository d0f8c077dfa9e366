"""Writing HTML and SVG. A plain string is always escaped; only `Markup` goes in as it is."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import starmap
from typing import TypeAlias

from markupsafe import Markup, escape

from huntkit.kernel.i18n import tr

Child: TypeAlias = str | int | Iterable["Child"] | None

_VOID = frozenset({"input", "img", "br", "link", "meta"})
_UNSPOKEN = re.compile(r'<span [^>]*aria-hidden="true"[^>]*>[^<]*</span>')


def join(*children: Child) -> Markup:
    return _markup(_text(children))


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. `cls` is its class, `_` in a name is `-`, and None or False leave one out."""
    opening = _opening(name, **attributes)
    return _markup(opening if name in _VOID else f"{opening}{_text(children)}</{name}>")


_markup: Callable[[str], Markup] = partial(str.__new__, Markup)
"""Skips `Markup`'s own checks. A page has thousands of elements, and is written on every click."""
_escaped = lru_cache(maxsize=8192, typed=True)(escape)


@lru_cache(maxsize=16384, typed=True)
def _opening(name: str, /, **attributes: object) -> str:
    given = (item for item in attributes.items() if item[1] is not None and item[1] is not False)
    return f"<{name}{''.join(starmap(_attribute, given))}>"


@lru_cache(maxsize=8192, typed=True)
def _attribute(key: str, value: object) -> str:
    name = " class" if key == "cls" else " " + key.rstrip("_").replace("_", "-")
    if value is True:
        return name
    text = f"{round(value, 1):g}" if isinstance(value, float) else escape(str(value))
    return f'{name}="{text}"'


def _text(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, (str, int)):
            parts.append(_escaped(child))
        elif child is not None:
            parts.append(_text(child))
    return "".join(parts)


def filled(message: str, /, **parts: Child) -> Markup:
    """A message that is marked with `tr_noop`, translated, with markup in its placeholders."""
    return escape(tr(message)).format_map({name: join(part) for name, part in parts.items()})


def spoken(markup: Markup) -> str:
    """The words of some markup, for a screen reader."""
    return Markup(_UNSPOKEN.sub(" ", markup).replace("><", "> <")).striptags()


def div(cls: str, *children: Child, **attributes: object) -> Markup:
    return tag("div", *children, cls=cls or None, **attributes)


def span(cls: str, *children: Child, **attributes: object) -> Markup:
    return tag("span", *children, cls=cls or None, **attributes)


@lru_cache(maxsize=256)
def icon(emblem: str) -> Markup:
    """One of the emblems in an `emblems.svg`, as high as the text around it."""
    return tag("svg", tag("use", href=f"#hk-{emblem}"), cls="hk-icon", aria_hidden="true")


def grid(caption: str, head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Markup:
    """A table whose first column heads its rows. It scrolls sideways where it is too wide."""
    body = []
    for row in rows:
        first, *rest = row
        body.append(tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)))
    table = tag(
        "table",
        tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head))),
        tag("tbody", body),
        cls="hk-grid",
    )
    return div("hk-scroll", table, tabindex=0, role="group", aria_label=caption)
