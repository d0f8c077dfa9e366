"""A course: chapters of lessons, each in a file of its own."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import View
from huntkit.kernel.files.disk import read_bytes
from huntkit.kernel.files.edition import FindRulebook
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.i18n import cached_per_language, tr, tr_noop
from huntkit.kernel.teaching.lesson import Lesson, is_lesson, load_lesson, parse_lesson, problems

STAGES = (tr_noop("Basics"), tr_noop("Obstacle"), tr_noop("Forbidden move"), tr_noop("Puzzle"))


class Chapter(NamedTuple):
    """The ids of a chapter and of its lessons at each of the `STAGES`."""

    id: str
    plain: tuple[str, ...]
    obstacles: tuple[str, ...]
    forbidden: tuple[str, ...]
    puzzles: tuple[str, ...]


class Entry:
    """A lesson in its place, in the language of whoever is reading.

    It is read when a language first needs it, so that a course opens quickly.
    """

    def __init__(
        self, id_: str, read: Callable[[], Lesson], chapter: Callable[[], str], stage: str = ""
    ) -> None:
        self.id = id_
        self._read, self._chapter, self._stage = read, chapter, stage

    @cached_per_language
    def lesson(self) -> Lesson:
        return self._read()

    @cached_per_language
    def chapter(self) -> str:
        return self._chapter()

    @property
    def stage(self) -> str:
        return tr(self._stage)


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
        def read(id_: str) -> Lesson:
            return load_lesson(self.folder / f"{id_}.toml", find, names, self.words["lessons"][id_])

        narrator = read(self.chapters[0].plain[0]).setup.narrator

        def title(chapter: str) -> str:
            return narrator.fill(self.words["chapters"][chapter])

        for chapter, *stages in self.chapters:
            for stage, ids in zip(STAGES, stages, strict=True):
                for id_ in (id_ for id_ in ids if only is None or id_ in only):
                    yield Entry(id_, partial(read, id_), partial(title, chapter), stage)


def own_entries(path: Path, find: FindRulebook, names: Mapping[str, str] | None) -> list[Entry]:
    """A teacher's lesson file, or those in a folder by name, each proved solvable."""
    files = lesson_files(path)
    if not files:
        raise FileError(
            tr("{path}: this folder holds no .toml file with a [lesson] table. Add one.", path=path)
        )
    entries = file_entries(files, path.resolve().stem, find, names)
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


def file_entries(
    files: Iterable[Path], chapter: str, find: FindRulebook, names: Mapping[str, str] | None
) -> list[Entry]:
    """They keep the files' bytes, so a lesson is the same in each language if its file changes."""
    return [
        Entry(f.stem, partial(parse_lesson, read_bytes(f), f, find, names), lambda: chapter)
        for f in files
    ]


def lesson_files(path: Path) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 - Path's own raises for a name that is too long
        return [path]
    return [file for file in sorted(path.glob("*.toml")) if _holds_a_lesson(file)]


def _holds_a_lesson(file: Path) -> bool:
    return is_lesson(parse_toml(read_bytes(file), str(file)))
