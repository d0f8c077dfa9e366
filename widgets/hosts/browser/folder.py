"""Putting a site into a folder, which may hold an earlier build and files of its owner's."""

import os
from collections.abc import Iterable
from pathlib import Path

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.files.disk import cause_of
from huntkit.kernel.files.replacing import replace_content
from huntkit.kernel.i18n import tr
from huntkit.widgets.hosts.browser.build import ASSETS
from huntkit.widgets.hosts.browser.sources import Files


def write_site(folder: Path, files: Files) -> None:
    """Only an earlier build's files are replaced. Its assets go last, when no page names them."""
    try:
        _check_nothing_is_lost(folder, files)
        (folder / ASSETS).mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            replace_content(folder / path, content, keep_access=False)
        for asset in (folder / ASSETS).glob(f"*-{'[0-9a-f]' * 16}.*"):
            if f"{ASSETS}/{asset.name}" not in files:
                asset.unlink()
    except (OSError, ValueError) as error:
        raise FileError(
            tr(
                "{path}: the site cannot be written: {cause}. Check the path.",
                path=folder,
                cause=cause_of(error),
            )
        ) from None


def _check_nothing_is_lost(folder: Path, paths: Iterable[str]) -> None:
    if (folder / ASSETS).is_dir():
        return
    for path in paths:
        if os.path.lexists(folder / path):
            raise FileError(
                tr(
                    "{path}: the site would replace this file, which is not from an earlier "
                    "build. Move it, or choose another folder.",
                    path=folder / path,
                )
            )
