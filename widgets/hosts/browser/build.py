"""All the files of a site, by their path in its folder."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from itertools import product
from pathlib import Path

from huntkit.kernel.core import limits
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages, speaking
from huntkit.widgets.hosts.browser import documents, sources
from huntkit.widgets.hosts.browser.bytecode import compiled, in_place_of_sources
from huntkit.widgets.hosts.browser.contents import FOLDER as OWN_FOLDER
from huntkit.widgets.hosts.browser.contents import Contents
from huntkit.widgets.hosts.browser.licences import licences
from huntkit.widgets.hosts.browser.packs import compress, pack
from huntkit.widgets.hosts.browser.sources import Files

FOLDER = Path(__file__).parent
ASSETS = "huntkit-files"
"""The folder of the files that are named after their content, and so never change."""
SERVICE_WORKER = "huntkit-offline.js"
_LOADER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")


def runtime(pyodide: Mapping[str, bytes], node: str | None) -> Files:
    """The downloads that are the same on every site. Without `node`, visitors compile them."""
    libraries, kit = sources.libraries(pyodide["python_stdlib.zip"]), sources.kit()
    bytecode = compiled(libraries | kit, pyodide, node) if node else {}
    return {
        "wasm": compress(pyodide["pyodide.asm.wasm"]),
        "loader": pack({name: pyodide[name] for name in _LOADER}),
        "libraries": pack(in_place_of_sources(libraries, bytecode)),
        "kit": pack(in_place_of_sources(kit, bytecode)),
    }


def site(contents: Contents, downloads: Files, plotly: Mapping[str, bytes]) -> Files:
    """In the order in which to write them: no file comes before one that it refers to."""
    files: Files = {}

    def asset(name: str, suffix: str, content: bytes) -> str:
        path = f"{ASSETS}/{name}-{sha256(content).hexdigest()[:16]}{suffix}"
        files[path] = content
        return path

    own = {f"{OWN_FOLDER}/{path}": content for path, content in contents.packed().items()}
    settings = {
        "downloads": {
            name: {"path": asset(name, ".data", content), "size": len(content)}
            for name, content in {**downloads, "contents": pack(own)}.items()
        },
        "worker": asset("worker", ".js", _script("packs.js", "games.js", "worker.js")),
        "plotly": asset("plotly", ".js", plotly["plotly-basic.min.js"]),
        "largestUpload": limits.FILE_BYTES,
    }
    for icon in sorted(FOLDER.glob("icon*")):
        files[icon.name] = icon.read_bytes()
    files[documents.LICENCES] = licences(plotly["LICENSE"].decode()).encode()
    files[documents.MANIFEST] = documents.manifest(contents).encode()

    # The kit's pack holds all that pages are made of, so this changes whenever they do.
    build = sha256(json.dumps(_checksums(files)).encode()).hexdigest()[:16]
    offline = {"build": build, "serviceWorker": SERVICE_WORKER}
    for language, spec in product(languages().values(), GAMES.values()):
        with speaking(language):
            page = documents.rules_page(contents, spec, offline)
            files[documents.rules_path(contents, spec)] = page.encode()
    files[documents.START] = documents.start_page(contents, settings | offline).encode()
    known = documents.constant(
        "SITE", {"build": build, "assets": ASSETS, "files": _checksums(files)}
    )
    files[SERVICE_WORKER] = known.encode() + _script("service-worker.js")
    return files


def _script(*names: str) -> bytes:
    return b"\n".join((FOLDER / name).read_bytes() for name in names)


def _checksums(files: Files) -> dict[str, str]:
    """As a browser's `integrity` takes them."""
    return {
        path: f"sha256-{b64encode(sha256(content).digest()).decode()}"
        for path, content in files.items()
    }
