"""Questions about what everyone sees: moving, range, damage and loot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Chance, Decision
from huntkit.kernel.games.night.rules.box import LOCATION_OF
from huntkit.kernel.games.night.rules.combat import blow, reaches
from huntkit.kernel.games.night.rules.dice import BOTH_DICE
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.variant import Variant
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
    if player.at is None or table.variant.modifiers(player).rolls_twice:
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
    mine = table.variant.modifiers(player)
    if table.attacked or player.at is None or mine.hits_all:
        return None
    refusals = {other: match.refusal((player.seat, ("attack", other.seat))) for other in others}
    reasons = [
        refusal.text if refusal else say("reached", target=other.name, at=other.at)
        for other, refusal in refusals.items()
    ]
    facts = {"who": player.name, "at": player.at, "round": table.round}
    misread: dict[str, Answer] = {
        key: _those(table, lambda other, at=at: other is not player and other.at in at)
        for key, at in _misread_ranges(table, player.at, mine.far_range)
    }
    return Draft(
        match,
        facts,
        right=_those(table, lambda other: other in refusals and refusals[other] is None),
        misread=misread,
        explanation=list(dict.fromkeys(reasons)),
        given=[say("stands", **facts)],
        cards=[mine.far_range] if mine.far_range else [],
        causes=dict.fromkeys(("no-gun", "long-gun"), mine.far_range),
    )


def _misread_ranges(table: NightState, at: str, far: str) -> Iterator[tuple[str, Sequence[str]]]:
    """The locations that each misreading takes to be in range."""
    board, place = table.board, table.board.index(at)
    if table.round == 1 and table.options.first_round_attacks:
        yield "truce", ()
    elif table.round == 1:
        yield (
            "no-truce",
            [there for there in board if reaches(table.region_of, at, far, there)],
        )
    if far:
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
    variant = table.variant
    facts = {"who": attacker.name, "victim": victim.name, "dice": roll[1:]}
    again = [e.do for e in table.ability_of(attacker).effects if attack.rule == attacker.character]
    shown = [p for p in (attacker, victim) if p.revealed and _always_counts(table, p)]
    wards = {
        "angel": victim.angel and (victim.angel_by or variant.source_of("guard", victim.character)),
        "shield": victim.shield and variant.source_of("shield", victim.character),
    }
    causes: dict[str, str] = _causes(variant, attacker) | {
        "unprotected": wards["angel"] or "",
        "unshielded": wards["shield"] or "",
    }
    only_as = causes["any-faction"] and variant.equipment[causes["any-faction"]].attack_as
    return Draft(
        match,
        facts | {"faction": only_as},
        right=landed[0].facts.get("amount", 0),
        misread=dict(_misread_damage(variant, attacker, victim, roll[1:])),
        explanation=[landed[0].text],
        given=[
            say("rolled", **facts),
            *(say(do, **facts, rule=attack.rule) for do in again),
            *(
                say("holds", who=p.name, cards=p.equipment)
                for p in (attacker, victim)
                if p.equipment
            ),
            *(
                _standing(say, p)
                for p in (attacker, victim)
                if p in shown or (p is attacker and only_as)
            ),
            *(say(ward, who=victim.name, rule=rule) for ward, rule in wards.items() if rule),
        ],
        cards=[
            *[attack.rule] * len(again),
            *attacker.equipment,
            *victim.equipment,
            *(player.character for player in shown),
            *(rule for rule in wards.values() if rule),
        ],
        told=events[:1],
        causes=causes,
    )


def _always_counts(table: NightState, player: Player) -> bool:
    """Whether a player's always-on ability has a part in the damage of attacks."""
    always = table.ability_of(player).always
    return always is not None and bool(always.attack or always.armour or always.one_die)


def _standing(say: Voice, player: Player) -> str:
    state = "revealed" if player.revealed else "hidden"
    return say(state, who=player.name, character=player.character, faction=player.faction)


def _causes(variant: Variant, attacker: Player) -> dict[str, str]:
    """The attacker's cards that are easily misread, by the misreading."""
    held = {card: variant.equipment[card] for card in attacker.equipment}
    return {
        "any-faction": next((card for card, traits in held.items() if traits.attack_as), ""),
        "no-drawback": next((card for card, traits in held.items() if traits.attack < 0), ""),
    }


def _misread_damage(
    variant: Variant, attacker: Player, victim: Player, dice: Sequence[int]
) -> Iterator[tuple[str, int]]:
    def damage(by: Player = attacker, to: Player = victim, dice: Sequence[int] = dice) -> int:
        return blow(variant, by, to, dice).damage

    def without(*cards: str) -> int:
        return damage(replace(attacker, equipment=tuple(c for c in held if c not in cards)))

    held, causes, rule = (
        attacker.equipment,
        _causes(variant, attacker),
        variant.options.attack_damage,
    )
    missed = blow(variant, attacker, victim, dice).parts[0][1] == 0
    yield "unprotected", damage(to=replace(victim, angel=False))
    yield "unshielded", damage(to=replace(victim, shield=False))
    if missed:
        yield "armed-miss", max(0, damage(dice=(1,)) - 1)
    elif card := causes["any-faction"]:
        parts = blow(variant, attacker, victim, dice).parts
        if card not in dict(parts) and not (victim.angel or victim.shield):
            yield "any-faction", max(0, sum(n for _, n in parts) + variant.equipment[card].attack)
    yield "no-drawback", without(causes["no-drawback"])
    weapons = [c for c in held if variant.equipment[c].attack > 0 and c != causes["any-faction"]]
    yield "one-weapon", without(*(card for card in weapons[1:] if card != weapons[0]))
    yield "unarmed", damage(replace(attacker, equipment=()), replace(victim, equipment=()))
    if len(dice) == 2:
        readings = {"sum": sum(dice), "higher": max(dice), "lower": min(dice)}
        if rule != "difference":
            readings = {f"not-{rule}": max(dice) - min(dice)}
        yield from ((key, damage(dice=(read,))) for key, read in readings.items())


def loot(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    killer = table.players[only_decision(match).seat]
    if match.lines[-1][1][0] in ("loot", "pass") or table.variant.modifiers(killer).takes_all:
        return None
    dead = [player for player in table.players if not player.alive and player.equipment]
    after, events = match, []
    while isinstance(step := after.step, Decision) and step.kind == "loot":
        after, more = played(after, (killer.seat, step.actions[0]))
        events += [event for event in more if event.rule == "loot"]
    cards = sum(len(player.equipment) for player in dead)
    always = table.variant.characters[killer.character].ability.always
    if cards < 2 or (always and (always.robs or always.takes_all)):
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
