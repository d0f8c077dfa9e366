"""Setting up a position of Shadow Hunters."""

from functools import partial
from pathlib import Path
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.games import night
from huntkit.kernel.games.night.rules.box import CASTS, DECK_OF, EQUIPMENT, FACTION_OF, LOCATIONS
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.toolkit.form import Fields, Form, group
from huntkit.widgets.toolkit.html import Child, div

_PHASES = {
    "opening": tr_noop("Before moving"),
    "location": tr_noop("Just arrived"),
    "closing": tr_noop("Ready to attack"),
    "oracle": tr_noop("Before the opening cards"),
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
            fields.pick("turn", tr("Whose turn"), fields.players),
            fields.pick(
                "phase", tr("How far"), {phase: tr(words) for phase, words in _PHASES.items()}
            ),
            fields.number("extra_turns", tr("Extra turns"), 0, limits.ROUNDS, usual=0),
        ]

    def table(self, fields: Fields) -> Child:
        def lay_out(ring: list[str]) -> None:
            fields.set("board", [ring[0:2], ring[2:4], ring[4:6]])

        ring = [location for region in fields.value("board") for location in region]
        places = fields.order(
            "board",
            lambda number: tr("Place {number}", number=number),
            fields.named(LOCATIONS),
            ring,
            lay_out,
        )
        names = fields.setup.names
        cards = {card: f"{names[card]} ({names[deck]})" for card, deck in DECK_OF.items()}
        return [
            (
                group(tr("Region {number}", number=n + 1), places[2 * n : 2 * n + 2])
                for n in range(3)
            ),
            fields.several("discards", tr("Discards"), cards, usual=[]),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        names = fields.setup.names
        cast = {
            character: f"{names[character]} ({names[FACTION_OF[character]]})"
            for character in CASTS[fields.setup.options["cast"]]
        }
        dealt = None if fields.given("character") else fields.staged("character")
        left_open = tr("As dealt: {character}", character=names[dealt]) if dealt else tr("As dealt")
        return [
            div(
                "hk-row",
                fields.pick("character", tr("Character"), cast, left_open=left_open),
                fields.pick(
                    "at", tr("Location"), fields.named(LOCATIONS), left_open=tr("Off the board")
                ),
                fields.number("damage", tr("Damage"), 0, limits.DAMAGE, usual=0),
            ),
            fields.several("equipment", tr("Equipment"), fields.named(EQUIPMENT), usual=[]),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        names = fields.setup.names
        others = {other: other for other in fields.players if other != name}
        return [
            div(
                "hk-row hk-flags",
                fields.flag("revealed", tr("Revealed")),
                fields.ui.checkbox(
                    tr("Dead"),
                    not fields.value("alive", True),
                    partial(_kill, fields),
                    id=fields.id("dead"),
                ),
                fields.flag("ability_used", tr("Ability used")),
                fields.flag("silenced", tr("Silenced by {character}", character=names["ellen"])),
                fields.flag("shield", tr("{character}'s shield", character=names["gregor"])),
                fields.flag("angel", names["guardian-angel"]),
            ),
            fields.several("knows", tr("Knows the character of"), others, usual=[]),
        ]


def _kill(fields: Fields, dead: bool) -> None:
    """The dead are off the board, at their limit, revealed, and hold nothing."""
    fields.set("alive", not dead, usual=True, at=None, equipment=None, damage=None, revealed=None)


FORM = NightForm()
