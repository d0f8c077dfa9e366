"""The faces of creatures, hunters and special cards."""

from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, edition_of
from huntkit.kernel.games.creatures.rules.cards import KINDS
from huntkit.kernel.i18n import numeral, tr
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.pieces import face
from huntkit.widgets.toolkit.svg import Area


class Style(NamedTuple):
    """How a card is drawn."""

    hue: str
    emblem: str
    value: str
    rule: str


def style(setup: Setup, card: str) -> Style:
    """A hunter goes by its area."""
    edition = edition_of(setup)
    if creature := edition.creature.get(card):
        emblem = "troll" if creature.is_troll else f"{creature.area}-creature"
        rule = "trolls" if creature.is_troll else "custom-creatures" if creature.name else "placing"
        return Style(AREA_COLOURS[creature.area], emblem, numeral(creature.value), rule)
    if card in AREA_COLOURS:
        return Style(AREA_COLOURS[card], card, "", "lone-hunter")
    special = edition.special[card]
    hue = AREA_COLOURS.get(special.area or "", "accent")
    return Style(hue, KINDS[special.does], "", special.rule)


def large_card(setup: Setup, card: str, area: Area) -> Markup:
    """A face-up card on the board. One that lies on its side has its value beside its picture."""
    hue, emblem, value, _ = style(setup, card)
    if area.width > area.height:
        size, y = area.height - 16, area.y + (area.height - 12) / 2
        x = area.middle + (15 if value else 0)
        number = svg.text(value, area.middle - 16, y, 20, hue, anchor="middle", bold=True, room=32)
        picture, foot = svg.emblem(emblem, x, y, size, hue), 8
    else:
        size, y = area.width * 0.66, area.y + area.height * (0.53 if value else 0.44)
        number = svg.text(value, area.x + 8, area.y + 16, 21, hue, bold=True, room=area.width - 16)
        picture, foot = svg.emblem(emblem, area.middle, y, size, hue), 13
    name, room = setup.names[card], area.width - 6
    return join(
        svg.box(area, "card", hue, min(8, area.height / 8), min(2, area.height / 32)),
        number,
        picture,
        svg.text(
            name, area.middle, area.bottom - foot, 11.5, anchor="middle", bold=True, room=room
        ),
    )


def hunter_name(setup: Setup, area: str) -> str:
    return tr("{area} hunter", area=setup.names[area])


def card_face(setup: Setup, card: str) -> Markup:
    hue, emblem, value, rule = style(setup, card)
    text, name = setup.narrator.rules[rule].text, setup.names[card]
    if not value:
        return face(
            hue, emblem, tr("Area") if card in AREA_COLOURS else tr("Special card"), name, text
        )
    worth = tr("Worth {value} in the park where it lies, unless it is part of a set.", value=value)
    if rule == "trolls":
        return face(hue, emblem, tr("Troll"), name, [tr("Worth {value}.", value=value), " ", text])
    return face(hue, emblem, tr("Creature"), name, worth)
