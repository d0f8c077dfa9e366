"""`huntkit simulate GAME`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from huntkit._commands import INTERRUPTED
from huntkit._commands._flags import read_option_flags, read_pairs
from huntkit._game import load
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.disk import write_text
from huntkit.kernel.games.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{' or '.join(GAMES)}, or a .toml game to run out")
    add("--games", default=1000, metavar="N", help="how many to play (default: 1000)")
    add("--players", metavar="N", help="how many sit at the table")
    add("--bots", default="casual", help="random, casual or expert; or as Ana=expert,Ben=random")
    add("--seed", metavar="N", help="the same seed gives the same study")
    add("--workers", default=1, metavar="N", help="how many processes share the games")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="a rule option")
    add("--edition", metavar="FILE", help="an edition file")
    add("--viewer", metavar="NAME", help="whose knowledge to run out: a player, or 'everything'")
    add("--full", action="store_true", help="also print every character and every card")
    add("--csv", metavar="FILE", help="also write a row for each game")


def run(args: Namespace) -> int:
    from huntkit._studies import simulate  # Loading pandas would slow `--help` down.

    if args.csv and not Path(args.csv).parent.is_dir():
        raise FileError(f"{args.csv}: there is no such folder. Make it, or choose another.")
    game = load(args.game) if args.game.casefold().endswith(".toml") else args.game
    study = simulate(
        game,
        args.games,
        players=args.players,
        bots=read_pairs(args.bots.split(","), "--bots") if "=" in args.bots else args.bots,
        seed=args.seed,
        viewer=EVERYTHING if args.viewer == "everything" else args.viewer,
        workers=args.workers,
        edition=args.edition,
        **read_option_flags(args.option),
    )
    print(study._text(full=args.full))
    print(f"Seed: {study.seed}")
    if args.csv:
        write_text(args.csv, _csv(study.games))
    return INTERRUPTED if study.interrupted else 0


def _csv(games: Any) -> str:
    """The brackets round the winners keep a spreadsheet from reading a name as a formula."""
    winners = [f"[{', '.join(names)}]" for names in games["winners"]]
    return str(games.assign(winners=winners).to_csv(lineterminator="\n"))
