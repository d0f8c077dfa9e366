"""A study or a comparison as one HTML file to read or print. It runs no script."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from itertools import groupby
from math import isnan
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.analysis.findings import FEWEST_GAMES, Contrast, Finding
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.analysis.recipe import Recipe, comparison_line, study_line
from huntkit.kernel.analysis.report import Results, Statistic, side_by_side
from huntkit.kernel.analysis.wording import figure, finding_text, signed_figures, verdict
from huntkit.kernel.i18n import formatted, tr, tr_noop
from huntkit.widgets.exports.document import offline_document
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import Child, div, grid, join, span, tag
from huntkit.widgets.toolkit.pieces import table_facts

_STYLES = Path(__file__).with_name("report.css")
_NOTHING = "–"
_TOPICS = {
    "seat": tr_noop("Win rate by seat"),
    "game": tr_noop("How the games went"),
    "card": tr_noop("Win rate after each card"),
}
_OUTCOMES = {
    "holds": tr_noop("Holds"),
    "fails": tr_noop("Depends on the bots"),
    "open": tr_noop("Not confirmed"),
    None: tr_noop("These bots only"),
}


class Part(NamedTuple):
    """A study, or one variant of a comparison."""

    recipe: Recipe
    results: Results


class _Line(NamedTuple):
    statistic: Statistic
    cells: list[Child]
    drawn: Estimate | None


def report_html(
    parts: Sequence[Part],
    facts: str,
    contrasts: Sequence[Contrast],
    findings: Sequence[Finding],
    titles: Mapping[str, str],
) -> str:
    """`titles` are those of the win rates by the game's own roles, marked with `tr_noop`."""
    game = parts[0].recipe.plan.setup.rulebook.title
    message = tr_noop("{game}: a comparison") if parts[1:] else tr_noop("{game}: a study")
    title = tr(message, game=game)
    body = tag(
        "main",
        tag("header", tag("h1", title), tag("p", facts), _settings(parts)),
        _section(tr("Findings"), tag("p", verdict(contrasts)), _findings(findings)),
        _tables(parts, contrasts, {**_TOPICS, **titles}),
        _section(tr("Method"), (tag("p", text) for text in _method(parts, findings))),
        _section(tr("Repeating it"), _repeating(parts)),
    )
    styles = f":root{{{theme.variables(dark=False)}}}{theme.stylesheet(_STYLES)}"
    return offline_document(title, styles, body)


def _section(title: str, *children: Child) -> Markup:
    return tag("section", tag("h2", title), children)


def _settings(parts: Sequence[Part]) -> Iterator[Markup]:
    for variant, part in zip("ab", parts, strict=False):
        setup = part.recipe.plan.setup
        own = [tr("An edition of its own")] if setup.edition != setup.rulebook.edition else []
        facts = " · ".join(said := [*table_facts(setup), *own])
        if parts[1:] or said[1:]:
            yield tag("p", f"{variant}: {facts}" if parts[1:] else facts, cls="soft")


def _findings(findings: Sequence[Finding]) -> Markup | None:
    items = [
        tag(
            "li",
            span(f"tag {one.outcome or 'open'}", tr(_OUTCOMES[one.outcome])),
            " ",
            finding_text(one),
        )
        for one in findings
    ]
    why_wider = tr(
        "These intervals are wider than those in the tables, because they allow for how many "
        "figures were compared. Quote these for a finding."
    )
    return join(tag("ul", items), tag("p", why_wider, cls="soft")) if items else None


def _tables(
    parts: Sequence[Part], contrasts: Sequence[Contrast], titles: Mapping[str, str]
) -> Iterator[Markup]:
    results = [part.results for part in parts]
    if parts[1:]:
        head, lines = ["a", "b", tr("Difference")], _compared(*results)
    else:
        head, lines = [tr("Figure"), tr("Games")], _studied(*results)
        titles = {**titles, "card": tr_noop("The effect of each card, in points of win rate")}
    clear = {(one.topic, one.id) for one in contrasts if one.clear and one.against != "rival"}
    for topic, group in groupby(lines, lambda line: line.statistic.topic):
        own = list(group)
        title = tr(titles[topic]) if topic in titles else tr("Win rate by {topic}", topic=topic)
        drawn = [line.drawn for line in own if line.drawn and topic != "game"]
        scale = min([0, *(one.low for one in drawn)]), max([0.01, *(one.high for one in drawn)])
        rows = []
        for one, cells, estimate in own:
            name = tag("strong", one.name, " *") if (topic, one.id) in clear else one.name
            rows.append([name, *cells, *([_bar(estimate, *scale)] if drawn else [])])
        columns = [span("unseen", tr("Name")), *head]
        columns += [span("unseen", tr("Interval"))] if drawn else []
        starred = any((topic, line.statistic.id) in clear for line in own)
        table = div("drawn" if drawn else "", grid(title, columns, rows))
        yield _section(title, table, _footnote() if starred else None)


def _footnote() -> Markup:
    words = tr(
        "* More than luck explains. Each interval in this table is for its figure alone, so it is "
        "narrower than a finding's, which allows for all the figures."
    )
    return tag("p", words, cls="soft")


def _studied(results: Results) -> list[_Line]:
    """Seats and means keep their order, and the rest come best first."""
    topics = [*results.plan.metrics.roles, "seat", "game", "card"]

    def place(line: _Line) -> tuple[int, float]:
        topic, value = line.statistic.topic, line.drawn.value if line.drawn else 0
        return topics.index(topic), 0 if topic in ("seat", "game") else -value

    statistics = (*results.statistics.values(), *results.cards.values())
    return sorted((_studied_line(one, results) for one in statistics), key=place)


def _studied_line(one: Statistic, results: Results) -> _Line:
    if one.topic == "card":
        estimate = one.ratio.minus(results.pool_rates[one.id])
        shown = signed_figures(estimate, percent=True)
    else:
        estimate = one.ratio.estimate()
        shown = [figure(number, percent=one.percent) for number in estimate]
    return _Line(one, [_with_bounds(shown, estimate), formatted(one.ratio.games, ",")], estimate)


def _compared(a: Results, b: Results) -> list[_Line]:
    return [_compared_line(*line) for line in side_by_side(a, b, cards=True)]


def _compared_line(one: Statistic, a: Ratio | None, b: Ratio | None) -> _Line:
    cells = [figure(ratio.value, percent=one.percent) if ratio else _NOTHING for ratio in (a, b)]
    if not (a and b):
        return _Line(one, [*cells, _NOTHING], None)
    difference = b.minus(a)
    shown = signed_figures(difference, percent=one.percent)
    return _Line(one, [*cells, _with_bounds(shown, difference)], difference)


def _with_bounds(shown: Sequence[str], estimate: Estimate) -> Child:
    if isnan(estimate.low):
        return shown[0]
    bounds = tr("({low} to {high})", low=shown[1], high=shown[2])
    return join(shown[0], " ", span("soft bounds", bounds))


def _bar(estimate: Estimate | None, least: float, most: float) -> Markup | None:
    """The interval as a line and the figure as a dot, beside a mark for zero."""
    if estimate is None:
        return None
    zero, dot, low, high = (f"{4 + 92 * (x - least) / (most - least):.1f}%" for x in (0, *estimate))
    return tag(
        "svg",
        tag("line", x1=zero, x2=zero, y1=0, y2="100%", cls="zero"),
        tag("line", x1=low, x2=high, y1="50%", y2="50%"),
        tag("circle", cx=dot, cy="50%", r=3.5),
        aria_hidden="true",
    )


def _method(parts: Sequence[Part], findings: Sequence[Finding]) -> Iterator[str]:
    recipe = parts[0].recipe
    yield tr(
        "Bots played these games, each seeing only what its player may see. "
        "The figures describe those bots, and people may play otherwise. "
        "A shared win counts as a win for each of the winners."
    )
    if parts[1:] and recipe.seed == parts[1].recipe.seed:
        yield tr(
            "Both variants were played from the same seeds and compared game by game. "
            "A difference is b less a, and one between rates is in percentage points."
        )
    if not parts[1:] and parts[0].results.cards:
        yield tr(
            "A card's effect is how much more often its player won than after any card of the same "
            "kind. Where players choose their cards, it also reflects who goes for that card."
        )
    yield tr(
        "The brackets in the tables hold 95% intervals, each taken on its own: Wilson's for a "
        "rate, Newcombe's for a difference of rates, and Student's for a mean. "
        "Games count as independent, and the players within one game do not."
    )
    yield tr(
        "Among many figures, some stand out by luck. So the intervals of the findings are widened "
        "by Bonferroni's rule, until luck alone gives any finding in at most 1 report in 20. "
        "A star marks a line that passes this test. Nothing is concluded from fewer than "
        "{count} games.",
        count=FEWEST_GAMES,
    )
    if any(finding.checks for finding in findings):
        yield tr(
            "The findings were checked by letting other bots play the same deals. A finding holds "
            "if it is clear with them too. It depends on the bots if it is reversed or clearly "
            "smaller with them. Otherwise it is not confirmed."
        )
    elif findings:
        yield tr("The findings were not checked with other bots.")
    if recipe.plan.metrics.pace:
        yield tr(
            "The minutes assume {seconds} seconds for each turn. That pace was not measured, and "
            "leaves out setting up and explaining.",
            seconds=recipe.plan.metrics.pace,
        )


def _repeating(parts: Sequence[Part]) -> Iterator[Markup]:
    recipes, games = [part.recipe for part in parts], len(parts[0].results.rows)
    line = (
        comparison_line(recipes[0], recipes[1], games)
        if parts[1:]
        else study_line(recipes[0], games)
    )
    notes = [
        tr(
            "With huntkit {version} imported as hk, this line plays the same games.",
            version=version("huntkit"),
        )
    ]
    if view := recipes[0].position:
        notes.append(
            tr(
                "It needs the position as “game”, at step {step}, which this report does not hold.",
                step=view.step,
            )
        )
    if any(recipe.lineup.own for recipe in recipes):
        notes.append(tr("It needs the author's own bot, which this report does not hold."))
    yield tag("p", " ".join(notes))
    yield tag("pre", tag("code", line))
