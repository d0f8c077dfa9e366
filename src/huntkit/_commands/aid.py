"""`huntkit aid GAME`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from huntkit._commands._flags import read_option_flags
from huntkit._editions import as_edition
from huntkit._outputs import check_not_an_input
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import write_text
from huntkit.kernel.games.registry import GAMES, find_game
from huntkit.kernel.i18n import listed, tr
from huntkit.widgets.exports.aid import printable
from huntkit.widgets.toolkit.renderer import renderer_of


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=listed(GAMES, "or"))
    add("--players", metavar="N", help=tr("how many sit at the table"))
    add(
        "--sheet",
        choices=("player", "teacher"),
        help=tr("only this one (default: both, a page each)"),
    )
    add("--option", action="append", default=[], metavar="KEY=VALUE", help=tr("a rule option"))
    add("--edition", metavar="FILE", help=tr("an edition file"))
    add(
        "-o",
        "--output",
        metavar="FILE",
        help=tr("the HTML file, or - to print it (default: GAME-aid.html)"),
    )


def run(args: Namespace) -> int:
    spec = find_game(args.game)
    setup = read_setup(
        spec.rulebook, args.players, read_option_flags(args.option), as_edition(args.edition)
    )
    makers = {"player": spec.reference.player_aid, "teacher": spec.reference.teachers_sheet}
    sheets = [make(setup) for name, make in makers.items() if args.sheet in (None, name)]
    page = printable(sheets, renderer_of(spec).emblem)
    path = args.output or f"{spec.rulebook.id}-{args.sheet or 'aid'}.html"
    if path == "-":
        sys.stdout.buffer.write(page.encode())
        return 0
    if Path(path).suffix.casefold() not in (".html", ".htm"):
        raise FileError(
            tr(
                "{path}: an aid is a web page. End the name in .html, and print it from a browser.",
                path=path,
            )
        )
    check_not_an_input(path, [args.edition])
    write_text(path, page)
    print(tr("Wrote {path}. Open it in a browser and print it.", path=path))
    return 0
