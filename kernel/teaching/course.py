"""A course: chapters of lessons, each in a file of its own."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import View
from huntkit.kernel.files.disk import read_bytes
from huntkit.kernel.files.edition import FindRulebook
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.teaching.lesson import Lesson, is_lesson, load_lesson, problems

STAGES = ("Basics", "Obstacle", "Forbidden move", "Puzzle")


class Chapter(NamedTuple):
    """A title, and the ids of the lessons at each of the `STAGES`."""

    title: str
    plain: tuple[str, ...]
    obstacles: tuple[str, ...]
    forbidden: tuple[str, ...]
    puzzles: tuple[str, ...]


class Entry(NamedTuple):
    """A lesson in its place."""

    chapter: str
    stage: str
    lesson: Lesson


@dataclass(frozen=True)
class Course:
    """What the kit teaches of one game. Its first chapter is the quick start."""

    folder: Path
    chapters: tuple[Chapter, ...]
    at_stake: Callable[[View[Any]], Iterable[str]]
    """The rules that a viewer should know now, before any event cites them. The coach asks."""

    def entries(
        self, find: FindRulebook, names: Mapping[str, str] | None = None
    ) -> Iterator[Entry]:
        for title, *stages in self.chapters:
            for stage, ids in zip(STAGES, stages, strict=True):
                for id_ in ids:
                    lesson = load_lesson(self.folder / f"{id_}.toml", find, names)
                    yield Entry(lesson.setup.narrator.fill(title), stage, lesson)


def own_entries(path: Path, find: FindRulebook, names: Mapping[str, str] | None) -> list[Entry]:
    """A teacher's lesson file, or those in a folder by name, each proved solvable."""
    files = [path]
    if os.path.isdir(path):  # noqa: PTH112 - Path's own raises for a name that is too long
        files = [file for file in sorted(path.glob("*.toml")) if _holds_a_lesson(file)]
    if not files:
        raise FileError(f"{path}: this folder holds no .toml file with a [lesson] table. Add one.")
    lessons = [load_lesson(file, find, names) for file in files]
    entries = [Entry(path.resolve().stem, "", lesson) for lesson in lessons]
    for file, entry in zip(files, entries, strict=True):
        if entry.lesson.game != entries[0].lesson.game:
            raise FileError(f"{file}: {files[0].name} is for another game. Give each a folder.")
        if faults := problems(entry.lesson):
            raise FileError(f"{file}: {' '.join(faults)}")
    return entries


def _holds_a_lesson(file: Path) -> bool:
    return is_lesson(parse_toml(read_bytes(file), str(file)))
