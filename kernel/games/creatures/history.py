"""Score over time."""

from huntkit.kernel.analysis.history import Change, Measure, first_round
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE, KINDS, SETS
from huntkit.kernel.games.creatures.rules.scoring import Part, breakdown
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.transfers import transfers
from huntkit.kernel.i18n import tr, tr_noop

OWN_SET = "own-set"
"""The mark of any set that an edition adds."""
_MARKED = ("", "all-areas", *(usual.rule for usual in SETS))


def score_changes(view: View[Seen]) -> list[Change]:
    edition, rules = edition_of(view.setup), view.setup.narrator.rules
    players = view.first_table.players
    parks = {player.name: list(player.park) for player in players}
    parts = {name: breakdown(park, edition) for name, park in parks.items()}
    changes = [Change(0, first_round(view), p.name, p.score, tr("The start.")) for p in players]
    for event in view.log:
        touched = []
        for card, from_park, to_park in transfers(event.kind, event.facts):
            if from_park:
                parks[from_park].remove(card)
            if to_park:
                parks[to_park].append(card)
            touched += [name for name in (from_park, to_park) if name]
        for name in dict.fromkeys(touched):
            before, parts[name] = parts[name], breakdown(parks[name], edition)
            completed = _newly_completed(before, parts[name])
            cause = event.text
            if completed:
                cause = tr("{event} {bonus}!", event=cause, bonus=rules[completed].title)
            mark = completed if completed in _MARKED else OWN_SET
            score = sum(part.points for part in parts[name])
            changes.append(Change(event.step, event.round, name, score, cause, mark))
    return changes


def _newly_completed(before: tuple[Part, ...], after: tuple[Part, ...]) -> str:
    """The rule of a set that was just completed. A big set that falls to a small one is none."""
    for part in after:
        is_new = part.rule != "face-value" and after.count(part) > before.count(part)
        if is_new and not any(_fell_to(part, old, before, after) for old in before):
            return part.rule
    return ""


def _fell_to(part: Part, old: Part, before: tuple[Part, ...], after: tuple[Part, ...]) -> bool:
    was_better = old.rule != "face-value" and old.area == part.area and old.points > part.points
    return was_better and after.count(old) < before.count(old)


MEASURE = Measure(
    "score",
    score_changes,
    tr_noop("Score over time"),
    tr_noop("Score"),
    notable=("scared-away", "vote-passed", "noise", "lone-hunter", KINDS[CLOSE], "refill", "pick"),
)
