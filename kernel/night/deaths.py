"""What follows an effect: deaths, goals and loot."""

from huntkit.kernel.core.steps import Decision, Flow
from huntkit.kernel.night.effects import equipment_moves, reveal, take_equipment
from huntkit.kernel.night.goals import check_goals
from huntkit.kernel.night.table import NightTable, Player

PASS = ("pass",)


def settle(table: NightTable, cause: Player) -> Flow:
    """After a card, location or ability of `cause` has resolved whole."""
    dead = bury(table, cause)
    if dead or _holds_enough_to_win(table):
        check_goals(table)
    if dead:
        yield from loot(table, cause, dead)


def _holds_enough_to_win(table: NightTable) -> bool:
    return max([len(player.equipment) for player in table.players]) >= 3


def bury(table: NightTable, killer: Player, *, by_attack: bool = False) -> list[Player]:
    """All who are at their limit die together. Gives them in seat order from the killer."""
    dead = [player for player in table.players if player.damage >= player.limit and player.alive]
    if not dead:
        return dead
    dead.sort(key=lambda player: (player.seat - killer.seat) % len(table.players))
    first = table.dead_count() == 0
    for player in dead:
        player.alive, player.revealed, player.at, player.died_first = False, True, None, first
        table.tell(
            "death", "death", who=player.name, character=player.character, faction=player.faction,
            killer=killer.name, by_attack=by_attack,
        )  # fmt: skip
    for player in table.living():
        if player.can_act_as("daniel"):
            reveal(table, player, "daniel")
    return dead


def loot(table: NightTable, killer: Player, dead: list[Player], *, take_all: str = "") -> Flow:
    """The killer takes their share, or by the rule `take_all` everything; the rest is discarded."""
    if take_all:
        for victim in dead:
            for card in victim.equipment:
                take_equipment(table, killer, victim, card, take_all)
    elif killer.alive:
        shares = [dead] if table.options.loot == "one" else [[victim] for victim in dead]
        for victims in shares:
            yield from _take_one(table, killer, victims)
    for victim in dead:
        if victim.equipment:
            table.tell("loot-discarded", "loot", who=victim.name, cards=victim.equipment)
        for card in victim.equipment:
            table.discard(card)
        victim.equipment = ()
    check_goals(table)


def _take_one(table: NightTable, killer: Player, victims: list[Player]) -> Flow:
    if moves := equipment_moves("loot", victims):
        choice = yield Decision(killer.seat, [*moves, PASS], "loot", "loot")
        if choice != PASS:
            take_equipment(table, killer, table.players[choice[1]], choice[2], "loot")
