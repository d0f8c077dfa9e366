"""The notices that belong with the software that a site hands to its visitors."""

from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution

from huntkit.kernel.i18n import tr
from huntkit.widgets.hosts.browser.packages import PLOTLY, PYODIDE
from huntkit.widgets.hosts.browser.sources import DEPENDENCIES


def licences(plotly_licence: str) -> str:
    runtime = tr(
        "Pyodide is under the Mozilla Public License 2.0, and its source is at {source}. "
        "The Python in it is under the licence at {python}.",
        source="https://github.com/pyodide/pyodide",
        python="https://docs.python.org/3/license.html",
    )
    notices = {PYODIDE.stem: runtime, PLOTLY.stem: plotly_licence}
    for name in ("huntkit", *DEPENDENCIES):
        with suppress(PackageNotFoundError):
            notices[name] = _licence_of(name)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in notices.items())


def _licence_of(name: str) -> str:
    files = distribution(name).files or ()
    found = (file for file in files if file.name.upper().startswith(("LICEN", "COPYING")))
    return "\n".join(file.read_text("utf-8") for file in found)
