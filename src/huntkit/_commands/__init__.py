"""The command line. Each command is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from huntkit.kernel.core.errors import HuntkitError
from huntkit.kernel.core.fields import read_language
from huntkit.kernel.files.remarks import collecting_remarks
from huntkit.kernel.i18n import languages, listed, speaking, tr, tr_noop

COMMANDS = {
    "lab": tr_noop("open the notebooks in JupyterLab"),
    "app": tr_noop("serve the table and the lessons as a web page"),
    "site": tr_noop("build the kit as a static site, which needs no server"),
    "host": tr_noop("serve a class, with a seat on every phone"),
    "check": tr_noop("run scenario and lesson files, and say which hold"),
    "simulate": tr_noop("let bots play many games, and print the results"),
    "export": tr_noop("write a saved game as a replay, a picture or a history"),
    "aid": tr_noop("write a printable player aid or teacher's sheet"),
}
_PASS_FLAGS_ON = ("lab", "app")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A terminal may not have every player's letters.
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="huntkit", description=tr("Learn board games by playing.")
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=tr(summary), description=tr(summary), allow_abbrev=False
        )
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
            words_in = tr("the language to write in: {codes}", codes=listed(languages(), "or"))
            command.add_argument("--language", metavar="CODE", help=words_in)
    args, unknown = parser.parse_known_args(words)
    if unknown and args.command not in _PASS_FLAGS_ON:
        parser.error(tr("unrecognized arguments: {arguments}", arguments=" ".join(unknown)))
    args.passed_on = unknown

    def say(message: object) -> None:
        print(f"huntkit {args.command}: {message}", file=sys.stderr)

    try:
        language = None if args.language is None else read_language(args.language, "--language")
        with speaking(language), collecting_remarks(say):
            return int(args.run(args))
    except HuntkitError as error:
        say(error)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
