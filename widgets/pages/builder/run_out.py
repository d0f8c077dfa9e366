"""A tab that plays each legal move out many times, and shows how often its player then won."""

from collections import Counter
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from markupsafe import Markup

from huntkit.kernel.analysis.intervals import wilson
from huntkit.kernel.analysis.study import move_chances
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.toolkit.html import Child, div, grid, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import bot_name
from huntkit.widgets.toolkit.renderer import move_label

STYLES = Path(__file__).with_name("run_out.css")
_GAMES = (20, 100, 500, 2000)
_SECONDS_BETWEEN_PAINTS = 0.4


class RunOut(Panel):
    """It plays a few games between paints, so the figures settle in sight and it can be stopped."""

    id = "run-out"
    title = tr_noop("Run it out")
    emblem = "branch"
    teaching_only = True

    def __init__(self, bot: str) -> None:
        self._games, self._bot, self._all_known = _GAMES[1], bot, False
        self._position = ""
        self._forget()

    def _forget(self) -> None:
        self._running, self._played = False, 0
        self._wins = Counter[str]()

    def _set(self, setting: str, value: object) -> None:
        setattr(self, setting, value)
        self._forget()

    def render(self, ui: Ui, scene: Scene) -> Markup:
        ui.style(STYLES)
        position = f"{scene.key} {scene.mover_view and scene.mover_view.viewer}"
        if position != self._position:
            self._set("_position", position)
        if scene.mover_view is None or not scene.moves:
            return tag("p", _why_not(scene.view), cls="hk-soft")
        if self._running:
            view = scene.view if self._all_known else scene.mover_view
            ui.after(0, partial(self._play_some, scene, view))
        return div("hk-stack", self._controls(ui, scene), self._results(ui, scene))

    def _controls(self, ui: Ui, scene: Scene) -> Markup:
        mover = scene.moves[0].player
        knowledge = {
            False: tr("As far as {player} knows it", player=mover),
            True: tr("With every secret as it is"),
        }
        if scene.view.viewer is not EVERYTHING:
            self._all_known = False
            del knowledge[True]
        games, bots = {n: f"{n:,}" for n in _GAMES}, {bot: bot_name(bot) for bot in scene.spec.bots}
        label = tr("Stop") if self._running else tr("Run each move out")
        switch = partial(setattr, self, "_running", not self._running)
        return div(
            "hk-row hk-run",
            ui.select(
                tr("The position"),
                knowledge,
                self._all_known,
                partial(self._set, "_all_known"),
                id="run:knowledge",
            ),
            ui.select(
                tr("Played on by"), bots, self._bot, partial(self._set, "_bot"), id="run:bot"
            ),
            ui.select(
                tr("Games a move"), games, self._games, partial(self._set, "_games"), id="run:games"
            ),
            ui.button(
                label, switch if self._played < self._games else None, cls="primary", id="run"
            ),
        )

    def _play_some(self, scene: Scene, view: View[Any]) -> None:
        """The n-th game has the seed n, so the result does not depend on the machine's speed."""
        bots = dict.fromkeys(range(len(view.players)), scene.spec.bots[self._bot])
        run = partial(
            move_chances, view, scene.spec.determinize, bots, player=scene.moves[0].player
        )
        until = monotonic() + _SECONDS_BETWEEN_PAINTS
        self._running = False
        while self._played < self._games and monotonic() < until:
            outcomes = run(games=1, seed=self._played)
            self._wins.update(str(outcome.move) for outcome in outcomes if outcome.chance)
            self._played += 1
        self._running = self._played < self._games

    def _results(self, ui: Ui, scene: Scene) -> Child:
        if not self._played:
            return None
        view, mover = scene.view, scene.moves[0].player
        rows = (
            [move_label(scene.spec, view, move), *self._figures(self._wins[str(move)])]
            for move in sorted(scene.moves, key=lambda move: -self._wins[str(move)])
        )
        summary = tr(
            "{played} of {games} games a move, played on by {bot} bots, "
            "with the same dice for every move.",
            played=f"{self._played:,}",
            games=f"{self._games:,}",
            bot=bot_name(self._bot),
        )
        if not self._running:
            ui.announce(summary)
        head = [tr("Move"), tr("{player} wins", player=mover), tr("95% interval")]
        return [
            div("hk-chances", grid(tr("Chances"), head, rows)),
            tag("p", summary, cls="hk-soft"),
        ]

    def _figures(self, wins: int) -> list[Child]:
        share, low, high = wilson(wins / self._played, self._played)
        bar = span(
            "hk-chance",
            span("", style=f"width:{share:.1%}"),
            span("", style=f"left:{low:.1%};width:{high - low:.1%}"),
            aria_hidden="true",
        )
        return [
            div("", tag("b", f"{share:.0%}"), bar),
            tr("{low} to {high}", low=f"{low:.0%}", high=f"{high:.0%}"),
        ]


def _why_not(view: View[Any]) -> str:
    if view.over:
        return tr("The game is over. Step back to run out an earlier move.")
    if not view.to_move:
        return tr("Nobody has a move now. Let chance have its turn first.")
    return tr(
        "A player's moves can tell their secrets. See the table as the mover, or as Everything."
    )
