"""The text of each card and character, made from its definition and the options in force."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.narrator import Narrator
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.catalogue import CATALOGUE
from huntkit.kernel.games.night.rules.definitions import (
    OWN_MOVES,
    TARGETS,
    Ability,
    Card,
    Character,
    Effect,
    Oracle,
    Traits,
    target_of,
)
from huntkit.kernel.games.night.rules.effect_keys import DICE, SHAPES
from huntkit.kernel.games.night.rules.modifiers import ROBS_UP_TO
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import listed

_WORDS = CATALOGUE.beside("definitions")


class _Names(NamedTuple):
    """A narrator's subject that has the names alone, since the set-up's words are being made."""

    catalogue: Catalogue
    players: Sequence[str]
    names: Mapping[str, str]
    numbers: Mapping[str, object]


class Texts:
    """Finished sentences in the reader's language."""

    def __init__(self, setup: Setup) -> None:
        self._variant = variant_of(setup)
        self._options = self._variant.options
        self._fill = Narrator(_Names(CATALOGUE, setup.players, setup.names, {})).fill

    def say(self, section: str, key: str, /, **facts: Any) -> str:
        return self._fill(_WORDS[section][key], facts)

    def card(self, card: Card) -> str:
        if card.oracle:
            return self._oracle(card.oracle)
        if card.equipment is not None:
            return " ".join(self._traits(card.equipment))
        return " ".join([*self._effects(card.effects), *self._fine(e.do for e in card.effects)])

    def character(self, character: Character) -> str:
        """The whole rule, with its fine points."""
        head = self.say("rules", "character", faction=character.faction, limit=character.limit)
        ability = character.ability
        traits = [key for key, value in (ability.always or Traits())._asdict().items() if value]
        fine = self._fine([*(effect.do for effect in ability.effects), *traits])
        return " ".join(filter(None, [head, self.goal(character), self.ability(ability), *fine]))

    def goal(self, character: Character) -> str:
        return " ".join(
            self.say("more-goals" if n else "goals", goal.key, **goal._asdict())
            for n, goal in enumerate(character.goal)
        )

    def ability(self, ability: Ability) -> str:
        if "attack-again" in ability.does and ability.uses != "unlimited":
            again = self.say("effects", "attack-again-limited", amount=ability.effects[0].amount)
            return " ".join([*self._when(ability), again])
        if ability.effects:
            return " ".join(
                [*self._when(ability), *self._effects(ability.effects, ability.target_at)]
            )
        if ability.always is not None:
            return " ".join([self.say("abilities", "always"), *self._traits(ability.always)])
        if ability.lies:
            shows = [card for card, oracle in self._variant.oracles.items() if oracle.do == "show"]
            return self.say("abilities", "lies-but" if shows else "lies", cards=shows)
        if (limit := ability.reveals_on_kill_below) is not None:
            return self.say("abilities", "reveals_on_kill_below", limit=limit)
        return self.say("abilities", "reveals_on_death" if ability.reveals_on_death else "none")

    def deal(self) -> str:
        """`2 Werewolves, 2 Vampires and 1 of the Humans`: a faction's name has no singular."""
        return listed(
            self.say("rules", "dealt-one" if count == 1 else "dealt", count=count, faction=faction)
            for faction, count in zip(FACTIONS, self._variant.deal, strict=True)
            if count
        )

    def _when(self, ability: Ability) -> Iterator[str]:
        if ability.uses == "unlimited":
            return
        when = "own-turn" if len(ability.offers) == 2 else str(ability.when)
        own_move = ability.effects[0].do in OWN_MOVES
        yield self.say(
            ability.uses, "own-move" if own_move else "ends-turn" if ability.ends_turn else when
        )

    def _effects(self, effects: Sequence[Effect], target_at: str | None = None) -> Iterator[str]:
        if target := target_of(effects):
            yield self.say("choose", f"{target}-at" if target_at else target, location=target_at)
        spoken_of = target
        for effect in effects:
            if effect.who in TARGETS and spoken_of not in TARGETS:
                yield self.say("effects", "again")
            if effect.who != "self" or effect.do == "steal":
                spoken_of = effect.who
            yield from self._effect(effect)

    def _effect(self, effect: Effect) -> Iterator[str]:
        do, amount = effect.do, effect.amount
        if "factions" in SHAPES[do].keys:
            yield from self._for_some(effect)
        elif do not in _WORDS["effects"]:
            if amount in DICE:
                yield self.say("roll", str(amount))
            section = f"{do}-rolled" if amount in DICE else f"{do}-all" if amount == "all" else do
            yield self.say(
                section, "chosen" if effect.who in TARGETS else effect.who, amount=amount
            )
        else:
            yield self.say("effects", self._in_force(effect), amount=amount)
        if effect.drains and self._options.bat_heals == "if-hurt":
            yield self.say("effects", "drains")

    def _in_force(self, effect: Effect) -> str:
        match effect.do, effect.amount:
            case "step", _ if self._options.teleport == "ring":
                return "step-ring"
            case "counterattack", _ if self._options.counterattack == "if-hurt":
                return "counterattack-if-hurt"
            case "extra-turn", turns if turns != 1:
                return "extra-turn-dead" if turns == "dead" else "extra-turns"
        return effect.do

    def _for_some(self, effect: Effect) -> Iterator[str]:
        given = [key for key in ("factions", "initials") if getattr(effect, key)]
        whom = "both" if given[1:] else next(iter(given), "anyone")
        initials = listed(effect.initials, "or")
        yield self.say(effect.do, whom, factions=effect.factions, initials=initials)
        liars = [c for c in self._variant.liars if effect.names(self._variant.characters[c])]
        if effect.do == "unmask" and liars:
            yield self.say("effects", "stay-hidden", characters=liars, count=len(liars))

    def _oracle(self, oracle: Oracle) -> str:
        whom = {
            "factions": oracle.factions or None,
            "most": oracle.limit_at_most,
            "least": oracle.limit_at_least,
        }
        key = "-".join(key for key, value in whom.items() if value is not None) or "anyone"
        return self.say(
            "names", key, order=self.say("orders", oracle.do, amount=oracle.amount), **whom
        )

    def _traits(self, traits: Traits) -> list[str]:
        said = [self._attack(traits)] if traits.attack else []
        for trait, value in traits._asdict().items():
            if value and not trait.startswith("attack"):
                said.append(
                    self.say("traits", self._trait(trait, value), amount=value, causes=value)
                )
        return said or [self.say("traits", "none")]

    def _trait(self, trait: str, value: Any) -> str:
        if trait == "immune" and set(value) <= LOCATIONS.keys():
            return "immune-location"
        if trait == "robs" and self._variant.players > ROBS_UP_TO:
            trait = "takes_all"
        if trait == "takes_all" and self._options.rosary == "any-kill":
            return "takes_all-any"
        once = trait == "heals_per_victim" and self._options.vampire_heals == "once"
        return f"{trait}-once" if once else trait

    def _attack(self, traits: Traits) -> str:
        key = "attack-more" if traits.attack > 0 else "attack-less"
        if traits.attack_as:
            key += "-as"
        elif traits.attack > 0 and self._options.attack_damage != "difference":
            key += "-always"
        return self.say("traits", key, amount=abs(traits.attack), faction=traits.attack_as)

    def _fine(self, words: Iterable[str]) -> list[str]:
        robs = "robs-any" if self._options.rosary == "any-kill" else "robs"
        robs = "robs-many" if self._variant.players > ROBS_UP_TO else robs
        keys = (robs if word == "robs" else word for word in dict.fromkeys(words))
        return [self.say("fine", key) for key in keys if key in _WORDS["fine"]]
