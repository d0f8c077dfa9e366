"""Install the kit into .venv, then open it or test it. Needs nothing but Python 3.11 or later.

    python3 scripts/bootstrap.py lab     open the start page (any huntkit command will do)
    python3 scripts/bootstrap.py site    build the static site, and serve it on this computer
    python3 scripts/bootstrap.py host    serve a class; add --lan to let phones in
    python3 scripts/bootstrap.py test    run the tests
    python3 scripts/bootstrap.py lint    run ruff, mypy and import-linter
    python3 scripts/bootstrap.py tools   only install what those two need

Further arguments go to the command or to pytest. Only the first run needs the network.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PINS = Path(".ci", "constraints.txt")
OLDEST_PYTHON = (3, 11)
WITH_TOOLS = ".[test,lint]"
PYTEST = ["python", "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
BY_FILE = ["--dist=loadfile", "--no-loadscope-reorder"]
"""A file's tests share servers and games, so one worker runs them all. The slow files lead."""
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"], ["lint-imports"]]


def main(words):
    if not words or words[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"huntkit needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if words[0] == "tools":
        install(WITH_TOOLS)
        return 0
    if words[0] == "test":
        install(WITH_TOOLS)
        return run([*PYTEST, *BY_FILE, *words[1:]], cwd=ROOT)
    if words[0] == "lint":
        install(WITH_TOOLS)
        failed = [linter for linter in LINTERS if run(linter, cwd=ROOT)]
        return 1 if failed else 0
    install(".")
    return become(["python", "-m", "huntkit", *words])


def install(target):
    """Install the checkout at the pinned versions, unless that was done since it last changed."""
    wanted = [(ROOT / name).read_bytes() for name in ("pyproject.toml", PINS)]
    digest = hashlib.sha256(b"".join([*wanted, bytes(ROOT), target.encode()])).hexdigest()
    done = VENV / f"installed-{digest[:16]}"
    if done.exists():
        return
    print(f"Installing huntkit into {VENV}. This can take a few minutes.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian and Ubuntu, install python3-venv.")
    pip = ["python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if run([*pip, "--constraint", str(PINS), "--editable", target], cwd=ROOT):
        sys.exit("The install failed: see above. Check the network, or delete .venv and retry.")
    done.touch()


def run(command, cwd=None):
    return subprocess.call(in_venv(command), cwd=cwd)


def become(command):
    """Hand over to the command, so that Ctrl+C and other signals are its own to answer."""
    if os.name != "nt":
        program = in_venv(command)
        os.execv(program[0], program)
    signal.signal(signal.SIGINT, lambda *_: None)
    return run(command)


def in_venv(command):
    return [str(PROGRAMS / command[0]), *command[1:]]


if __name__ == "__main__":
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", os.defpath)])
    sys.exit(main(sys.argv[1:]))
