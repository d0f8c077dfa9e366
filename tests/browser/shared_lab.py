"""One JupyterLab window for many tests, since loading it takes longer than most of them."""

from contextlib import ExitStack, contextmanager

from tests.browser.servers import (
    NOTEBOOK,
    PATIENCE,
    await_notebook,
    await_theme,
    hide_sidebars,
    new_workspace,
    raise_cell_errors,
    raise_faults,
    run_all_cells,
    watch,
)

OPEN = "path => jupyterapp.commands.execute('docmanager:open', {path}).then(() => {})"
CLOSE = f"""async () => {{
    const notebook = {NOTEBOOK};
    await notebook.sessionContext.shutdown();
    notebook.dispose();
    localStorage.clear();
}}"""


class SharedLab:
    """Each test has a notebook, a kernel and an empty browser store of its own."""

    def __init__(self, server, browser):
        self._server, self._browser = server, browser
        self._window = ExitStack()
        self._page, self._faults = None, []

    @contextmanager
    def open(self, *cells, width=1280, height=900, dark=False):
        """A page with these cells, all run. On leaving, raises PageFault if it went wrong."""
        with self._lent() as page:
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme="dark" if dark else "light")
            await_theme(page, dark)
            page.evaluate(OPEN, self._server.write_notebook(cells).name)
            await_notebook(page)
            run_all_cells(page)
            yield page
            raise_cell_errors(page)
            raise_faults(self._faults)

    @contextmanager
    def _lent(self):
        """A window that cannot be cleared is closed, and the next test gets a new one."""
        page = self._page or self._load()
        try:
            yield page
        finally:
            with ExitStack() as unless_cleared:
                unless_cleared.callback(self.close)
                self._clear(page)
                unless_cleared.pop_all()

    def close(self):
        self._page = None
        self._window.close()

    def _load(self):
        context = self._window.enter_context(self._browser.new_context())
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        self._faults = watch(page, self._server.url)
        page.goto(f"{self._server.url}{new_workspace()}?token={self._server.token}")
        hide_sidebars(page)
        self._page = page
        return page

    def _clear(self, page):
        for popup in page.context.pages[1:]:
            popup.close()
        page.mouse.move(0, 0)
        page.evaluate(CLOSE)
        page.wait_for_selector(".jp-NotebookPanel", state="detached")
        self._faults.clear()
