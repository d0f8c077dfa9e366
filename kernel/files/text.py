"""From bytes to text and to TOML's keys, as editors and word processors really save them."""

import codecs
import json
import re
import tomllib
from collections.abc import Mapping
from itertools import islice
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import FileError, SetupError, quoted
from huntkit.kernel.core.fields import peek, read_number
from huntkit.kernel.files.codepage import garbled_at, guessed_words
from huntkit.kernel.files.remarks import remark
from huntkit.kernel.files.seal import check_whole
from huntkit.kernel.i18n import tr, tr_noop

FORMAT = 1
NEWEST_FORMAT = 2
"""A file is written in the oldest format that can hold it."""
"""The version of the file formats that this release writes, and the newest that it reads."""

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_USUAL_UTF_8 = re.compile(rb"\xc3[\x80-\xbf]|[\xe2-\xe9][\x80-\xbf]{2}")
_WORDS_SHOWN = 5

_PIECE = re.compile(
    r'''(?P<kept>"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|\#[^\n]*+)"""
    r'|[“”„](?P<double>[^“”"\n]*+)(?P<closed>[“”"])?'
    r"|[‘’‚](?P<single>(?:[^‘’\n]|’(?=\w))*+)(?P<shut>[‘’])?"
    r"""|(?P<word>[^\s"'“”„‘’‚\#=.,\[\]{}]++)"""
    r"|(?P<space>[^\S \t\n])|(?P<sign>[\[\]{}.,=\n])",
    re.DOTALL,
)
"""TOML's strings, comments, bare words and signs, and the typographic forms of them."""
_MOST_ENTRIES = limits.MOVES + limits.KEYS
_MOST_PIECES = 5 * _MOST_ENTRIES
"""An entry with its comma, a comment and an empty line."""
_KEY_FOLLOWS = re.compile(r"[ \t]*[=.\]]")
_TYPOGRAPHIC_NEGATIVE = re.compile(r"[−–—‐‑‒](\d+)")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_MENDS = (
    (re.compile("Cannot overwrite|Duplicate"), tr_noop("A key is given twice. Keep one.")),
    (re.compile("Cannot declare"), tr_noop("A table is given twice. Join the two.")),
    (re.compile("Invalid value"), tr_noop('Put text in straight quotes, as in game = "night".')),
    (
        re.compile("Expected '='"),
        tr_noop('Write key = value, and a key with spaces in quotes: "Mary Ann" = { }.'),
    ),
    (
        re.compile("Unclosed array"),
        tr_noop("Look for a missing comma or ] here or on the line before."),
    ),
    (
        re.compile("Unclosed inline"),
        tr_noop("Close the { } on the same line, with commas between its keys."),
    ),
    (re.compile("Illegal character"), tr_noop("Look for a missing closing quote.")),
)
"""By the start of the parser's own message, which is in English."""
_USUAL_MEND = tr_noop("Check its quotes, commas and brackets.")


def check_size(size: int, source: str) -> None:
    if size > limits.FILE_BYTES:
        raise FileError(
            tr(
                "{source}: this is too large. A file may hold at most {most} MB.",
                source=source,
                most=limits.FILE_BYTES >> 20,
            )
        )


def skim(content: bytes) -> str:
    """Text that is good enough to tell what kind of file this is. It refuses nothing."""
    return content.decode(_encoding(content), "replace")


def decode(content: bytes, source: str, *, names: bool = False) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252.

    `names` says that it holds no prose, so that a wrong code page is easier to tell.
    """
    check_size(len(content), source)
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise FileError(
            tr(
                "{source}: line {line}: this is not text in one known encoding. Save it as UTF-8.",
                source=source,
                line=line,
            )
        ) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise FileError(
            tr("{source}: this is not a text file. Save it as plain text, in UTF-8.", source=source)
        )
    if encoding == "cp1252":
        _check_guess(text, source, names)
    return text


def _check_guess(text: str, source: str, names: bool) -> None:
    if (place := garbled_at(text, names=names)) is not None:
        start = text.rfind("\n", 0, place) + 1
        raise FileError(
            tr(
                "{source}: line {line}: the letters in {text} look garbled, "
                "since the file is in an old encoding. Save it as UTF-8.",
                source=source,
                line=text.count("\n", 0, place) + 1,
                text=quoted(text[start:].partition("\n")[0]),
            )
        )
    if words := list(dict.fromkeys(islice(guessed_words(text), _WORDS_SHOWN))):
        remark(
            tr(
                "{source}: This is not UTF-8, so it is read as Windows-1252, which gives {words}. "
                "If a letter is wrong, save the file as UTF-8.",
                source=source,
                words=", ".join(map(quoted, words)),
            )
        )


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    even, odd = content[0:200:2].count(0), content[1:200:2].count(0)
    if abs(even - odd) > len(content[:200]) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        content.decode()
    except UnicodeDecodeError:
        # A file that is partly UTF-8 is damaged: read as Windows-1252, its names would be garbled.
        return "utf-8" if _USUAL_UTF_8.search(content) else "cp1252"
    return "utf-8"


def parse_toml(content: bytes, source: str) -> dict[str, Any]:
    """A file's keys. Raises `FileError`, with `source` as the file's name."""
    check_size(len(content), source)
    check_whole(skim(content), source)
    text = decode(content, source)
    _check_shape(text, source)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        pass
    try:
        return tomllib.loads(_PIECE.sub(_plainly, text))
    except tomllib.TOMLDecodeError as error:
        raise FileError(f"{source}: {_explained(error, text)}") from None


def read_format(data: Mapping[str, Any], newest: int = NEWEST_FORMAT) -> None:
    """Refuse a newer format. Call it first: a newer file's other keys mean nothing yet."""
    found = read_number(peek(data, "format", FORMAT), "format", 1, limits.SEED)
    if found > newest:
        raise SetupError(
            tr(
                "format: this file has format {found}, which is newer than the format {newest} "
                "that this huntkit reads. Upgrade huntkit.",
                found=found,
                newest=newest,
            )
        )


def _check_shape(text: str, source: str) -> None:
    """Refuse what would exhaust the parser: deep nesting, and endless lists, keys or numbers."""
    depth = dots = entries = keys = 0
    for pieces, piece in enumerate(_PIECE.finditer(text)):
        if sign := piece["sign"]:
            depth = max(0, depth + (sign in "[{") - (sign in "]}"))
            dots = dots + 1 if sign == "." else 0
            entries += sign == ","
            keys += sign in "[{.="
        if max(depth, dots) > limits.NESTING:
            fault = tr_noop(
                "{where}: this is nested more than {depth} deep. Look for a missing bracket."
            )
        elif keys > limits.KEYS:
            fault = tr_noop(
                "{where}: this file has more than {keys:,} keys and tables. "
                "Check that it is a file for huntkit."
            )
        elif entries > _MOST_ENTRIES or pieces > _MOST_PIECES:
            fault = tr_noop("{where}: this file is too long. It may hold at most {moves:,} moves.")
        elif len(piece["word"] or "") > limits.LINE_LENGTH:
            fault = tr_noop("{where}: a word or number is far too long. Shorten it.")
        else:
            continue
        line = text.count("\n", 0, piece.start()) + 1
        where = tr("{source}: line {line}", source=source, line=line)
        raise FileError(
            tr(fault, where=where, depth=limits.NESTING, moves=limits.MOVES, keys=limits.KEYS)
        )


def _plainly(piece: re.Match[str]) -> str:
    """A piece as TOML wants it. What stands inside straight quotes is never touched."""
    if piece["closed"]:
        return f'"{piece["double"]}"'
    if piece["shut"]:
        return json.dumps(piece["single"], ensure_ascii=False)
    if piece["space"]:
        return " "
    word = piece["word"] or ""
    if negative := _TYPOGRAPHIC_NEGATIVE.fullmatch(word):
        return f"-{negative[1]}"
    is_key = _KEY_FOLLOWS.match(piece.string, piece.end())
    if is_key and not word.isascii():
        return json.dumps(word, ensure_ascii=False)
    return word.lower() if word.lower() in ("true", "false") and not is_key else piece[0]


def _explained(error: tomllib.TOMLDecodeError, text: str) -> str:
    lines = text.rstrip().split("\n")
    place = _PLACE.fullmatch(str(error))
    cause = place[1] if place else str(error)
    number = min(int(place[2]), len(lines)) if place and place[2] else len(lines)
    mend = next((mend for start, mend in _MENDS if start.match(cause)), _USUAL_MEND)
    if lines[number - 1].count("{") > lines[number - 1].count("}"):
        mend = tr_noop("Keep each { … } on one line.")
    return tr(
        "line {line}: {text} is not valid TOML ({cause}). {mend}",
        line=number,
        text=quoted(lines[number - 1].strip()),
        cause=cause[:100],
        mend=tr(mend),
    )
