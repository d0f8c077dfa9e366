"""`huntkit host [--folder PATH] [--port N] [--lan | --ip ADDRESS] [--public-url URL]`"""

import gc
import signal
import sys
import threading
import time
import webbrowser
from argparse import ArgumentParser, Namespace

from huntkit._host import host
from huntkit.kernel.i18n import tr

_SWITCH_SECONDS = 0.001
"""How long a thinking bot may keep Python from a phone's message. Python's own 5 ms add up."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""A move's pages make thousands, so at Python's own 700 it would collect during every one."""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--folder",
        metavar="PATH",
        default="class",
        help=tr("where rooms, seats and results are kept (default: class)"),
    )
    add("--port", metavar="N", help=tr("the port to listen on (default: the last one, or 8765)"))
    where = parser.add_mutually_exclusive_group().add_argument
    where("--lan", action="store_true", help=tr("let in phones on this computer's network"))
    where("--ip", metavar="ADDRESS", help=tr("listen on this address of this computer"))
    add("--public-url", metavar="URL", help=tr("where pupils reach the host through your proxy"))
    add("--no-browser", action="store_true", help=tr("do not open the teacher's page"))


def run(args: Namespace) -> int:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with host(
        args.folder, args.port, lan=args.lan, ip=args.ip, public_url=args.public_url
    ) as served:
        server = served._server
        if server.reach.ip.is_loopback:
            print(server.reach.who_can_reach(server.port))
        print(tr("Pupils join at {url} with the code {code}.", url=served.url, code=served.code))
        print(tr("To get to the teacher's page, open {file}", file=server.door.as_uri()))
        if sys.stdout.isatty():  # Anything else may be a log.
            print(
                tr(
                    "This address leads there too, and is for you alone: {url}",
                    url=served.teacher_url,
                )
            )
        print(tr("Press Ctrl+C to stop. Every game is kept."), flush=True)
        if not args.no_browser:
            door = server.door.as_uri()
            threading.Thread(target=webbrowser.open, args=[door], daemon=True).start()
        gc.freeze()  # Or every full collection would go through all of the kit, while phones wait.
        while True:
            time.sleep(3600)
