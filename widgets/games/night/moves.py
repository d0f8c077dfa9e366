"""A move before it is made: its button, its place among the others, and what to warn of."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import DECK_AT
from huntkit.kernel.games.night.rules.combat import attack_dice, blow, reaches
from huntkit.kernel.games.night.rules.definitions import NO_ABILITY, TARGETS, Effect, Oracle
from huntkit.kernel.games.night.rules.effect_keys import SHAPES
from huntkit.kernel.games.night.rules.effects import protection
from huntkit.kernel.games.night.rules.locations import TREE_HURTS
from huntkit.kernel.games.night.rules.oracle import NOTHING, answers, damage_change
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.variant import variant_of

WORDS = NIGHT.catalogue.beside("moves")

_AT_THE_TREE = {"hurt": Effect("damage", "anyone", TREE_HURTS), "heal": Effect("heal", "anyone")}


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
        self._variant = variant = variant_of(view.setup)
        known = variant.characters.get(self._me.character or "")
        self._ability = known.ability if known and not self._me.silenced else NO_ABILITY
        self._effects = self._effects_of_the_move()
        self._does = {effect.do for effect in self._effects}

    def _effects_of_the_move(self) -> tuple[Effect, ...]:
        if self._verb == "ability":
            return self._ability.effects
        if self._verb in _AT_THE_TREE:
            return (_AT_THE_TREE[self._verb],)
        card = self._variant.cards.get(self._cause)
        return card.effects if card and self._verb == "target" else ()

    def ability_label(self) -> str | None:
        """What an ability does, if the view shows whose it is."""
        if self._verb != "ability" or len(self._effects) != 1:
            return None
        effect = self._effects[0]
        do, who, amount = effect.do, effect.who, effect.amount
        whom = "target" if who in TARGETS else who if SHAPES[do].who else None
        parts = (
            do,
            isinstance(amount, str) and amount,
            whom,
            self._ability.ends_turn and "ends-turn",
        )
        template = WORDS["abilities"].get("-".join(part for part in parts if part))
        on_the_left = self._players[(self._players.index(self._me) + 1) % len(self._players)]
        facts = {
            "target": (self._target or on_the_left).name,
            "id": self._action[-1],
            "amount": amount,
        }
        return self._view.setup.narrator.fill(template, facts) if template else None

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
        """The least damage that choosing oneself adds."""
        harm = 0
        for effect in self._on_the_target() if self._target is self._me else ():
            least = effect.amount if isinstance(effect.amount, int) else 1
            if effect.do == "set-damage":
                harm = least - self._me.damage
            elif effect.do == "damage":
                harm += least
            elif effect.do == "heal":
                return 0
        return harm

    def _on_the_target(self) -> list[Effect]:
        return [effect for effect in self._effects if effect.who in TARGETS]

    def _exposure(self) -> Iterator[Caution]:
        """How the move shows its player's character, or may."""
        me, card = self._me, self._green_card()
        spared = "set-damage" not in self._does and protection(self._variant, me, self._cause)
        harm = 0 if spared else self._self_harm()
        if self._verb == "obey" and card and not me.shield:
            harm = damage_change(card, me.damage)
        if me.limit and me.damage + harm >= me.limit:
            yield Caution("fatal")
        if me.revealed:
            return
        unveiled = self._target is me and any(e.do == "reveal" for e in self._on_the_target())
        if self._verb in ("reveal", "ability", "accept") or unveiled:
            yield Caution("reveals")
        elif self._verb == "obey" and card and card.do == "show":
            asked = next(event for event in reversed(self._view.log) if event.kind == "ask")
            yield Caution("shows", {"target": asked.facts["asker"]})
        elif self._ability.reveals_on_death and self._limits_in_reach():
            yield Caution("reveals-on-death")
        elif (below := self._ability.reveals_on_kill_below) and any(
            limit < below for limit in self._limits_in_reach()
        ):
            yield Caution("reveals-on-kill", {"limit": below})

    def _limits_in_reach(self) -> list[int]:
        """The limits at which the best roll for this attack could kill."""
        variant, me = self._variant, self._me
        any_limit = {variant.characters[character].limit for character in variant.cast}
        limits = []
        for victim in self._victims():
            most = max(blow(variant, me, victim, r[1:]).damage for r in attack_dice(variant, me))
            possible = [victim.limit] if victim.limit else any_limit
            limits += [limit for limit in possible if victim.damage < limit <= victim.damage + most]
        return limits

    def _futility(self) -> Iterator[Caution]:
        """Why the move will do nothing, or nothing to the player whom it is aimed at."""
        me, verb, last = self._me, self._verb, self._action[-1]
        heals_only_me = [(effect.do, effect.who) for effect in self._effects] == [("heal", "self")]
        if victims := self._victims():
            if all(victim.shield or victim.angel for victim in victims):
                yield from map(self._guarded, victims)
        elif verb in ("go", "visit") or "step" in self._does:
            yield from self._idle_location(str(me.at if verb == "visit" else last))
        elif (verb == "accept" or heals_only_me) and not me.damage:
            yield Caution("you-are-unhurt")
        elif "shield" in self._does and self._ability.ends_turn and self._view.table.extra_turns:
            yield Caution("shield-ends")
        elif self._target and verb == "ask":
            yield from self._idle_question(self._target)
        elif self._target and len(aimed := self._on_the_target()) == 1:
            yield from self._idle_effect(self._target, aimed[0])

    def _idle_effect(self, target: SeenPlayer, effect: Effect) -> Iterator[Caution]:
        facts = {"target": target.name, "amount": effect.amount}
        if effect.do == "heal" and not target.damage:
            yield Caution("you-are-unhurt" if target is self._me else "unhurt", facts)
        elif effect.do in ("damage", "curse") and (
            ward := protection(self._variant, target, self._cause)
        ):
            yield _spared(target, ward)
        elif effect.do == "set-damage" and target.damage == effect.amount:
            yield Caution("no-change", facts)
        elif effect.do == "silence" and self._has_no_ability_to_lose(target):
            yield Caution("no-ability", facts)

    def _idle_question(self, asked: SeenPlayer) -> Iterator[Caution]:
        card, facts = self._green_card(), {"target": asked.name}
        if card is None:
            return
        known = asked.character if asked.revealed or asked.name in self._me.knows else None
        if card.do == "show" and known:
            yield Caution("known", facts)
        elif card.do == "damage" and asked.shield:
            yield self._guarded(asked)
        elif known and answers(card, self._variant.characters[known], ()) == [NOTHING]:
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
        if "counterattack" in self._does:
            return [player for player in self._others if player.name == table.turn]
        if self._verb != "attack" and "attack-again" not in self._does:
            return []
        if (mine := self._variant.modifiers(me)).hits_all:
            return [
                p for p in self._others if reaches(table.region_of, me.at, mine.far_range, p.at)
            ]
        if self._target:
            return [self._target]
        return [player for player in self._others if player.name in table.attacked]

    def _green_card(self) -> Oracle | None:
        card = next((held.card for held in self._view.table.in_play), None)
        return self._variant.oracles.get(card or "")

    def _guarded(self, player: SeenPlayer) -> Caution:
        do = "shield" if player.shield else "guard"
        return _spared(player, self._variant.source_of(do, player.character))

    def _has_no_ability_to_lose(self, player: SeenPlayer) -> bool:
        """A liar can still lie, and the duty to reveal is nothing to one who has."""
        if player.silenced or player.ability_used:
            return True
        if not player.revealed:
            return False
        ability = self._variant.characters[player.character or ""].ability
        return not ability.effects and ability.always is None


def _spared(player: SeenPlayer, ward: str) -> Caution:
    return Caution(
        "shielded" if player.shield else "protected", {"target": player.name, "ward": ward}
    )
