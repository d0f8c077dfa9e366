"""`huntkit check FILE...`, where a folder stands for the files in it."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import PurePath

from huntkit._editions import edition_from
from huntkit.kernel.core.errors import FileError, IllegalMove
from huntkit.kernel.files.disk import located, naming, read_bytes
from huntkit.kernel.files.edition import SUFFIXES, is_sheet
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.kind import is_edition
from huntkit.kernel.files.notes import is_notes
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import find_rulebook, notes_from
from huntkit.kernel.i18n import listed, tr
from huntkit.kernel.teaching.lesson import is_lesson, problems, read_lesson
from huntkit.kernel.teaching.quiz_file import holds_a_quiz, parse_quiz, quiz_problems

HOLDS, FAILS, UNREADABLE = 0, 1, 2


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help=tr("a scenario, saved game, lesson, quiz or edition, or a folder of them"),
    )
    parser.epilog = tr(
        "Exits with 0 when all hold, 1 when a move is illegal or an expectation "
        "fails, and 2 when a file cannot be read or its position is refused."
    )


def run(args: Namespace) -> int:
    return max([_check_folder(path) if _is_folder(path) else _check(path) for path in args.files])


def _is_folder(path: str) -> bool:
    return bool(path) and os.path.isdir(located(path))  # noqa: PTH112 - Path's own raises for a long name


def _check_folder(folder: str) -> int:
    codes = [_check(path) for path in _files_in(folder)]
    if not codes:
        fault = tr(
            "{path}: this folder holds no file that ends in {suffixes}.",
            path=folder,
            suffixes=listed(SUFFIXES, "or"),
        )
        _say(tr("ERROR {error}", error=fault))
    return max(codes, default=UNREADABLE)


def _files_in(folder: str) -> list[str]:
    """At any depth, without hidden files and Excel's locks. An unreadable folder is listed too."""
    found: list[str] = []
    errors: list[OSError] = []
    for parent, folders, names in os.walk(located(folder), onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [
            str(PurePath(parent, name))
            for name in names
            if name.lower().endswith(SUFFIXES) and not name.startswith((".", "~$"))
        ]
    return sorted(found + [error.filename for error in errors])


def _check(path: str) -> int:
    try:
        with naming(path):
            faults = _faults(read_bytes(path), path)
    except IllegalMove as error:
        faults = [str(error)]
    except FileError as error:
        _say(tr("ERROR {error}", error=error))
        return UNREADABLE
    if faults:
        _say(tr("FAIL  {path}: {faults}", path=path, faults=" ".join(faults)))
        return FAILS
    _say(tr("ok    {path}", path=path))
    return HOLDS


def _faults(content: bytes, path: str) -> list[str]:
    if holds_a_quiz(content, path):
        return quiz_problems(parse_quiz(content, path, find_rulebook))
    if is_sheet(content, path) or is_edition(data := parse_toml(content, path), find_rulebook):
        edition_from(content, path)
        return []
    if is_notes(data):
        notes_from(data)
        return []
    if is_lesson(data):
        return problems(read_lesson(data, find_rulebook, PurePath(path).stem))
    scenario = read_scenario(data, find_rulebook)
    return failures(scenario.play(), scenario.expect)


def _say(text: str) -> None:
    """One line, whatever the file held."""
    print("".join(c if c.isprintable() else ascii(c)[1:-1] for c in text))
