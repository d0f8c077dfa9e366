"""What a beginner thinks of the other players, and of what a card would do to them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from huntkit.kernel.core.live import recall
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.bots.casual.acquaintance import Acquaintance
from huntkit.kernel.games.night.bots.reading import (
    A_WEAPON,
    about_to_win,
    blows,
    burdens,
    can_be_silenced,
    collects,
    goal_of,
    mean_amount,
    touched,
    usefulness,
)
from huntkit.kernel.games.night.rules.combat import reaches
from huntkit.kernel.games.night.rules.definitions import NO_ABILITY, Effect, Goal
from huntkit.kernel.games.night.rules.effects import protection
from huntkit.kernel.games.night.rules.goals import backed_seat
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

FOE, STRANGER, BYSTANDER, FRIEND = 2, 1, -1, -2
"""How glad the bot is to see a player hurt."""
NEVER = -100.0
IN_DANGER = 4
"""So much life left, or less."""
_A_LIFE = 10.0
_A_BOON = 2.0
"""The worth of another turn, of a theft or of being safe for a round."""


class Opinions:
    def __init__(self, view: View[Seen]) -> None:
        assert view.seat is not None
        self.view, self.variant, self.table = view, variant_of(view.setup), view.table
        self.players = self.table.players
        self._seat = view.seat
        self.me = me = self.players[view.seat]
        assert me.character is not None
        self.character = self.variant.characters[me.character]
        self.ability = NO_ABILITY if me.silenced else self.character.ability
        self.life = self.character.limit - me.damage
        self.others = [player for player in self.players if player.alive and player is not me]
        self._acquaintance: Acquaintance | None = None

    @property
    def dead(self) -> int:
        return len(self.players) - len(self.others) - 1

    def in_range(self, at: str | None = None, me: SeenPlayer | None = None) -> list[SeenPlayer]:
        regions, far = self.table.region_of, self.variant.modifiers(me or self.me).far_range
        return [p for p in self.others if reaches(regions, at or self.me.at, far, p.at)]

    # Who is who

    @property
    def acquaintance(self) -> Acquaintance:
        if self._acquaintance is None:
            self._acquaintance = recall(self.view, Acquaintance)
        return self._acquaintance

    def factions(self, other: SeenPlayer) -> list[str]:
        return [other.faction] if other.faction else self.acquaintance.factions[other.name]

    def enmity(self, other: SeenPlayer) -> int:
        me = self.me
        if other is me:
            return FOE if self.wants_to_die else FRIEND
        if me.faction == "neutral":
            return self._neutrals_enmity(other)
        factions = self.factions(other)
        if factions == [me.faction]:
            return STRANGER if not other.faction and self._attacked_by(other) else FRIEND
        if factions == ["neutral"]:
            if self.is_about_to_win(other):
                return FOE
            return STRANGER if self._attacked_by(other) else BYSTANDER
        return STRANGER if me.faction in factions else FOE

    def _neutrals_enmity(self, other: SeenPlayer) -> int:
        character = self.character
        if goal_of(character, "neighbour_wins") and other is self.backed():
            return FRIEND
        if goal := goal_of(character, "outlives"):
            factions = self.factions(other)
            return FOE if factions == [goal.id] else STRANGER if goal.id in factions else BYSTANDER
        if (goal := goal_of(character, "kills_limit")) and other.limit:
            return FOE if other.limit >= goal.number else STRANGER
        return FOE if any(map(_makes_foes, character.goal)) else STRANGER

    def is_about_to_win(self, other: SeenPlayer) -> bool:
        who = self.variant.characters.get(other.character or "")
        return who is not None and about_to_win(who, other.equipment, other.kills, self.view.round)

    @property
    def wants_to_die(self) -> bool:
        return goal_of(self.character, "died_first") is not None and not self.dead

    def backed(self, *, switched: bool = False) -> SeenPlayer:
        """The neighbour whose win I would share."""
        used, seats = switched or self.me.ability_used, len(self.players)
        return self.players[backed_seat(self.character, self._seat, seats, ability_used=used)]

    def _attacked_by(self, other: SeenPlayer) -> bool:
        return other.name in self.acquaintance.attackers

    # What things are worth

    def harm(self, other: SeenPlayer) -> float:
        return self.enmity(other) * (1 + other.damage / 20)

    def damage(self, other: SeenPlayer, amount: float, cause: str) -> float:
        """By a card, a place or an ability."""
        if protection(self.variant, other, cause):
            return 0
        return amount * self.harm(other) + self.death(other, other.damage + amount)

    def death(self, other: SeenPlayer, total: float) -> float:
        """What it adds if I can see that this much damage in all kills a player."""
        if not other.limit or total < other.limit:
            return 0
        dies_first = goal_of(self.variant.characters[str(other.character)], "died_first")
        wins_by_it = dies_first and not self.dead and other is not self.me
        return _A_LIFE * (FRIEND if wins_by_it else self.enmity(other))

    def attack(self, victim: SeenPlayer) -> float:
        """A beginner does not count on a kill, but fears one that would be a disaster."""
        most, _ = blows(self.variant, self.me, victim)[-1]
        fear = min(0, self.death(victim, victim.damage + most)) if victim.limit else 0
        return self.harm(victim) + fear if most else 0

    def help(self, other: SeenPlayer) -> float:
        urgent = other is self.me and self.life <= IN_DANGER
        return -self.enmity(other) * other.damage / 6 * (1 + urgent)

    def touched(self, effect: Effect, target: SeenPlayer | None) -> Sequence[SeenPlayer]:
        return touched(effect, self.me, target, self.others, self.table.region_of)

    def effects(self, effects: Iterable[Effect], cause: str, target: SeenPlayer | None) -> float:
        return sum([self.effect(e, cause, p) for e in effects for p in self.touched(e, target)])

    def effect(self, effect: Effect, cause: str, player: SeenPlayer) -> float:
        amount = mean_amount(effect, player.damage, self.dead)
        match effect.do:
            case "damage" | "curse":
                return self.damage(player, amount, cause)
            case "heal":
                return amount * self.help(player)
            case "set-damage":
                return self.enmity(player) * (amount - player.damage) + self.death(player, amount)
            case "reveal":
                return 0 if player.revealed else self.enmity(player)
            case "silence":
                return self.enmity(player) * self._has_an_ability(player)
            case "steal":
                return _A_BOON * any(other.equipment for other in self.others)
        return _A_BOON

    def _has_an_ability(self, player: SeenPlayer) -> bool:
        if player.silenced or player.ability_used:
            return False
        return not player.character or can_be_silenced(self.variant.characters[player.character])

    def use_of(self, card: str) -> int:
        """3 for one of the few cards that my goal names, down to -1 for a burden."""
        return _use_of(self.variant, str(self.me.character), card)

    def place(self, place: str) -> float:
        foes = [*map(self.enmity, self.in_range(place))].count(FOE)
        heals = place == "chapel" and self.life <= 5 and not self.wants_to_die
        robs = place == "circle" and any(other.equipment for other in self.others)
        goal = goal_of(self.character, "at")
        wins = 2 * self.dead if goal and goal.id == place else 0
        return foes + 2 * heals + robs + wins

    def sought_in(self, deck: str) -> bool:
        """Whether my goal names a card of this deck."""
        goal = goal_of(self.character, "equipment")
        return goal is not None and any(self.variant.deck_of[card] == deck for card in goal.of)


def _makes_foes(goal: Goal) -> bool:
    """Whether a goal is reached by killing or plundering anyone."""
    kills = goal.kind in ("kills", "late_kill", "kills_limit")
    return kills or (goal.kind == "equipment" and not goal.of)


@lru_cache(maxsize=4096)
def _use_of(variant: Variant, character: str, card: str) -> int:
    who = variant.characters[character]
    if collects([goal for goal in who.goal if goal.of], card):
        return 3
    if card in burdens(variant, character):
        return -1
    return 2 if usefulness(variant, variant.equipment[card], who.faction) >= A_WEAPON else 1
