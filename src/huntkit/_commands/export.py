"""`huntkit export GAME.toml -o replay.html [--viewer Ana]`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from huntkit._game import load
from huntkit._outputs import check_not_an_input
from huntkit._table import export
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.i18n import tr


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME.toml", help=tr("a saved game or another scenario file")
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        help=tr("a .html replay, a .svg picture or a .csv history (default: GAME.html)"),
    )
    seen = parser.add_mutually_exclusive_group()
    seen.add_argument("--viewer", metavar="NAME", help=tr("show this player's secrets too"))
    seen.add_argument(
        "--everything",
        dest="viewer",
        action="store_const",
        const=EVERYTHING,
        help=tr("show all secrets"),
    )


def run(args: Namespace) -> int:
    game = load(args.game)
    output = args.output or Path(args.game).with_suffix(".html")
    check_not_an_input(output, [args.game])
    export(game, output, viewer=args.viewer)
    print(tr("Wrote {path}", path=output))
    return 0
