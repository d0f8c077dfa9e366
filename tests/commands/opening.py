"""Seeing which address a server asks the user's browser to open."""

import html
import re
import shlex
import sys
import time
from pathlib import Path

from tests.browser.servers import PATIENCE

COPY_PAGE = """
import shutil, sys, urllib.parse, urllib.request
shutil.copy(urllib.request.url2pathname(urllib.parse.urlsplit(sys.argv[1]).path), "opened.html")
"""


def stand_in_browser(home):
    """Variables that make the browser a script, which keeps the file that it is asked to open."""
    (home / "browser.py").write_text(COPY_PAGE)
    return {"BROWSER": shlex.join([Path(sys.executable).as_posix(), "browser.py"]) + " %s"}


def opened_address(home):
    page, deadline = home / "opened.html", time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if page.exists() and (found := re.search(r'url=([^"]+)"', page.read_text())):
            return html.unescape(found[1])
        time.sleep(0.1)
    raise AssertionError("No browser was opened.")
