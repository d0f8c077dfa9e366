"""Cards to print and cut out, at 63 by 88 mm. Nine fit on a sheet of A4 or Letter."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from markupsafe import Markup

from huntkit.widgets.exports.document import offline_document
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import div, tag

_STYLES = Path(__file__).with_name("cards.css")
_ON_A_SHEET = 9
_LARGEST_TYPE = 10
_LETTERS_IN_LARGEST_TYPE = 260


def printable_cards(title: str, faces: Sequence[Markup]) -> str:
    cards = [div("card", face, style=f"font-size:{_type_size(face):.1f}pt") for face in faces]
    starts = range(0, len(cards), _ON_A_SHEET)
    sheets = [tag("article", cards[at : at + _ON_A_SHEET]) for at in starts]
    styles = f":root{{{theme.variables(dark=False)}}}{theme.stylesheet(_STYLES)}"
    emblems = tag("svg", theme.emblems("".join(sheets)), style="display:none")
    return offline_document(title, styles, emblems, tag("main", sheets))


def _type_size(face: Markup) -> float:
    """In points. A text takes room by the square of its size."""
    return _LARGEST_TYPE * min(1, sqrt(_LETTERS_IN_LARGEST_TYPE / len(face.striptags())))
