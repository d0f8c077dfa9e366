"""Who catches what, and where it goes."""

from functools import cache, lru_cache
from typing import NamedTuple

from huntkit.kernel.core.steps import Action, Decision, Flow
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.picks import Picked
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player


class Hunt(NamedTuple):
    """What comes of the hunters in one area."""

    area: str
    rule: str
    hunters: tuple[int, ...]
    """A seat for each hunter there."""
    catcher: int | None

    @property
    def scares(self) -> bool:
        return self.rule in ("scared-away", "duel-scared")


@lru_cache(maxsize=4096)
def hunts(picked: Picked, scare: str) -> tuple[Hunt, ...]:
    """The outcome in each hunted area, from each seat's picked cards and the option `scare`."""
    by_area: dict[str, list[int]] = {}
    for seat, cards in enumerate(picked):
        for card in cards:
            if card in AREAS:
                by_area.setdefault(card, []).append(seat)
    outcomes = []
    for area in AREAS:
        if seats := by_area.get(area):
            if len(picked) == 2:
                rule, catcher = _duel(seats)
            elif len(seats) == 1:
                rule, catcher = "lone-hunter", seats[0]
            else:
                everyone = (
                    len(seats) == len(picked) if scare == "all-players" else len(by_area) == 1
                )
                rule, catcher = "scared-away" if everyone else "noise", None
            outcomes.append(Hunt(area, rule, tuple(seats), catcher))
    return tuple(outcomes)


def _duel(seats: list[int]) -> tuple[str, int | None]:
    first, second = seats.count(0), seats.count(1)
    if first != second:
        return "duel-majority", 0 if first > second else 1
    return "duel-scared" if first == 2 else "duel-standoff", None


def resolve_hunters(state: CreaturesState, picked: Picked) -> Flow:
    """A caught creature stays in its area until it is placed."""
    catches = []
    for hunt in hunts(picked, state.options.scare):
        if catcher := _resolve(state, hunt):
            catches.append((catcher, hunt.area))
    also: tuple[str, ...] = ()
    if len(catches) > 1:
        catches.sort(key=lambda catch: state.pet_seats.index(catch[0].seat))
        also = ("pet-order",)
    for catcher, area in catches:
        yield from _place(state, catcher, area, also)


def _resolve(state: CreaturesState, hunt: Hunt) -> Player | None:
    """Gives the player who caught a creature, if one did."""
    area, rule, hunters, catcher = hunt
    card = state.showing[area]
    if card is None or catcher is None:
        who = _names(state.setup.players, hunters)
        rule = rule if card else "empty-area"
        state.tell(rule, rule, who=who, area=area, card=card)
        if card is not None and hunt.scares:
            state.discards.append(state.take(area))
        return None
    player = state.players[catcher]
    state.tell(rule, rule, who=player.name, area=area, card=card)
    if card in state.edition.creature:
        return player
    player.hand.append(state.take(area))
    state.tell("caught-special", "caught-special", who=player.name, area=area, card=card)
    return None


@lru_cache(maxsize=1024)
def _names(players: tuple[str, ...], seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(name for seat, name in enumerate(players) if seat in seats)


@cache
def _placings(seats: tuple[int, ...]) -> tuple[Action, ...]:
    return tuple(("place", seat) for seat in seats)


def _place(state: CreaturesState, player: Player, area: str, also: tuple[str, ...]) -> Flow:
    edition, card = state.edition, state.showing[area] or ""
    if card in edition.trolls:
        also += ("trolls", "troll-value")
        if state.duel and all(p.closed for p in state.players):
            state.discards.append(state.take(area))
            state.tell("duel-troll", "duel-troll", who=player.name, area=area, card=card)
            return
    elif edition.creature[card].name:
        also += ("custom-creatures",)
    moves = _placings(state.open_to(player))
    _, seat = yield Decision(player.seat, moves, "place", "placing", about=card)
    owner = state.players[seat]
    owner.park.append(state.take(area))
    kind = "place-own" if owner is player else "place"
    state.tell(kind, "placing", who=player.name, owner=owner.name, area=area, card=card, also=also)
