"""German spelling, by hunspell. An English word in a German text is a misspelling too."""

import re
import shutil
import subprocess
from pathlib import Path

from tests.browser.servers import require

OWN_WORDS = Path(__file__).with_name("german_words.txt")
"""The games' and the kit's own words, which no dictionary has."""
_WORD = re.compile(r"[^\W\d_]{2,}")
_CODE = re.compile(
    r"`[^`]*`|\"[^\"]*\"|\[\[?\w+\]\]?|\{ [^}]*\}"  # code, quoted values, tables of TOML
    r"|„[^“]*[:+] [^“]*“"  # a move in the notation
    r"|--?[a-z][\w-]*(?:=\S+)?|\S*[a-z][_.][a-z]\S*|\w+\(\)?|\w+ ?= ?\S*|\.[a-z]+"  # flags, names
    r"|^[\w.,{} -]*?\b[a-z_]+:"  # the key that an error begins with
)


def misspelt(texts, allowed=()):
    require(shutil.which("hunspell"), "hunspell", "PATH, with hunspell-de-de")
    known = {*OWN_WORDS.read_text("utf-8").split(), *_WORD.findall(" ".join(allowed))}
    words = {word for text in texts for word in _WORD.findall(_CODE.sub(" ", text))} - known
    checked = subprocess.run(
        ["hunspell", "-d", "de_DE", "-i", "utf-8", "-l"],
        input="\n".join(sorted(words)), capture_output=True, encoding="utf-8", check=True,
        env={"LC_ALL": "C.UTF-8", "PATH": str(Path(shutil.which("hunspell")).parent)},
    )  # fmt: skip
    return checked.stdout.split()
