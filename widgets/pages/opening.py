"""Reading whichever of the kit's files is given to an Open button."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import FileError, SetupError
from huntkit.kernel.core.fields import fold
from huntkit.kernel.files.disk import naming
from huntkit.kernel.files.edition import SUFFIXES, is_sheet, parse_edition
from huntkit.kernel.files.kind import is_edition
from huntkit.kernel.files.remarks import collecting_remarks
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import GAMES, find_rulebook
from huntkit.kernel.i18n import tr
from huntkit.kernel.teaching.quiz_file import is_quiz
from huntkit.kernel.teaching.quiz_sheet import is_quiz_sheet
from huntkit.widgets.toolkit.html import div
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

_ANY_FILE = ",".join((*SUFFIXES, ".txt"))


class Uploads:
    """A page's Open buttons, and the remarks on the latest file, such as on an ignored column."""

    def __init__(self, open_file: Callable[[str, bytes], object]) -> None:
        self._open_file = open_file
        self._remarks: list[str] = []

    def button(self, ui: Ui, label: str, *, id: str) -> Markup:
        return ui.upload(label, _ANY_FILE, self._open, id=id)

    def remarks(self) -> Markup:
        return div("hk-stack hk-offer", (note("yellow", "question", r) for r in self._remarks))

    def _open(self, name: str, content: bytes) -> None:
        self._remarks = []
        with collecting_remarks() as remarks:
            self._open_file(name, content)
        self._remarks = remarks


class PassesFilesOn:
    """A page that has no use for some files. The start page, which opens them all, takes those."""

    pass_on: Callable[[str, bytes], object] | None = None


def read_upload(name: str, content: bytes) -> Edition | Mapping[str, Any]:
    """The edition in an edition file or a sheet, or the keys of a game, scenario or lesson."""
    if name.lower().endswith((".html", ".htm")):
        raise FileError(
            tr("{file}: a replay opens in a browser. Open the saved .toml game here.", file=name)
        )
    with naming(name):
        data = None if is_sheet(content, name) else parse_toml(content, name)
        if is_quiz_sheet(content, name) if data is None else is_quiz(data):
            raise SetupError(
                tr("this is a quiz. Give it to quiz() in a notebook, or set it for a class.")
            )
        has_body = set(map(fold, data or ())) - {"game", "format"}
        if data and has_body and not is_edition(data, find_rulebook):
            return data
    return parse_edition(content, name, find_rulebook, [spec.rulebook for spec in GAMES.values()])
