"""`huntkit simulate GAME`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from huntkit._commands import INTERRUPTED
from huntkit._commands._flags import read_option_flags, read_pairs
from huntkit._game import load
from huntkit._outputs import check_not_an_input, check_report_path, foreign_suffix
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.disk import check_writable, write_text
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import listed, tr


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "game",
        metavar="GAME",
        help=tr("{games}, or a .toml game to run out", games=listed(GAMES, "or")),
    )
    add("--games", default=1000, metavar="N", help=tr("how many to play (default: 1000)"))
    add("--players", metavar="N", help=tr("how many sit at the table"))
    add(
        "--bots", default="casual", help=tr("random, casual or expert; or as Ana=expert,Ben=random")
    )
    add("--seed", metavar="N", help=tr("the same seed gives the same study"))
    add("--workers", default=1, metavar="N", help=tr("how many processes share the games"))
    add("--option", action="append", default=[], metavar="KEY=VALUE", help=tr("a rule option"))
    add("--edition", metavar="FILE", help=tr("an edition file"))
    add(
        "--viewer", metavar="NAME", help=tr("whose knowledge to run out: a player, or 'everything'")
    )
    add("--full", action="store_true", help=tr("also print every character and every card"))
    add("--csv", metavar="FILE", help=tr("also write a row for each game"))
    add("--report", metavar="FILE", help=tr("also write a report with checked findings, as HTML"))
    add("--pace", metavar="SECONDS", help=tr("how long people take for a turn"))


def run(args: Namespace) -> int:
    from huntkit._studies import simulate  # Loading pandas would slow `--help` down.

    saved = args.game if args.game.casefold().endswith(".toml") else None
    if args.csv:
        _check_csv(args.csv, [saved, args.edition])
    if args.report:
        check_not_an_input(args.report, [saved, args.edition])
        check_report_path(args.report)
    game = load(saved) if saved else args.game
    study = simulate(
        game,
        args.games,
        players=args.players,
        bots=read_pairs(args.bots.split(","), "--bots") if "=" in args.bots else args.bots,
        seed=args.seed,
        viewer=EVERYTHING if args.viewer == "everything" else args.viewer,
        workers=args.workers,
        edition=args.edition,
        pace=args.pace,
        **read_option_flags(args.option),
    )
    print(study._text(full=args.full))
    print(tr("Seed: {seed}", seed=study.seed))
    if args.csv:
        write_text(args.csv, _csv(study.games))
    if args.report:
        findings = study.findings(check=not study.interrupted, workers=args.workers)
        write_text(args.report, study._report(findings))
    return INTERRUPTED if study.interrupted else 0


def _check_csv(path: str, inputs: list[str | None]) -> None:
    check_not_an_input(path, inputs)
    if suffix := foreign_suffix(path, [".csv"]):
        raise FileError(
            tr(
                "{path}: the rows are no {suffix} file. End the name in .csv.",
                path=path,
                suffix=suffix,
            )
        )
    check_writable(path)


def _csv(games: Any) -> str:
    """With a byte-order mark, by which spreadsheets know UTF-8.

    The brackets round the winners keep a spreadsheet from reading a name as a formula.
    """
    winners = [f"[{', '.join(names)}]" for names in games["winners"]]
    return "\ufeff" + str(games.assign(winners=winners).to_csv(lineterminator="\r\n"))
