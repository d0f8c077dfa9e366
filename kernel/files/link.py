"""A scenario file packed into a link. Whoever sent the link is no more trusted than a file."""

import base64
import re
import zlib
from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError
from huntkit.kernel.files.text import check_size, parse_toml
from huntkit.kernel.i18n import tr

FORMAT = 1
_PACKED = re.compile(r"([0-9]{1,9})/([A-Za-z0-9_-]+)=*[.,;:!?)\]>\"']*")
"""A link may have taken along the punctuation of the sentence that it stood in."""


def pack_link(text: str) -> tuple[str, str]:
    """The last two parts of a link: the format's number, and the file."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9))
    return str(FORMAT), packed.decode().rstrip("=")


def read_link(parts: Sequence[str]) -> dict[str, Any]:
    """The keys of the file that `pack_link` was given. Raises `FileError`."""
    source = tr("The link")
    check_size(sum(map(len, parts)), source)
    if parts and re.fullmatch("[0-9]{1,9}", parts[0]) and int(parts[0]) > FORMAT:
        raise FileError(tr("A newer huntkit made this link. Open it on an up-to-date site."))
    found = _PACKED.fullmatch("".join("/".join(parts).split()))
    content = _unpack(found[2]) if found and int(found[1]) == FORMAT else None
    if content is None:
        raise FileError(tr("This link is damaged or cut off. Ask for it again, and copy it whole."))
    return parse_toml(content, source)


def _unpack(packed: str) -> bytes | None:
    """Of a file that is too large, just enough for its parser to refuse it."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(
            base64.urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1
        )
    except (ValueError, zlib.error):
        return None
    return content if unpacker.eof or len(content) > limits.FILE_BYTES else None
