"""A course: one lesson at a time, the list of them all, and progress that the browser keeps."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup

from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.kernel.teaching.attempt import Standing
from huntkit.kernel.teaching.course import Entry
from huntkit.widgets.pages.lesson.page import LessonPage
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.address import Address, UnknownAddress
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.storage import Stored

STYLES = Path(__file__).with_name("course.css")


def lessons_by_chapter(spec: GameSpec) -> list[list[str]]:
    """The ids of the kit's own lessons, without reading their files."""
    return [list(chain(*stages)) for _, *stages in spec.course.chapters]


def passed_lessons(ui: Ui, spec: GameSpec) -> set[str]:
    """Those of the kit's own course that this browser has passed."""
    return _read_ids((ui.stored or {}).get(_key(spec), ""))


def meter(label: str, passed: int, count: int) -> Markup:
    progress = tag("progress", value=passed, max=count, aria_label=label)
    words = tr("{number} of {count}", number=passed, count=count)
    return span("hk-row hk-soft", progress, words)


def _key(spec: GameSpec, name: str = "") -> str:
    return f"lessons {spec.rulebook.id} {name}".strip()


def _read_ids(kept: str) -> set[str]:
    return set(map(unquote, kept.split()))


class LearnPage(Page):
    """The kit's own course unless `entries` are given, whose progress is then kept under `name`.

    It opens at `lesson`, or else at the first lesson that is not passed yet. The first
    chapter ends with the offer of `first_game`.
    """

    def __init__(
        self,
        spec: GameSpec,
        entries: Sequence[Entry] | None = None,
        *,
        name: str = "",
        lesson: str | None = None,
        first_game: Callable[[], object] | None = None,
    ) -> None:
        self._first_game = first_game
        self._spec = spec
        self._entries = entries or list(spec.course.entries(lambda _: spec.rulebook))
        self._progress_kept = Stored(_key(spec, name))
        self.passed: set[str] = set()
        self._open(0 if lesson is None else self._find(lesson))
        self._may_resume = lesson is None

    def _find(self, lesson: str) -> int:
        """By its id, or by its title in any language."""
        ids = [entry.id for entry in self._entries]
        if lesson not in ids:
            lesson = Vocabulary(tr_noop("lesson"), ids, self._titles).read(lesson, "lesson")
        return ids.index(lesson)

    def _titles(self) -> dict[str, str]:
        return {entry.id: entry.lesson.title for entry in self._entries}

    def _open(self, index: int) -> None:
        self._index, self.is_listing, self._may_resume = index, False, False
        self.current = LessonPage(self._spec, self._entries[index], self._onward)

    def subject(self) -> Setup:
        return self.current.lesson.setup

    def still(self) -> str:
        return self.current.still()

    def address(self) -> Address:
        return () if self.is_listing else (self.current.lesson.id,)

    def visit(self, address: Address, ui: Ui) -> None:
        """A lesson that is open already stays where the learner has got to."""
        self.is_listing = True
        if not address:
            return
        ids = [(entry.id,) for entry in self._entries]
        if address not in ids:
            raise UnknownAddress
        if ids.index(address) != self._index:
            self._open(ids.index(address))
        self.is_listing = self._may_resume = False

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        self._keep_progress(ui)
        return div(
            "hk-stack hk-learn",
            self._contents(ui) if self.is_listing else [self._bar(ui), self.current.render(ui)],
        )

    def _keep_progress(self, ui: Ui) -> None:
        if (kept := self._progress_kept.news(ui)) is not None:
            self._recall(_read_ids(kept))
        if self.current.attempt.standing is Standing.PASSED:
            self.passed.add(self.current.lesson.id)
        self._progress_kept.keep(ui, " ".join(sorted(map(quote, self.passed))))

    def _recall(self, passed: set[str]) -> None:
        self.passed |= passed
        to_do = [index for index in range(len(self._entries)) if not self._is_passed(index)]
        if self._may_resume and not self.current.attempt.has_moved and to_do and to_do[0]:
            was_listing = self.is_listing
            self._open(to_do[0])
            self.is_listing = was_listing
        self._may_resume = False

    def _forget(self) -> None:
        self.passed.clear()
        self._open(0)

    def _is_passed(self, index: int) -> bool:
        return self._entries[index].id in self.passed

    def _chapters(self) -> dict[str, list[int]]:
        by_chapter = groupby(range(len(self._entries)), lambda index: self._entries[index].chapter)
        return {title: list(indices) for title, indices in by_chapter}

    def _bar(self, ui: Ui) -> Markup:
        entry = self._entries[self._index]
        chapter = self._chapters()[entry.chapter]
        place = tr(
            "{chapter}: {number} of {count}",
            chapter=entry.chapter,
            number=chapter.index(self._index) + 1,
            count=len(chapter),
        )
        steps = (self._step(ui, index, number) for number, index in enumerate(chapter, 1))
        show = partial(setattr, self, "is_listing", True)
        contents = ui.button(
            tr("All lessons"), show, id="all-lessons", emblem="book", cls="quiet hk-place",
            content=span("", place),
        )  # fmt: skip
        return bar(
            ui,
            contents,
            span("hk-tag", entry.stage) if entry.stage else None,
            div("hk-steps", steps, role="group", aria_label=tr("This chapter's lessons")),
        )

    def _step(self, ui: Ui, index: int, number: int) -> Markup:
        passed = self._is_passed(index)
        title = self._entries[index].lesson.title
        return ui.button(
            tr("Lesson {number}: {title}, passed", number=number, title=title)
            if passed
            else tr("Lesson {number}: {title}", number=number, title=title),
            partial(self._open, index),
            content=icon("check") if passed else number,
            cls="passed" if passed else "",
            id=f"lesson {self._entries[index].id}",
            pressed=index == self._index,
        )

    def _onward(self, ui: Ui) -> Child:
        following = self._index + 1
        if following == len(self._entries):
            label, go = tr("See your progress"), partial(setattr, self, "is_listing", True)
        else:
            chapter = self._entries[following].chapter
            stays = chapter == self._entries[self._index].chapter
            label = tr("Next lesson") if stays else tr("Next chapter: {chapter}", chapter=chapter)
            go = partial(self._open, following)
        ends_quick_start = self._index == next(iter(self._chapters().values()))[-1]
        play = self._first_game if ends_quick_start else None
        onward = ui.button(
            label, go, emblem="next", cls="" if play else "primary", id="next-lesson", once=True,
            focus=not play,
        )  # fmt: skip
        if play is None:
            return onward
        first_game = ui.button(
            tr("Play a first game"), play, emblem="play", cls="primary", id="first-game",
            once=True, focus=True,
        )  # fmt: skip
        return [first_game, onward]

    def _contents(self, ui: Ui) -> Child:
        back = partial(setattr, self, "is_listing", False)
        head = div(
            "hk-row spread",
            tag("h2", self._spec.rulebook.title),
            self._progress(tr("All lessons"), range(len(self._entries))),
            ui.button(
                tr("Back to the lesson"), back, id="back-to-lesson", emblem="back", focus=True
            ),
        )
        chapters = (
            tag(
                "section",
                div("hk-row spread", tag("h3", title), self._progress(title, indices)),
                tag("ol", (tag("li", self._listed(ui, index)) for index in indices)),
                cls="hk-box hk-stack",
            )
            for title, indices in self._chapters().items()
        )
        return [bar(ui), head, div("hk-chapters", chapters), self._afresh(ui)]

    def _afresh(self, ui: Ui) -> Child:
        forget = ui.button(
            tr("Yes, forget my progress"), self._forget, id="forget-progress", emblem="cross"
        )
        return tag("details", tag("summary", tr("Start afresh")), forget) if self.passed else None

    def _progress(self, label: str, indices: Sequence[int]) -> Markup:
        return meter(label, sum(map(self._is_passed, indices)), len(indices))

    def _listed(self, ui: Ui, index: int) -> Markup:
        stage, lesson = self._entries[index].stage, self._entries[index].lesson
        passed = self._is_passed(index)
        mark = span("hk-tick", icon("check") if passed else None)
        return ui.button(
            tr("{title}, passed", title=lesson.title) if passed else lesson.title,
            partial(self._open, index),
            content=[mark, span("", lesson.title), span("hk-soft", stage)],
            cls="quiet passed" if passed else "quiet",
            id=f"lesson {lesson.id}",
        )
