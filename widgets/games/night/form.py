"""Setting up a position of Shadow Hunters."""

from functools import partial
from pathlib import Path
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.games import night
from huntkit.kernel.games.night.rules.box import CASTS, DECK_OF, EQUIPMENT, FACTION_OF, LOCATIONS
from huntkit.widgets.toolkit.form import Fields, Form, group
from huntkit.widgets.toolkit.html import Child, div

_PHASES = {
    "opening": "Before moving",
    "location": "Just arrived",
    "closing": "Ready to attack",
    "oracle": "Before the opening cards",
}


class NightForm(Form):
    gallery = Path(night.__file__).with_name("gallery")
    name_keys = ("turn", "knows")

    def blank(self) -> dict[str, Any]:
        """The second round, since nobody attacks in the first."""
        places = {"Ana": "chapel", "Ben": "cemetery", "Cy": "hut", "Di": "tree"}
        return {"round": 2, "players": {name: {"at": at} for name, at in places.items()}}

    def turn(self, fields: Fields) -> Child:
        return [
            fields.pick("turn", "Whose turn", fields.players),
            fields.pick("phase", "How far", _PHASES),
            fields.number("extra_turns", "Extra turns", 0, limits.ROUNDS, usual=0),
        ]

    def table(self, fields: Fields) -> Child:
        def lay_out(ring: list[str]) -> None:
            fields.set("board", [ring[0:2], ring[2:4], ring[4:6]])

        ring = [location for region in fields.value("board") for location in region]
        places = fields.order("Place", fields.named(LOCATIONS), ring, lay_out)
        names = fields.setup.names
        cards = {card: f"{names[card]} ({names[deck]})" for card, deck in DECK_OF.items()}
        return [
            (group(f"Region {n + 1}", places[2 * n : 2 * n + 2]) for n in range(3)),
            fields.several("discards", "Discards", cards, usual=[]),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        names = fields.setup.names
        cast = {
            character: f"{names[character]} ({names[FACTION_OF[character]]})"
            for character in CASTS[fields.setup.options["cast"]]
        }
        dealt = None if fields.given("character") else fields.staged("character")
        left_open = f"As dealt: {names[dealt]}" if dealt else "As dealt"
        return [
            div(
                "hk-row",
                fields.pick("character", "Character", cast, left_open=left_open),
                fields.pick("at", "Location", fields.named(LOCATIONS), left_open="Off the board"),
                fields.number("damage", "Damage", 0, limits.DAMAGE, usual=0),
            ),
            fields.several("equipment", "Equipment", fields.named(EQUIPMENT), usual=[]),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        names = fields.setup.names
        others = {other: other for other in fields.players if other != name}
        return [
            div(
                "hk-row hk-flags",
                fields.flag("revealed", "Revealed"),
                fields.ui.checkbox("Dead", not fields.value("alive", True), partial(_kill, fields)),
                fields.flag("ability_used", "Ability used"),
                fields.flag("silenced", f"Silenced by {names['ellen']}"),
                fields.flag("shield", f"{names['gregor']}'s shield"),
                fields.flag("angel", names["guardian-angel"]),
            ),
            fields.several("knows", "Knows the character of", others, usual=[]),
        ]


def _kill(fields: Fields, dead: bool) -> None:
    """The dead are off the board, at their limit, revealed, and hold nothing."""
    fields.set("alive", not dead, usual=True, at=None, equipment=None, damage=None, revealed=None)


FORM = NightForm()
