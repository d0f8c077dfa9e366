"""What a card or a character is. Its fields are the keys of `cards.toml` and of an edition."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

OFFERS = ("opening", "closing", "reaction")
TARGETS = ("other", "anyone")
"""The values of `who` that the player chooses."""
OWN_MOVES = {
    "step": "opening",
    "counterattack": "reaction",
    "attack-again": "closing",
}
"""The effects that the turn's own course limits, each with the one offer at which it is used."""


class Effect(NamedTuple):
    do: str
    who: str = "self"
    amount: int | str = 1
    factions: tuple[str, ...] = ()
    """With `initials`, whom an `offer-healing` or an `unmask` is meant for. Empty means anyone."""
    initials: tuple[str, ...] = ()
    drains: bool = False
    """This healing feeds on the damage before it, so the option `bat_heals` decides on it."""

    def names(self, character: "Character") -> bool:
        if self.factions and character.faction not in self.factions:
            return False
        return not self.initials or character.initial in self.initials


def target_of(effects: Iterable[Effect]) -> str | None:
    """Among whom the one target of these effects is chosen, if they have one."""
    for effect in effects:
        if effect.who in TARGETS:
            return effect.who
    return None


class Traits(NamedTuple):
    """What an equipment card does for its holder, or an always-on ability for its character."""

    attack: int = 0
    attack_as: str | None = None
    """The `attack` counts only for one who is revealed as this faction."""
    armour: int = 0
    immune: tuple[str, ...] = ()
    heals_per_victim: int = 0
    heals_each_turn: int = 0
    one_die: bool = False
    far_range: bool = False
    hits_all: bool = False
    must_attack: bool = False
    rolls_twice: bool = False
    takes_all: bool = False
    robs: bool = False


class Oracle(NamedTuple):
    """Whom a green card names, and what they must do: `damage`, `heal`, `give` or `show`."""

    do: str
    amount: int = 1
    factions: tuple[str, ...] = ()
    limit_at_most: int | None = None
    limit_at_least: int | None = None

    def names(self, character: "Character") -> bool:
        return (
            (not self.factions or character.faction in self.factions)
            and (self.limit_at_most is None or character.limit <= self.limit_at_most)
            and (self.limit_at_least is None or character.limit >= self.limit_at_least)
        )


class Card(NamedTuple):
    """It has one of `effects`, `equipment` and `oracle`."""

    deck: str
    copies: int = 1
    effects: tuple[Effect, ...] = ()
    equipment: Traits | None = None
    oracle: Oracle | None = None


@dataclass(frozen=True)
class Ability:
    """A move with `effects`, or `always` on, or one of the last three, which work while hidden."""

    when: str | None = None
    uses: str = "once"
    """`once`, `each-turn`, or `unlimited` for one of `OWN_MOVES`."""
    effects: tuple[Effect, ...] = ()
    target_at: str | None = None
    """The location at which its target must stand."""
    ends_turn: bool = False
    always: Traits | None = None
    lies: bool = False
    reveals_on_death: bool = False
    reveals_on_kill_below: int | None = None

    @cached_property
    def does(self) -> frozenset[str]:
        return frozenset(effect.do for effect in self.effects)

    @cached_property
    def offers(self) -> tuple[str, ...]:
        """The offers at which it is a move. An extra turn can only follow a turn of one's own."""
        if self.when == "any-offer":
            return ("opening", "closing") if "extra-turn" in self.does else OFFERS
        return (self.when,) if self.when else ()

    @cached_property
    def target(self) -> str | None:
        return target_of(self.effects)

    @cached_property
    def counts_the_dead(self) -> bool:
        return any(effect.amount == "dead" for effect in self.effects)

    @property
    def once(self) -> bool:
        return bool(self.effects) and self.uses == "once"

    @property
    def moves_on(self) -> bool:
        """Using it ends the offer."""
        return self.ends_turn or "step" in self.does or "counterattack" in self.does


NO_ABILITY = Ability()


class Goal(NamedTuple):
    """One way for a neutral to win. `kind` is its key, whose value is `number`, `id` or true."""

    kind: str
    number: int = 0
    id: str = ""
    of: tuple[str, ...] = ()
    """The equipment that counts, if not all does."""

    @property
    def key(self) -> str:
        """What its sentences go by in the catalogues."""
        return f"{self.kind}-of" if self.of else self.kind

    @property
    def ends_the_game(self) -> bool:
        return self.kind not in ("alive", "at", "neighbour_wins")

    def counted(self, equipment: Iterable[str]) -> list[str]:
        """The cards that count towards an `equipment` goal."""
        return [card for card in equipment if not self.of or card in self.of]

    def is_collected(self, equipment: Sequence[str]) -> bool:
        return len(equipment) >= self.number and len(self.counted(equipment)) >= self.number


class Character(NamedTuple):
    faction: str
    limit: int
    """The damage at which they die."""
    initial: str
    """Their letter on the damage scale, whatever an edition calls them."""
    ability: Ability = NO_ABILITY
    goal: tuple[Goal, ...] = ()
    """A neutral wins by any one of these."""
