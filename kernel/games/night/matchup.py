"""An attack to work out: between two characters, or two players of a game, with what-ifs."""

from dataclasses import replace
from typing import NamedTuple

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import chances
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import Player
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.games.night.supposed_players import newcomer, supposed_player
from huntkit.kernel.i18n import tr, tr_noop

_MOST_DAMAGE = 999


class Matchup(NamedTuple):
    setup: Setup
    attacker: Player
    attacker_known: bool
    victims: dict[Player, float]
    """The victim as each character that they may be, with its chance."""

    @property
    def victim(self) -> Player:
        """Any of them: a blow does not depend on the character of a hidden victim."""
        return next(iter(self.victims))


def match_up(scene: Setup | View[Seen], attacker: object, victim: object) -> Matchup:
    if isinstance(scene, Setup):
        return _between_characters(scene, attacker, victim)
    return _between_players(scene, attacker, victim)


def _anyone(setup: Setup) -> str:
    """Stands in for a hidden attacker, whose character has no part in an attack."""
    return variant_of(setup).cast[0]


def _between_characters(setup: Setup, attacker: object, victim: object) -> Matchup:
    """A character who is named is revealed. A victim who is not named may be anyone."""
    characters = setup.rulebook.vocabularies(setup)["CHARACTER"]
    named = attacker is not None
    striker = newcomer(setup, characters.read(attacker, "attacker") if named else _anyone(setup))
    cast = variant_of(setup).cast if victim is None else [characters.read(victim, "victim")]
    shown = victim is not None
    victims = {replace(newcomer(setup, c), revealed=shown): 1 / len(cast) for c in cast}
    return Matchup(setup, replace(striker, revealed=named), named, victims)


def _between_players(view: View[Seen], attacker: object, victim: object) -> Matchup:
    """The attacker is by default the player whose turn it is. Range is not asked about."""
    if victim is None:
        raise SetupError(
            tr(
                "{where}: name one of this game's players: {players}.",
                where="victim",
                players=", ".join(view.players),
            )
        )
    seat = living_seat(view, view.table.turn if attacker is None else attacker, "attacker")
    target = living_seat(view, victim, "victim")
    striker, struck = view.table.players[seat], view.table.players[target]
    if seat == target:
        raise SetupError(
            tr(
                "{where}: {player} is the attacker. Name another player.",
                where="victim",
                player=struck.name,
            )
        )
    possible = chances(view)[struck.name].items()
    victims = {
        supposed_player(view.setup, target, struck, c): chance for c, chance in possible if chance
    }
    as_seen = supposed_player(view.setup, seat, striker, striker.character or _anyone(view.setup))
    return Matchup(view.setup, as_seen, striker.character is not None, victims)


def supposing(
    matchup: Matchup, equipment: object, revealed: object, victim_equipment: object, damage: object
) -> Matchup:
    """The matchup with whatever is not None put in place of the facts."""
    setup, attacker, known, victims = matchup
    if equipment is not None:
        attacker = replace(attacker, equipment=_equipment(setup, equipment, "equipment"))
    if revealed is not None:
        attacker = replace(attacker, revealed=read_flag(revealed, "revealed"))
        if attacker.revealed and not known:
            raise SetupError(
                tr(
                    "{where}: the attacker's character is not known. "
                    "Name a character as attacker=, or a viewer= who knows it.",
                    where="revealed",
                )
            )
    if victim_equipment is not None:
        held = _equipment(setup, victim_equipment, "victim_equipment")
        victims = {replace(victim, equipment=held): p for victim, p in victims.items()}
    if damage is not None:
        victims = _surviving(victims, read_number(damage, "damage", 0, _MOST_DAMAGE))
    return Matchup(setup, attacker, known, victims)


def living_seat(view: View[Seen], name: object, where: str) -> int:
    seat = find_seat(view.players, name, where)
    if not view.table.players[seat].alive:
        raise SetupError(
            tr(
                "{where}: {player} is dead. Name a living player.",
                where=where,
                player=view.players[seat],
            )
        )
    return seat


def _equipment(setup: Setup, cards: object, where: str) -> tuple[str, ...]:
    equipment = Vocabulary(
        tr_noop("equipment card"), variant_of(setup).equipment, setup.shown_names
    )
    return tuple(equipment.read_all([cards] if isinstance(cards, str) else cards, where))


def _surviving(victims: dict[Player, float], damage: int) -> dict[Player, float]:
    alive = {replace(v, damage=damage): p for v, p in victims.items() if v.limit > damage}
    if not alive:
        most = max(victim.limit for victim in victims) - 1
        raise SetupError(
            tr(
                "{where}: the victim would be dead at {damage}. Use at most {most}.",
                where="damage",
                damage=damage,
                most=most,
            )
        )
    return {victim: chance / sum(alive.values()) for victim, chance in alive.items()}
