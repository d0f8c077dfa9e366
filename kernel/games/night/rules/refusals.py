"""Why a line is illegal. Legality itself is decided only by the moves that the rules list."""

from collections.abc import Callable

from huntkit.kernel.core.rulebook import Objection
from huntkit.kernel.core.steps import Action, Chance, Decision, Line, Step
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.abilities import uses
from huntkit.kernel.games.night.rules.combat import in_range
from huntkit.kernel.games.night.rules.deaths import PASS
from huntkit.kernel.games.night.rules.definitions import OWN_MOVES, Ability
from huntkit.kernel.games.night.rules.state import NightState, Player

_OFFERS = {
    "opening": "opening",
    "closing": "closing",
    "closing-only": "closing",
    "must-attack": "closing",
    "reaction": "reaction",
}
_NOT_NOW = Objection("turn-order", "not-now")


def explain_illegal(state: NightState, step: Step, line: Line) -> Objection:
    seat, action = line
    if seat is None:
        return _to_chance(state, step, action)
    player = state.players[seat]
    if not player.alive:
        return Objection("death", "dead")
    if not isinstance(step, Decision):
        return Objection("turn-order", "chance-first")
    if step.seat != seat:
        return Objection("turn-order", "not-your-step")
    for target in (state.players[arg] for arg in action[1:] if isinstance(arg, int)):
        if not target.alive and action[0] != "loot":
            return Objection("damage", "dead-target", {"target": target.name})
    if step.kind == "answer" and action[0] in ("nothing", "obey", "give"):
        return _to_answer(state, player, action)
    return _BY_VERB.get(action[0], _to_choice)(state, player, step, action)


def _to_chance(state: NightState, step: Step, outcome: Action) -> Objection:
    if not isinstance(step, Chance):
        return Objection("turn-order", "no-chance")
    if step.outcomes[0][0] == "dice":
        dice = {24: "both-dice", 6: "six-sided", 4: "four-sided"}[len(step.outcomes)]
        return Objection(step.rule, dice)
    return Objection("decks", "not-in-deck", {"deck": state.variant.deck_of[step.outcomes[0][1]]})


def _to_attack(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if _OFFERS.get(step.kind) != "closing":
        return Objection("turn-order", "attack-later")
    if state.round == 1 and not state.options.first_round_attacks:
        return Objection("first-round", "first-round")
    if state.attacked:
        return Objection("one-attack", "one-attack")
    mine = state.variant.modifiers(player)
    if action[1] == "all":
        if mine.hits_all:
            return Objection("attack-range", "nobody-in-range")
        guns = [card for card, traits in state.variant.equipment.items() if traits.hits_all]
        if not guns:
            return Objection("one-attack", "one-victim")
        return Objection(guns[0], "no-gun", {"cards": tuple(guns)})
    target = state.players[action[1]]
    facts = {"target": target.name}
    if target is player:
        return Objection("attack-range", "not-yourself")
    if target in in_range(state, player):
        return Objection(mine.hits_all, "gun-hits-all", {"card": mine.hits_all})
    if target.at is None or player.at is None:
        return Objection("attack-range", "off-the-board", facts)
    if mine.far_range:
        return Objection(mine.far_range, "too-near", {**facts, "card": mine.far_range})
    return Objection("attack-range", "too-far", facts)


def _to_reveal(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if player.revealed:
        return Objection("reveal", "revealed")
    if step.kind not in _OFFERS:
        return Objection("reveal", "only-at-offers")
    return Objection(player.character, "hides-until-death", {"character": player.character})


def _to_discard(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if not state.options.free_discards:
        return Objection("discard", "no-discards")
    if step.kind not in _OFFERS:
        return Objection("discard", "only-at-offers")
    return Objection("discard", "not-held", {"owner": player.name, "card": action[1]})


def _to_ability(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    ability, facts = state.ability_of(player), {"character": player.character}
    if player.silenced:
        cause = player.silenced_by or state.variant.source_of("silence")
        return Objection(cause, "silenced", {"cause": cause})
    if not ability.effects:
        sentence = "no-ability" if ability == Ability() else "no-ability-move"
        return Objection(player.character, sentence, facts)
    if player.ability_used:
        return Objection(player.character, "ability-used", facts)
    if _OFFERS.get(step.kind) not in ability.offers:
        when = {1: f"ability-at-{ability.offers[0]}", 2: "ability-in-turn", 3: "only-at-offers"}
        return Objection(player.character, when[len(ability.offers)], facts)
    if ability.uses == "each-turn" and player.seat in state.used_this_turn:
        return Objection(player.character, "ability-used-this-turn", facts)
    if step.kind == "must-attack" and action in uses(state, player, ability):
        return Objection(step.rule, "must-attack", {"card": step.rule})
    more = {"amount": ability.effects[0].amount, "location": ability.target_at}
    return Objection(player.character, f"ability-{_needs(state, ability)}", facts | more)


def _needs(state: NightState, ability: Ability) -> str:
    """What a move with this ability needs, as the end of a sentence's key."""
    do = ability.effects[0].do
    if do == "counterattack" and state.options.counterattack == "if-hurt":
        return "counterattack-if-hurt"
    if do in (*OWN_MOVES, "dig"):
        return do
    if any(effect.amount == "dead" for effect in ability.effects) and not state.dead_count():
        return "dead"
    return f"{ability.target}-at" if ability.target_at else ability.target or "no-target"


def _to_skip(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if step.kind == "must-attack":
        return Objection(step.rule, "must-attack", {"card": step.rule})
    if step.kind in _OFFERS or PASS in step.actions:
        return _NOT_NOW
    at_location = step.rule in ("fountain", "tree", "circle")
    return Objection("location" if at_location else step.rule, "compulsory")


def _to_go(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if step.kind in ("seven", kinds.TWO_ROLLS):
        return Objection(step.rule, "must-leave" if action[1] == player.at else "not-rolled")
    return Objection("move", "roll-first") if step.kind == "opening" else _NOT_NOW


def _to_accept(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if step.kind != "accept":
        return _NOT_NOW
    return Objection(step.rule, "not-for-you", {"card": step.rule})


def _to_loot(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    if step.kind != "loot":
        return Objection("loot", "no-loot")
    return _to_choice(state, player, step, action)


_BY_VERB: dict[str, Callable[[NightState, Player, Decision, Action], Objection]] = {
    "attack": _to_attack,
    "reveal": _to_reveal,
    "discard": _to_discard,
    "ability": _to_ability,
    "end": _to_skip,
    "pass": _to_skip,
    "go": _to_go,
    "accept": _to_accept,
    "loot": _to_loot,
}


def _to_choice(state: NightState, player: Player, step: Decision, action: Action) -> Objection:
    """A move that chooses a deck, a player, or a player and a card."""
    verb = action[0]
    if not any(legal[0] == verb and len(legal) == len(action) for legal in step.actions):
        return _NOT_NOW
    if action[1] == player.seat:
        return Objection(step.rule, "not-yourself")
    if verb == "draw":
        return Objection("decks", "deck-empty", {"deck": action[1]})
    owner = player if verb == "give" else state.players[action[1]]
    if action[2] in owner.equipment:
        return Objection(step.rule, "wrong-victim", {"target": owner.name})
    return Objection(step.rule, "not-held", {"owner": owner.name, "card": action[2]})


def _to_answer(state: NightState, player: Player, action: Action) -> Objection:
    if len(action) > 2:
        return Objection("oracle", "gift-to-asker")
    if action[0] == "give" and action[1] not in player.equipment:
        return Objection("oracle", "not-held", {"owner": player.name, "card": action[1]})
    sentence = "must-obey" if action[0] == "nothing" else "not-asked-for"
    return Objection("oracle", sentence, {"card": state.in_play[0][0]})
