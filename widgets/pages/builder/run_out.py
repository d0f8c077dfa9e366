"""A tab that plays each legal move out many times, and shows how often its player then won."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.analysis.intervals import wilson
from huntkit.kernel.analysis.study import move_chances
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.toolkit.html import Child, div, grid, span, tag
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import bot_name
from huntkit.widgets.toolkit.renderer import move_label

STYLES = Path(__file__).with_name("run_out.css")
_GAMES = (20, 100, 500, 2000)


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
        self._job: Job[list[str]] | None = None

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
        if self._all_known and scene.view.viewer is not EVERYTHING:
            self._set("_all_known", False)
        if self._job is None:
            view = scene.view if self._all_known else scene.mover_view
            self._job = Job(self._winning_moves(scene, view), self._games)
            self._job.stop()
        self._job.keep_going(ui)
        return div(
            "hk-stack", self._controls(ui, scene, self._job), self._results(ui, scene, self._job)
        )

    def _controls(self, ui: Ui, scene: Scene, job: Job[list[str]]) -> Markup:
        mover = scene.moves[0].player
        knowledge = {
            False: tr("As far as {player} knows it", player=mover),
            True: tr("With every secret as it is"),
        }
        if scene.view.viewer is not EVERYTHING:
            del knowledge[True]
        games, bots = {n: f"{n:,}" for n in _GAMES}, {bot: bot_name(bot) for bot in scene.spec.bots}
        label = tr("Stop") if job.running else tr("Run each move out")
        switch = job.stop if job.running else job.resume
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
                label,
                switch if len(job.results) < self._games and not job.finished else None,
                cls="primary",
                id="run",
            ),
        )

    def _winning_moves(self, scene: Scene, view: View[Any]) -> Iterator[list[str]]:
        """Those of each game. The n-th has the seed n, so the machine's speed changes nothing."""
        bots = dict.fromkeys(range(len(view.players)), scene.spec.bots[self._bot])
        run = partial(
            move_chances, view, scene.spec.determinize, bots, player=scene.moves[0].player
        )
        for seed in range(self._games):
            yield [str(outcome.move) for outcome in run(games=1, seed=seed) if outcome.chance]

    def _results(self, ui: Ui, scene: Scene, job: Job[list[str]]) -> Child:
        if not job.results:
            return None
        played, wins = len(job.results), Counter(chain.from_iterable(job.results))
        view, mover = scene.view, scene.moves[0].player
        rows = (
            [move_label(scene.spec, view, move), *_figures(wins[str(move)], played)]
            for move in sorted(scene.moves, key=lambda move: -wins[str(move)])
        )
        summary = tr(
            "{played} of {games} games a move, played on by {bot} bots, "
            "with the same dice for every move.",
            played=f"{played:,}",
            games=f"{self._games:,}",
            bot=bot_name(self._bot),
        )
        if not job.running:
            ui.announce(summary)
        head = [tr("Move"), tr("{player} wins", player=mover), tr("95% interval")]
        return [
            div("hk-chances", grid(tr("Chances"), head, rows)),
            tag("p", summary, cls="hk-soft"),
        ]


def _figures(wins: int, played: int) -> list[Child]:
    share, low, high = wilson(wins / played, played)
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
