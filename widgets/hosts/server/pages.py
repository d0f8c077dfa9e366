"""What the server sends over plain HTTP. It is the same for all, and holds nothing of a class."""

import gzip
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tornado.web import HTTPError, RequestHandler

from huntkit.kernel.core.limits import FILE_BYTES
from huntkit.kernel.i18n import tr
from huntkit.widgets.charts import figures
from huntkit.widgets.hosts.server.site import Site
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div, tag

_FOLDER = Path(__file__).parent
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class OwnRequests(RequestHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        if not self.site.reach.is_own_host(self.request.host):
            raise HTTPError(403)

    def write_error(self, status_code: int, **details: object) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        if status_code == 403:
            self.write(tr("This host does not go by that name. Its teacher can set --public-url."))
        else:
            self.write(tr("There is no such page. Check the address."))


class NotFound(OwnRequests):
    def prepare(self) -> None:
        raise HTTPError(404)


class Document(OwnRequests):
    """Every address that it refers to is relative, so it works under any prefix."""

    def get(self) -> None:
        head = (
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", "huntkit"),
            tag("link", rel="icon", href="data:,"),
            tag("link", rel="stylesheet", href="host.css"),
            tag("script", type="module", src="host.js"),
        )
        main = tag(
            "main",
            tag("p", tr("Connecting to the class …"), id="remark", role="alert"),
            div("", id="surface", data_largest_upload=FILE_BYTES),
            tag("template", tag("svg", theme.emblems())),
            cls="hk",
        )
        page = tag("html", tag("head", head), tag("body", main), lang="en")
        self.write("<!doctype html>" + str(page).replace("</link>", ""))


class Packed(NamedTuple):
    gzipped: bytes
    etag: str


def _script() -> str:
    paths = (*theme.SCRIPTS, _FOLDER / "socket.js", _FOLDER / "host.js")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


ASSETS: dict[str, Callable[[], str]] = {
    "host.js": _script,
    "host.css": lambda: theme.base_styles() + theme.stylesheet(_FOLDER / "host.css"),
    "plotly.js": lambda: figures.plotly_script(),
}


@cache
def packed(name: str) -> Packed:
    gzipped = gzip.compress(ASSETS[name]().encode(), compresslevel=3, mtime=0)
    return Packed(gzipped, f'"{sha256(gzipped).hexdigest()[:20]}"')


class Asset(OwnRequests):
    def get(self, name: str) -> None:
        gzipped, etag = packed(name)
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Etag", etag)
        if self.check_etag_header():
            self.set_status(304)
        elif "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(gzipped)
        else:
            self.write(gzip.decompress(gzipped))
