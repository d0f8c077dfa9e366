"""`huntkit app [NOTEBOOK] [--theme dark] [--ip ADDRESS] [--port N] [flags for Voilà]`"""

import html
import os
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Unicode
from traitlets.config import Config
from voila.app import Voila

from huntkit._commands._flags import read_port
from huntkit._commands.lab import COURSE, LOOPBACK
from huntkit.kernel.core.errors import FileError, SetupError, quoted
from huntkit.kernel.i18n import hand_language_down, listed, tr

JUPYTER_DATA = Path(__file__).parent / "jupyter"
"""Holds the page's template, where Voilà looks for one."""

GRACE_SECONDS = 180
"""How long a kernel waits for a page that has lost its connection, or is still loading."""

CULL_EVERY_SECONDS = 15


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--theme", choices=("light", "dark"), help=tr("default: as each visitor's device is set"))
    add(
        "--notebook",
        metavar="PATH",
        help=tr("serve a notebook of your own, or a folder of them, in place of the table"),
    )
    add(
        "--ip",
        metavar="ADDRESS",
        help=tr("the address to listen on (default: {address})", address=LOOPBACK),
    )
    add("--port", metavar="N", help=tr("the port to listen on"))
    parser.epilog = tr("Other flags go to Voilà, such as --no-browser.")


def run(args: Namespace) -> int:
    flags = []
    if args.ip is not None:
        flags.append(f"--Voila.ip={read_address(args.ip)}")
    if args.port is not None:
        flags.append(f"--port={read_port(args.port)}")
    paths = [str(JUPYTER_DATA), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    hand_language_down()
    defaults = Config(
        App=Config(notebook=args.notebook),
        Voila=Config(ip=LOOPBACK, auto_token=True),
        VoilaConfiguration=Config(
            template="huntkit",
            theme=args.theme or "light",
            resources={"theme_is_named": args.theme is not None},
            multi_kernel_manager_class=KernelManager,
        ),
        MappingKernelManager=Config(
            cull_idle_timeout=GRACE_SECONDS, cull_interval=CULL_EVERY_SECONDS
        ),
    )
    App.launch_instance([*flags, *args.passed_on], config=defaults)
    return 0


def read_address(word: str) -> str:
    """Refuses an empty address, which Voilà would take to mean every network."""
    if not word.strip():
        raise SetupError(
            tr("--ip: the address is empty. Give one, such as {address}.", address=LOOPBACK)
        )
    return word


def find_notebook(names: list[str]) -> Path:
    """The notebook or folder that the command line names, or else the kit's own app."""
    if len(names) > 1:
        raise SetupError(
            tr(
                "{names}: only one notebook can be served. Name one, or the folder that has them.",
                names=listed(names),
            )
        )
    path = Path(names[0]) if names else COURSE / "app.ipynb"
    if not path.exists():
        raise FileError(tr("{path}: there is no such notebook. Check the path.", path=path))
    return path.resolve()


class KernelManager(AsyncMappingKernelManager):
    def notify_disconnect(self, kernel_id: str) -> None:
        """Count a kernel's idle time from now, so that a page long idle can still reconnect."""
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)


class App(Voila):  # type: ignore[misc]
    notebook = Unicode(None, allow_none=True, help="The path after --notebook.").tag(config=True)

    def parse_command_line(self, argv: list[str] | None = None) -> None:
        """Only Voilà can tell a notebook's name from the value of one of its flags."""
        super().parse_command_line(argv)
        names = [name for name in (*self.extra_args, self.notebook) if name]
        self.extra_args[:] = [str(find_notebook(names))]

    def listen(self) -> None:
        try:
            super().listen()
        except (OSError, UnicodeError) as error:
            if hasattr(self, "ioloop"):  # It was listening, so the address is not the cause.
                raise
            self.stop()
            raise SetupError(
                tr(
                    "--ip: cannot listen on {address}: {cause}. Give an address of this computer.",
                    address=quoted(self.ip),
                    cause=getattr(error, "strerror", error),
                )
            ) from None

    def _url(self, ip: str) -> str:
        """An IPv6 address stands in brackets in a URL."""
        return str(super()._url(f"[{ip}]" if ":" in ip else ip))

    def launch_browser(self) -> None:
        """Open the page with its token, which Voilà would leave the visitor to type.

        The token travels in a private file, since other users can read a command line.
        """
        url = f"{self.connection_url}?{urlencode({'token': self.identity_provider.token})}"
        door = Path(self.connection_dir, "open.html")
        door.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(url)}">')
        threading.Thread(target=webbrowser.open, args=[door.as_uri()], daemon=True).start()
