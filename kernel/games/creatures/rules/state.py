"""The players with their parks and hands, and the four piles."""

from dataclasses import dataclass
from typing import Self

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.state import State
from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.options import Options
from huntkit.kernel.games.creatures.rules.scoring import Scores


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    name: str
    park: list[str]
    hand: list[str]
    """The special cards held. Hunters always come back, so they are not counted."""
    last_pick: Action | None = None
    pick: Action | None = None
    closed: bool = False

    def copy(self) -> "Player":
        park, hand = self.park[:], self.hand[:]
        return Player(self.seat, self.name, park, hand, self.last_pick, self.pick, self.closed)

    def is_open_to(self, player: "Player") -> bool:
        """Only with two players can the owner of a closed park act, and for them it is open."""
        return not self.closed or player is self


class CreaturesState(State):
    def __init__(
        self, setup: Setup, round_: int, players: list[Player], piles: dict[str, list[str]]
    ) -> None:
        super().__init__(setup, round_)
        self.options = Options(**setup.options)
        self.edition = edition_of(setup)
        self.players = players
        self.seats = tuple(range(len(players)))
        self.duel = len(players) == 2
        self.pet_seats = [setup.players.index(name) for name in self.options.pet_order]
        self.showing = {area: piles[area][0] if piles[area] else None for area in AREAS}
        self.piles = {area: piles[area][1:] for area in AREAS}
        """The face-down cards, top first."""
        self.discards: list[str] = []
        self.vote_on_offer = False
        self.holdout: int | None = None
        """The seat that alone voted against, and must change hunters this round."""
        self.picks_shown = False
        self.scores = Scores(self.edition)

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = [player.copy() for player in self.players]
        twin.showing = self.showing.copy()
        twin.piles = {area: cards[:] for area, cards in self.piles.items()}
        twin.discards = self.discards[:]
        twin.scores = Scores(self.edition)
        return twin

    def open_to(self, player: Player) -> tuple[int, ...]:
        """The seats whose parks a player can reach. In most rounds that is all of them."""
        for owner in self.players:
            if owner.closed:
                return tuple([p.seat for p in self.players if p.is_open_to(player)])
        return self.seats

    def take(self, area: str) -> str:
        """Take an area's face-up card away."""
        card, self.showing[area] = self.showing[area], None
        assert card is not None
        return card
