"""The green cards: a secret question, and an answer that everyone watches."""

from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.steps import Action, Decision, Flow
from huntkit.kernel.games.night.rules.deaths import settle
from huntkit.kernel.games.night.rules.decks import draw, put_away
from huntkit.kernel.games.night.rules.definitions import Character, Oracle
from huntkit.kernel.games.night.rules.effects import shift_damage
from huntkit.kernel.games.night.rules.state import NightState, Player

NOTHING, OBEY = ("nothing",), ("obey",)


def answers(oracle: Oracle, character: Character, equipment: Sequence[str]) -> list[Action]:
    """The answers that a character may give to a card. Even a silenced liar may lie."""
    obeying: list[Action] = [OBEY]
    if oracle.do == "give":
        obeying += [("give", gift) for gift in dict.fromkeys(equipment)]
    if character.ability.lies and oracle.do != "show":
        return [NOTHING, *obeying]
    return obeying if oracle.names(character) else [NOTHING]


def damage_change(oracle: Oracle, damage: int) -> int:
    """What obeying a card does to the damage of an unshielded player who has `damage`."""
    if oracle.do == "show":
        return 0
    return -min(oracle.amount, damage) if oracle.do == "heal" and damage else oracle.amount


def consult(state: NightState, asker: Player) -> Flow:
    """The drawer of the card in play hands it to another player."""
    moves = [("ask", other.seat) for other in state.others(asker)]
    _, seat = yield Decision(asker.seat, moves, "ask", "oracle", about="green")
    yield from _answer(state, asker, state.players[seat])


def opening_oracle(state: NightState) -> Flow:
    living = state.living()
    askers = living[: len(state.decks["green"]) + len(state.discards["green"])]
    if askers == living:
        state.tell("opening-oracle", "opening-oracle")
    elif askers:
        state.tell("opening-oracle-few", "opening-oracle", askers=tuple(p.name for p in askers))
    for asker in askers:
        yield from draw(state, asker, "green", "opening-oracle")
    for asker in askers:
        if asker.alive:
            yield from _answer(state, asker, state.others(asker)[0])
        else:
            put_away(state)


def _answer(state: NightState, asker: Player, asked: Player) -> Flow:
    card, both = state.in_play[0][0], (asker.seat, asked.seat)
    state.in_play = ((card, both), *state.in_play[1:])
    pair = {"asker": asker.name, "who": asked.name}
    cover = Fact("ask-hidden", "oracle-secret", {**pair, "also": ("oracle",)})
    also = ("oracle", "oracle-secret")
    state.confide(Fact("ask", card, {**pair, "card": card, "also": also}, both, cover))

    oracle, character = state.variant.oracles[card], state.variant.characters[asked.character]
    moves = answers(oracle, character, asked.equipment)
    answer = yield Decision(asked.seat, moves, "answer", "oracle", secret=True, about="green")
    unhurt = asked.damage == 0
    effect, facts = _carry_out(oracle, answer, asker, asked)

    public = Fact(f"answer-{effect}", "oracle", pair | facts)
    private = {**public.facts, "card": card, "also": ("oracle",)}
    if effect == "damage" and unhurt and oracle.do == "heal":
        private["also"] = ("oracle", "oracle-heal")
    if effect == "shown":
        private["character"] = asked.character
    between = Fact(f"answer-{effect}-to", card, private, both, public)
    state.confide(_own_account(between, asked, answer, named=oracle.names(character)))
    put_away(state)
    yield from settle(state, asker)


def _carry_out(
    oracle: Oracle, answer: Action, asker: Player, asked: Player
) -> tuple[str, dict[str, Any]]:
    """Do as answered. Gives only what changed on the table, since the rest would name the card."""
    if answer == NOTHING:
        return "nothing", {}
    if answer != OBEY:
        asked.lose(answer[1])
        asker.gain(answer[1])
        return "give", {"gift": answer[1]}
    if oracle.do == "show":
        asker.knows = tuple(dict.fromkeys((*asker.knows, asked.name)))
        return "shown", {}
    change = damage_change(oracle, asked.damage)
    if change > 0 and asked.shield:
        return "nothing", {}
    amount = shift_damage(asked, change)
    return "damage" if change > 0 else "heal", {"amount": amount, "total": asked.damage}


def _own_account(between: Fact, asked: Player, answer: Action, *, named: bool) -> Fact:
    """Only the one asked knows that they lied, or that they obeyed and nothing came of it."""
    obeyed = answer != NOTHING
    if obeyed != named:
        facts = {**between.facts, "lie": True, "also": (*between.facts["also"], asked.character)}
        return Fact(between.kind, between.rule, facts, (asked.seat,), between)
    if obeyed and between.kind == "answer-nothing-to":
        return Fact("answer-shielded", between.rule, between.facts, (asked.seat,), between)
    return between
