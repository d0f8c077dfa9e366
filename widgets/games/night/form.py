"""Setting up a position of Shadow Hunters."""

from functools import partial
from pathlib import Path
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.games import night
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import listed, tr, tr_noop
from huntkit.widgets.toolkit.form import Fault, Fields, Form, group, too_few
from huntkit.widgets.toolkit.html import Child, div

_PHASES = {
    "opening": tr_noop("Before moving"),
    "location": tr_noop("Just arrived"),
    "closing": tr_noop("Ready to attack"),
    "oracle": tr_noop("Before the opening cards"),
}
_REFUSALS = {
    "turn": tr_noop("the dead have no turn. Choose a living player."),
    "phase": tr_noop("the player whose turn it is stands at no location. Give them one."),
    "revealed": tr_noop("whoever has died or used an ability is revealed. Tick it again."),
    "ability_used": tr_noop(
        "this needs a character whose ability works once a game. Choose one, or clear the tick."
    ),
}


class NightForm(Form):
    gallery = Path(night.__file__).with_name("gallery")
    name_keys = ("turn", "knows")

    def blank(self) -> dict[str, Any]:
        """The second round, since nobody attacks in the first."""
        places = {"Ana": "chapel", "Ben": "cemetery", "Cy": "hut", "Di": "tree"}
        return {"round": 2, "players": {name: {"at": at} for name, at in places.items()}}

    def explain(self, fields: Fields, key: str, fault: Fault) -> str | None:
        match key:
            case "players" if "by-initial" in fault.cause:
                return tr("two characters share an initial. Change one of them, or the cast.")
            case "players":
                return _explain_deal(fields)
            case "character":
                return _explain_character(fields)
            case "damage" if isinstance(fields.given("damage"), int):
                return _explain_damage(fields)
            case "equipment" | "discards":
                return too_few(fields, fault)
            case "" if fields.given("alive") is False and (
                fields.given("at") or fields.given("equipment")
            ):
                return tr("the dead stand at no location and hold nothing. Take those away.")
            case "":
                return tr("their goal is already met, so the game would be over. Change something.")
        return tr(_REFUSALS[key]) if key in _REFUSALS else None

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
        names, deck_of = fields.setup.names, variant_of(fields.setup).deck_of
        cards = {card: f"{names[card]} ({names[deck]})" for card, deck in deck_of.items()}
        return [
            (
                group(tr("Region {number}", number=n + 1), places[2 * n : 2 * n + 2])
                for n in range(3)
            ),
            fields.several("discards", tr("Discards"), cards, usual=[]),
        ]

    def player(self, fields: Fields, name: str) -> Child:
        names, variant = fields.setup.names, variant_of(fields.setup)
        cast = {
            character: f"{names[character]} ({names[variant.faction_of[character]]})"
            for character in variant.cast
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
            fields.several("equipment", tr("Equipment"), fields.named(variant.equipment), usual=[]),
        ]

    def rarely(self, fields: Fields, name: str) -> Child:
        variant = variant_of(fields.setup)
        by = {
            do: fields.setup.names[variant.source_of(do)] for do in ("silence", "shield", "guard")
        }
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
                fields.flag("silenced", tr("Silenced by {character}", character=by["silence"])),
                fields.flag("shield", tr("{character}'s shield", character=by["shield"])),
                fields.flag("angel", by["guard"]),
            ),
            fields.several("knows", tr("Knows the character of"), others, usual=[]),
            div("", fields.number("kills", tr("Deaths caused"), 0, len(others), usual=0))
            if variant.counts_kills
            else None,
        ]


def _explain_deal(fields: Fields) -> str:
    count, names = len(fields.players), fields.setup.names
    shares = fields.within("options").given("deal")
    deal = zip(FACTIONS, shares if isinstance(shares, list) else DEALS[count], strict=True)
    return tr(
        "too many are of one faction. A table of {count} has {factions}. Change a character.",
        count=count,
        factions=listed([f"{names[faction]} ×{number}" for faction, number in deal]),
    )


def _explain_character(fields: Fields) -> str:
    character = fields.given("character")
    name = fields.setup.names[character]
    if sum(p.get("character") == character for p in fields.draft.keys["players"].values()) > 1:
        return tr("two players are {character}. Change one of them.", character=name)
    return tr("{character} is not among this game's characters. Choose another.", character=name)


def _explain_damage(fields: Fields) -> str:
    if fields.given("alive") is False:
        return tr("the dead have all the damage that they can take. Empty this field.")
    if (character := fields.given("character")) is None:
        return tr("no character that is left to deal survives so much. Give less.")
    return tr(
        "{character} dies at {limit} damage. Give less, or tick “Dead”.",
        character=fields.setup.names[character],
        limit=variant_of(fields.setup).characters[character].limit,
    )


def _kill(fields: Fields, dead: bool) -> None:
    """The dead are off the board, at their limit, revealed, and hold nothing."""
    fields.set("alive", not dead, usual=True, at=None, equipment=None, damage=None, revealed=None)


FORM = NightForm()
