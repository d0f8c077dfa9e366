"""`huntkit lab [--folder FOLDER] [--language CODE] [flags for JupyterLab]`"""

import hashlib
import json
import os
import shlex
import sysconfig
from argparse import ArgumentParser, Namespace
from pathlib import Path

from huntkit import notebooks
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.files.disk import cause_of, read_bytes, write_text
from huntkit.kernel.i18n import current_language, hand_language_down, tr

COURSE = Path(notebooks.__file__).parent
LOOPBACK = "127.0.0.1"
START_PAGE = "start.ipynb"
RECORD = ".huntkit-copies.json"
"""In the user's folder: the digest of each notebook as it was when copied there."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("huntkit-notebooks"),
        help=tr(
            "where your copies of the notebooks are kept (default: {folder})", folder="%(default)s"
        ),
    )
    parser.epilog = tr("Other flags go to JupyterLab, such as --port=9000 and --no-browser.")


def run(args: Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = args.folder.expanduser().resolve()
    kept = copy_course(COURSE, folder)
    print(tr("Your notebooks are in {folder}", folder=folder), flush=True)
    for name in kept:
        print(
            tr("Kept your own {name}. Rename or delete it to get the kit's newer one.", name=name),
            flush=True,
        )
    flags = lab_flags(folder, args.passed_on)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in flags:
        print(
            tr("You are root, as is usual in a container, so the notebooks run as root."),
            flush=True,
        )
        flags.insert(0, "--allow-root")
    # With this, a terminal finds `huntkit` even if its environment was never activated.
    programs = [sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)]
    os.environ["PATH"] = os.pathsep.join(programs)
    hand_language_down()
    LabApp.launch_instance(flags)  # type: ignore[no-untyped-call]
    return 0


def start_page() -> str:
    """The start notebook in the reader's language, where the kit has it."""
    translated = START_PAGE.replace(".", f".{current_language().code}.")
    return translated if (COURSE / translated).exists() else START_PAGE


def lab_flags(folder: Path, passed_on: list[str]) -> list[str]:
    """The user's flags, and ours for whatever they did not set."""
    ours = {
        ("--ip", "--ServerApp.ip"): LOOPBACK,
        ("--notebook-dir", "--ServerApp.root_dir"): folder,
        ("--LabApp.default_url",): f"/lab/tree/{start_page()}",
        ("--ServerApp.contents_manager_class",): "huntkit._commands.contents.NotebookContents",
    }
    if os.name != "nt":
        # Jupyter may otherwise start a login shell, which sets PATH anew.
        shell = shlex.quote(os.environ.get("SHELL") or "sh")
        ours["--ServerApp.terminado_settings",] = f"shell_command={shell}"
    given = {flag.partition("=")[0] for flag in passed_on}
    missing = [f"{names[0]}={value}" for names, value in ours.items() if given.isdisjoint(names)]
    return [*missing, *passed_on]


def copy_course(course: Path, folder: Path) -> list[str]:
    """Bring the folder up to date. Returns the changed notebooks that missed an update."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(
            tr(
                "{folder}: cannot be made a folder: {cause}. Choose another with --folder.",
                folder=folder,
                cause=cause_of(error),
            )
        ) from None
    copied = _read_record(folder / RECORD)
    kept = []
    for original in sorted(course.glob("*.ipynb")):
        content, copy = read_bytes(original), folder / original.name
        shipped, as_copied = _digest(content), copied.get(copy.name)
        found = _digest(read_bytes(copy)) if copy.exists() else None
        if found in (None, as_copied, shipped):
            if found != shipped:
                write_text(copy, content.decode())
            copied[copy.name] = shipped
        elif as_copied != shipped:
            kept.append(copy.name)
    write_text(folder / RECORD, json.dumps(copied, indent=1))
    return kept


def _read_record(path: Path) -> dict[str, str]:
    """A lost or damaged record is an empty one: every notebook that differs is then kept."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
