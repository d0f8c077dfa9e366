"""Run notebooks and save them with their outputs: `python scripts/refresh_notebooks.py [FILE...]`.

Nothing of the machine or the moment is saved, so a second run changes no byte.
"""

import argparse
import hashlib
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from huntkit._commands.contents import WIDGET_VIEW

COURSE = Path(__file__).resolve().parents[1] / "notebooks"
MOST_BYTES = 1_000_000
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
KEPT_OF_NOTEBOOK = ("title",)
KEPT_OF_CELL = ("tags",)
CELL_SECONDS = 600


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: the whole course")
    paths = parser.parse_args().notebooks or sorted(COURSE.glob("*.ipynb"))
    failed = [path for path in paths if not refresh(path)]
    return 1 if failed else 0


def refresh(path: Path) -> bool:
    """Whether the notebook ran and was saved. If not, the file is as it was."""
    try:
        notebook = nbformat.read(path, as_version=4)
        execute(notebook)
    except (OSError, ValueError, CellExecutionError) as error:
        print(f"FAIL  {path}: {error}", file=sys.stderr)
        return False
    tidy(notebook)
    content = (nbformat.writes(notebook) + "\n").encode()
    if len(content) >= MOST_BYTES:
        print(f"FAIL  {path}: {len(content):,} bytes is 1 MB or more. Show less.", file=sys.stderr)
        return False
    path.write_bytes(content)
    print(f"ok    {path}: {len(content):,} bytes")
    return True


def execute(notebook: NotebookNode) -> None:
    """Run it in an empty folder, so that the files it writes are left nowhere."""
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        startup_timeout=CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    )
    with tempfile.TemporaryDirectory() as folder:
        client.execute(cwd=folder, env=os.environ | {"PLOTLY_RENDERER": "plotly_mimetype"})


def tidy(notebook: NotebookNode) -> None:
    notebook.nbformat_minor = 5
    notebook.metadata = nbformat.from_dict(only(notebook.metadata, KEPT_OF_NOTEBOOK) | METADATA)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = nbformat.from_dict(only(cell.metadata, KEPT_OF_CELL))
        for output in cell.get("outputs", []):
            # Without its kernel, a widget would show as an error in place of its picture.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def only(metadata: NotebookNode, keys: tuple[str, ...]) -> dict[str, object]:
    return {key: metadata[key] for key in keys if metadata.get(key)}


if __name__ == "__main__":
    sys.exit(main())
