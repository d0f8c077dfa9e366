"""Questions about what everyone sees: moving, range, damage and loot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Decision
from huntkit.kernel.games.night.rules.box import LOCATION_OF
from huntkit.kernel.games.night.rules.dice import BOTH_DICE
from huntkit.kernel.games.night.rules.legacy import BLADES, blow, reaches
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.teaching.questions import (
    Answer,
    Draft,
    Voice,
    in_words,
    only_decision,
    pick,
    played,
    retold,
)

_TRICKY = 3.0
"""How much more often than in play the dice show a miss, or the roller's own location."""


def move(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    player = table.current
    if player.at is None or "compass" in player.equipment:
        return None
    weights = [_TRICKY if LOCATION_OF.get(a + b) == player.at else 1 for _, a, b in BOTH_DICE]
    roll = pick(BOTH_DICE, rng, weights)
    after, events = played(match, (None, roll))
    explanation = [event.text for event in events if event.rule in ("move", "must-move")]
    (_, six, four), rules = roll, match.setup.narrator.rules

    def to(total: int) -> str:
        return say("to", at=LOCATION_OF[total]) if total in LOCATION_OF else say("again")

    walked = table.board[(table.board.index(player.at) + six + four) % len(table.board)]
    misread = {"steps": say("to", at=walked)}
    if abs(six - four) in LOCATION_OF:
        misread["difference"] = to(abs(six - four))
    if events[0].rule == "must-move":
        right = say("again")
        misread = {"stays": say("stays"), "free-choice": say("elsewhere"), **misread}
    elif isinstance(after.step, Decision) and after.step.kind == "seven":
        right = say("elsewhere")
        misread = {"seven-stays": say("anywhere"), "seven-again": say("again"), **misread}
        explanation.append(rules["seven"].text)
    else:
        right = say("to", at=events[1].facts["location"])
        misread |= {"doubles": say("again")} if six == four else {}
        misread |= {"one-die": to(six)} if six in LOCATION_OF else {}
    facts = {"who": player.name, "at": player.at, "dice": (six, four)}
    told = [retold(events[0], say("dice", **facts))]
    return Draft(match, facts, right, misread, explanation, [say("rolled", **facts)], told=told)


def attack_range(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    player, others = table.current, table.others(table.current)
    if table.attacked or player.at is None or "machine-gun" in player.equipment:
        return None
    refusals = {other: match.refusal((player.seat, ("attack", other.seat))) for other in others}
    reasons = [
        refusal.text if refusal else say("reached", target=other.name, at=other.at)
        for other, refusal in refusals.items()
    ]
    facts = {"who": player.name, "at": player.at, "round": table.round}
    misread: dict[str, Answer] = {
        key: _those(table, lambda other, at=at: other is not player and other.at in at)
        for key, at in _misread_ranges(table, player.at, player.equipment)
    }
    return Draft(
        match,
        facts,
        right=_those(table, lambda other: other in refusals and refusals[other] is None),
        misread=misread,
        explanation=list(dict.fromkeys(reasons)),
        given=[say("stands", **facts)],
        cards=[card for card in player.equipment if card == "handgun"],
    )


def _misread_ranges(
    table: NightState, at: str, equipment: Sequence[str]
) -> Iterator[tuple[str, Sequence[str]]]:
    """The locations that each misreading takes to be in range."""
    board, place = table.board, table.board.index(at)
    if table.round == 1 and table.options.first_round_attacks:
        yield "truce", ()
    elif table.round == 1:
        yield (
            "no-truce",
            [there for there in board if reaches(table.region_of, at, equipment, there)],
        )
    if "handgun" in equipment:
        yield "no-gun", (at, board[place ^ 1])
        yield "long-gun", board
    else:
        yield "same-place", (at,)
        yield "ring", (board[place - 1], at, board[(place + 1) % len(board)])
        yield "next-door", (board[place ^ 1],)
        yield "anyone", board


def _those(table: NightState, chosen: Callable[..., bool]) -> str:
    return in_words((player.name for player in table.players if chosen(player)), "or")


def damage(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    assert isinstance(match.step, Chance)
    by_name, attack = {player.name: player for player in table.players}, table.told()[-1]
    victims = attack.facts["victims"]
    attacker, victim = by_name[attack.facts["who"]], by_name[victims[0]]
    rolls = match.step.outcomes
    roll = pick(rolls, rng, [_TRICKY if len(set(r)) < len(r) else 1 for r in rolls])
    after, events = played(match, (None, roll))
    landed = [e for e in events if e.kind in ("hit", "miss") and e.facts["who"] == victim.name]
    if not landed or len(victims) > 1 or not after.state.players[victim.seat].alive:
        return None
    facts = {"who": attacker.name, "victim": victim.name, "dice": roll[1:]}
    ability = [rule for rule in ("werewolf", "charles") if rule == attack.rule]
    cards = [*ability, *attacker.equipment, *victim.equipment]
    cards += ["valkyrie"] * attacker.is_openly("valkyrie") + ["guardian-angel"] * victim.angel
    return Draft(
        match,
        facts,
        right=landed[0].facts.get("amount", 0),
        misread=dict(_misread_damage(attacker, victim, roll[1:])),
        explanation=[landed[0].text],
        given=[
            say("rolled", **facts),
            *(say(rule, **facts) for rule in ability),
            *_armed(say, attacker, victim),
        ],
        cards=cards + ["gregor"] * victim.shield,
        told=events[:1],
    )


def _armed(say: Voice, attacker: Player, victim: Player) -> Iterator[str]:
    for player in (attacker, victim):
        if player.equipment:
            yield say("holds", who=player.name, cards=player.equipment)
    if "spear" in attacker.equipment or attacker.is_openly("valkyrie"):
        state = "revealed" if attacker.revealed else "hidden"
        yield say(state, who=attacker.name, character=attacker.character, faction=attacker.faction)
    for state in ("angel", "shield"):
        if getattr(victim, state):
            yield say(state, who=victim.name)


def _misread_damage(
    attacker: Player, victim: Player, dice: Sequence[int]
) -> Iterator[tuple[str, int]]:
    def holding(cards: Sequence[str]) -> int:
        return blow(replace(attacker, equipment=tuple(cards)), victim, dice).damage

    held = attacker.equipment
    yield "unprotected", blow(attacker, replace(victim, angel=False), dice).damage
    yield "unshielded", blow(attacker, replace(victim, shield=False), dice).damage
    if len(dice) == 2 and dice[0] == dice[1]:
        yield "armed-miss", max(0, blow(attacker, victim, (1,)).damage - 1)
    yield "any-spear", blow(replace(attacker, revealed=True, faction="hunter"), victim, dice).damage
    yield "kind-robe", holding([card for card in held if card != "robe"])
    spare = [card for card in held if card in BLADES][1:]
    yield "one-weapon", holding([card for card in held if card not in spare])
    yield (
        "unarmed",
        blow(replace(attacker, equipment=()), replace(victim, equipment=()), dice).damage,
    )
    if len(dice) == 2:
        for key, read in (("sum", sum(dice)), ("higher", max(dice)), ("lower", min(dice))):
            yield key, blow(attacker, victim, (read,)).damage


def loot(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    killer = table.players[only_decision(match).seat]
    if match.lines[-1][1][0] in ("loot", "pass") or "rosary" in killer.equipment:
        return None
    dead = [player for player in table.players if not player.alive and player.equipment]
    after, events = match, []
    while isinstance(step := after.step, Decision) and step.kind == "loot":
        after, more = played(after, (killer.seat, step.actions[0]))
        events += [event for event in more if event.rule == "loot"]
    cards = sum(len(player.equipment) for player in dead)
    if cards < 2 or killer.character == "bob":
        return None
    return Draft(
        match,
        {"who": killer.name},
        right=sum(event.kind == "take" for event in events),
        misread={"each": len(dead), "one": 1, "all": cards, "none": 0},
        explanation=[match.setup.narrator.rules["loot"].text],
        given=[say("killed", who=killer.name, victim=p.name, cards=p.equipment) for p in dead],
        cards=[card for player in dead for card in player.equipment],
    )
