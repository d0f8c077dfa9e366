"""A course: chapters of lessons, each in a file of its own."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import View
from huntkit.kernel.files.disk import read_bytes
from huntkit.kernel.files.edition import FindRulebook
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import current_language, speaking, tr, tr_noop
from huntkit.kernel.teaching.lesson import Lesson, is_lesson, load_lesson, problems

STAGES = (tr_noop("Basics"), tr_noop("Obstacle"), tr_noop("Forbidden move"), tr_noop("Puzzle"))


class Chapter(NamedTuple):
    """The ids of a chapter and of its lessons at each of the `STAGES`."""

    id: str
    plain: tuple[str, ...]
    obstacles: tuple[str, ...]
    forbidden: tuple[str, ...]
    puzzles: tuple[str, ...]


class Unread(NamedTuple):
    """A lesson whose file is read when it is first needed, so that a course opens quickly."""

    id: str
    read: Callable[[], Lesson]


class Entry:
    """A lesson in its place."""

    def __init__(self, chapter: str, stage: str, lesson: Lesson | Unread) -> None:
        self.chapter, self.stage, self.id = chapter, stage, lesson.id
        self._lesson = lesson

    @cached_property
    def lesson(self) -> Lesson:
        return self._lesson.read() if isinstance(self._lesson, Unread) else self._lesson


@dataclass(frozen=True)
class Course:
    """What the kit teaches of one game. Its first chapter is the quick start."""

    folder: Path
    """It holds each lesson's position and solution."""
    words: Catalogue
    """The titles under `[chapters]`, and each lesson's words under `[lessons.ID]`."""
    chapters: tuple[Chapter, ...]
    at_stake: Callable[[View[Any]], Iterable[str]]
    """The rules that a viewer should know now, before any event cites them. The coach asks."""

    def entries(
        self,
        find: FindRulebook,
        names: Mapping[str, str] | None = None,
        only: Container[str] | None = None,
    ) -> Iterator[Entry]:
        language = current_language()

        def read(id_: str) -> Lesson:
            with speaking(language):
                words = self.words["lessons"][id_]
                return load_lesson(self.folder / f"{id_}.toml", find, names, words)

        narrator = read(self.chapters[0].plain[0]).setup.narrator
        for chapter, *stages in self.chapters:
            title = narrator.fill(self.words["chapters"][chapter])
            for stage, ids in zip(STAGES, stages, strict=True):
                for id_ in (id_ for id_ in ids if only is None or id_ in only):
                    yield Entry(title, tr(stage), Unread(id_, partial(read, id_)))


def own_entries(path: Path, find: FindRulebook, names: Mapping[str, str] | None) -> list[Entry]:
    """A teacher's lesson file, or those in a folder by name, each proved solvable."""
    files = lesson_files(path)
    if not files:
        raise FileError(
            tr("{path}: this folder holds no .toml file with a [lesson] table. Add one.", path=path)
        )
    lessons = [load_lesson(file, find, names) for file in files]
    entries = [Entry(path.resolve().stem, "", lesson) for lesson in lessons]
    for file, entry in zip(files, entries, strict=True):
        if entry.lesson.game != entries[0].lesson.game:
            raise FileError(
                tr(
                    "{file}: {first} is for another game. Give each a folder.",
                    file=file,
                    first=files[0].name,
                )
            )
        if faults := problems(entry.lesson):
            raise FileError(f"{file}: {' '.join(faults)}")
    return entries


def lesson_files(path: Path) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 - Path's own raises for a name that is too long
        return [path]
    return [file for file in sorted(path.glob("*.toml")) if _holds_a_lesson(file)]


def _holds_a_lesson(file: Path) -> bool:
    return is_lesson(parse_toml(read_bytes(file), str(file)))
