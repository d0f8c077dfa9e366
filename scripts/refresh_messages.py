"""Write the template of all messages, and bring each language's messages up to it.

    python scripts/refresh_messages.py

The template is kernel/i18n/locales/huntkit.pot. Each LANGUAGE/LC_MESSAGES/huntkit.po beside it is
updated from the template, and compiled to the huntkit.mo that the kit reads.
"""

import ast
import io
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from huntkit.kernel.i18n.language import DOMAIN

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "kernel" / "i18n" / "locales"
TEMPLATE = LOCALES / f"{DOMAIN}.pot"
KEYWORDS = {"tr": (1,), "tr_noop": (1,), "tr_plural": (1, 2)}
"""The functions that take messages, and which of their arguments those are."""
_HEADER = """\
# The messages of huntkit. scripts/refresh_messages.py writes this file.
msgid ""
msgstr ""
"Project-Id-Version: huntkit\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def sources() -> list[Path]:
    patterns = ("kernel/**/*.py", "widgets/**/*.py", "src/huntkit/*.py", "src/huntkit/_*/**/*.py")
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def _calls(file: Any, keywords: Collection[str], tags: object, options: object) -> Iterator[Any]:
    """A Babel extraction method that reads the syntax tree.

    Babel's own reads tokens. It misses a call inside an f-string, and takes the key in
    `tr(LABELS["key"])` for a message.
    """
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(func=ast.Name(id=name), args=[ast.Constant(), *_]) if name in keywords:
                texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
                yield node.lineno, name, tuple(texts), []


def extract() -> Catalog:
    """Every message in the source, in alphabetical order."""
    found = [
        message
        for path in sources()
        if b"i18n" in path.read_bytes()
        for _, message, _, _ in extract_from_file(_calls, path, KEYWORDS)
    ]
    template = Catalog(project=DOMAIN, fuzzy=False)
    for message in sorted(found, key=_forms):
        added = template.add(message)
        added.flags.discard("python-format")  # Babel takes "95% of" for a placeholder.
    return template


def _forms(message: str | tuple[str, ...]) -> tuple[str, ...]:
    return (message,) if isinstance(message, str) else message


def template_text(template: Catalog) -> str:
    """It holds no dates and no places in the source, so it changes only when a message does."""
    return _HEADER + _entries(template)


def _entries(messages: Catalog) -> str:
    written = io.BytesIO()
    write_po(written, messages, width=100, omit_header=True, ignore_obsolete=True)
    return written.getvalue().decode().rstrip() + "\n"


def refresh(po: Path, template: Catalog) -> None:
    """Bring one language's file up to the template, and compile it."""
    with po.open("rb") as file:
        messages = read_po(file, locale=po.parents[1].name)
    messages.update(template, no_fuzzy_matching=True, update_creation_date=False)
    header = po.read_text(encoding="utf-8").partition("\n\n")[0]
    po.write_text(f"{header}\n\n{_entries(messages)}", encoding="utf-8")
    po.with_suffix(".mo").write_bytes(compiled(messages))


def compiled(messages: Catalog) -> bytes:
    """It holds no date of today's, so it changes only when a translation does."""
    messages.creation_date = datetime(2000, 1, 1, tzinfo=UTC)
    written = io.BytesIO()
    write_mo(written, messages)
    return written.getvalue()


def main() -> None:
    template = extract()
    LOCALES.mkdir(exist_ok=True)
    TEMPLATE.write_text(template_text(template), encoding="utf-8")
    for po in sorted(LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po")):
        refresh(po, template)
    print(f"{TEMPLATE.relative_to(ROOT)}: {len(template)} messages")


if __name__ == "__main__":
    main()
