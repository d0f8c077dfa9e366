"""A move before it is made: its button, its place among the others, and what to warn of."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import DECK_AT
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.legacy import (
    BRYANS_QUARRY,
    FACTION_OF,
    FIRST_AID_DAMAGE,
    ORACLES,
    answers,
    blow,
    damage_change,
    protection,
    reaches,
)
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.oracle import NOTHING
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer

WORDS = NIGHT.catalogue.beside("moves")

_HURTING = ("tree", "bat", "spider", "doll", "franklin", "george", "ultra-soul")
_SETTING_TO_SEVEN = ("first-aid", "fuka")


class Caution(NamedTuple):
    """A sentence under `[warnings]`."""

    key: str
    facts: Mapping[str, object] = {}


class Move:
    """One of the moves that a seat is asked for, as far as a view shows it."""

    def __init__(self, view: View[Seen], seat: int, action: Action) -> None:
        self._view, self._action, self._verb = view, action, action[0]
        self._players = view.table.players
        self._me = self._players[seat]
        self._others = [p for p in self._players if p.alive and p is not self._me]
        named = action[1] if len(action) > 1 else None
        self._target = self._players[named] if isinstance(named, int) else None
        about = view.question.about if view.question else None
        self._cause = (self._me.character if self._verb == "ability" else about) or ""
        """The character, card or location whose effect the move is."""

    def ability_label(self) -> str | None:
        """What an ability does, if the view shows whose it is."""
        if self._verb != "ability" or self._cause not in WORDS["abilities"]:
            return None
        on_the_left = self._players[(self._players.index(self._me) + 1) % len(self._players)]
        facts = {"target": (self._target or on_the_left).name, "id": self._action[-1]}
        return self._view.setup.narrator.fill(WORDS["abilities"][self._cause], facts)

    def obeying_label(self) -> str | None:
        """What obeying a green card does, if the view shows the card."""
        if self._verb != "obey" or (card := self._green_card()) is None:
            return None
        change = damage_change(card, self._me.damage)
        harm = "shielded" if self._me.shield else "hurt"
        effect = harm if change > 0 else "heal" if change else "show"
        return self._view.setup.narrator.fill(WORDS["obeying"][effect], {"amount": abs(change)})

    def warning(self) -> str | None:
        fill = self._view.setup.narrator.fill
        cautions = (*self._exposure(), *self._futility())
        return " ".join(fill(WORDS["warnings"][key], facts) for key, facts in cautions) or None

    def unlikeliness(self) -> tuple[bool, bool, bool]:
        return self._self_harm() > 0, self._verb in ("reveal", "discard"), any(self._futility())

    def _self_harm(self) -> int:
        if self._target is not self._me:
            return 0
        if self._cause in _SETTING_TO_SEVEN:
            return FIRST_AID_DAMAGE - self._me.damage
        return TREE_HURTS if self._verb == "hurt" else 0

    def _exposure(self) -> Iterator[Caution]:
        """How the move shows its player's character, or may."""
        me, card = self._me, self._green_card()
        harm = 0 if self._verb == "hurt" and protection(me, "tree") else self._self_harm()
        if self._verb == "obey" and card and not me.shield:
            harm = damage_change(card, me.damage)
        if me.limit and me.damage + harm >= me.limit:
            yield Caution("fatal")
        if me.revealed:
            return
        if self._verb in ("reveal", "ability", "accept"):
            yield Caution("reveals")
        elif self._verb == "obey" and card and ORACLES[card].order == "show":
            asked = next(event for event in reversed(self._view.log) if event.kind == "ask")
            yield Caution("shows", {"target": asked.facts["asker"]})
        elif me.character in ("daniel", "bryan") and not me.silenced and self._may_have_to_reveal():
            yield Caution(me.character)

    def _may_have_to_reveal(self) -> bool:
        """Whether the best roll for an attack could make a kill that reveals Daniel or Bryan."""
        best = (4,) if "masamune" in self._me.equipment else (6, 1)
        any_limit = edition_of(self._view.setup).limits.values()
        return any(
            victim.damage < limit <= victim.damage + blow(self._me, victim, best).damage
            for victim in self._victims()
            for limit in ([victim.limit] if victim.limit else any_limit)
            if self._me.character == "daniel" or limit < BRYANS_QUARRY
        )

    def _futility(self) -> Iterator[Caution]:
        """Why the move will do nothing, or nothing to the player whom it is aimed at."""
        me, verb, cause, last = self._me, self._verb, self._cause, self._action[-1]
        if victims := self._victims():
            if all(victim.shield or victim.angel for victim in victims):
                yield from (_spared(v, "gregor" if v.shield else "guardian-angel") for v in victims)
        elif verb in ("go", "visit") or cause == "emi":
            yield from self._idle_location(str(me.at if verb == "visit" else last))
        elif (verb == "accept" or cause == "allie") and not me.damage:
            yield Caution("you-are-unhurt")
        elif cause == "gregor" and self._view.table.extra_turns:
            yield Caution("shield-ends")
        elif self._target and verb == "ask":
            yield from self._idle_question(self._target)
        elif self._target:
            yield from self._idle_effect(self._target)

    def _idle_effect(self, target: SeenPlayer) -> Iterator[Caution]:
        cause, facts = self._cause, {"target": target.name}
        if self._verb == "heal" or cause == "blessing":
            if not target.damage:
                yield Caution("you-are-unhurt" if target is self._me else "unhurt", facts)
        elif cause in _HURTING and (ward := protection(target, cause)):
            yield _spared(target, ward)
        elif cause in _SETTING_TO_SEVEN and target.damage == FIRST_AID_DAMAGE:
            yield Caution("at-seven", facts)
        elif cause == "ellen" and _has_no_ability_to_lose(target):
            yield Caution("no-ability", facts)

    def _idle_question(self, asked: SeenPlayer) -> Iterator[Caution]:
        card, facts = self._green_card(), {"target": asked.name}
        if card is None:
            return
        order = ORACLES[card].order
        if order == "show" and (asked.revealed or asked.name in self._me.knows):
            yield Caution("known", facts)
        elif order == "hurt" and asked.shield:
            yield _spared(asked, "gregor")
        elif (asked.revealed or asked.name in self._me.knows) and answers(
            card, asked.character or "", asked.limit or 0, ()
        ) == [NOTHING]:
            yield Caution("not-named", facts)

    def _idle_location(self, location: str) -> Iterator[Caution]:
        own = DECK_AT.get(location)
        decks = [d for d in self._view.table.decks if location == "fountain" or d.id == own]
        if location == "circle" and not any(other.equipment for other in self._others):
            yield Caution("nothing-to-take", {"location": location})
        elif decks and not any(deck.size or deck.discarded for deck in decks):
            yield Caution("nothing-to-draw", {"location": location})

    def _victims(self) -> Sequence[SeenPlayer]:
        """Whom the move attacks."""
        table, me = self._view.table, self._me
        if self._cause == "werewolf":
            return [player for player in self._others if player.name == table.turn]
        if self._verb != "attack" and self._cause != "charles":
            return []
        if "machine-gun" in me.equipment:
            return [p for p in self._others if reaches(table.region_of, me.at, me.equipment, p.at)]
        if self._target:
            return [self._target]
        return [player for player in self._others if player.name in table.attacked]

    def _green_card(self) -> str | None:
        card = next((held.card for held in self._view.table.in_play), None)
        return card if card in ORACLES else None


def _spared(player: SeenPlayer, ward: str) -> Caution:
    key = "shielded" if ward in FACTION_OF else "protected"
    return Caution(key, {"target": player.name, "ward": ward})


def _has_no_ability_to_lose(player: SeenPlayer) -> bool:
    """Unknown can still lie, and the duty to reveal is nothing to one who has."""
    done = player.revealed and player.character in ("unknown", "daniel", "bryan")
    return done or player.silenced or player.ability_used
