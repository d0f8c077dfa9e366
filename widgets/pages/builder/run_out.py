"""A tab that plays each legal move out many times, and shows how often its player then won."""

from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.analysis.race import BEST, WORSE, Race, Standing
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.i18n import formatted, numeral, tr, tr_noop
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
        self._run: tuple[Race, Job[None]] | None = None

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
        if self._run is None:
            view = scene.view if self._all_known else scene.mover_view
            bots = dict.fromkeys(range(len(view.players)), scene.spec.bots[self._bot])
            race = Race(view, scene.spec.determinize, bots, scene.moves[0].player)
            self._run = race, Job(race.run_in_steps(self._games))
            self._run[1].stop()
        race, job = self._run
        job.keep_going(ui)
        return div("hk-stack", self._controls(ui, scene, job), self._results(ui, scene, race, job))

    def _controls(self, ui: Ui, scene: Scene, job: Job[None]) -> Markup:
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
                None if job.finished else switch,
                cls="primary",
                id="run",
            ),
        )

    def _results(self, ui: Ui, scene: Scene, race: Race, job: Job[None]) -> Child:
        if not race.games:
            return None
        standings = race.standings()
        rows = (
            [move_label(scene.spec, scene.view, entry.move), _chance(entry), _loss(entry, place)]
            for place, entry in enumerate(standings)
        )
        summary = tr(
            "{played:,} of {games:,} games a move, played on by {bot} bots, "
            "with the same dice for every move.",
            played=race.games,
            games=self._games,
            bot=bot_name(self._bot),
        )
        if not job.running:
            ui.announce(summary)
        method = tr(
            "A move is behind by so many percentage points, with a 95% interval in brackets. "
            "One that is surely worse plays no more games."
        )
        wins = tr("{player} wins", player=scene.moves[0].player)
        return [
            div("hk-chances", grid(tr("Chances"), [tr("Move"), wins, tr("Behind by")], rows)),
            tag("p", summary, " ", method, cls="hk-soft"),
        ]


def _chance(standing: Standing) -> Markup:
    share, low, high = standing.chance
    bar = span(
        "hk-chance",
        span("", style=f"width:{share:.1%}"),
        span("", style=f"left:{low:.1%};width:{high - low:.1%}"),
        role="img",
        aria_label=tr("{low:.0%} to {high:.0%}", low=low, high=high),
    )
    return div("", tag("b", formatted(share, ".0%")), bar)


def _loss(standing: Standing, place: int) -> Child:
    if place == 0:
        is_sure = standing.verdict == BEST
        return span("hk-tag green", tr("surely best")) if is_sure else tr("leads so far")
    loss, low, high = (numeral(round(100 * figure)) for figure in standing.loss)
    figures = [loss, " ", span("hk-soft", tr("({low} to {high})", low=low, high=high))]
    is_beaten = standing.verdict == WORSE
    return [figures, " ", span("hk-tag red", tr("surely worse")) if is_beaten else None]


def _why_not(view: View[Any]) -> str:
    if view.over:
        return tr("The game is over. Step back to run out an earlier move.")
    if not view.to_move:
        return tr("Nobody has a move now. Let chance have its turn first.")
    return tr(
        "A player's moves can tell their secrets. See the table as the mover, or as Everything."
    )
