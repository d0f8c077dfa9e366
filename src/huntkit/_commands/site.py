"""`huntkit site [-o FOLDER]`"""

import shutil
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from huntkit._commands._flags import read_port
from huntkit._commands.lab import LOOPBACK
from huntkit._editions import load_edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.files.disk import cause_of, located
from huntkit.kernel.games.registry import find_rulebook
from huntkit.kernel.i18n import current_language, tr
from huntkit.kernel.teaching.course import lesson_files, own_entries
from huntkit.kernel.teaching.quiz_file import load_quiz
from huntkit.widgets.hosts.browser import build
from huntkit.widgets.hosts.browser.contents import Contents, OwnCourse
from huntkit.widgets.hosts.browser.folder import write_site
from huntkit.widgets.hosts.browser.packages import PLOTLY, PYODIDE, fetch
from huntkit.widgets.hosts.browser.sources import Files

T = TypeVar("T")

USUAL_PORT = 8867
"""A browser keeps games and progress for one port, so it is the same each time."""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        metavar="FOLDER",
        help=tr("write the site to this folder (default: serve it on this computer)"),
    )
    add("--title", default="", metavar="TEXT", help=tr("the name of your site"))
    add(
        "--edition",
        action="append",
        default=[],
        metavar="FILE",
        help=tr("an edition file; one for each game"),
    )
    add(
        "--lessons",
        action="append",
        default=[],
        metavar="PATH",
        help=tr("a lesson file or a folder of them; one for each game"),
    )
    add(
        "--quiz",
        action="append",
        default=[],
        metavar="FILE",
        help=tr("a quiz file; one for each game"),
    )
    add("--packages", metavar="FOLDER", help=tr("take the npm packages from here, without npm"))
    add("--port", metavar="N", help=tr("the port to listen on"))
    add("--no-browser", action="store_true", help=tr("do not open the site in a browser"))


def run(args: Namespace) -> int:
    if args.output is not None and args.port is not None:
        raise SetupError(tr("--port: with -o the site is only written. Leave out one of the two."))
    if args.output == "":
        raise SetupError(tr("-o: the folder's name is empty. Give one, such as 'site'."))
    contents = read_contents(args)
    if args.output is None:
        return _serve(contents, args)
    write_site(located(args.output), _build(contents, args.packages))
    print(tr("Wrote the site to {path}. Any static host can serve it.", path=args.output))
    return 0


def read_contents(args: Namespace) -> Contents:
    editions = [load_edition(path) for path in args.edition]
    courses = [_read_course(located(path)) for path in args.lessons]
    quizzes = [load_quiz(path, find_rulebook) for path in args.quiz]
    return Contents(
        " ".join(args.title.split()),
        _by_game("--edition", [(edition.game, edition) for edition in editions]),
        _by_game("--lessons", courses),
        _by_game("--quiz", [(quiz.game, quiz) for quiz in quizzes]),
        current_language(),
    )


def _read_course(path: Path) -> tuple[str, OwnCourse]:
    first, *_ = own_entries(path, find_rulebook, None)
    return first.lesson.game, OwnCourse(first.chapter, lesson_files(path))


def _by_game(flag: str, found: list[tuple[str, T]]) -> dict[str, T]:
    for game, count in Counter(game for game, _ in found).items():
        if count > 1:
            raise SetupError(
                tr(
                    "{flag}: it is given more than once for {game}. Give one for each game.",
                    flag=flag,
                    game=find_rulebook(game).title,
                )
            )
    return dict(found)


def _build(contents: Contents, packages: str | None) -> Files:
    folder = None if packages is None else located(packages)
    print(tr("Building the site. This can take a minute."), flush=True)
    pyodide, plotly = fetch(PYODIDE, folder), fetch(PLOTLY, folder)
    if not (node := shutil.which("node")):
        slower = tr(
            "Node.js was not found. The site will work, but it starts much faster if you build it "
            "with Node.js installed."
        )
        print(slower, file=sys.stderr)
    return build.site(contents, build.runtime(pyodide, node), plotly)


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object, **__: object) -> None:
        pass


def _serve(contents: Contents, args: Namespace) -> int:
    port = USUAL_PORT if args.port is None else read_port(args.port)
    with TemporaryDirectory() as folder, _listen(port, folder) as server:
        write_site(Path(folder), _build(contents, args.packages))
        url = f"http://{LOOPBACK}:{port}/"
        print(tr("The site is at {url} until you press Ctrl+C.", url=url), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(port: int, folder: str) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(_QuietHandler, directory=folder))
    except OSError as error:
        raise SetupError(
            tr(
                "--port: cannot listen on port {port}: {cause}. Choose another.",
                port=port,
                cause=cause_of(error),
            )
        ) from None
