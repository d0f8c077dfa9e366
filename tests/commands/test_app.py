"""`huntkit app` serves a page without code, to the holder of its token alone."""

import re

import nbformat
import pytest

from huntkit._commands import main
from tests.browser.servers import KERNELSPEC, Server
from tests.commands.opening import opened_address, stand_in_browser


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    home = tmp_path_factory.mktemp("app")
    cells = [nbformat.v4.new_code_cell("print('the answer is', 6 * 7)  # unseen")]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
    nbformat.write(notebook, home / "mine.ipynb")
    flags = ["--notebook=mine.ipynb", "--theme=dark"]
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


def test_the_page_names_no_other_host_to_load_from(page):
    assert not re.findall(r"""(?:src=|href=|import\()["']https?:[^"']+""", page)


def test_the_theme_is_the_flags_unless_the_address_names_one(app, page):
    assert 'data-jp-theme-light="false"' in page
    assert 'data-jp-theme-light="true"' in app.fetch("/?theme=light")


def test_a_missing_notebook_is_named(tmp_path, capsys):
    assert main(["app", "--notebook", str(tmp_path / "lost.ipynb")]) == 2
    assert "lost.ipynb: there is no such notebook" in capsys.readouterr().err
