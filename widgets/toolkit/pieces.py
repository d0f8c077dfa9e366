"""The HTML pieces that pages share: a player's figure, a card's face, a rule, words for ids."""

from functools import lru_cache

from markupsafe import Markup

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import colour_code
from huntkit.kernel.i18n import tr, tr_noop, tr_plural
from huntkit.kernel.teaching.reference import unusual_options
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.svg import initials
from huntkit.widgets.toolkit.theme import ink_on

_BOTS = {"random": tr_noop("random"), "casual": tr_noop("casual"), "expert": tr_noop("expert")}
_COLOURS = {
    "red": tr_noop("Red"),
    "blue": tr_noop("Blue"),
    "green": tr_noop("Green"),
    "yellow": tr_noop("Yellow"),
    "purple": tr_noop("Purple"),
    "teal": tr_noop("Teal"),
    "pink": tr_noop("Pink"),
    "grey": tr_noop("Grey"),
}


def bot_name(bot: str) -> str:
    """A bot that is not one of the usual three goes by the name that its author gave it."""
    return tr(_BOTS[bot]) if bot in _BOTS else bot


def colour_name(colour: str) -> str:
    """A seat's colour. One that a user typed, such as `#2f7fd6`, stays as it was typed."""
    return tr(_COLOURS[colour]) if colour in _COLOURS else colour


def table_facts(setup: Setup) -> list[str]:
    """How many play, and each option that is not the usual one."""
    size = tr_plural("{count} player", "{count} players", len(setup.players))
    return [size, *unusual_options(setup)]


@lru_cache(maxsize=1024)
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
        span("hk-tag red", tr("disputed")) + " " if rule.disputed else None,
        f"{rule.source} {rule.note}".strip(),
    )
