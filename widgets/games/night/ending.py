"""Why a game of Shadow Hunters ended, and why each player won or lost."""

from itertools import islice, takewhile

from markupsafe import Markup

from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.goals import NEUTRALS_TO_KILL
from huntkit.kernel.games.night.rules.legacy import RELICS, backed_seat
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.toolkit.ending import ending_list, in_order
from huntkit.widgets.toolkit.html import join, span

WORDS = NIGHT.catalogue.beside("ending")


def ending(view: View[Seen]) -> Markup:
    last = list(takewhile(lambda e: e.step == view.log[-1].step, reversed(view.log)))[::-1]
    causes = (_say(view, "causes", e.kind, **e.facts) for e in last if e.kind in WORDS["causes"])
    wins = {event.facts["who"]: event for event in last if event.kind in WORDS["won"]}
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
            reason = _say(view, "won", win.kind, **win.facts) if win else _why_lost(view, player)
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
    goal = (player.character if player.faction == "neutral" else player.faction) or ""
    if view.stalled:
        goal = "stalled"
    elif goal == "shadow" and [p.faction for p in players].count("neutral") >= NEUTRALS_TO_KILL:
        goal = "shadow-or-neutrals"
    elif not player.alive and f"{goal}-dead" in WORDS["lost"]:
        goal = f"{goal}-dead"
    survivors = {f"{f}s": [p.name for p in players if p.alive and p.faction == f] for f in FACTIONS}
    backed = backed_seat(players.index(player), len(players), switched=player.ability_used)
    return _say(
        view, "lost", goal, **survivors, living=sum(p.alive for p in players),
        held=len(player.equipment), relics=sum(card in RELICS for card in player.equipment),
        backed=players[backed].name,
    )  # fmt: skip


def _say(view: View[Seen], section: str, key: str, /, **facts: object) -> str:
    return view.setup.narrator.fill(WORDS[section][key], {**facts, "place": "circle"})
