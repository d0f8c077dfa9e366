"""Small positions for the rule tests.

Unless a test says otherwise it is Ana's closing in round 2, with these four on the default board:

    hut: Di (valkyrie, 13)    chapel: Ana (george, 14)    tree: Cy (franklin, 12)
    fountain                  cemetery: Ben (wight, 14)   circle

Naming a character recasts the others to fit the deal. Further seats start off the board.
"""

from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.files.edition import read_edition
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.kernel.core.staged import Staged

PLACES = {"Ana": "chapel", "Ben": "cemetery", "Cy": "tree", "Di": "hut"}
DEAD = {"alive": False, "at": ""}
_STAND_INS = (
    "george", "wight", "franklin", "valkyrie", "allie", "agnes", "bob", "fuka", "ultra-soul",
)  # fmt: skip
_DRAWN_AT = {"green": "hut", "blue": "chapel", "red": "cemetery"}


def edition(**keys):
    return read_edition(keys, NIGHT)


def who(character=None, *equipment, **keys):
    """A player's entry."""
    return {"equipment": equipment, **keys} | ({"character": character} if character else {})


def holding(*equipment, **keys):
    return who(None, *equipment, **keys)


def after(*lines, players=None, **keys):
    """The game after some lines. Keys are a scenario's, or a player's name with their entry."""
    entries = {name: keys.pop(name) for name in NAMES if name in keys}
    named = [entry["character"] for entry in entries.values() if "character" in entry]
    cast = keys.get("edition", EDITION).characters
    neutrals = sum(cast[character].faction == "neutral" for character in named)
    count = players or max(4 + neutrals, *(NAMES.index(name) + 1 for name in (*entries, "Di")))
    stand_ins = _stand_ins(cast, named, count)
    seats = {name: {"at": PLACES.get(name, ""), **entries.get(name, {})} for name in NAMES[:count]}
    for entry in seats.values():
        if "character" not in entry:
            entry["character"] = next(stand_ins)
    return Staged("night", **{"round": 2, "phase": "closing", **keys}, players=seats).then(*lines)


def opening(*lines, **keys):
    return after(*lines, phase="opening", **keys)


def arriving(location, *lines, Ana=None, **keys):
    return after(*lines, phase="location", Ana={**(Ana or {}), "at": location}, **keys)


def drawing(card, *lines, **keys):
    """Ana draws a card."""
    deck = keys.get("edition", EDITION).cards[card].deck
    return arriving(_DRAWN_AT[deck], f"draw: {card}", *lines, **keys)


def attacking(dice, *lines, **keys):
    """Ana attacks Ben."""
    return after("Ana: attack Ben", f"dice: {dice}", *lines, **keys)


def damages(game):
    return [player.damage for player in game.state.players]


def _stand_ins(cast, named, count):
    factions = [cast[character].faction for character in named]
    for character in _STAND_INS:
        faction = cast[character].faction
        wanted = DEALS[count][FACTIONS.index(faction)]
        if character not in named and factions.count(faction) < wanted:
            factions.append(faction)
            yield character
