"""The npm packages that a site is made with, at pinned versions and checksums."""

import os
import shutil
import subprocess
import tarfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.files.disk import cause_of
from huntkit.kernel.i18n import tr

CACHE_SETTING = "HUNTKIT_CACHE_DIR"


class Package(NamedTuple):
    name: str
    version: str
    checksums: Mapping[str, str]
    """The SHA-256 of each file that is used."""

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def stem(self) -> str:
        return f"{self.name}-{self.version}"


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
)
PLOTLY = Package(
    "plotly.js-basic-dist-min",
    "4.2.0",
    {
        "plotly-basic.min.js": "5766302bf0bfcdfcc6a6534e2668042e18a3d3922dbcd90867303d7554cb4353",
        "LICENSE": "8c45d9eaf50c2f72dd9c7ab9ef440788ba58a3538484b5c51c1f17d5128752e7",
    },
)
_BOTH = f"{PYODIDE.spec} {PLOTLY.spec}"


def fetch(package: Package, folder: Path | None = None) -> dict[str, bytes]:
    """A package's files: from `folder` if one is given, else from the cache, else through npm."""
    root = os.environ.get(CACHE_SETTING) or user_cache_path("huntkit", appauthor=False)
    cache = Path(root).expanduser() / "packages" / package.stem
    if folder is None:
        with suppress(FileError):
            return _read(package, cache)
    files = _find(package, folder) if folder else _download(package)
    with suppress(OSError):  # Without a cache, the next build only takes longer.
        cache.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (cache / name).write_bytes(content)
    return files


def _find(package: Package, folder: Path) -> dict[str, bytes]:
    """What `npm pack` or `npm install` has left in a folder."""
    for place in (f"{package.stem}.tgz", package.name, f"node_modules/{package.name}"):
        if os.path.exists(folder / place):  # noqa: PTH110 - Path's own raises for a long name
            return _read(package, folder / place)
    raise FileError(
        tr(
            "--packages: {folder} does not hold {package}. Run `npm pack {packages}` in it.",
            folder=folder,
            package=package.spec,
            packages=_BOTH,
        )
    )


def _download(package: Package) -> dict[str, bytes]:
    if not (npm := shutil.which("npm")):
        raise FileError(
            tr(
                "A site needs two npm packages, and npm was not found. Install Node.js, which "
                "comes with npm. Or run `npm pack {packages}` on another computer, and name the "
                "folder that holds the two files with --packages.",
                packages=_BOTH,
            )
        )
    with TemporaryDirectory() as folder:
        command = [npm, "pack", package.spec, "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(
            command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode:
            raise FileError(
                tr(
                    "npm could not fetch {package}. Check the network, or use --packages. "
                    "It said:\n{output}",
                    package=package.spec,
                    output=done.stderr.strip(),
                )
            )
        return _read(package, Path(folder, f"{package.stem}.tgz"))


def _read(package: Package, source: Path) -> dict[str, bytes]:
    """The files of a folder or an archive, if each has its checksum."""
    try:
        if source.is_dir():
            files = {name: (source / name).read_bytes() for name in package.checksums}
        else:
            files = _unpack(package, source)
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        raise FileError(
            tr(
                "{path}: cannot be read: {cause}. Fetch {package} again.",
                path=source,
                cause=cause_of(error),
                package=package.spec,
            )
        ) from None
    for name, checksum in package.checksums.items():
        if sha256(files.get(name, b"")).hexdigest() != checksum:
            raise FileError(
                tr(
                    "{path}: {file} does not have the checksum that it has in {package}. "
                    "Fetch exactly that version again.",
                    path=source,
                    file=name,
                    package=package.spec,
                )
            )
    return files


def _unpack(package: Package, archive: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(archive, "r:gz") as members:
        for member in members:
            name = member.name.removeprefix("package/")
            if name in package.checksums and member.isfile():
                content = members.extractfile(member)
                files[name] = content.read() if content else b""
    return files
