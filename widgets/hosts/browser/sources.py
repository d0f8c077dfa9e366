"""The Python that a site carries, as files by their path in Pyodide's file system."""

import io
import tomllib
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from huntkit.kernel import teaching

Files: TypeAlias = dict[str, bytes]

LIBRARY = "/lib/python3.14"
PACKAGES = f"{LIBRARY}/site-packages"
KIT = f"{PACKAGES}/huntkit"

DEPENDENCIES = (
    "et_xmlfile",
    "markupsafe",
    "openpyxl",
    "snowballstemmer",
    "tomli_w",
)
"""All that pages import from outside the standard library. Each works as pure Python."""

_UNUSED = {
    "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "configparser", "ctypes", "doctest",
    "email", "ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb",
    "pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver",
    "sqlite3", "tarfile", "trace", "unittest", "wave", "webbrowser", "wsgiref", "xmlrpc",
    "zoneinfo",
}  # fmt: skip
"""The larger parts of the standard library that no page has a use for."""
_KIT_SUFFIXES = (".py", ".css", ".csv", ".js", ".json", ".mo", ".svg", ".toml")


def libraries(standard_library: bytes) -> Files:
    """Pyodide's standard library, given as its zip file, and the kit's dependencies."""
    with zipfile.ZipFile(io.BytesIO(standard_library)) as archive:
        files = {
            f"{LIBRARY}/{member.filename}": archive.read(member)
            for member in archive.infolist()
            if not member.is_dir() and Path(member.filename.split("/")[0]).stem not in _UNUSED
        }
    for name in DEPENDENCIES:
        files.update(_package(name, (".py",)))
    return _with_our_stemmers_only(files)


def _with_our_stemmers_only(files: Files) -> Files:
    folder = f"{PACKAGES}/snowballstemmer"
    words = Path(teaching.__file__).parent.glob("locales/*/everyday.toml")
    named = (tomllib.loads(path.read_text("utf-8"))["words"]["stemmer"] for path in words)
    ours = {f"{folder}/{algorithm}_stemmer.py" for algorithm in named}
    kept = {path: files[path] for path in files if path in ours or not path.endswith("_stemmer.py")}
    return kept | {f"{folder}/__init__.py": Path(__file__).with_name("stemmers.py").read_bytes()}


def kit() -> Files:
    """The kernel and the widgets. No page uses the public names, so those stay behind."""
    files = {f"{KIT}/__init__.py": b""}
    for name in ("huntkit.kernel", "huntkit.widgets"):
        files.update(_package(name, _KIT_SUFFIXES))
    return files


def _package(name: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    folder = Path(import_module(name).__path__[0])
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder).as_posix()
        if path.suffix in suffixes and "/." not in f"/{inside}":
            yield f"{PACKAGES}/{name.replace('.', '/')}/{inside}", path.read_bytes()
