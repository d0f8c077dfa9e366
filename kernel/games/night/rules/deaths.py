"""What follows an effect: deaths, goals and loot."""

from huntkit.kernel.core.steps import Decision, Flow
from huntkit.kernel.games.night.rules.effects import equipment_moves, reveal, take_equipment
from huntkit.kernel.games.night.rules.goals import check_goals
from huntkit.kernel.games.night.rules.state import NightState, Player

PASS = ("pass",)


def settle(state: NightState, cause: Player) -> Flow | tuple[()]:
    """After a card, location or ability of `cause` has resolved whole. Gives what is left."""
    dead = bury(state, cause)
    check_goals(state, dead)
    return loot(state, cause, dead, by_attack=False) if dead else ()


def bury(state: NightState, killer: Player, *, by_attack: bool = False) -> list[Player]:
    """All who are at their limit die together. Gives them in seat order from the killer."""
    dead = [player for player in state.players if player.damage >= player.limit and player.alive]
    if not dead:
        return dead
    dead.sort(key=lambda player: (player.seat - killer.seat) % len(state.players))
    first = state.dead_count() == 0
    for player in dead:
        player.alive, player.revealed, player.at, player.died_first = False, True, None, first
        state.tell(
            "death", "death", who=player.name, character=player.character, faction=player.faction,
            killer=killer.name, by_attack=by_attack,
        )  # fmt: skip
    if state.variant.counts_kills:
        killer.kills += sum(player is not killer for player in dead)
    for player in state.living():
        if state.ability_of(player).reveals_on_death:
            reveal(state, player, player.character)
    return dead


def loot(state: NightState, killer: Player, dead: list[Player], *, by_attack: bool) -> Flow:
    """The killer takes their share, or everything if a card says so. The rest is discarded."""
    counts = killer.alive and (by_attack or state.options.rosary == "any-kill")
    if counts and (take_all := state.variant.modifiers(killer).takes_all):
        for victim in dead:
            for card in victim.equipment:
                take_equipment(state, killer, victim, card, take_all)
    elif killer.alive:
        shares = [dead] if state.options.loot == "one" else [[victim] for victim in dead]
        for victims in shares:
            yield from _take_one(state, killer, victims)
    for victim in dead:
        if victim.equipment:
            state.tell("loot-discarded", "loot", who=victim.name, cards=victim.equipment)
        for card in victim.equipment:
            state.discard(card)
        victim.equipment = ()
    check_goals(state)


def _take_one(state: NightState, killer: Player, victims: list[Player]) -> Flow:
    if moves := equipment_moves("loot", victims):
        choice = yield Decision(killer.seat, [*moves, PASS], "loot", "loot")
        if choice != PASS:
            take_equipment(state, killer, state.players[choice[1]], choice[2], "loot")
