"""How often the rule look-up finds the right rule, and how fast: `python benchmarks/lookup.py`.

The questions are model-written, apart from the index. Set a was used to improve the look-up, and
`--misses` lists where it still fails there. Set b is held out: only its score is ever shown.
Each question is asked on a page of every language. One without `rules` should get no answer.
"""

import sys
import time
import tomllib
from itertools import product
from pathlib import Path

import huntkit as hk

QUESTIONS = Path(__file__).parents[1] / "tests" / "kernel" / "teaching" / "questions"
LANGUAGES = sorted(folder.name for folder in QUESTIONS.iterdir())
GAMES = ("night", "creatures")


def is_right(question: dict, ids: list[str]) -> bool:
    return bool({*question["rules"]} & {*ids}) if question["rules"] else not ids


def measure(game: str, part: str, asked_in: str, page: str) -> None:
    path = QUESTIONS / asked_in / f"{game}_{part}.toml"
    questions = tomllib.loads(path.read_text(encoding="utf-8"))["question"]
    start = time.process_time()
    found = [[rule.id for rule in hk.find_rule(game, q["text"], language=page)] for q in questions]
    each = (time.process_time() - start) / len(questions)
    pairs = list(zip(questions, found, strict=True))
    answerable = [(q, ids) for q, ids in pairs if q["rules"]]
    others = [ids for q, ids in pairs if not q["rules"]]
    first, top_three = (sum(is_right(q, ids[:n]) for q, ids in answerable) for n in (1, 3))
    count, unanswered = len(answerable), sum(not ids for _, ids in answerable)
    print(
        f"{game} set {part}, {asked_in} on a page in {page}: {count} questions, "
        f"{top_three / count:.1%} in the first three, {first / count:.1%} first, "
        f"{unanswered} turned away; {others.count([])} of {len(others)} off-topic turned away; "
        f"{each * 1000:.1f} ms each"
    )
    for question, ids in pairs if "--misses" in sys.argv else ():
        if not is_right(question, ids[:3]):
            print(f"  {question['text']!r} wants {question['rules']}, got {ids[:3]}")


if __name__ == "__main__":
    for game, language in product(GAMES, LANGUAGES):
        start = time.process_time()
        hk.find_rule(game, "start", language=language)
        print(f"{game}, {language}: the first question takes {time.process_time() - start:.2f} s")
    parts = "a" if "--misses" in sys.argv else "ab"
    for case in product(GAMES, parts, LANGUAGES, LANGUAGES):
        measure(*case)
