"""What a teacher has put on a site: a title, editions, lessons and quizzes.

They are checked once, while the site is built. The browser then reads them from one folder.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.files.edition import changes, read_edition
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import ENGLISH, Language, languages
from huntkit.kernel.session.store import Store
from huntkit.kernel.teaching.course import Entry, file_entries
from huntkit.kernel.teaching.quiz import select
from huntkit.kernel.teaching.quiz_file import QuizFile, read_quiz
from huntkit.widgets.pages.home.page import Home
from huntkit.widgets.pages.quiz.page import QuizPage

FOLDER = "/contents"
"""Where the browser has them."""
_INDEX = "index.json"


class OwnCourse(NamedTuple):
    name: str
    files: list[Path]


@dataclass(frozen=True)
class Contents:
    """Editions, courses and quizzes are by game."""

    title: str = ""
    editions: Mapping[str, Edition] = field(default_factory=dict)
    courses: Mapping[str, OwnCourse] = field(default_factory=dict)
    quizzes: Mapping[str, QuizFile] = field(default_factory=dict)
    language: Language = ENGLISH
    """For a browser that runs no scripts, or asks for no language that the kit has."""

    def home(self, store: Store, game: str | None = None) -> Home:
        """The start page. Unless `game` is given, it opens on one that the teacher has added to."""
        game = game or next(iter([*self.courses, *self.quizzes, *self.editions, *GAMES]))
        courses = {id_: self._entries(id_) for id_ in self.courses}
        quizzes = {id_: partial(self._quiz, id_) for id_ in self.quizzes}
        home = Home(store, game, courses=courses, quizzes=quizzes, title=self.title)
        for id_ in [*self.editions, game]:
            home.use_edition(self.edition(id_))
        return home

    def edition(self, game: str) -> Edition:
        return self.editions.get(game, GAMES[game].rulebook.edition)

    def _entries(self, game: str) -> list[Entry]:
        (name, files), names = self.courses[game], self.edition(game).typed_names
        return file_entries(files, name, find_rulebook, names)

    def _quiz(self, game: str) -> QuizPage:
        return QuizPage(GAMES[game], selection=select(self.quizzes[game]))

    def packed(self) -> dict[str, bytes]:
        """The files of the folder that `unpacked` reads. They hold no path of this computer."""
        index = {
            "title": self.title,
            "language": self.language.code,
            "editions": {
                game: changes(edition, GAMES[game].rulebook)
                for game, edition in self.editions.items()
            },
            "courses": {
                game: [name, [file.name for file in files]]
                for game, (name, files) in self.courses.items()
            },
            "quizzes": {game: quiz.keys for game, quiz in self.quizzes.items()},
        }
        lessons = {
            f"{game}/{file.name}": file.read_bytes()
            for game, course in self.courses.items()
            for file in course.files
        }
        return {_INDEX: json.dumps(index).encode(), **lessons}

    @classmethod
    def unpacked(cls, folder: Path) -> "Contents":
        index = json.loads((folder / _INDEX).read_bytes())
        return cls(
            index["title"],
            {
                game: read_edition(keys, GAMES[game].rulebook)
                for game, keys in index["editions"].items()
            },
            {
                game: OwnCourse(name, [folder / game / file for file in files])
                for game, (name, files) in index["courses"].items()
            },
            {game: read_quiz(keys, find_rulebook) for game, keys in index["quizzes"].items()},
            languages()[index["language"]],
        )
