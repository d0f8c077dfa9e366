"""Damage over time."""

from huntkit.kernel.analysis.history import Change, Measure, first_round
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import tr, tr_noop


def damage_changes(view: View[Seen]) -> list[Change]:
    damage = {player.name: player.damage for player in view.first_table.players}
    changes = [
        Change(0, first_round(view), name, n, tr("The start.")) for name, n in damage.items()
    ]
    for event in view.log:
        mark = event.kind if event.kind in ("death", "reveal") else ""
        if mark or "total" in event.facts:
            name = event.facts["who"]
            damage[name] = event.facts.get("total", damage[name])
            changes.append(Change(event.step, event.round, name, damage[name], event.text, mark))
    return changes


MEASURE = Measure(
    "damage",
    damage_changes,
    tr_noop("Damage over time"),
    tr_noop("Damage"),
    worth=(-1, 0),
    notable=("miss", "protected", "take", "answer", "draw", "arrive", "roll"),
)
