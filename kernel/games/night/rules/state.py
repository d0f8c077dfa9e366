"""The players, the board and the decks."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Self

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.state import State
from huntkit.kernel.games.night.rules.box import DECKS, regions
from huntkit.kernel.games.night.rules.definitions import NO_ABILITY, Ability
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.variant import variant_of

PHASES = ("oracle", "opening", "location", "closing")
MOST_EXTRA_TURNS = 1000
"""A game that wants more of them than this has stalled."""


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    name: str
    character: str
    faction: str
    limit: int
    at: str | None = None
    damage: int = 0
    equipment: tuple[str, ...] = ()
    revealed: bool = False
    alive: bool = True
    ability_used: bool = False
    """A once-a-game ability is spent."""
    silenced: bool = False
    """Their ability has been taken away."""
    shield: bool = False
    angel: bool = False
    knows: tuple[str, ...] = ()
    """The players who have shown them their character."""
    died_first: bool = False
    kills: int = 0
    """How many deaths of others they have caused. It is counted only where a goal asks for it."""
    slain: tuple[int, ...] = ()
    """The limits of those whom their attack has just killed, until goals have been checked."""
    silenced_by: str = ""
    angel_by: str = ""
    """The rules to cite for `silenced` and `angel`. A typed position does not say them."""

    def copy(self) -> "Player":
        return Player(*_FIELDS(self))

    def gain(self, card: str) -> None:
        self.equipment += (card,)

    def lose(self, card: str) -> None:
        index = self.equipment.index(card)
        self.equipment = self.equipment[:index] + self.equipment[index + 1 :]


_FIELDS = attrgetter(*[field.name for field in fields(Player)])


class NightState(State):
    def __init__(
        self, setup: Setup, round_: int, board: Sequence[str], players: list[Player]
    ) -> None:
        super().__init__(setup, round_)
        self.variant = variant_of(setup)
        self.options = self.variant.options
        self.edition = edition_of(setup)
        self.board = tuple(board)
        """The locations in ring order. Neighbours 0 and 1, 2 and 3, 4 and 5 share a region."""
        self.region_of = regions(self.board)
        self._seat(players)
        self.decks = {deck: list(cards) for deck, cards in self.edition.decks.items()}
        """Sorted bags: a draw is a chance step, so there is no order to keep secret."""
        self.discards: dict[str, list[str]] = {deck: [] for deck in DECKS}
        self.turn = 0
        self.phase = "opening"
        self.extra_turns = 0
        self.extra_turns_taken = 0
        self.clear_turn()

    def _seat(self, players: list[Player]) -> None:
        self.players = players
        self.neutrals = [player for player in players if player.faction == "neutral"]
        self.after = [players[seat + 1 :] + players[:seat] for seat in range(len(players))]
        """For each seat, the other players in seat order from it."""

    def clear_turn(self) -> None:
        self.in_play: tuple[tuple[str, tuple[int, ...]], ...] = ()
        """Cards drawn and not yet carried out, each with the seats that have held it."""
        self.attacked: tuple[int, ...] = ()
        """The victims of the latest attack by the player whose turn it is."""
        self.wounded: tuple[int, ...] = ()
        """Those of them whom it damaged."""
        self.used_this_turn: tuple[int, ...] = ()
        """The seats that have used an ability in this turn."""

    def copy(self) -> Self:
        twin = super().copy()
        twin._seat([player.copy() for player in self.players])
        twin.decks = {deck: cards[:] for deck, cards in self.decks.items()}
        twin.discards = {deck: cards[:] for deck, cards in self.discards.items()}
        return twin

    @property
    def current(self) -> Player:
        return self.players[self.turn]

    def ability_of(self, player: Player) -> Ability:
        """What a player can do now. The silenced can do nothing."""
        return NO_ABILITY if player.silenced else self.variant.abilities[player.character]

    def living(self) -> list[Player]:
        return [player for player in self.players if player.alive]

    def dead_count(self) -> int:
        return len(self.players) - len(self.living())

    def others(self, player: Player) -> list[Player]:
        """The other living players, in seat order from `player`."""
        return [other for other in self.after[player.seat] if other.alive]

    def following(self, player: Player) -> Player:
        """The next living player. There is one for as long as the game goes on."""
        for other in self.after[player.seat]:
            if other.alive:
                return other
        return player

    def discard(self, card: str) -> None:
        insort(self.discards[self.variant.deck_of[card]], card)
