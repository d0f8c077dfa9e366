"""Many files as one download. `packs.js` unpacks it.

A pack is gzip, so that it is small on a host that compresses nothing. Inside is a line of JSON with
each file's path and size, and then their contents. A browser unpacks that much faster than Python
reads a zip file, which some networks also block.
"""

import gzip
import json
from collections.abc import Mapping


def compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=7, mtime=0)


def pack(files: Mapping[str, bytes]) -> bytes:
    """Files of a kind lie together, which compresses best."""
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    sizes = json.dumps([[path, len(files[path])] for path in paths])
    return compress(b"".join([sizes.encode(), b"\n", *(files[path] for path in paths)]))
