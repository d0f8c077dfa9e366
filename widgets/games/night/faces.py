"""The faces of cards, characters and dice."""

from functools import cache

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import LOCATIONS
from huntkit.kernel.games.night.rules.definitions import Card
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.night.rules.seen import SeenPlayer
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join, tag
from huntkit.widgets.toolkit.pieces import face

HUES = {
    "hunter": "blue", "shadow": "red", "neutral": "yellow",
    "hut": "green", "fountain": "accent", "chapel": "blue", "cemetery": "red",
    "tree": "pink", "circle": "yellow",
}  # fmt: skip

_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""The cells of a three by three grid."""


@cache
def die(number: int | None, sides: int, x: float, y: float) -> Markup:
    """A die, 34 across. Without a number it is one that has not been rolled."""
    if sides == 4:
        outline = f"M{x} {y - 17}l18 32h-36z"
        style = f"fill:{svg.paint('accent')};stroke:{svg.paint('accent')};stroke-width:3"
        label = svg.text(str(number or "?"), x, y + 5, 16, "card", anchor="middle", bold=True)
        return join(tag("path", d=outline, style=style, stroke_linejoin="round"), label)
    unrolled = None if number else svg.text("?", x, y, 18, anchor="middle", bold=True)
    cells = (divmod(int(cell), 3) for cell in _PIPS.get(number or 0, ""))
    pips = (
        tag(
            "circle",
            cx=x + 8 * (column - 1),
            cy=y + 8 * (row - 1),
            r=3,
            style=f"fill:{svg.paint('ink')}",
        )
        for row, column in cells
    )
    return join(svg.box(svg.Area(x - 15, y - 15, 30, 30), "card", "ink", 6, 2), pips, unrolled)


def emblem_of(id_: str, card: Card) -> str:
    """A built-in card's picture serves a new card that does the same, too."""
    if card.oracle:
        return card.deck
    does = (card.effects, card.equipment)
    alike = (i for i, usual in EDITION.cards.items() if (usual.effects, usual.equipment) == does)
    drawn = id_ in EDITION.cards and not EDITION.cards[id_].oracle
    return id_ if drawn else next(alike, "event" if card.effects else "equipment")


def card_face(setup: Setup, id_: str) -> Markup | None:
    """The face of a card, character or location."""
    rule, names, variant = setup.narrator.rules[id_], setup.names, variant_of(setup)
    if card := variant.cards.get(id_):
        kind = tr("question") if card.oracle else tr("event") if card.effects else tr("equipment")
        heading = f"{names[card.deck]} · {kind}"
        return face(card.deck, emblem_of(id_, card), heading, rule.title, rule.text)
    if character := variant.characters.get(id_):
        faction = character.faction
        kind = tr("{faction} · letter {letter}", faction=names[faction], letter=character.initial)
        return face(HUES[faction], faction, kind, rule.title, rule.text)
    if id_ in LOCATIONS:
        return face(HUES[id_], id_, tr("Location"), rule.title, rule.text)
    return None


def own_character(setup: Setup, me: SeenPlayer) -> Markup:
    assert me.character is not None
    narrator, names, faction = setup.narrator, setup.names, me.faction or ""
    goal = narrator.say("goals", me.character if faction == "neutral" else faction)
    spent = tr("(Taken away.)") if me.silenced else tr("(Used.)") if me.ability_used else ""
    return face(
        HUES[faction],
        faction,
        tr("{player}'s character", player=me.name)
        if me.revealed
        else tr("{player}'s secret character", player=me.name),
        tr(
            "{character}, one of the {faction}",
            character=names[me.character],
            faction=names[faction],
        ),
        [tag("b", tr("Goal.")), " ", goal],
        [
            tag("b", tr("Ability.")),
            " ",
            narrator.say("abilities", me.character),
            spent and f" {spent}",
        ],
        [tag("b", tr("Limit.")), " ", tr("You die at {limit} damage.", limit=me.limit)],
    )
