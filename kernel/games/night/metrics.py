"""What a study notes of a game of Shadow Hunters."""

from huntkit.kernel.analysis.metrics import Metrics, Notes, lead_changes
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.state import NightState
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr_noop


def _note(match: Match) -> Notes:
    state: NightState = match.state
    draws = [facts for kind, _, facts, _, _ in state.record if kind == "draw"]
    return Notes(
        numbers=(state.dead_count(), lead_changes(_life_left(match))),
        roles=(
            tuple(player.faction for player in state.players),
            tuple(player.character for player in state.players),
        ),
        winners_cards=tuple(draw["card"] for draw in draws if draw["who"] in state.winners),
        losers_cards=tuple(draw["card"] for draw in draws if draw["who"] not in state.winners),
    )


def _life_left(match: Match) -> list[list[int]]:
    """The damage that the hunters and the shadows can still take, after each change to it."""
    start: NightState = match.start
    sides = {p.name: FACTIONS.index(p.faction) for p in start.players if p.faction != "neutral"}
    damage = {player.name: player.damage for player in start.players}
    life = [
        sum(p.limit - p.damage for p in start.players if p.faction == faction and p.alive)
        for faction in FACTIONS[:2]
    ]
    standings = [life[:]]
    for _, _, facts, _, _ in match.state.record:
        if "total" in facts and (name := facts["who"]) in sides:
            life[sides[name]] += damage[name] - facts["total"]
            damage[name] = facts["total"]
            standings.append(life[:])
    return standings


def _decks(setup: Setup) -> dict[str, str]:
    return variant_of(setup).deck_of


def _own_faction(view: View[Seen]) -> str:
    return str(view.table.players[view.seat or 0].faction)


METRICS = Metrics(
    _note,
    numbers={"deaths": tr_noop("Deaths"), "lead_changes": tr_noop("Lead changes")},
    roles={"faction": lambda setup: FACTIONS, "character": lambda setup: variant_of(setup).cast},
    card_pools=_decks,
    sides=FACTIONS,
    side_of=_own_faction,
)
