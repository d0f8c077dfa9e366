"""The cards, characters and cast in force: an edition as the options have changed it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Protocol, cast

from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import DEALS
from huntkit.kernel.games.night.rules.definitions import Card, Character, Goal
from huntkit.kernel.games.night.rules.edition import BASE_CAST, EDITION, NightEdition
from huntkit.kernel.games.night.rules.modifiers import Modifiers, combine
from huntkit.kernel.games.night.rules.options import Options


class Fighter(Protocol):
    """What damage depends on. A player has it, and so has a player as a view shows them."""

    @property
    def character(self) -> str | None: ...
    @property
    def equipment(self) -> tuple[str, ...]: ...
    @property
    def revealed(self) -> bool: ...
    @property
    def silenced(self) -> bool: ...
    @property
    def shield(self) -> bool: ...
    @property
    def angel(self) -> bool: ...


class Variant:
    """It holds no secret. Its definitions have extra life and `charles_needs` worked in."""

    def __init__(self, edition: NightEdition, options: Frozen[Any], players: int) -> None:
        self._made_from = (edition, options, players)
        self.options = Options(**options)
        self.players = players
        self.cards = {id_: self._card(card) for id_, card in edition.cards.items()}
        self.characters = {id_: self._character(one) for id_, one in edition.characters.items()}
        self.decks = edition.decks
        self.deck_of = {id_: card.deck for id_, card in self.cards.items()}
        self.draws = {id_: ("draw", id_) for id_ in self.cards}
        """The chance result that each card is."""
        self.faction_of = {id_: one.faction for id_, one in self.characters.items()}
        self.abilities = {id_: one.ability for id_, one in self.characters.items()}
        self.ending_goals = {
            id_: [goal for goal in one.goal if goal.ends_the_game]
            for id_, one in self.characters.items()
        }
        self.equipment = {i: c.equipment for i, c in self.cards.items() if c.equipment is not None}
        self.oracles = {i: c.oracle for i, c in self.cards.items() if c.oracle is not None}
        self.cast = _cast(self.options.cast, edition)
        """The characters that can be dealt."""
        self.deal = DEALS[players] if isinstance(self.options.deal, str) else self.options.deal
        """How many of each of `FACTIONS` are dealt."""
        self._combined = lru_cache(maxsize=8192)(self._combine)
        self._bare = self._combine(())

    def __reduce__(self) -> tuple[Any, ...]:
        return variant_for, self._made_from

    def modifiers(self, player: Fighter) -> Modifiers:
        if player.revealed:
            return self._combined(player.equipment, player.character, player.silenced)
        return self._combined(player.equipment) if player.equipment else self._bare

    def modifiers_if_revealed(self, player: Fighter) -> Modifiers:
        return self._combined(player.equipment, player.character, player.silenced)

    def _combine(
        self, equipment: tuple[str, ...], shown: str | None = None, silenced: bool = False
    ) -> Modifiers:
        sources = [(card, self.equipment[card]) for card in equipment]
        if shown and not silenced and (always := self.characters[shown].ability.always):
            sources.append((shown, always))
        return combine(sources, shown and self.faction_of[shown], self.players)

    def source_of(self, do: str, character: str | None = None) -> str:
        """A rule to cite for an effect whose cause is not known: that character's, if it has the
        effect, or else the first that does. A typed position can have effects that nothing has."""
        if character and do in self.characters[character].ability.does:
            return character
        return self._sources[do]

    @cached_property
    def _sources(self) -> dict[str, str]:
        in_box = {id_: card for id_, card in self.cards.items() if card.copies}
        in_cast = {id_: self.characters[id_] for id_ in self.cast}
        return _first_with_each(EDITION.cards, EDITION.characters) | _first_with_each(
            in_box, in_cast
        )

    @cached_property
    def liars(self) -> tuple[str, ...]:
        """Those of the cast who may lie to a green card."""
        return tuple(id_ for id_ in self.cast if self.characters[id_].ability.lies)

    @cached_property
    def counts_kills(self) -> bool:
        """Whether a goal depends on how many each player has killed."""
        return any(goal.kind == "kills" for id_ in self.cast for goal in self.characters[id_].goal)

    def _card(self, card: Card) -> Card:
        if (oracle := card.oracle) is None:
            return card
        most, least = self._raised(oracle.limit_at_most), self._raised(oracle.limit_at_least)
        return card._replace(oracle=oracle._replace(limit_at_most=most, limit_at_least=least))

    def _character(self, character: Character) -> Character:
        below = self._raised(character.ability.reveals_on_kill_below)
        return character._replace(
            limit=character.limit + self.options.extra_life,
            ability=replace(character.ability, reveals_on_kill_below=below),
            goal=tuple(map(self._goal, character.goal)),
        )

    def _goal(self, goal: Goal) -> Goal:
        if goal.kind == "kills_limit":
            return goal._replace(number=goal.number + self.options.extra_life)
        return (
            goal._replace(number=self.options.charles_needs) if goal.kind == "late_kill" else goal
        )

    def _raised(self, limit: int | None) -> int | None:
        return None if limit is None else limit + self.options.extra_life


def _cast(choice: str | tuple[str, ...], edition: NightEdition) -> tuple[str, ...]:
    if isinstance(choice, tuple):
        return choice
    if choice == "new":
        return tuple(id_ for id_ in EDITION.characters if id_ not in BASE_CAST)
    return BASE_CAST if choice == "base" else tuple(edition.characters)


def _first_with_each(cards: Mapping[str, Card], cast: Mapping[str, Character]) -> dict[str, str]:
    effects = {i: c.effects for i, c in cards.items()} | {
        i: c.ability.effects for i, c in cast.items()
    }
    return {effect.do: id_ for id_ in reversed(effects) for effect in effects[id_]}


@lru_cache(maxsize=64)
def variant_for(edition: NightEdition, options: Frozen[Any], players: int) -> Variant:
    return Variant(edition, options, players)


def variant_of(setup: Setup) -> Variant:
    return cast("Variant", setup.variant)
