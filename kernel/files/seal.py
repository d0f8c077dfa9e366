"""Showing that a file is whole. TOML that is cut off after any line is often still valid.

Both marks are comments, so any TOML reader takes the file, and people can edit what lies between.
"""

import re

from huntkit.kernel.core.errors import FileError
from huntkit.kernel.i18n import tr

_OPENING, _CLOSING = "# BEGIN huntkit", "# END huntkit"


def sealed(text: str) -> str:
    """The opening mark follows `format`. A file that is cut off before it has no `game`."""
    first, _, rest = text.partition("\n")
    return f"{first}\n{_OPENING}\n{rest}\n{_CLOSING}\n"


def check_whole(text: str, source: str) -> None:
    if _has(_OPENING, text) and not _has(_CLOSING, text):
        raise FileError(
            tr(
                "{source}: this file is cut off, so it would open as another game. Get a whole "
                "copy. If you shortened it yourself, end it with the line {mark!r}.",
                source=source,
                mark=_CLOSING,
            )
        )


def _has(mark: str, text: str) -> bool:
    return re.search(rf"{mark}[ \t]*(?:[\r\n\x1a\0]|\Z)", text, re.IGNORECASE) is not None
