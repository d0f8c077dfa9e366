"""What harm, healing and equipment are worth to one player, given who the others may be.

Worth is counted in points of damage to a sure foe.
"""

from collections.abc import Sequence
from functools import partial

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.expert.allegiances import chances_given_behaviour
from huntkit.kernel.games.night.bots.expert.interests import Standpoint, stakes, threats
from huntkit.kernel.games.night.bots.expert.suspects import Suspect, known_to_be
from huntkit.kernel.games.night.bots.reading import (
    Spread,
    blows,
    collects,
    goal_of,
    is_truce,
    usefulness,
)
from huntkit.kernel.games.night.deduction.clues import by_faction
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.rules.combat import healing, reaches
from huntkit.kernel.games.night.rules.definitions import NO_ABILITY, Ability
from huntkit.kernel.games.night.rules.effects import protection
from huntkit.kernel.games.night.rules.goals import backed_seat
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.teaching.advice import LateReason, Reason

_FOR_A_GOAL = 6.0
"""The use of an equipment card that its holder collects."""
_SECRECY = 1.0
_SURE = 0.995


class Valuation:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        self.view, self.variant = view, variant_of(view.setup)
        self.players = [_as_player(seat, seen) for seat, seen in enumerate(view.table.players)]
        """A hidden player's character is blank here."""
        self.me = self.players[view.seat]
        self.character = self.variant.characters[self.me.character]
        self.ability = self.ability_of(self.me)
        self.others = [p for p in self.players if p.alive and p is not self.me]
        self.dead = len(self.players) - len(self.others) - 1
        self.life = self.me.limit - self.me.damage
        self.secrecy = 0 if self.me.revealed else _SECRECY
        """What I give up by revealing."""
        self.region_of = view.table.region_of
        self._standpoint = self._my_standpoint()
        self._chances: list[Row] = []
        self._suspects: dict[Player, Suspect] = {}
        self._attacks_from: dict[int, float] = {}

    def ability_of(self, player: Player) -> Ability:
        """As far as I know it."""
        known = player.character and not player.silenced
        return self.variant.characters[player.character].ability if known else NO_ABILITY

    # Who is who

    def suspect(self, player: Player) -> Suspect:
        if suspect := self._suspects.get(player):
            return suspect
        near = threats(self.variant, player.equipment, player.kills, self.view.round)
        at_stake = stakes(self._standpoint, self._tie(player), near)
        if player.character:
            suspect = known_to_be(self.variant, player.character, at_stake)
        else:
            suspect = Suspect(self._chances_of(player), at_stake)
        self._suspects[player] = suspect
        return suspect

    def _chances_of(self, player: Player) -> Row:
        self._chances = self._chances or chances_given_behaviour(self.view)
        return self._chances[player.seat]

    def _my_standpoint(self) -> Standpoint:
        me, goal = self.me, goal_of(self.character, "at")
        dead = tuple(sorted([p.faction for p in self.players if not p.alive])) if self.dead else ()
        return Standpoint(
            self.variant, me.character, dead, me.kills, bool(goal and goal.id == me.at)
        )

    def _tie(self, player: Player) -> str:
        if player is self.me:
            return "me"
        backs = (
            self.character.goal
            and goal_of(self.character, "neighbour_wins")
            and player is self.backed()
        )
        return "backed" if backs else "other"

    def care(self, player: Player) -> float:
        return self.suspect(player).care

    def doubt(self, player: Player) -> float:
        return self.suspect(player).doubt

    def to_learn(self, player: Player) -> float:
        """By seeing a player's character, which tells a little even if their side is clear."""
        return self.doubt(player) + 0.01 * (not player.character)

    def is_a_sure_friend(self, player: Player) -> bool:
        return self.care(player) > _SURE

    @property
    def wants_to_die(self) -> bool:
        return not self.dead and goal_of(self.character, "died_first") is not None

    def backed(self, *, switched: bool = False) -> Player:
        """The neighbour whose win I would share."""
        me, used = self.me, switched or self.me.ability_used
        seat = backed_seat(self.character, me.seat, len(self.players), ability_used=used)
        return self.players[seat]

    def about(self, player: Player) -> LateReason:
        """Who a player is, or most probably is."""
        return partial(self._about, player)

    def _about(self, player: Player) -> Reason:
        if player.character:
            facts = {"who": player.name, "character": player.character, "faction": player.faction}
            return Reason("is-known", facts)
        factions = self._factions(player)
        faction = max(factions, key=factions.__getitem__)
        how = "is-surely" if factions[faction] > _SURE else "is-probably"
        return Reason(how, {"who": player.name, "faction": faction, "chance": factions[faction]})

    def _factions(self, player: Player) -> dict[str, float]:
        chances = zip(self.variant.cast, self._chances_of(player), strict=True)
        return by_faction(self.variant, dict(chances))

    # Damage

    def change(self, player: Player, damage: int) -> float:
        """The worth of a player's taking `damage` from me, or healing if it is below 0."""
        worths = self.suspect(player).worths
        return worths[max(0, player.damage + damage)] - worths[player.damage]

    def mean_change(self, player: Player, damages: Spread, *, by_attack: bool = False) -> float:
        suspect, now = self.suspect(player), player.damage
        worths = suspect.by_attack if by_attack else suspect.worths
        worth = -worths[now]
        for damage, chance in damages:
            worth += chance * worths[now + damage]
        return worth

    def harm(self, player: Player, damage: int, cause: str) -> float:
        """The worth of damage by a card, place or ability."""
        return 0 if protection(self.variant, player, cause) else self.change(player, damage)

    def kill_chance(self, player: Player, damages: Spread) -> float:
        limits = [self.variant.characters[character].limit for character in self.variant.cast]
        return sum(
            p * self.suspect(player).mean(tuple(player.damage + damage >= n for n in limits))
            for damage, p in damages
        )

    # Attacks

    def in_range(self, me: Player, at: str | None = None) -> list[Player]:
        regions, far = self.region_of, self.variant.modifiers(me).far_range
        return [other for other in self.others if reaches(regions, at or me.at, far, other.at)]

    def attack(self, me: Player, victims: Sequence[Player]) -> float:
        """`me` may differ from the real one, to ask what if I were revealed or held less."""
        worth, mine = 0.0, self.variant.modifiers(me)
        for count, victim in enumerate(victims):
            damages = blows(self.variant, me, victim)
            wounds = 1 if damages[0][0] else 1 - damages[0][1]
            worth += self.mean_change(victim, damages, by_attack=True)
            worth += self._reply(me, victim, damages, wounds)
            if mine.heals_per_victim:
                heals = self._healed(me, count + 1) - self._healed(me, count)
                worth += wounds * self.change(self.me, -heals)
            if mine.robs and victim.equipment:
                worth += max(self.use_of(card, me) for card in victim.equipment) / 2
        return worth

    def _healed(self, me: Player, wounded: int) -> int:
        return sum(amount for _, amount in healing(self.variant, me, wounded))

    def _reply(self, me: Player, victim: Player, damages: Spread, wounds: float) -> float:
        """The worth of the counterattack that a victim is seen to have."""
        if not victim.revealed or "counterattack" not in self.ability_of(victim).does:
            return 0
        if victim.ability_used:
            return 0
        provoked = wounds if self.variant.options.counterattack == "if-hurt" else 1
        strikes = provoked - self.kill_chance(victim, damages)
        return 0.7 * strikes * self.mean_change(self.me, blows(self.variant, victim, me))

    def best_attack(self, me: Player, at: str | None = None) -> float:
        victims, mine = self.in_range(me, at), self.variant.modifiers(me)
        aims = [victims] if mine.hits_all else [[victim] for victim in victims]
        best = max([self.attack(me, aim) for aim in aims], default=0)
        return best if mine.must_attack else max(best, 0)

    def attack_from(self, place: str) -> float:
        if is_truce(self.view):
            return 0
        region = self.region_of[place]
        if region not in self._attacks_from:
            self._attacks_from[region] = self.best_attack(self.me, place)
        return self._attacks_from[region]

    # Equipment

    def use_of(self, card: str, holder: Player) -> float:
        variant, traits = self.variant, self.variant.equipment[card]
        if holder.character and collects(variant.characters[holder.character].goal, card):
            return _FOR_A_GOAL
        if traits.attack_as is None or holder.faction:
            return usefulness(variant, traits, holder.faction)
        factions = self._factions(holder).items()
        return sum([chance * usefulness(variant, traits, faction) for faction, chance in factions])

    def handover(self, card: str, giver: Player, taker: Player) -> float:
        gain, loss = (
            self.use_of(card, p) * (1 if p is self.me else self.care(p) * p.alive)
            for p in (taker, giver)
        )
        return gain - loss


def _as_player(seat: int, seen: SeenPlayer) -> Player:
    """A seen player in the form that the rules' own arithmetic takes."""
    return Player(
        seat, seen.name, seen.character or "", seen.faction or "", seen.limit or 0, seen.at,
        seen.damage, seen.equipment, seen.revealed, seen.alive, seen.ability_used, seen.silenced,
        seen.shield, seen.angel, kills=seen.kills,
    )  # fmt: skip
