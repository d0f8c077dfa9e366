"""The built-in definitions in their former shapes, for code that does not read a `Variant` yet."""
# ruff: noqa
# mypy: ignore-errors

from types import SimpleNamespace as _Old

from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.games.night.rules import actions, combat, effects, goals, oracle
from huntkit.kernel.games.night.rules.edition import BASE_CAST, EDITION
from huntkit.kernel.games.night.rules.options import OPTIONS
from huntkit.kernel.games.night.rules.variant import variant_for

_V = variant_for(EDITION, Frozen({o.id: o.default for o in OPTIONS}), 5)
FACTION_OF, DECK_OF, EQUIPMENT = _V.faction_of, _V.deck_of, tuple(_V.equipment)
CASTS = {"all": _V.cast, "base": BASE_CAST}
BLADES, RELICS = ("knife", "chainsaw", "axe"), frozenset({"talisman", "spear", "robe", "rosary"})
BRYANS_QUARRY, BOB_ROBS_UP_TO, FIRST_AID_DAMAGE, CHARLES_PAYS = 13, 6, 7, 2
ABILITIES = {i: c.ability for i, c in _V.characters.items() if c.ability.effects}
GOALS = dict.fromkeys(
    ["hunter", "shadow", "bob", "charles", "bryan", "daniel", "catherine", "david"]
)
_who = lambda character, limit: _V.characters[character]._replace(limit=limit)
MAY_ACCEPT = {
    i: (lambda c, e=_V.cards[i].effects[0]: e.names(_V.characters[c]))
    for i in ("advent", "chocolate", "ritual")
}
ORACLES = {
    i: _Old(
        order={"damage": "hurt", "give": "tribute"}.get(o.do, o.do),
        factions=o.factions or ("hunter", "shadow", "neutral"),
        limits=range(o.limit_at_least or 0, (o.limit_at_most or 999) + 1),
        damage=o.amount,
        names=lambda c, limit, o=o: o.names(_who(c, limit)),
    )
    for i, o in _V.oracles.items()
}
initial = lambda character: character[0].upper()
shows_in_mirror = lambda c: actions.unmasks(_V.cards["mirror"].effects[0], _V.characters[c])
answers = lambda card, c, limit, held: oracle.answers(_V.oracles[card], _who(c, limit), held)
damage_change = lambda card, damage: oracle.damage_change(_V.oracles[card], damage)
blow = lambda attacker, victim, dice: combat.blow(_V, attacker, victim, dice)
attack_dice = lambda attacker: combat.attack_dice(_V, attacker)
reaches = lambda regions, at, held, other: combat.reaches(regions, at, "handgun" in held, other)
protection = lambda player, cause: effects.protection(_V, player, cause)
backed_seat = lambda seat, seats, switched: (seat + (1 if switched else -1)) % seats
