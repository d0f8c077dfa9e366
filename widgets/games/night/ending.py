"""Why a game of Shadow Hunters ended, and why each player won or lost."""

from functools import reduce
from itertools import islice, takewhile

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.goals import NEUTRALS_TO_KILL, backed_seat
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.toolkit.ending import ending_list, in_order
from huntkit.widgets.toolkit.html import join, span

WORDS = NIGHT.catalogue.beside("ending")


def ending(view: View[Seen]) -> Markup:
    last = list(takewhile(lambda e: e.step == view.log[-1].step, reversed(view.log)))[::-1]
    causes = (
        _say(view, "causes", e.sentence_key, **e.facts)
        for e in last
        if e.sentence_key in WORDS["causes"]
    )
    wins = {event.facts["who"]: event for event in last if event.sentence_key in WORDS["won"]}
    players = sorted(view.table.players, key=lambda player: FACTIONS.index(player.faction or ""))
    by_name = {player.name: player for player in players}
    fates: dict[str, Markup] = {}
    first_of_side: dict[str | None, str] = {}
    for name in in_order(view, by_name):
        player, win = by_name[name], wins.get(name)
        ally = first_of_side.setdefault(player.faction, name)
        if ally != name and player.faction != "neutral" and not view.stalled:
            reason = _say(view, "allies", "won" if win else "lost", ally=ally)
        else:
            reason = (
                _say(view, "won", win.sentence_key, **win.facts) if win else _why_lost(view, player)
            )
        fates[name] = join(_role(view, player), " ", reason)
    return ending_list(view, islice(causes, 1), fates)  # Each winner's line tells any other cause.


def _role(view: View[Seen], player: SeenPlayer) -> Markup:
    names, faction = view.setup.names, player.faction or ""
    role = tr(
        "{character} ({faction})", character=names[player.character or ""], faction=names[faction]
    )
    return span(f"hk-role {HUES[faction]}", role)


def _why_lost(view: View[Seen], player: SeenPlayer) -> str:
    players = view.table.players
    if view.stalled:
        return _say(view, "lost", "stalled")
    if player.faction == "neutral":
        return _say(view, "lost", "neutral", needs=_needs(view, player))
    goal = player.faction or ""
    if goal == "shadow" and [p.faction for p in players].count("neutral") >= NEUTRALS_TO_KILL:
        goal = "shadow-or-neutrals"
    survivors = {f"{f}s": [p.name for p in players if p.alive and p.faction == f] for f in FACTIONS}
    return _say(view, "lost", goal, **survivors)


def _needs(view: View[Seen], player: SeenPlayer) -> str:
    players, character = (
        view.table.players,
        variant_of(view.setup).characters[player.character or ""],
    )
    seat = backed_seat(
        character, players.index(player), len(players), ability_used=player.ability_used
    )
    needs = []
    for goal in character.goal:
        dead = not player.alive and f"{goal.key}-dead" in WORDS["needed"]
        facts = {
            "held": len(goal.counted(player.equipment)),
            "kills": player.kills,
            **goal._asdict(),
        }
        key = f"{goal.key}-dead" if dead else goal.key
        needs.append(_say(view, "needed", key, backed=players[seat].name, **facts))
    return reduce(
        lambda first, second: _say(view, "needed", "or", first=first, second=second), needs
    )


def _say(view: View[Seen], section: str, key: str, /, **facts: object) -> str:
    return view.setup.narrator.fill(WORDS[section][key], facts)
