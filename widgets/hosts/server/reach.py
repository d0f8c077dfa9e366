"""Who can reach the server, by which address, and which requests are really meant for it."""

import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import psutil

from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.i18n import tr

LOOPBACK = "127.0.0.1"
_EVERY_NETWORK = "0.0.0.0"
_VIRTUAL = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class Reach:
    ip: IPv4Address | IPv6Address
    """What the server listens on."""
    public_url: str | None = None
    """Where a proxy offers it. It ends in a slash, and `{port}` stands for the server's port."""

    def url(self, port: int) -> str:
        """For pupils."""
        if self.public_url:
            return self.public_url.replace("{port}", str(port))
        return _http(_own_address() if self.ip.is_unspecified else str(self.ip), port)

    def own_url(self, port: int) -> str:
        """For the teacher, whose key stays off the network where it can."""
        if self.ip.is_unspecified and not self.public_url:
            return _http(LOOPBACK if self.ip.version == 4 else "::1", port)
        return self.url(port)

    def prefix(self, port: int) -> str:
        """The path that a proxy may leave before the server's own, without its last slash."""
        return urlsplit(self.url(port)).path.rstrip("/")

    def who_can_reach(self, port: int) -> str:
        url = self.url(port)
        if not self.ip.is_loopback:
            return tr(
                "Anyone on this computer's network can reach {url}. It is plain HTTP, so someone "
                "who listens in there can read names, cards and secrets.",
                url=_http(_own_address() if self.ip.is_unspecified else str(self.ip), port),
            )
        if self.public_url:
            return tr("Whoever your proxy lets in can reach {url}.", url=url)
        return tr(
            "Only this computer can reach {url}. To let phones in, use --lan, or lan=True.", url=url
        )

    def is_own_host(self, host: str) -> bool:
        """A stranger's domain that was pointed at this computer is not."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            own = socket.gethostname().lower()
            if name in ("localhost", own, f"{own}.local", urlsplit(self.public_url or "").hostname):
                return True
            ip_address(name)
        except ValueError:
            return False
        return True

    def allows_origin(self, origin: str, host: str) -> bool:
        """Only the server's own pages may open a socket, directly or through the proxy."""
        own = [f"http://{host}", f"https://{host}", self.public_url]
        return _origin(origin) in [_origin(url) for url in own if url]


def read_reach(*, lan: bool = False, ip: object = None, public_url: object = None) -> Reach:
    if lan and ip is not None:
        raise SetupError(tr("lan and ip both say where to listen. Leave one out."))
    address = _EVERY_NETWORK if lan else LOOPBACK if ip in (None, "localhost") else ip
    try:
        parsed = ip_address(str(address).strip().strip("[]"))
    except ValueError:
        raise SetupError(
            tr(
                "ip: {value} is not an address. Give one of this computer's, such as {example}.",
                value=quoted(ip),
                example="192.168.1.20",
            )
        ) from None
    if public_url is None and parsed.is_loopback:
        public_url = os.environ.get("JUPYTERHUB_PUBLIC_URL") or None
        public_url = public_url and _origin(public_url)
    return Reach(parsed, None if public_url is None else _read_public_url(public_url))


def _read_public_url(typed: object) -> str:
    """On a JupyterHub, the hub's bare address stands for this server's place behind its proxy."""
    text = str(typed).strip()
    try:
        parts = urlsplit(text)
        is_plain = not (parts.query or parts.fragment or parts.username or " " in text)
        is_good = parts.scheme in _USUAL_PORTS and parts.hostname and parts.port != 0 and is_plain
    except ValueError:
        is_good = False
    if not is_good:
        raise SetupError(
            tr(
                "public_url: {value} is not the address of a page. Give one such as {example}.",
                value=quoted(typed),
                example="https://school.example/huntkit/",
            )
        )
    path = parts.path.rstrip("/")
    if not path and (hub := os.environ.get("JUPYTERHUB_SERVICE_PREFIX")):
        path = hub.rstrip("/") + "/proxy/{port}"
    return f"{parts.scheme}://{parts.netloc}{path}/"


def _origin(url: str) -> str:
    scheme, _, rest = url.lower().partition("://")
    return f"{scheme}://{rest.partition('/')[0].removesuffix(_USUAL_PORTS.get(scheme, ''))}"


def _http(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _own_address() -> str:
    """The address that phones most likely reach: that of a real network card which is up."""
    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), address.is_link_local, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (address := ip_address(entry.address)).is_loopback
    ]
    return min(found, key=lambda card: card[:2])[2] if found else LOOPBACK
