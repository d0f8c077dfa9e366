"""Where the host would listen, and what it says about that. Nothing here opens a socket."""

import socket
from argparse import ArgumentParser
from types import SimpleNamespace

import psutil
import pytest

from huntkit._commands import host as command
from huntkit.kernel.core.errors import SetupError
from huntkit.widgets.hosts.server.reach import read_reach


@pytest.fixture(autouse=True)
def network(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.9", "wlan0": "192.0.2.7"}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    for name in ("JUPYTERHUB_SERVICE_PREFIX", "JUPYTERHUB_PUBLIC_URL"):
        monkeypatch.delenv(name, raising=False)


def reach_of(*flags):
    command.configure(parser := ArgumentParser())
    args = parser.parse_args(flags)
    return read_reach(lan=args.lan, ip=args.ip, public_url=args.public_url)


@pytest.mark.parametrize(
    ("flags", "ip", "pupils", "own"),
    [
        (["--lan"], "0.0.0.0", "192.0.2.7", "127.0.0.1"),
        (["--ip", "192.0.2.8"], "192.0.2.8", "192.0.2.8", "192.0.2.8"),
        (["--ip", "2001:db8::1"], "2001:db8::1", "[2001:db8::1]", "[2001:db8::1]"),
    ],
)
def test_beyond_loopback_it_says_who_can_reach_it(flags, ip, pupils, own):
    reach = reach_of(*flags)
    assert (str(reach.ip), reach.url(81)) == (ip, f"http://{pupils}:81/")
    assert reach.own_url(81) == f"http://{own}:81/"
    assert f"network can reach http://{pupils}:81/. It is plain HTTP" in reach.who_can_reach(81)


@pytest.mark.parametrize("flags", [[], ["--ip=localhost"], ["--public-url=https://a.example/x"]])
def test_otherwise_it_stays_on_loopback(flags):
    assert str(reach_of(*flags).ip) == "127.0.0.1"


@pytest.mark.parametrize(
    "given",
    [
        {"ip": ""},
        {"ip": "0"},
        {"ip": "school.example"},
        {"ip": "192.0.2.8", "lan": True},
        {"public_url": ""},
        {"public_url": "school.example/class"},
        {"public_url": "javascript://x"},
        {"public_url": "https://school.example:x/"},
        {"public_url": "https://school.example/?token=secret"},
        {"public_url": "https://me:secret@school.example/"},
    ],
)
def test_what_is_no_address_is_refused(given):
    with pytest.raises(SetupError, match=next(iter(given))):
        read_reach(**given)


def test_on_a_hub_it_finds_its_place_behind_jupyters_proxy(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/kim/")
    wanted = "https://hub.example/user/kim/proxy/81/"
    assert read_reach(public_url="https://hub.example").url(81) == wanted
    monkeypatch.setenv("JUPYTERHUB_PUBLIC_URL", "https://hub.example/user/kim/")
    assert read_reach().url(81) == wanted
    assert read_reach().allows_origin("https://hub.example", "hub.example:443")
