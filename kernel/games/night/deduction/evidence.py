"""The clues that a viewer has so far, and what the definitions say each observation is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.deduction import choice_model
from huntkit.kernel.games.night.deduction.clues import Clue, no_clues, weighed
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.rules.actions import unmasks
from huntkit.kernel.games.night.rules.definitions import Goal
from huntkit.kernel.games.night.rules.goals import HOLDS
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_TELLING_GOALS = ("equipment", "kills", "survives", "last_two", "late_kill", "kills_limit")
"""The goals that a hidden player can meet while the game would otherwise go on."""


@dataclass(slots=True, eq=False)
class Suspect(Player):
    """A player as the public sees them. Their `character` is "" while it is not known."""

    survived: int = 0
    """The most damage that they are known to have survived."""
    reached: int = 0
    """The most damage that they have had, alive or not."""
    turns: int = 0


class Evidence:
    """Each clue is dated with the `step` and `round` at which it is noted."""

    def __init__(self, setup: Setup, round_: int) -> None:
        self.variant = variant_of(setup)
        self.step, self.round = 0, round_
        self.clues: list[Clue] = []
        self.rows = no_clues(setup)
        """For each seat, the product of its clues."""
        self.changed = True
        """Set with each new clue."""
        self._cast = [self.variant.characters[character] for character in self.variant.cast]
        self._limits = {character.limit for character in self._cast}
        self._goals = [
            (column, goal)
            for column, character in enumerate(self._cast)
            for goal in character.goal
            if goal.kind in _TELLING_GOALS
        ]

    def note(
        self, who: Suspect, kind: str, rule: str, likelihoods: Iterable[float], /, **facts: Any
    ) -> None:
        if who.character:
            return
        weights = tuple(map(float, likelihoods))
        if min(weights) == max(weights) > 0:
            return
        facts["who"] = who.name
        self.clues.append(Clue(self.step, self.round, who.seat, kind, rule, facts, weights))
        self.rows[who.seat], self.changed = weighed(self.rows[who.seat], weights), True

    def identify(self, who: Suspect, character: str, kind: str, rule: str) -> None:
        """This overrides the clues of the same step, which took it that nobody would be shown."""
        if not who.character:
            self.clues = [c for c in self.clues if (c.seat, c.step) != (who.seat, self.step)]
            self.rows[who.seat] = (1.0,) * len(self._cast)
            self.note(who, kind, rule, only(self.variant, character), character=character)
            who.character = character

    def _rule_out(self, who: Suspect, column: int, kind: str, **facts: Any) -> None:
        if not who.character and self.rows[who.seat][column]:
            character = self.variant.cast[column]
            others = (other != character for other in self.variant.cast)
            self.note(who, kind, character, others, character=character, **facts)

    # Damage. It stops at the limit, and nobody dies until the card has been carried out.

    def survives(self, who: Suspect) -> None:
        if any(who.survived < limit <= who.damage for limit in self._limits):
            fits = surviving(self.variant, who.damage)
            self.note(who, "survived", "death", fits, damage=who.damage)
        who.survived = max(who.survived, who.damage)

    def reaches(self, who: Suspect) -> None:
        if any(who.survived < limit < who.reached for limit in self._limits):
            fits = surviving(self.variant, who.reached - 1)
            self.note(who, "reached", "damage", fits, damage=who.reached)
        who.survived = max(who.survived, who.reached - 1)

    def stops(self, who: Suspect) -> None:
        fits = (character.limit == who.damage for character in self._cast)
        self.note(who, "stopped", "damage", fits, damage=who.damage)

    # Reveals and wins that did not happen

    def stays_hidden(self, who: Suspect) -> None:
        fits = _staying_hidden(self.variant, who.turns)
        self.note(who, "hidden", "reveal", fits, turns=who.turns + 1)

    def is_not_unmasked(self, who: Suspect, card: str) -> None:
        self.note(who, "not-unmasked", card, staying_masked(self.variant, card), card=card)

    def declines(self, who: Suspect, card: str) -> None:
        offer = self.variant.cards[card].effects[0]
        chance = choice_model.declines_healing(who.damage)
        fits = (chance if offer.names(character) else 1 for character in self._cast)
        self.note(who, "declined", card, fits, card=card, damage=who.damage)

    def nobody_reveals_for(self, dead: Suspect, suspects: Sequence[Suspect]) -> None:
        for column, character in enumerate(self._cast):
            for who in suspects if character.ability.reveals_on_death else ():
                if not who.silenced:
                    self._rule_out(who, column, "no-reveal-on-death", dead=dead.name)

    def kills_unrevealed(self, killer: Suspect, dead: Suspect) -> None:
        for column, character in enumerate(self._cast):
            if dead.limit < (character.ability.reveals_on_kill_below or 0) and not killer.silenced:
                facts = {"dead": dead.name, "limit": dead.limit}
                self._rule_out(killer, column, "no-reveal-on-kill", **facts)

    def nobody_wins(self, table: NightState, suspects: Sequence[Suspect], **facts: Any) -> None:
        for who in [who for who in suspects if not who.character]:
            for column, goal in self._goals:
                if HOLDS[goal.kind](table, who, goal):
                    self._rule_out(who, column, f"no-win-{goal.kind}", **facts, **_met(who, goal))


def _met(who: Suspect, goal: Goal) -> dict[str, Any]:
    return {"number": goal.number, "cards": who.equipment, "kills": who.kills}


def only(variant: Variant, character: str) -> Row:
    return tuple(float(other == character) for other in variant.cast)


def surviving(variant: Variant, damage: int) -> Row:
    return tuple(float(variant.characters[character].limit > damage) for character in variant.cast)


def staying_masked(variant: Variant, card: str) -> Row:
    effect = variant.cards[card].effects[0]
    return tuple(float(not unmasks(effect, variant.characters[c])) for c in variant.cast)


@lru_cache(maxsize=512)
def _staying_hidden(variant: Variant, turns: int) -> Row:
    """The chance of letting one more turn pass, which is the last of `turns`."""
    stays, cast = choice_model.stays_hidden, map(variant.characters.__getitem__, variant.cast)
    return tuple(stays(character, turns) / stays(character, turns - 1) for character in cast)
