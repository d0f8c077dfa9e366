"""The start page: what each game is, what can be gone on with, and the ways into a game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import read_players
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.design import house_rules
from huntkit.kernel.files.edition import changes
from huntkit.kernel.files.notes import Notes
from huntkit.kernel.games.registry import GAMES, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.quiz import quiz_setups
from huntkit.widgets.exports.aid import printable
from huntkit.widgets.pages.builder.page import BUILDER, Builder, blank
from huntkit.widgets.pages.companion.page import COMPANION, Companion
from huntkit.widgets.pages.designer.page import DESIGNER, Designer
from huntkit.widgets.pages.home.about import box, game_card
from huntkit.widgets.pages.home.kept import KeptGames
from huntkit.widgets.pages.home.start import StartPanel
from huntkit.widgets.pages.home.steps import Step, quick_start, steps
from huntkit.widgets.pages.lesson.course import lessons_by_chapter, meter, passed_lessons
from huntkit.widgets.pages.opening import PassesFilesOn, Uploads
from huntkit.widgets.pages.quiz.page import QuizPage
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.address import UnknownAddress
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.options import ChosenOptions
from huntkit.widgets.toolkit.page import Download, Page, Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.renderer import Extra, renderer_of
from huntkit.widgets.toolkit.storage import Resumable, Resuming, unpack
from huntkit.widgets.toolkit.table import STYLES as TABLE_STYLES

_QUIZ = "quiz"
_GAMES_IN_SIGHT = 2


class Ways(NamedTuple):
    """Where the start page leads."""

    show: Callable[..., object]
    learn: Callable[..., object]
    first_game: Callable[[], object]
    begin: Callable[..., object]
    open_file: Callable[[str, bytes], None]


class StartPage:
    """`own` are a teacher's pages for each game, which stand before the kit's."""

    def __init__(
        self, game: str, ways: Ways, kept: KeptGames, uploads: Uploads,
        own: Callable[[str], Sequence[Extra]], title: str,
    ) -> None:  # fmt: skip
        self._own, self._title = own, title
        self.panels = {id_: StartPanel(spec) for id_, spec in GAMES.items()}
        self.panel = self.panels[game]
        self._ways, self._kept, self._uploads = ways, kept, uploads
        self._aid_saved = False
        self._design: Setup | None = None

    def render(self, ui: Ui, on_the_table: TablePage | None) -> Markup:
        spec = self.panel.spec
        if self.panel.opened:
            back = ui.button(
                tr("Start page"), partial(self.choose, spec.rulebook.id), id="home",
                emblem="back", cls="quiet",
            )  # fmt: skip
            ui.bar["home"] = back
            head = bar(ui, tag("h2", spec.rulebook.title))
            parts = div("hk-columns", self._playing(ui), _position(ui, self.panel.opened))
            return div("hk-stack hk-home", head, self._remark(ui), parts)
        games = (
            game_card(ui, other, partial(self.choose, id_), chosen=other is spec)
            for id_, other in GAMES.items()
        )
        credit = tr(
            "An unofficial teaching aid. The games belong to their designers and publishers."
        )
        return div(
            "hk-stack hk-home",
            bar(ui, tag("h2", self._title or tr("Choose a game")), roomy=True),
            div("hk-stack hk-offer", self._unfinished(ui, on_the_table)),
            div("hk-games", games, role="group", aria_label=tr("Game")),
            div(
                "hk-offer",
                self._remark(ui),
                data_notice=self._has_own_cards() or self._has_house_rules(),
            ),
            self._uploads.remarks(),
            div("hk-offer", self._own_pages(ui)),
            div("hk-columns", self._learning(ui), self._playing(ui)),
            self._more(ui),
            box(spec),
            tag("p", credit, cls="hk-soft"),
        )

    def choose(self, game: str) -> None:
        self.panel, self._aid_saved = self.panels[game], False

    def _own_pages(self, ui: Ui) -> Child:
        game = self.panel.spec.rulebook.id
        buttons = [
            ui.button(own.label, partial(self._open_extra, game, own), id=own.id, cls="primary")
            for own in self._own(game)
        ]
        box = div("hk-box hk-stack", tag("h3", tr("For your group")), div("hk-more", buttons))
        return box if buttons else None

    def _learning(self, ui: Ui) -> Child:
        spec, game = self.panel.spec, self.panel.spec.rulebook.id
        if not spec.has("course"):
            return None
        chapters, passed = lessons_by_chapter(spec), passed_lessons(ui, spec)
        first, every = chapters[0], [id_ for chapter in chapters for id_ in chapter]
        begin = partial(self._ways.learn, first[0] if passed.issuperset(first) else None)
        has_played = any(kept.game == game for kept in self._kept.others(ui, None).values())
        way = [
            quick_start(len(passed.intersection(first)), len(first), begin),
            Step(
                "first-game", tr("Play a first game"),
                tr("Against bots, with a coach at your side."), has_played, self._ways.first_game,
            ),
        ]  # fmt: skip
        way += [
            Step(
                quiz.id, quiz.label, tr("See how well you know the rules."),
                _has_work(ui, game, quiz), partial(self._open_extra, game, quiz),
            )
            for quiz in self._extras_of(self.panel) if quiz.id == _QUIZ
        ]  # fmt: skip
        contents = ui.button(
            tr("All lessons"), partial(self._ways.learn, listing=True), id="lessons", emblem="book",
            cls="quiet",
        )  # fmt: skip
        progress = meter(tr("All lessons"), len(passed.intersection(every)), len(every))
        return div(
            "hk-box hk-stack",
            tag("h3", tr("Learn it")),
            steps(ui, way),
            div("hk-row spread", contents, progress),
        )

    def _playing(self, ui: Ui) -> Markup:
        panel = self.panel
        play = tr("Continue the saved game") if panel.opened else tr("Play")
        begin, teach = (partial(self._ways.begin, panel, teaching=flag) for flag in (False, True))
        leads = bool(panel.opened) or not panel.spec.has("course")
        actions = div(
            "hk-row hk-begin",
            ui.button(play, begin, id="play", emblem="play", cls="primary" * leads, focus=leads),
            ui.button(tr("Show it to a group"), teach, id="teach", emblem="eye"),
        )
        return panel.render(ui, actions)

    def _unfinished(self, ui: Ui, table: TablePage | None) -> Child:
        """All that this browser can go on with."""
        kept = self._kept.others(ui, table.session if table else None)
        latest = [key for key in kept if not kept[key].over][:_GAMES_IN_SIGHT] or list(kept)[:1]
        buttons = {
            key: self._kept.button(ui, key, summary, id=f"go-on {key}")
            for key, summary in kept.items()
        }
        offers = [*(buttons.pop(key) for key in latest), *self._unfinished_work(ui)]
        if table:
            back = partial(self._ways.show, table)
            offers.insert(0, ui.button(tr("Back to the game"), back, id="back", emblem="undo"))
        earlier = tag("summary", tr("Earlier games")), div("hk-row", buttons.values())
        return [
            [tag("h2", tr("Where you left off")), div("hk-row", offers)] if offers else None,
            tag("details", earlier) if buttons else None,
        ]

    def _unfinished_work(self, ui: Ui) -> Iterator[Markup]:
        for game, panel in self.panels.items():
            for extra in self._extras_of(panel):
                key = f"{game} {extra.id}"
                if _has_work(ui, game, extra):
                    title, of = tr("Go on: {page}", page=extra.label), panel.spec.rulebook.title
                    yield ui.button(
                        f"{title}. {of}", partial(self._open_extra, game, extra, at_once=True),
                        id=f"go-on {key}", emblem=renderer_of(panel.spec).emblem, cls="hk-kept",
                        content=span("", tag("b", title), of),
                    )  # fmt: skip

    def _extras_of(self, panel: StartPanel) -> list[Extra]:
        spec, edition = panel.spec, panel.edition

        def quiz() -> Page:
            rules = house_rules(panel.setup)
            players = len(panel.setup.players) if rules else None
            return QuizPage(spec, quiz_setups(spec.rulebook, players, rules, edition))

        def builder() -> Page:
            keys = {**blank(spec), "edition": changes(edition, spec.rulebook)}
            chosen = ChosenOptions(spec.rulebook, house_rules(panel.setup))
            players = read_players(keys["players"], spec.rulebook.player_counts)
            rules = house_rules(chosen.nearest(len(players), edition)[0])
            return Builder({**keys, "options": rules} if rules else keys)

        def companion() -> Page:
            return Companion(Notes(panel.setup))

        beside = [Extra(COMPANION, tr("Help at a real table"), companion)]
        extras = [
            *(beside if spec.has("companion_tasks") else ()),
            *self._designer(panel),
            *renderer_of(spec).extras(edition),
            Extra(BUILDER, tr("Build a position"), builder),
        ]
        return [*extras, Extra(_QUIZ, tr("Take a quiz"), quiz)] if spec.has("questions") else extras

    def _designer(self, panel: StartPanel) -> list[Extra]:
        if (workshop := renderer_of(panel.spec).workshop) is None:
            return []

        def make() -> Page:
            return Designer(workshop, panel.setup, self.use_design)

        return [Extra(DESIGNER, tr("Design cards and rules"), make, workshop.former_id)]

    def _more(self, ui: Ui) -> Child:
        spec, game = self.panel.spec, self.panel.spec.rulebook.id
        extras = (
            ui.button(extra.label, partial(self._open_extra, game, extra), id=extra.id)
            for extra in self._extras_of(self.panel)
            if extra.id != _QUIZ or not spec.has("course")
        )
        aid = spec.has("reference") and ui.button(
            tr("Print a player aid"), self._aid, id="aid", emblem="download"
        )
        saved = tr("The aid is among your downloads. Open it there, and print it from the browser.")
        return [
            div(
                "hk-more",
                self._uploads.button(ui, tr("Open a saved game"), id="open"),
                self._uploads.button(ui, tr("Use my own cards"), id="own-cards"),
                aid or None,
                extras,
            ),
            div(
                "hk-offer", note("good", "check", saved) if self._aid_saved else None, role="status"
            ),
        ]

    def _aid(self) -> Download:
        spec, self._aid_saved = self.panel.spec, True
        sheet = spec.reference.player_aid(self.panel.setup)
        page = printable([sheet], renderer_of(spec).emblem)
        return Download(f"{spec.rulebook.id}-player.html", page)

    def _open_extra(self, game: str, extra: Extra, *, at_once: bool = False) -> None:
        page = extra.make()
        if isinstance(page, PassesFilesOn):
            page.pass_on = self._ways.open_file
        if isinstance(page, Resumable):
            key = page.store_key if isinstance(page, QuizPage) else _store_key(game, extra)
            page = Resuming(page, key, at_once=at_once)
        self._ways.show(page, (game, extra.id))

    def open_by_id(self, id_: str) -> None:
        """One of the chosen game's further pages."""
        game = self.panel.spec.rulebook.id
        extras = {extra.id: extra for extra in (*self._extras_of(self.panel), *self._own(game))}
        extras |= {extra.former_id: extra for extra in extras.values() if extra.former_id}
        if id_ not in extras:
            raise UnknownAddress
        self._open_extra(game, extras[id_])

    def use_edition(self, edition: Edition) -> None:
        self.panel = self.panels[edition.game]
        self.panel.edition = edition
        self._ways.show(None)

    def use_design(self, setup: Setup) -> None:
        self.use_edition(setup.edition)
        self.panel.use(setup)
        self._design = setup

    def first_game(self) -> StartPanel:
        """One person among bots. Of all that was chosen, only own cards and a design count."""
        panel = StartPanel(self.panel.spec)
        panel.edition = self.panel.edition
        if self._has_house_rules():
            panel.use(self.panel.setup)
        return panel

    def _has_house_rules(self) -> bool:
        """Those of a design, that is. What is chosen in the start panel shows there."""
        rules = house_rules(self._design) if self._design else None
        return bool(rules) and rules == house_rules(self.panel.setup)

    def _has_own_cards(self) -> bool:
        return self.panel.edition != self.panel.spec.rulebook.edition

    def _remark(self, ui: Ui) -> Markup | None:
        usual = self.panel.spec.rulebook.edition
        if self.panel.opened:
            return note("accent", "upload", tr("The game is open. Check who plays each seat."))
        if self._has_house_rules():
            built_in = partial(self.use_design, read_setup(self.panel.spec.rulebook))
            reset = ui.button(tr("Use the standard game"), built_in, id="usual-cards", cls="quiet")
            words = tr("The next game is played with your design and its house rules.")
            return note("accent", "card", words, " ", reset)
        if not self._has_own_cards():
            return None
        use_usual = partial(self.use_edition, usual)
        reset = ui.button(tr("Use the standard cards"), use_usual, id="usual-cards", cls="quiet")
        return note(
            "accent", "card", tr("The next game is played with your own cards."), " ", reset
        )


def _position(ui: Ui, match: Match) -> Markup | None:
    """What an onlooker would see of a game that has been opened. An ending is not given away."""
    if match.step is None:
        return None
    renderer = renderer_of(spec_of(match))
    ui.stylesheets += [TABLE_STYLES, *renderer.stylesheets]
    return picture.board(renderer, match.view())


def _has_work(ui: Ui, game: str, extra: Extra) -> bool:
    return bool(unpack((ui.stored or {}).get(_store_key(game, extra), "")))


def _store_key(game: str, extra: Extra) -> str:
    return f"{game} {extra.former_id or extra.id}"
