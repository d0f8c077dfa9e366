"""`huntkit app [--theme dark] [--notebook FILE] [flags for Voilà]`"""

import html
import os
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path
from urllib.parse import urlencode

from traitlets.config import Config
from voila.app import Voila

from huntkit._commands.lab import COURSE, LOOPBACK
from huntkit.kernel.core.errors import FileError

JUPYTER_DATA = Path(__file__).parent / "jupyter"
"""Holds the page's template, where Voilà looks for one."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument(
        "--notebook",
        type=Path,
        default=COURSE / "app.ipynb",
        metavar="PATH",
        help="serve a notebook of your own, or a folder of them, in place of the table",
    )
    parser.epilog = "Other flags go to Voilà, such as --port=9000 and --no-browser."


def run(args: Namespace) -> int:
    if not args.notebook.exists():
        raise FileError(f"{args.notebook}: there is no such notebook. Check the path.")
    paths = [str(JUPYTER_DATA), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    defaults = Config(
        Voila=Config(ip=LOOPBACK, auto_token=True),
        VoilaConfiguration=Config(template="huntkit", theme=args.theme),
    )
    App.launch_instance([str(args.notebook.resolve()), *args.passed_on], config=defaults)
    return 0


class App(Voila):  # type: ignore[misc]
    def launch_browser(self) -> None:
        """Open the page with its token, which Voilà would leave the visitor to type.

        The token travels in a private file, since other users can read a command line.
        """
        url = f"{self.connection_url}?{urlencode({'token': self.identity_provider.token})}"
        door = Path(self.connection_dir, "open.html")
        door.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(url)}">')
        threading.Thread(target=webbrowser.open, args=[door.as_uri()], daemon=True).start()
