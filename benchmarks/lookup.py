"""How often the rule look-up finds the right rule, and how fast: `python benchmarks/lookup.py`.

The questions are model-written, apart from the index. Set a was used to improve the look-up, and
`--misses` lists where it still fails there. Set b is held out: only its score is ever shown.
"""

import sys
import time
import tomllib
from pathlib import Path

import huntkit as hk

QUESTIONS = Path(__file__).parents[1] / "tests" / "kernel" / "teaching"


def measure(game: str, part: str) -> None:
    path = QUESTIONS / f"questions_{game}_{part}.toml"
    questions = tomllib.loads(path.read_text(encoding="utf-8"))["question"]
    start = time.process_time()
    found = [[rule.id for rule in hk.find_rule(game, q["text"])] for q in questions]
    each = (time.process_time() - start) / len(questions)
    pairs = list(zip(questions, found, strict=True))
    misses = {n: [(q, ids) for q, ids in pairs if not {*q["rules"]} & {*ids[:n]}] for n in (1, 3)}
    first, top_three = (1 - len(misses[n]) / len(questions) for n in (1, 3))
    print(
        f"{game} set {part}: {len(questions)} questions, {top_three:.1%} in the first three, "
        f"{first:.1%} first, {each * 1000:.1f} ms each"
    )
    if part == "a" and "--misses" in sys.argv:
        for question, ids in misses[3]:
            print(f"  {question['text']!r} wants {question['rules']}, got {ids[:3]}")


if __name__ == "__main__":
    for game in ("night", "creatures"):
        start = time.process_time()
        hk.find_rule(game, "start")
        print(f"{game}: the first question takes {time.process_time() - start:.2f} s")
        for part in ("a",) if "--misses" in sys.argv else ("a", "b"):
            measure(game, part)
