"""What every page has around it: a way to ask about a rule, and two switches."""

from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages, tr
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.pages.table.full import Projector
from huntkit.widgets.pages.table.lookup import Lookup
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.address import Address, UnknownAddress
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.storage import Resuming, Stored

STYLES = Path(__file__).with_name("shell.css")
_RULES = "rules"
_LIGHT, _DARK = "light", "dark"


@runtime_checkable
class AboutAGame(Protocol):
    def subject(self) -> Setup | None:
        """The game and set-up that questions about the rules refer to."""


def subject_of(page: Page) -> Setup | None:
    match page:
        case AboutAGame():
            return page.subject()
        case Resuming():
            return subject_of(page.page)
        case Projector():
            return subject_of(page.table)
        case TablePage():
            return page.session.match.setup
        case QuizPage():
            return page.quiz.question.view.setup
    return None


def bar(ui: Ui, *own: Child, roomy: bool = False) -> Markup:
    """A page's top row: its own parts, between the buttons that it takes out of `ui.bar`.

    On a narrow screen those show only their emblems, unless the own parts are `roomy`.
    """
    ui.style(STYLES)
    home, rest = ui.bar.pop("home", None), list(ui.bar.values())
    ui.bar.clear()
    return div(
        "hk-top" + " crowded" * (bool(own) and not roomy), home, div("hk-top-own", own), rest
    )


def _language_switch(ui: Ui) -> Markup:
    """It offers the next language, under that language's own name."""
    every = list(languages().values())
    other = every[(every.index(ui.language) + 1) % len(every)] if ui.language in every else every[0]
    code = tag("b", other.code.upper(), lang=other.code)
    choose = partial(ui.choose_language, other)
    return ui.button(
        other.own["name"], choose, id="language", content=code, cls="quiet hk-language"
    )


class Shell(Page):
    """Its buttons go into `ui.bar`. Those that the page does not place get a row above it."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._stored_theme = Stored("theme")
        self._theme = ""
        """Empty while the page follows its surroundings."""
        self._lookup: Lookup | None = None
        self._scope: str | None = ""
        """That in which the look-up is open. None until the next rendering, after a visit."""

    def still(self) -> str:
        return self.page.still()

    def close(self) -> None:
        self.page.close()

    def address(self) -> Address:
        if self._lookup and (game := self._game()):
            return (game, _RULES, *filter(None, [self._lookup.chosen]))
        return self.page.address()

    def visit(self, address: Address, ui: Ui) -> None:
        """The look-up lies over the page, which stays as it is when Back closes the look-up."""
        if address[1:2] == (_RULES,):
            self._visit_rules(address[0], "/".join(address[2:]), ui)
            return
        self._lookup = None
        if address != self.page.address():
            self.page.visit(address, ui)

    def _visit_rules(self, game: str, rule: str, ui: Ui) -> None:
        if game != self._game():
            self._lookup = None
            self.page.visit((game,), ui)
        setup = subject_of(self.page)
        if setup is None or not GAMES[game].has("reference"):
            raise UnknownAddress
        self._lookup, self._scope = self._lookup or Lookup(), None
        if rule and rule not in setup.narrator.rules:
            raise UnknownAddress
        self._lookup.choose(rule or None)

    def _game(self) -> str | None:
        setup = subject_of(self.page)
        return setup.rulebook.id if setup else None

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        if (kept := self._stored_theme.news(ui)) is not None:
            self._theme = kept if kept in (_LIGHT, _DARK) else ""
        self._stored_theme.keep(ui, self._theme)
        setup = subject_of(self.page)
        if setup and GAMES[setup.rulebook.id].has("reference"):
            ui.bar["ask"] = ui.button(
                tr(Lookup.title), self._toggle_lookup, id="ask", emblem=Lookup.emblem, cls="quiet"
            )
        ui.bar["theme"] = span(
            "hk-theme", self._switch(ui, _LIGHT, _DARK), self._switch(ui, _DARK, _LIGHT)
        )
        ui.bar["language"] = _language_switch(ui)
        body = self.page.render(ui)
        if self._scope not in (None, ui.scope):
            self._lookup = None
        self._scope = ui.scope
        sheet = self._sheet(ui, self._lookup, setup) if self._lookup and setup else None
        return div(
            "hk-stack hk-shell",
            div("hk-offer", bar(ui) if ui.bar else None),
            div("hk-offer hk-ask-sheet", sheet),
            body,
            data_theme=self._theme or None,
        )

    def _switch(self, ui: Ui, around: str, other: str) -> Markup:
        """The switch among light or dark surroundings. Only the browser knows which one to show.

        Switching back forgets the choice, so that the page follows its surroundings again.
        """
        chosen = "" if self._theme == other else other
        label = tr("Dark colours") if (chosen or around) == _DARK else tr("Light colours")
        return ui.button(
            label, partial(setattr, self, "_theme", chosen), id=f"theme {around}",
            content=span("hk-half-moon"), cls=f"quiet in-{around}",
        )  # fmt: skip

    def _toggle_lookup(self) -> None:
        self._lookup = None if self._lookup else Lookup()

    def _sheet(self, ui: Ui, lookup: Lookup, setup: Setup) -> Markup:
        close = ui.button(
            tr("Close"), self._toggle_lookup, id="ask:close", emblem="cross", cls="quiet bare"
        )
        panel = lookup.about(ui, GAMES[setup.rulebook.id], setup, beside=close)
        return tag("section", panel, aria_label=tr(Lookup.title))
