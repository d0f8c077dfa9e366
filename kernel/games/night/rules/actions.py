"""Carrying out the effects of a card or an ability, with one small function for each `do`."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Any

from huntkit.kernel.core.steps import Chance, Decision, Flow, Step
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.box import LOCATION_OF
from huntkit.kernel.games.night.rules.combat import in_range, reaches, strike
from huntkit.kernel.games.night.rules.deaths import PASS
from huntkit.kernel.games.night.rules.definitions import Character, Effect, target_of
from huntkit.kernel.games.night.rules.dice import BOTH_DICE, FOUR_SIDED, SIX_SIDED, roll_die
from huntkit.kernel.games.night.rules.effects import (
    heal,
    heal_fully,
    hurt,
    reveal,
    set_damage,
    steal_from_anyone,
)
from huntkit.kernel.games.night.rules.goals import backed
from huntkit.kernel.games.night.rules.movement import go
from huntkit.kernel.games.night.rules.state import MOST_EXTRA_TURNS, NightState, Player

ACCEPT = ("accept",)
DIE = {"d4": FOUR_SIDED, "d6": SIX_SIDED}
CURSE_HITS_UP_TO = 4
"""On a higher roll of the six-sided die, a curse hits the one who made it."""


@dataclass(slots=True)
class Play:
    """A card or an ability while it is carried out."""

    state: NightState
    player: Player
    rule: str
    target: Player | None = None
    chosen: str = ""
    """The location or card that an ability's move named."""
    did_damage: bool = False
    """Another player has taken damage from it."""

    def touched(self, effect: Effect) -> list[Player]:
        state, player = self.state, self.player
        match effect.who:
            case "self":
                return [player]
            case "others":
                return state.others(player)
            case "all":
                return state.living()
            case "region":
                others = state.others(player)
                return [p for p in others if reaches(state.region_of, player.at, False, p.at)]
        assert self.target is not None
        return [self.target]

    def amount(self, effect: Effect) -> Generator[Step, Any, int]:
        """The effect's number, or one roll of its die."""
        if isinstance(effect.amount, int):
            return effect.amount
        if effect.amount == "dead":
            return self.state.dead_count()
        return (yield from roll_die(self.state, self.player, DIE[effect.amount], self.rule))

    def carry_out(self, effects: Iterable[Effect]) -> Flow:
        for effect in effects:
            yield from ACTIONS[effect.do](self, effect) or ()


def candidates(state: NightState, player: Player, target: str) -> list[Player]:
    """Those among whom an `other` or an `anyone` is chosen."""
    return state.others(player) if target == "other" else state.living()


def play_event(state: NightState, player: Player, card: str) -> Flow:
    play, effects = Play(state, player, card), state.variant.cards[card].effects
    if target := target_of(effects):
        moves = [("target", one.seat) for one in candidates(state, player, target)]
        _, seat = yield Decision(player.seat, moves, "target", card, about=card)
        play.target = state.players[seat]
        state.tell("target", card, who=player.name, target=play.target.name, card=card)
    yield from play.carry_out(effects)


# Effects that any card or ability can have


def _damage(play: Play, effect: Effect) -> Flow:
    amount = yield from play.amount(effect)
    for victim in play.touched(effect):
        if hurt(play.state, victim, amount, play.rule) and victim is not play.player:
            play.did_damage = True


def _heal(play: Play, effect: Effect) -> Flow:
    state = play.state
    if effect.drains and state.options.bat_heals == "if-hurt" and not play.did_damage:
        state.tell("nothing-drained", play.rule, who=play.player.name, cause=play.rule)
        return
    amount = None if effect.amount == "all" else (yield from play.amount(effect))
    for patient in play.touched(effect):
        heal(state, patient, amount or patient.damage, play.rule)


def _set_damage(play: Play, effect: Effect) -> Flow:
    total = yield from play.amount(effect)
    for player in play.touched(effect):
        set_damage(play.state, player, total, play.rule)


def _reveal(play: Play, effect: Effect) -> None:
    for player in play.touched(effect):
        reveal(play.state, player, play.rule)


def _steal(play: Play, effect: Effect) -> Flow:
    return steal_from_anyone(play.state, play.player, play.rule)


def _extra_turn(play: Play, effect: Effect) -> Flow:
    state, turns = play.state, (yield from play.amount(effect))
    if turns:
        state.extra_turns = min(state.extra_turns + turns, MOST_EXTRA_TURNS)
        state.tell("extra-turns", play.rule, who=play.player.name, turns=state.extra_turns)


def _silence(play: Play, effect: Effect) -> None:
    for player in play.touched(effect):
        player.silenced, player.silenced_by = True, play.rule
        play.state.tell("silenced", play.rule, who=player.name)


def _guard(play: Play, effect: Effect) -> None:
    play.player.angel, play.player.angel_by = True, play.rule
    play.state.tell("angel", play.rule, who=play.player.name)


# Effects of cards alone


def _offer_healing(play: Play, effect: Effect) -> Flow:
    """Whoever draws it is asked, so that being asked gives nothing away."""
    state, player, card = play.state, play.player, play.rule
    moves = [ACCEPT, PASS] if effect.names(state.variant.characters[player.character]) else [PASS]
    if (yield Decision(player.seat, moves, "accept", card, about=card)) == ACCEPT:
        reveal(state, player, card)
        heal_fully(state, player, card)
    else:
        state.tell("declined", card, who=player.name, card=card)


def unmasks(effect: Effect, character: Character) -> bool:
    return effect.names(character) and not character.ability.lies


def _unmask(play: Play, effect: Effect) -> None:
    state, player = play.state, play.player
    if unmasks(effect, state.variant.characters[player.character]) and not player.revealed:
        reveal(state, player, play.rule)
    else:
        state.tell("mirror-blank", play.rule, who=player.name, card=play.rule)


def _give_away(play: Play, effect: Effect) -> Flow:
    state, player, rule = play.state, play.player, play.rule
    if not player.equipment:
        hurt(state, player, int(effect.amount), rule)
        return
    cards = dict.fromkeys(player.equipment)
    moves = [("give", other.seat, card) for other in state.others(player) for card in cards]
    _, seat, card = yield Decision(player.seat, moves, kinds.GIVE_AWAY, rule, about=rule)
    player.lose(card)
    state.players[seat].gain(card)
    state.tell("give", rule, who=player.name, target=state.players[seat].name, card=card)


def _blast(play: Play, effect: Effect) -> Flow:
    state, card = play.state, play.rule
    _, d6, d4 = yield Chance(BOTH_DICE, "roll", card)
    location = LOCATION_OF.get(d6 + d4)
    state.tell(
        kinds.BLAST if location else f"{kinds.BLAST}-seven", card, who=play.player.name,
        dice=(d6, d4), sum=d6 + d4, location=location, card=card,
    )  # fmt: skip
    for victim in state.living():
        if location and victim.at == location:
            hurt(state, victim, int(effect.amount), card)


def _curse(play: Play, effect: Effect) -> Flow:
    face = yield from roll_die(play.state, play.player, SIX_SIDED, play.rule)
    for victim in play.touched(effect) if face <= CURSE_HITS_UP_TO else [play.player]:
        hurt(play.state, victim, int(effect.amount), play.rule)


# Effects of abilities alone


def _shield(play: Play, effect: Effect) -> None:
    play.player.shield = True
    play.state.tell("shield", play.rule, who=play.player.name)


def _step(play: Play, effect: Effect) -> None:
    go(play.state, play.player, play.chosen, play.rule)


def _counterattack(play: Play, effect: Effect) -> Flow:
    return strike(play.state, play.player, [play.state.current], play.rule)


def victims_again(state: NightState, player: Player) -> list[Player]:
    """Whom a second attack hits: all in range, or else the last attack's only victim."""
    if state.variant.modifiers(player).hits_all:
        return in_range(state, player)
    last = [state.players[seat] for seat in state.attacked]
    return last if len(last) == 1 and last[0].alive else []


def _attack_again(play: Play, effect: Effect) -> Flow:
    state, victims = play.state, victims_again(play.state, play.player)
    state.attacked = tuple(victim.seat for victim in victims)
    hurt(state, play.player, int(effect.amount), play.rule)
    return strike(state, play.player, victims, play.rule)


def _switch_neighbour(play: Play, effect: Effect) -> None:
    target = backed(play.state, play.player)
    play.state.tell(kinds.SWITCH_NEIGHBOUR, play.rule, who=play.player.name, target=target.name)


def _dig(play: Play, effect: Effect) -> None:
    state, card = play.state, play.chosen
    state.discards[state.variant.deck_of[card]].remove(card)
    play.player.gain(card)
    state.tell("dig", play.rule, who=play.player.name, card=card)


ACTIONS: dict[str, Callable[[Play, Effect], Flow | None]] = {
    "damage": _damage,
    "heal": _heal,
    "set-damage": _set_damage,
    "reveal": _reveal,
    "steal": _steal,
    "extra-turn": _extra_turn,
    "silence": _silence,
    "guard": _guard,
    "offer-healing": _offer_healing,
    "unmask": _unmask,
    "give-away": _give_away,
    "blast": _blast,
    "curse": _curse,
    "shield": _shield,
    "step": _step,
    "counterattack": _counterattack,
    "attack-again": _attack_again,
    "switch-neighbour": _switch_neighbour,
    "dig": _dig,
}
