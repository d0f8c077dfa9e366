"""The table as one viewer sees it. Only the piles' order and this round's picks are secret."""

from collections.abc import Mapping
from typing import NamedTuple

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.picks import CARDS
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.i18n import listed, tr, tr_plural

_made = tuple.__new__
"""Makes a named tuple from its fields in a third of the time that its own class takes."""


class SeenPlayer(NamedTuple):
    name: str
    park: tuple[str, ...]
    hand: tuple[str, ...]
    score: int
    has_picked: bool
    pick: tuple[str, ...] | None
    """The cards picked, a hunter as its area. None while the viewer does not know them."""
    last_pick: tuple[str, ...]
    closed: bool
    holdout: bool


class SeenArea(NamedTuple):
    id: str
    showing: str | None
    face_down: int
    pile: tuple[str, ...] | None
    """The face-down cards, top first, for the viewer who sees everything."""


class Seen(NamedTuple):
    areas: tuple[SeenArea, ...]
    players: tuple[SeenPlayer, ...]
    discards: tuple[str, ...]
    vote_on_offer: bool
    picks_shown: bool


def see(state: CreaturesState, sight: Sight) -> Seen:
    return Seen(
        tuple([_area(state, area, sight) for area in AREAS]),
        tuple([_player(state, player, sight) for player in state.players]),
        tuple(state.discards),
        state.vote_on_offer,
        state.picks_shown,
    )


def _area(state: CreaturesState, area: str, sight: Sight) -> SeenArea:
    pile = state.piles[area]
    order = tuple(pile) if sight.everything else None
    return _made(SeenArea, (area, state.showing[area], len(pile), order))


def _player(state: CreaturesState, player: Player, sight: Sight) -> SeenPlayer:
    park, pick, last_pick = tuple(player.park), player.pick, player.last_pick
    is_known = pick and (state.picks_shown or sight.includes(player.seat))
    fields = (
        player.name,
        park,
        tuple(player.hand),
        state.scores[park],
        pick is not None,
        pick[CARDS] if pick and is_known else None,
        last_pick[CARDS] if last_pick else (),
        player.closed,
        state.holdout == player.seat,
    )
    return _made(SeenPlayer, fields)


def describe(view: View[Seen]) -> list[str]:
    areas = [describe_area(view.setup, area) for area in view.table.areas]
    return [*areas, *(describe_player(view.setup, player) for player in view.table.players)]


def describe_area(setup: Setup, area: SeenArea) -> str:
    names = setup.names
    name, count = names[area.id], area.face_down
    if area.showing:
        card = names[area.showing]
        return tr("{area}: {card} face up, {count} face down", area=name, card=card, count=count)
    if count:
        return tr("{area}: no card face up, {count} face down", area=name, count=count)
    return tr("{area}: empty", area=name)


def describe_player(setup: Setup, player: SeenPlayer) -> str:
    names = setup.names
    parts = [tr_plural("{count} point", "{count} points", player.score), _park(names, player)]
    if player.hand:
        parts.append(tr("holds {cards}", cards=listed(names[card] for card in sorted(player.hand))))
    if player.pick:
        parts.append(tr("picked {cards}", cards=listed(names[card] for card in player.pick)))
    elif player.has_picked:
        parts.append(tr("picked in secret"))
    return f"{player.name}: {'; '.join(parts)}"


def _park(names: Mapping[str, str], player: SeenPlayer) -> str:
    if not player.park:
        return tr("closed park: empty") if player.closed else tr("park: empty")
    cards = listed(names[card] for card in sorted(player.park))
    if player.closed:
        return tr("closed park: {cards}", cards=cards)
    return tr("park: {cards}", cards=cards)
