"""`huntkit check FILE...`"""

from argparse import ArgumentParser, Namespace

from huntkit._boxes import find_rulebook
from huntkit.kernel.core.errors import FileError, IllegalMove, SetupError
from huntkit.kernel.files.disk import read_bytes
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.scenario import parse_scenario

HOLDS, FAILS, UNREADABLE = 0, 1, 2


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(args: Namespace) -> int:
    return max([_check(path) for path in args.files])


def _check(path: str) -> int:
    try:
        scenario = parse_scenario(read_bytes(path), path, find_rulebook)
        problems = failures(scenario.play(), scenario.expect)
    except IllegalMove as error:
        problems = [str(error)]
    except (FileError, SetupError) as error:
        print(f"ERROR {error}" if isinstance(error, FileError) else f"ERROR {path}: {error}")
        return UNREADABLE
    print(f"FAIL  {path}: {' '.join(problems)}" if problems else f"ok    {path}")
    return FAILS if problems else HOLDS
