"""Runs in Pyodide while a site is built, to find and compile the modules that pages import."""

import ast
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_KIT = Path(__file__).parents[3]
_ROOTS = ("kernel/games", "widgets/games", "widgets/pages")
_HEADER = MAGIC_NUMBER + bytes(12)


def import_pages() -> list[tuple[str, bytes]]:
    """The path of each source file that gets imported, with its bytecode."""
    import_module("huntkit.widgets.hosts.browser.host")
    for path in sorted(path for root in _ROOTS for path in (_KIT / root).rglob("*.py")):
        name = ".".join(path.relative_to(_KIT.parent).with_suffix("").parts)
        with suppress(ModuleNotFoundError):  # A game also has modules for notebooks alone.
            import_module(name.removesuffix(".__init__"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec and spec.has_location}
    return [(file, _bytecode(file)) for file in sorted(files) if file.endswith(".py")]


def _bytecode(file: str) -> bytes:
    """Docstrings are emptied, since they weigh. Python's own way would drop assertions too."""
    tree = ast.parse(Path(file).read_bytes(), file)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""
    return _HEADER + marshal.dumps(compile(tree, file, "exec"))
