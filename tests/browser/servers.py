"""A real JupyterLab, a real Voilà and a Chromium to visit them, for tests and benchmarks.

with chromium() as browser, Lab.start() as lab, lab.open(browser, "hk.table()") as page:
    page.screenshot(path="table.png")
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import sync_playwright

PATIENCE = 180
"""Seconds that a server, a kernel or a page may take on a busy machine."""

CHROMIUM_SETTING = "HUNTKIT_CHROMIUM"
CHROMIUM_NAMES = (
    "chromium-headless-shell",  # The same engine, which opens a page sooner for having no window.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
KERNELSPEC = {"display_name": "Python 3", "language": "python", "name": "python3"}
PRINTED_URL = re.compile(r"(http://127\.0\.0\.\d+:\d+)/\S*\?token=(\w+)\s")
LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
WITHOUT_PLOTLY_EXTENSION = "--VoilaConfiguration.extension_denylist=jupyterlab-plotly"
"""It is most of what a page loads, and only a cell's own figure needs it."""

STDERR = "[data-mime-type='application/vnd.jupyter.stderr']"
RAISED = re.compile(r"Traceback|Error:")
NOTEBOOK = "jupyterapp.shell.currentWidget"


class PageFault(AssertionError):
    """A cell raised, a script of ours threw, or the page asked another host for something."""


def find_program(setting, usual_names):
    named = os.environ.get(setting)
    return next(filter(None, map(shutil.which, [named] if named else usual_names)), None)


def find_chromium():
    return find_program(CHROMIUM_SETTING, CHROMIUM_NAMES)


def require(program, name, setting):
    """A test that lacks its browser is skipped, but in CI it fails."""
    import pytest

    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"No {name}: put it on PATH, or name it in {setting}.")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=CHROMIUM_FLAGS, timeout=PATIENCE * 1000
        )
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Server:
    """A running `huntkit lab` or `huntkit app`. Its kernels work in `folder`."""

    url: str
    token: str
    folder: Path
    log: Path

    @classmethod
    def huntkit(cls, home, *words, python=sys.executable, env=None):
        return cls.run(home, python, "-m", "huntkit", *words, env=env)

    @classmethod
    @contextmanager
    def run(cls, home, *command, env=None):
        """Run a server on a free port, with all of Jupyter's own files under `home`."""
        folder, log = home / "notebooks", home / "server.log"
        folder.mkdir(exist_ok=True)
        with log.open("w") as output:
            process = subprocess.Popen(
                [*command, f"--port={_free_port()}"],
                cwd=home,
                env=private_environment(home) | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            yield cls(*_await_address(process, log), folder, log)
        finally:
            stop(process)

    def fetch(self, path, *, token=True, data=None):
        """The text at `path`, without a browser. With `data`, it is a POST."""
        headers = {"Authorization": f"token {self.token}"} if token else {}
        opener = build_opener(ProxyHandler({}))
        with opener.open(Request(self.url + path, data, headers), timeout=PATIENCE) as response:
            return response.read().decode()

    def write_notebook(self, cells):
        notebook = nbformat.v4.new_notebook(metadata={"kernelspec": KERNELSPEC})
        notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        path = self.folder / f"{uuid.uuid4().hex[:8]}.ipynb"
        nbformat.write(notebook, path)
        return path

    @contextmanager
    def visit(self, browser, path, *, width=1280, height=900, dark=False, before=None):
        """A page at `path` in a new profile. On leaving, raises PageFault if it went wrong.

        `before(page)` is called ahead of loading, to listen to sockets or to start a clock.
        """
        with browser.new_context(
            viewport={"width": width, "height": height},
            color_scheme="dark" if dark else "light",
        ) as context:
            context.set_default_timeout(PATIENCE * 1000)
            page = context.new_page()
            faults = watch(page, self.url)
            if before:
                before(page)
            page.goto(f"{self.url}{path}{'&' if '?' in path else '?'}token={self.token}")
            yield page
            raise_faults(faults)


class Lab(Server):
    @classmethod
    @contextmanager
    def start(cls):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            for plugin, values in LAB_SETTINGS.items():
                path = Path(home, "settings", "@jupyterlab", f"{plugin}.jupyterlab-settings")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(values))
            flags = ["--no-browser", "--expose-app-in-browser"]
            flags += ["--LabApp.extension_manager=readonly"]
            with cls.huntkit(Path(home), "lab", "--folder=notebooks", *flags) as server:
                yield server

    @contextmanager
    def open(self, browser, *cells, **looks):
        """A page with these cells, all run, in a notebook and a workspace of its own."""
        with self.read(browser, self.write_notebook(cells).name, **looks) as page:
            run_all_cells(page)
            yield page
            raise_cell_errors(page)

    @contextmanager
    def read(self, browser, name, **looks):
        """A page with a notebook of `folder` as it was saved, with no cell run."""
        with self.visit(browser, f"{new_workspace()}/tree/{name}", **looks) as page:
            await_notebook(page)
            hide_sidebars(page)
            await_theme(page, looks.get("dark"))
            kernel = page.evaluate(f"{NOTEBOOK}.sessionContext.session.kernel.id")
            try:
                yield page
            finally:
                page.request.delete(f"{self.url}/api/kernels/{kernel}?token={self.token}")


class Voila(Server):
    @classmethod
    @contextmanager
    def start(cls, *flags):
        flags = ["--no-browser", "--notebook=notebooks", "--show_tracebacks=True", *flags]
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
            cls.huntkit(Path(home), "app", *flags) as server,
        ):
            yield server

    @contextmanager
    def open(self, browser, *cells, **looks):
        """The page that `huntkit app` makes of these cells. Widgets may still be on their way."""
        theme = "dark" if looks.get("dark") else "light"
        path = f"/voila/render/{self.write_notebook(cells).name}?theme={theme}"
        with self.visit(browser, path, **looks) as page:
            page.wait_for_selector("#loading", state="detached")
            settings = json.loads(page.locator("#jupyter-config-data").text_content())
            try:
                if errors := page.locator(STDERR, has_text=RAISED).all_text_contents():
                    raise PageFault("\n".join(errors))
                yield page
            finally:
                kernel = settings["kernelId"]
                page.request.post(f"{self.url}/voila/api/shutdown/{kernel}?token={self.token}")


def new_workspace():
    return f"/lab/workspaces/{uuid.uuid4().hex[:8]}"


def hide_sidebars(page):
    page.wait_for_function("window.jupyterapp !== undefined")
    page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
    page.evaluate("jupyterapp.shell.collapseRight()")


def await_theme(page, dark):
    light = "false" if dark else "true"
    page.wait_for_selector(f"body[data-jp-theme-light={light}]", state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def await_notebook(page):
    page.wait_for_function(f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.isReady")


def run_all_cells(page):
    """Run the notebook that a JupyterLab page shows, and wait until its last cell is done."""
    page.wait_for_function(f"{NOTEBOOK}.sessionContext.session.kernel.status === 'idle'")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {}, () => {})")
    raise_cell_errors(page)


def run_cell(page, source):
    """Run more code in a JupyterLab page's kernel, unseen. Returns what it printed."""
    messages = page.evaluate(
        f"""async code => {{
            const future = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}});
            const messages = [];
            future.onIOPub = message => messages.push(message.content);
            await future.done;
            return messages;
        }}""",
        source,
    )
    if errors := [_traceback(message) for message in messages if "traceback" in message]:
        raise PageFault("\n".join(errors))
    return "".join(message.get("text", "") for message in messages).rstrip("\n")


def violations(page, selector):
    """What axe-core finds serious or critical inside `selector`, a line for each element."""
    from axe_playwright_python.sync_playwright import Axe

    page.wait_for_selector(selector)
    found = Axe().run(page, context={"include": [[selector]]}).response["violations"]
    return [
        f"{violation['id']}: {node['html']}: {node.get('failureSummary', violation['help'])}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def private_environment(home):
    """The environment, less the user's own Jupyter settings and files."""
    places = {
        "HUNTKIT_DATA_DIR": "huntkit",
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    inherited = {name: value for name, value in os.environ.items() if "JUPYTER" not in name}
    return inherited | {name: str(home / place) for name, place in places.items()}


def watch(page, origin):
    """A list that grows with the page's faults. Other hosts are not reached."""
    faults = []

    def on_error(error):
        # A widget's module is loaded from a blob. Jupyter's own scripts throw now and then.
        if "blob:" in (error.stack or ""):
            faults.append(f"Uncaught in the page: {error.stack}")

    def on_foreign_request(route):
        faults.append(f"Asked of another host: {route.request.url}")
        route.abort()

    page.on("pageerror", on_error)
    page.route(
        re.compile(rf"^https?://(?!{re.escape(urlsplit(origin).netloc)}/)"), on_foreign_request
    )
    return faults


def raise_faults(faults):
    if faults:
        raise PageFault("\n".join(faults))


def raise_cell_errors(page):
    cells = page.evaluate(f"{NOTEBOOK}.content.model.toJSON().cells")
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    if errors := [_traceback(output) for output in outputs if output["output_type"] == "error"]:
        raise PageFault("\n".join(errors))


def _traceback(error):
    return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"]))


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(address):
    """An older Jupyter prints its address before it listens there."""
    with socket.socket() as caller:
        return caller.connect_ex((address.hostname, address.port)) == 0


def _await_address(process, log):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        printed = PRINTED_URL.search(log.read_text(errors="replace"))
        if printed and _listens(urlsplit(printed[1])):
            return printed.groups()
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")


def stop(process):
    process.terminate()
    try:
        process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
