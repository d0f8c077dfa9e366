"""How loading grows with a file's moves, and how soon files past the limits are refused.

Run `python benchmarks/loading.py`. Times are process CPU time, the best of three.
"""

import io
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import huntkit as hk
from huntkit.kernel.core import limits
from huntkit.kernel.files.layout import dumps

SIZES = (800, 8_000, 80_000)


def stubborn_hunters(moves: int) -> str:
    """Nobody ever catches anything, and every line is spelt out."""
    areas = {"Ana": "sea", "Ben": "sea", "Cy": "air", "Di": "air", "Ed": "air"}
    lines = [f"{name}: hunt {area}" for name, area in areas.items()]
    vote = ["Ana: call vote", *(f"{name}: vote no" for name in list(areas)[1:])]
    return _scenario("creatures", 5, (lines + vote) * (moves // 10), exact=True)


def peaceful_walkers(moves: int) -> str:
    """Everyone walks between two harmless places. Only the dice and the healing are written."""
    lines = []
    while len(lines) < moves:
        for name in ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
            lines += ["dice: 6 3", f"{name}: heal {name}"]
        lines += ["dice: 6 4"] * 8
    return _scenario("night", 8, lines[:moves], exact=False)


def _scenario(game: str, players: int, moves: list[str], *, exact: bool) -> str:
    options = {"max_rounds": limits.ROUNDS}
    keys = {"game": game, "players": players, "exact": exact, "moves": moves, "options": options}
    return dumps(keys)


def zip_bomb() -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(200 * 2**20))
    return content.getvalue()


def seconds(read: Callable[[Path], object], path: Path, *, refused: bool) -> float:
    times = []
    for _ in range(3):
        start, result = time.process_time(), None
        with suppress(hk.HuntkitError):
            result = read(path)
        times.append(time.process_time() - start)
        assert (result is None) == refused, path
    return min(times)


def main(folder: Path) -> None:
    path = folder / "game.toml"
    for write in (stubborn_hunters, peaceful_walkers):
        before = None
        for moves in SIZES:
            path.write_text(write(moves))
            took = seconds(hk.load, path, refused=False)
            growth = f"{took / before:5.1f} times the last" if before else ""
            print(f"{write.__name__:18}{moves:8,} moves {took:7.3f} s {growth}")
            before = took
    too_much = {
        "50 MB.toml": (hk.load, b" " * 50 * 2**20),
        "300,000 moves.toml": (hk.load, stubborn_hunters(300_000).encode()),
        "deep nesting.toml": (hk.load, b"a = " + b"[" * 10**6),
        "500,000 rows.csv": (hk.load_edition, b"name,area,value\n" + b"A,sea,1\n" * 500_000),
        "200 MB unpacked.xlsx": (hk.load_edition, zip_bomb()),
    }
    for name, (read, content) in too_much.items():
        (folder / name).write_bytes(content)
        print(f"{name:22} refused in {seconds(read, folder / name, refused=True):.3f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
