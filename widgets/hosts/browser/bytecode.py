"""Compiling ahead of time, which would otherwise take most of a visitor's wait.

Bytecode suits only the Python that made it, so Pyodide itself does this, in Node.js.
"""

import gzip
import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.i18n import tr
from huntkit.widgets.hosts.browser.packs import pack
from huntkit.widgets.hosts.browser.sources import Files

_SCRIPTS = ("packs.js", "bytecode.js")


def compiled(files: Files, pyodide: Mapping[str, bytes], node: str) -> Files:
    """The bytecode of the modules that pages import, by the path of their source."""
    script = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in _SCRIPTS)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        given = {**pyodide, "main.mjs": script.encode(), "sources": gzip.decompress(pack(files))}
        for name, content in given.items():
            (folder / name).write_bytes(content)
        done = subprocess.run(
            [node, "main.mjs"], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode:
            raise FileError(tr("Node.js could not run Pyodide:\n{output}", output=done.stderr))
        paths = json.loads((folder / "compiled.json").read_bytes())
        return {path: (folder / f"{index}.pyc").read_bytes() for index, path in enumerate(paths)}


def in_place_of_sources(files: Files, bytecode: Files) -> Files:
    return dict(
        (f"{path}c", bytecode[path]) if path in bytecode else (path, content)
        for path, content in files.items()
    )
