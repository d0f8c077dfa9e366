"""The HTML pieces that pages share: a player's figure, a card's face, a rule."""

from markupsafe import Markup

from huntkit.kernel.core.catalogue import GRADES, Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import colour_code
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.svg import initials
from huntkit.widgets.toolkit.theme import ink_on


def disc(mark: str, colour: str) -> Markup:
    code = colour_code(colour)
    return span(
        "hk-token", mark, style=f"background:{code};color:{ink_on(code)}", aria_hidden="true"
    )


def token(setup: Setup, name: str) -> Markup:
    seat = setup.players.index(name)
    return disc(initials(setup.players, seat), setup.colours[seat])


def who(setup: Setup, name: str) -> Markup:
    """A player's figure and name."""
    return span("hk-who", token(setup, name), name)


def note(kind: str, emblem: str, *children: Child) -> Markup:
    """A remark that stands out. `kind` is `good`, `bad`, `accent` or a colour."""
    return div(f"hk-note {kind}", icon(emblem), div("", *children))


def face(hue: str, emblem: str, kind: str, title: str, *paragraphs: Child) -> Markup:
    """A card."""
    words = (tag("p", paragraph) for paragraph in paragraphs if paragraph)
    return div(
        f"hk-face {hue}", div("", icon(emblem)), div("", tag("h4", kind), tag("h3", title), words)
    )


def provenance(rule: Rule) -> Markup:
    """Where a rule comes from, and whether it is disputed."""
    return span(
        "hk-soft",
        span("hk-tag red", "disputed") + " " if rule.disputed else None,
        span("hk-tag accent", rule.grade),
        f" {GRADES[rule.grade]} {rule.note}",
    )
