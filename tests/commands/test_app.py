"""`huntkit app` serves a page without code, to the holder of its token alone."""

import asyncio
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlsplit

import nbformat
import pytest

from huntkit._commands.app import App, KernelManager
from tests.browser.servers import KERNELSPEC, PATIENCE, Server, private_environment
from tests.commands.opening import opened_address, stand_in_browser


def write_mine(home, says_its_language=False):
    language = "from huntkit.kernel.i18n import inherited_language as it; print(it().own['name'])"
    cells = [nbformat.v4.new_code_cell("print('the answer is', 6 * 7)  # unseen")]
    cells += [nbformat.v4.new_code_cell(language)] * says_its_language
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
    nbformat.write(notebook, home / "mine.ipynb")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    home = tmp_path_factory.mktemp("app")
    write_mine(home, says_its_language=True)
    flags = ["--notebook=mine.ipynb", "--theme=dark", "--language=de"]
    with Server.huntkit(home, "app", *flags, env=stand_in_browser(home)) as server:
        yield server


@pytest.fixture(scope="module")
def page(app):
    return app.fetch("/")


def test_the_browser_is_sent_to_loopback_with_the_token(app):
    assert app.url.startswith("http://127.0.0.1:")
    assert opened_address(app.log.parent) == f"{app.url}/?token={app.token}"


def test_without_the_token_there_is_only_a_login(app):
    login = app.fetch("/", token=False)
    assert 'type="password"' in login
    assert "the answer" not in login


def test_the_page_shows_outputs_and_no_code(page):
    assert "the answer is 42" in page
    assert "unseen" not in page


def test_the_language_reaches_the_pages_kernel(page):
    assert "Deutsch" in page


def test_the_page_names_no_other_host_to_load_from(page):
    assert not re.findall(r"""(?:src=|href=|import\()["']https?:[^"']+""", page)


def test_the_theme_is_the_flags_unless_the_address_names_one(app, page):
    assert 'data-jp-theme-light="false"' in page
    assert 'data-jp-theme-light="true"' in app.fetch("/?theme=light")


def test_a_notebook_is_served_without_a_flag_before_its_name(tmp_path):
    write_mine(tmp_path)
    words = ["--show_tracebacks", "True", "--no-browser", "mine.ipynb"]
    with Server.huntkit(tmp_path, "app", *words) as server:
        assert "the answer is 42" in server.fetch("/")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_the_app_listens_on_the_given_address_alone(tmp_path):
    write_mine(tmp_path)
    with Server.huntkit(tmp_path, "app", "mine.ipynb", "--no-browser", "--ip", "127.0.0.2") as app:
        assert app.url.startswith("http://127.0.0.2:")
        assert "the answer is 42" in app.fetch("/")
        assert "the answer" not in app.fetch("/", token=False)
        socket.create_server(("127.0.0.1", urlsplit(app.url).port)).close()  # It is still free.


def test_an_ipv6_address_stands_in_brackets():
    assert App(ip="::1", port=9000).connection_url == "http://[::1]:9000/"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--notebook", "lost.ipynb"], "lost.ipynb: there is no such notebook"),
        (["lost.ipynb"], "lost.ipynb: there is no such notebook"),
        (["a.ipynb", "b.ipynb"], "only one notebook can be served"),
        (["a.ipynb", "--notebook=b.ipynb"], "only one notebook can be served"),
        (["--port=abc"], "is not a port"),
        (["--port", "65536"], "is not a port"),
        (["--port=-1"], "is not a port"),
        (["--ip="], "--ip: the address is empty"),
        (["--ip=127..1"], "--ip: cannot listen on"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, words, message):
    command = [sys.executable, "-m", "huntkit", "app", "--no-browser", "--Voila.log_level=WARN"]
    done = subprocess.run(
        [*command, *words],
        cwd=tmp_path,
        env=private_environment(tmp_path),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert line.startswith("huntkit app: ")
    assert message in line


def test_a_kernel_long_idle_is_not_culled_the_moment_that_its_connection_drops(tmp_path):
    async def survives():
        manager = KernelManager(cull_idle_timeout=3600, connection_dir=str(tmp_path))
        kernel_id = await manager.start_kernel()
        try:
            manager.notify_connect(kernel_id)
            manager.get_kernel(kernel_id).last_activity -= timedelta(days=1)
            manager.notify_disconnect(kernel_id)
            await manager.cull_kernels()
            return kernel_id in manager
        finally:
            await manager.shutdown_all(now=True)

    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running in this thread.
        assert pool.submit(asyncio.run, survives()).result()
