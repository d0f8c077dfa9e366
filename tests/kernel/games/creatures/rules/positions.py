"""Small positions for the rule tests.

Unless a test says otherwise there are three players, and each area shows its 1, with its 2 and
its 3 beneath.
"""

from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.games.creatures.rules.box import AREAS
from tests.kernel.core.staged import Staged


def has(*cards):
    """A player's entry, from the creatures in their park and the special cards in their hand."""
    park = [card for card in cards if card[-1].isdigit() or card.endswith("troll")]
    return {"park": park, "hand": [card for card in cards if card not in park]}


def position(players=3, **keys):
    """Keys are a scenario's, a player's name with their entry, or an area with its pile."""
    seats = {name: keys.pop(name, {}) for name in NAMES[:players]}
    piles = {area: keys.pop(area, [f"{area}-{n}" for n in (1, 2, 3)]) for area in AREAS}
    return Staged("creatures", players=seats, piles=piles, **keys)


def picks(*cards):
    """A line for each seat. A hunter goes by its area, and two cards are joined with `+`."""
    return [
        f"{name}: " + " + ".join(f"{'hunt' if c in AREAS else 'play'} {c}" for c in pick.split("+"))
        for name, pick in zip(NAMES, cards, strict=False)
    ]


def shown(*cards, **keys):
    """The game just after these picks are shown, with as many players as picks."""
    return position(len(cards), **keys).exactly(*picks(*cards))


def parks(game):
    return [sorted(player.park) for player in game.state.players]


def showing(game):
    return list(game.state.showing.values())
