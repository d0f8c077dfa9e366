"""The panel for asking about a rule. Of the game on show it uses only the set-up."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.examples import Example, find_example
from huntkit.kernel.teaching.lookup import find_rules
from huntkit.widgets.exports.rule_list import NOTHING_FOUND
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene
from huntkit.widgets.toolkit.pieces import note, provenance
from huntkit.widgets.toolkit.renderer import renderer_of

STYLES = Path(__file__).with_name("lookup.css")
_OWN_NUMBERS = tr_noop("This example uses other numbers or options than your game does.")


class Lookup(Panel):
    id = "lookup"
    title = tr_noop("Ask about a rule")
    short_title = tr_noop("Ask")
    emblem = "search"

    def __init__(self) -> None:
        self._question = ""
        self.chosen: str | None = None
        self._example: Example | None = None
        self._frame = 0

    def render(self, ui: Ui, scene: Scene) -> Markup:
        return self.about(ui, scene.spec, scene.view.setup)

    def about(self, ui: Ui, spec: GameSpec, setup: Setup, *, beside: Child = None) -> Markup:
        """The panel where there is no table. `beside` stands next to the question."""
        ui.style(STYLES)
        field = ui.text(
            tr("Your question, in your own words"), self._question, self._ask, id="lookup:question",
            placeholder=spec.reference.sample_question, live=True, cls="wide unlabelled",
        )  # fmt: skip
        found = find_rules(spec.reference, setup, self._question) if self._question.strip() else []
        rule = setup.narrator.rules.get(self.chosen or "") or next(iter(found), None)
        reading = self._reading(ui, spec, setup, rule) if rule else None
        if self._example and rule:
            body = self._stepping(ui, spec, self._example, rule)
        elif self._question.strip():
            body = div("hk-found", reading, self._results(ui, found, rule))
        else:
            hint = tr("Type a question about {game} in your own words.", game=setup.rulebook.title)
            body = div("hk-stack", tag("p", hint), self._contents(ui, setup, rule), reading)
        return div("hk-stack hk-lookup", div("hk-ask-field", field, beside), body)

    def _ask(self, question: str) -> None:
        if question != self._question:
            self._question, self.chosen, self._example = question, None, None

    def choose(self, rule: str | None) -> None:
        self.chosen, self._example = rule, None

    def _link(self, ui: Ui, rule: Rule, where: str, shown: Rule | None = None) -> Markup:
        choose, pressed = partial(self.choose, rule.id), rule == shown if shown else None
        return ui.button(rule.title, choose, id=f"{where} {rule.id}", pressed=pressed)

    def _results(self, ui: Ui, found: list[Rule], shown: Rule | None) -> Markup:
        links = [tag("li", self._link(ui, rule, "found", shown)) for rule in found]
        said = tr("Best match: {rule}.", rule=found[0].title) if found else tr(NOTHING_FOUND)
        status = tag("p", said, role="status", cls="hk-unseen" if found else None)
        best = tr("Best matches")
        listing = [tag("h4", best), tag("ol", links, aria_label=best)] if links else None
        return div("hk-stack", status, listing)

    def _contents(self, ui: Ui, setup: Setup, shown: Rule | None) -> Markup:
        """Every rule by section, for those who would rather browse."""
        rules = setup.narrator.rules
        titles = {"": tr("Choose a rule")} | {
            r.id: f"{r.section}: {r.title}" for r in rules.values()
        }
        return ui.select(
            tr("Or browse"), titles, shown.id if shown else "", self.choose, id="lookup:browse"
        )

    def _reading(self, ui: Ui, spec: GameSpec, setup: Setup, rule: Rule) -> Markup:
        rules, here = setup.narrator.rules, spec.reference.in_this_game(setup, rule.id)
        entry = spec.reference.entries_of(setup)[rule.id]
        related = [self._link(ui, rules[id_], "related") for id_ in entry.related]
        show = partial(self._show_example, spec, setup, rule.id)
        example = None
        if rule.id in spec.reference.entries:  # No lesson shows a rule that an edition adds.
            label = tr("Show an example")
            example = ui.button(label, show, id="lookup:example", emblem="play", cls="primary")
        return div(
            "hk-stack",
            renderer_of(spec).rule_face(setup, rule.id),
            note("yellow", "bulb", here) if here else None,
            tag("p", provenance(rule)),
            div("hk-row", example) if spec.has("course") else None,
            div("hk-row", span("hk-soft", tr("Related:")), related),
        )

    def _show_example(self, spec: GameSpec, setup: Setup, rule: str) -> None:
        self._example, self._frame = find_example(spec.course, setup, rule), 0

    def _stepping(self, ui: Ui, spec: GameSpec, example: Example, rule: Rule) -> Markup:
        frames, at = example.frames, self._frame
        frame, learner, moment = frames[at], example.lesson.learner, example.moment_of(rule.id) or 0

        def step(label: str, to: int, emblem: str) -> Markup:
            go = partial(setattr, self, "_frame", to) if 0 <= to < len(frames) else None
            return ui.button(label, go, emblem=emblem, id=f"example:{emblem}", focus=to == at + 1)

        close = partial(setattr, self, "_example", None)
        refused = [
            note(
                "bad",
                "cross",
                tag("strong", tr("{player} cannot choose “{move}”.", player=learner, move=move)),
                " ",
                why.text,
            )
            for move, why in frame.refused
        ]
        return div(
            "hk-box hk-stack hk-example",
            div(
                "hk-row spread",
                tag("h4", tr("An example, as {player} sees it", player=learner)),
                ui.button(
                    tr("Close the example"),
                    close,
                    id="example:close",
                    emblem="cross",
                    cls="quiet bare",
                ),
            ),
            div(
                "hk-row",
                step(tr("Back"), at - 1, "back"),
                step(tr("Next"), at + 1, "next"),
                span("hk-soft", tr("{number} of {count}", number=at + 1, count=len(frames))),
                step(tr("Skip to this rule"), moment, "next-turn") if moment > at + 1 else None,
            ),
            div("hk-stack hk-told", tag("p", " ".join(frame.happened)), refused, role="status"),
            picture.board(renderer_of(spec), frame.view),
            None if example.as_asked else tag("p", tr(_OWN_NUMBERS), cls="hk-soft"),
        )
