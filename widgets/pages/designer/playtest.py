"""Playtest: bots play the same deals with the built-in game and with the design."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from huntkit.kernel.analysis.findings import Contrast, changes, worth_telling
from huntkit.kernel.analysis.report import Results
from huntkit.kernel.analysis.study import Plan, Row, paired_rows
from huntkit.kernel.analysis.trials import each
from huntkit.kernel.analysis.wording import sentence, verdict
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import deal, read_setup
from huntkit.kernel.i18n import cached_per_language, listed, tr, tr_plural
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit.form import folded
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.job import Job
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import bot_name, note

GAMES = (100, 300, 1000)
SEED = 1
"""Every playtest has the same deals, so that two versions of a design can be compared."""
_IN_SIGHT = 5


class _Run:
    def __init__(self, spec: GameSpec, setup: Setup, games: int) -> None:
        self.setup = setup
        bots = dict.fromkeys(range(len(setup.players)), spec.bots[spec.usual_bot])
        self._plans = [
            Plan(own, partial(deal, own), bots, spec.metrics) for own in (_built_in(setup), setup)
        ]
        pairs = each(partial(paired_rows, self._plans[0], self._plans[1]), games, SEED)
        self.job: Job[tuple[Row, Row]] = Job(pairs, games)

    @cached_per_language
    def contrasts(self) -> Sequence[Contrast]:
        """For when the games have ended."""
        if not self.job.results:
            return []
        return changes(*map(Results, self._plans, zip(*self.job.results, strict=True)))

    def too_rare(self) -> list[str]:
        """The names of the new pieces that came up too seldom to be compared."""
        metrics, compared = self._plans[0].metrics, {one.id for one in self.contrasts}

        def pieces(setup: Setup) -> list[str]:
            roles = (id_ for ids_of in metrics.roles.values() for id_ in ids_of(setup))
            return [*roles, *metrics.card_pools(setup)]

        known = {*pieces(self._plans[0].setup), *compared}
        return [self.setup.names.get(id_, id_) for id_ in pieces(self.setup) if id_ not in known]


class Playtest:
    """Its result is shown only beside the design that was played."""

    def __init__(self, spec: GameSpec) -> None:
        self._spec, self._games = spec, GAMES[1]
        self._run: _Run | None = None

    def render(self, ui: Ui, setup: Setup | None) -> Child:
        """`setup` is None while the design has a mistake."""
        if setup is None:
            return None
        if setup == _built_in(setup):
            return tag("p", tr("This is still the built-in game. Change a card or a rule first."))
        run = self._run if self._run and self._run.setup == setup else None
        if run and (progress := run.job.render(ui, tr("Bots are playing"), id="playtest")):
            return progress
        return [self._controls(ui, setup), self._result(ui, run) if run else None]

    def _controls(self, ui: Ui, setup: Setup) -> Child:
        def start() -> None:
            self._run = _Run(self._spec, setup, self._games)

        counts, change = {count: str(count) for count in GAMES}, partial(setattr, self, "_games")
        games = ui.choice(tr("Deals"), counts, self._games, change, id="games")
        about = tr(
            "Bots play each deal twice: with the built-in game, and with your design. "
            "More deals take longer, and show smaller changes."
        )
        return [
            div("hk-row", span("hk-soft", tr("Deals")), games),
            tag("p", about),
            div(
                "", ui.button(tr("Start the playtest"), start, id="start", emblem="bot", focus=True)
            ),
        ]

    def _result(self, ui: Ui, run: _Run) -> Markup:
        clear = worth_telling(run.contrasts)
        unclear = [c for c in run.contrasts if not c.clear]
        sides = [c for c in unclear if c.topic == "faction"]
        own = [c for c in unclear if c.only_in == "b" and c.topic != "faction"]
        main = [c for c in unclear if c.only_in == "a" or c.topic == "game"]
        played = tr_plural(
            "{count} deal was played by {bots} bots. People may play differently.",
            "{count} deals were played by {bots} bots. People may play differently.",
            len(run.job.results),
            bots=bot_name(self._spec.usual_bot),
        )
        ui.announce(summary := verdict(run.contrasts))
        rest = clear[_IN_SIGHT:] + own[_IN_SIGHT:] + main
        return div(
            "hk-stack",
            note("accent", "chart", div("hk-stack", tag("b", summary), _said(clear[:_IN_SIGHT]))),
            _headed(tr("Win rates of the sides"), sides),
            _headed(
                tr("Win rates with your new pieces, against others of their kind"), own[:_IN_SIGHT]
            ),
            _too_rare(run.too_rare()) if run.contrasts else None,
            tag("p", played, cls="hk-soft"),
            folded(tr("More figures"), _said(rest)) if rest else None,
        )


def _said(contrasts: Sequence[Contrast]) -> Child:
    return [tag("p", sentence(contrast)) for contrast in contrasts]


def _headed(heading: str, contrasts: Sequence[Contrast]) -> Child:
    return [tag("h4", heading), _said(contrasts)] if contrasts else None


def _too_rare(names: Sequence[str]) -> Child:
    words = tr_plural(
        "{names} came up too seldom for a win rate. Try more deals.",
        "{names} came up too seldom for win rates. Try more deals.",
        len(names),
        names=listed(names),
    )
    return tag("p", words) if names else None


def _built_in(setup: Setup) -> Setup:
    return read_setup(setup.rulebook, len(setup.players))
