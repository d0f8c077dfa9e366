"""A course: chapters of lessons, each read from its file when it is first wanted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import View
from huntkit.kernel.files.disk import parse_toml, read_bytes
from huntkit.kernel.files.scenario import FindRulebook
from huntkit.kernel.teaching.lesson import Lesson, is_lesson, load_lesson, problems

STAGES = ("The plain case", "An obstacle", "A forbidden move", "A puzzle")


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

    def entries(self, find: FindRulebook) -> list[Entry]:
        return [
            Entry(title, stage, load_lesson(self.folder / f"{id_}.toml", find))
            for title, *stages in self.chapters
            for stage, ids in zip(STAGES, stages, strict=True)
            for id_ in ids
        ]


def own_entries(path: Path, find: FindRulebook) -> list[Entry]:
    """A teacher's lesson file, or those in a folder by name, each proved solvable."""
    files = [path]
    if path.is_dir():
        files = [file for file in sorted(path.glob("*.toml")) if _holds_a_lesson(file)]
    if not files:
        raise FileError(f"{path}: this folder holds no .toml file with a [lesson] table. Add one.")
    entries = [Entry(path.resolve().stem, "", load_lesson(file, find)) for file in files]
    for file, entry in zip(files, entries, strict=True):
        if faults := problems(entry.lesson):
            raise FileError(f"{file}: {' '.join(faults)}")
    return entries


def _holds_a_lesson(file: Path) -> bool:
    return is_lesson(parse_toml(read_bytes(file), str(file)))
