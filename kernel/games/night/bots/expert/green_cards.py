"""Whom to hand a green card, and how to answer one."""

from functools import lru_cache
from operator import mul

from huntkit.kernel.core.live import recall
from huntkit.kernel.core.steps import Action
from huntkit.kernel.games.night.bots.expert.allegiances import Dealings
from huntkit.kernel.games.night.bots.expert.valuation import Valuation
from huntkit.kernel.games.night.deduction.deals import Row
from huntkit.kernel.games.night.rules.definitions import Oracle
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY, damage_change
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import Variant
from huntkit.kernel.teaching.advice import Reason, Verdict

_LEARNING = 4.0
_DISGUISE = 4.0
_WORTH_SAYING = 0.05
_SURE_TO_FIT = 0.995
_OTHER_SIDE = {"hunter": "shadow", "shadow": "hunter"}


def ask(valuation: Valuation, asked: Player) -> Verdict:
    oracle = _in_play(valuation)
    suspect, named = valuation.suspect(asked), _named(valuation.variant, oracle)
    chance, care = suspect.mean(named), suspect.mean(tuple(map(mul, named, suspect.cares)))
    if oracle.do == "show":
        learnt = chance * valuation.to_learn(asked)
        return Verdict(learnt, Reason("ask-to-see", {"who": asked.name}))
    # The share of my doubt about them that the answer will remove, on average.
    learnt = (care - chance * suspect.care) ** 2 / max(chance - chance**2, 1e-6)
    change = damage_change(oracle, asked.damage)
    effect = -change * care
    effect += chance * valuation.change(asked, change) / 2
    facts, sure = {"who": asked.name, "chance": chance}, chance > _SURE_TO_FIT
    if _LEARNING * learnt > max(effect, _WORTH_SAYING):
        reason = Reason("ask-to-learn-sure" if sure else "ask-to-learn", facts)
    elif effect > 0:
        reason = Reason("ask-for-effect-sure" if sure else "ask-for-effect", facts)
    else:
        reason = Reason("ask-harmlessly")
    return Verdict(_LEARNING * learnt + effect, reason)


def answer(valuation: Valuation, move: Action) -> Verdict:
    oracle, me, view = _in_play(valuation), valuation.me, valuation.view
    name = recall(view, Dealings).asker
    asker = valuation.players[view.players.index(name)]
    if move == NOTHING:
        worth, reason = 0.0, Reason("answer-nothing")
    elif move == OBEY:
        change = damage_change(oracle, me.damage)
        worth = 0 if me.shield and change > 0 else valuation.change(me, change)
        reason = Reason("answer-heal" if change < 0 else "answer-damage")
    else:
        worth = valuation.handover(move[1], me, asker)
        reason = Reason("answer-give", {"asker": name, "card": move[1]})
    if valuation.character.ability.lies and (faction := _poses_as(me, oracle, move)):
        worth -= _DISGUISE * valuation.care(asker)
        reason = Reason("answer-lie", {"faction": faction})
    return Verdict(worth, reason)


@lru_cache(maxsize=512)
def _named(variant: Variant, oracle: Oracle) -> Row:
    return tuple(oracle.names(variant.characters[character]) for character in variant.cast)


def _in_play(valuation: Valuation) -> Oracle:
    return valuation.variant.oracles[str(valuation.view.table.in_play[0].card)]


def _poses_as(me: Player, oracle: Oracle, move: Action) -> str | None:
    """The other side, if this answer is theirs and not mine."""
    other, named = _OTHER_SIDE.get(me.faction), oracle.factions
    if me.revealed or other is None or (other in named) == (me.faction in named):
        return None
    return other if (move != NOTHING) == (other in named) else None
