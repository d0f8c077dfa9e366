"""Writing HTML and SVG. A plain string is always escaped; only `Markup` goes in as it is."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup, escape

from huntkit.kernel.i18n import tr

Child: TypeAlias = str | int | Iterable["Child"] | None

_VOID = frozenset({"input", "img", "br", "meta"})
_UNSPOKEN = re.compile(r'<span [^>]*aria-hidden="true"[^>]*>[^<]*</span>')


def join(*children: Child) -> Markup:
    return Markup(_text(children))


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. `cls` is its class, `_` in a name is `-`, and None or False leave one out."""
    opening = name
    for key, value in attributes.items():
        if value is None or value is False:
            continue
        opening += " class" if key == "cls" else " " + key.rstrip("_").replace("_", "-")
        if isinstance(value, float):
            opening += f'="{round(value, 1):g}"'
        elif value is not True:
            opening += f'="{value if isinstance(value, int) else escape(str(value))}"'
    return Markup(f"<{opening}>" if name in _VOID else f"<{opening}>{_text(children)}</{name}>")


def _text(children: Iterable[Child]) -> str:
    return "".join(
        [
            escape(child) if isinstance(child, str | int) else _text(child)
            for child in children
            if child is not None
        ]
    )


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
