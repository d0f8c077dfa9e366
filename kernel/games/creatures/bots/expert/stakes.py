"""What each player stands to win or lose in a round, before anyone knows the picks."""

from operator import mul
from typing import NamedTuple

from huntkit.kernel.games.creatures.bots.expert.valuation import Valuation
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import CLOSE, FLING, STEAL, SWAP, Special
from huntkit.kernel.games.creatures.rules.seen import Seen

_IN_HAND = {CLOSE: 1.0, FLING: 5.0, SWAP: 10.0, STEAL: 6.0}
"""What a special card promises, with the whole game ahead."""
_CAUGHT, _PLAYED = 0.7, 0.9
"""How much of its best use a special card is worth, since parks can change or close first."""
_GONE_FOR_GOOD = 0.8
"""A card that a rival fails to catch stays, so blocking them partly just delays it."""
_RAID_GIVEN_UP = 0.5
"""A raider who finds a park closed loses a card, but others may come."""


class Threat(NamedTuple):
    """A rival's pick that would cost an open park points."""

    rival: int
    card: str
    """The special card, or the area in which a troll would be caught."""
    victim: int
    loss: float


class Raid(NamedTuple):
    """The best use that one player has for a special card, if no park is closed."""

    gain: float
    victim: int
    loss: float


class Stakes:
    """Gains are measured against the rivals, and are what a pick adds to doing nothing."""

    def __init__(self, valuation: Valuation, table: Seen) -> None:
        self._valuation, self.players = valuation, table.players
        self.seats = range(len(table.players))
        self._weights = [valuation.weights(seat) for seat in self.seats]
        self.gains: list[list[float]] = []
        """By area and seat, from catching its card."""
        self.losses: list[list[list[float]]] = []
        """By area, seat and rival, what the seat saves by keeping that rival from its card."""
        self.gifts: list[Threat] = []
        for area in table.areas:
            self._add_area(area.id, area.showing)
        self.raids: list[Threat] = []
        self.plays = [
            {card: self._play(seat, card) for card in dict.fromkeys(player.hand)}
            for seat, player in enumerate(self.players)
        ]
        """By seat and special card, from playing it now and not later. Threats are not counted."""

    def closes(self, card: str) -> bool:
        return self._valuation.edition.special[card].does == CLOSE

    def favour_rivals(self, seat: int) -> float:
        """By how much the face-up cards promise a seat's rivals more than that seat."""
        by_area = zip(self.gains, self.losses, strict=True)
        return sum(sum(losses[seat]) / _GONE_FOR_GOOD - gains[seat] for gains, losses in by_area)

    def _add_area(self, area: str, card: str | None) -> None:
        changes = self._changes(card)
        gains, owners = changes, list(self.seats)
        if min(changes) < 0:  # Somebody would give it away.
            worths = [list(map(mul, changes, weights)) for weights in self._weights]
            gains = list(map(max, worths))
            owners = [row.index(gain) for row, gain in zip(worths, gains, strict=True)]
            self.gifts += [Threat(s, area, o, -changes[o]) for s, o in enumerate(owners) if o != s]
        saved = [(owner, -_GONE_FOR_GOOD * changes[owner]) for owner in owners]
        losses = [[weights[owner] * by for owner, by in saved] for weights in self._weights]
        for seat, row in enumerate(losses):
            row[seat] = 0
        self.gains.append(gains)
        self.losses.append(losses)

    def _changes(self, card: str | None) -> list[float]:
        """By seat, what it would gain by having a card."""
        if card is None:
            return [0.0 for _ in self.seats]
        special = self._valuation.edition.special.get(card)
        if special is None:
            return self._valuation.gains(card)
        kept = self._kept(special)
        return [_CAUGHT * max(kept, self.raid(seat, special).gain) for seat in self.seats]

    def _kept(self, card: Special) -> float:
        return _IN_HAND[card.does] * self._valuation.game_left

    def _play(self, seat: int, card: str) -> float:
        special = self._valuation.edition.special[card]
        gain, victim, loss = self.raid(seat, special)
        if victim != seat:
            self.raids.append(Threat(seat, card, victim, _RAID_GIVEN_UP * loss))
        return _PLAYED * gain - self._kept(special)

    def raid(self, seat: int, card: Special) -> Raid:
        if card.does == CLOSE:
            return Raid(0, seat, 0)
        if card.does == FLING:
            return self._fling(seat)
        theft = self._steal(seat, AREAS if card.area not in AREAS else (card.area,))
        return theft if card.does == STEAL else self._in_exchange(seat, theft)

    def _fling(self, seat: int) -> Raid:
        best = Raid(0, seat, 0)
        for victim, weight in enumerate(self._weights[seat]):
            losses = self._valuation.losses(victim, AREAS).values()
            loss = (min if victim == seat else max)(losses, default=0)
            if -weight * loss > best.gain:
                best = Raid(-weight * loss, victim, loss)
        return best

    def _steal(self, seat: int, areas: tuple[str, ...]) -> Raid:
        valuation, best, mine = self._valuation, Raid(0, seat, 0), dict[str, float]()
        for victim, weight in enumerate(self._weights[seat]):
            for creature, loss in valuation.losses(victim, areas).items() if victim != seat else ():
                if creature not in mine:
                    mine[creature] = valuation.gain(seat, creature)
                if (gain := mine[creature] - weight * loss) > best.gain:
                    best = Raid(gain, victim, loss)
        return best

    def _in_exchange(self, seat: int, theft: Raid) -> Raid:
        """A swap is taken to be a theft that is paid for with one's poorest creature."""
        own = self._valuation.losses(seat, AREAS)
        if not own or theft.victim == seat:
            return Raid(0, seat, 0)
        poorest = min(own, key=own.__getitem__)
        gift = self._valuation.gain(theft.victim, poorest)
        gain = theft.gain - own[poorest] + self._weights[seat][theft.victim] * gift
        return Raid(gain, theft.victim, theft.loss - gift)
