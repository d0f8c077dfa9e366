"""Whatever the readers are fed, only the kit's own errors come out."""

import copy
import datetime
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.files.expect import failures
from huntkit.kernel.files.notes import is_notes, saved_notes
from huntkit.kernel.files.scenario import read_scenario, saved_game
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import find_game, find_rulebook, notes_from
from huntkit.kernel.teaching.lesson import is_lesson, problems, read_lesson
from huntkit.kernel.teaching.quiz_file import is_quiz, quiz_problems, read_quiz

TESTS = Path(__file__).parents[2]
LESSONS = Path(hk.kernel.__file__).with_name("games")
FILES = [
    *sorted((TESTS / "samples").glob("*-1.*")),
    TESTS / "samples/lesson-languages-2.toml",
    TESTS / "scenarios/creatures/vote-holdout.toml",
    TESTS / "scenarios/night/counterattack.toml",
    *(min((LESSONS / game).glob("*/*.toml")) for game in ("night", "creatures")),
]
FILES = [path for path in FILES if path.suffix in (".toml", ".csv", ".xlsx")]
ROUNDS = 120
SCRAPS = [*"\"'[]{}=,.:+#\\\n\t\0 -−“”²٣", "", "9" * 40, "\ud800", "Ana", "dice", "all", "1e999"]
VALUES = [
    "", " ", "x", "Ana", "sea", "axe", "{", "{0}", "{a.b}", "²", "Ana: roll", "dice: ² 1", 0, -1, 3,
    10**30, 2.5, float("nan"), True, datetime.date(2020, 1, 1), [], [[]], [1], ["Ana"], [{}],
    ["Ana", "Ana"], {}, {"": {}}, {"x": 1}, {"Ana": 1}, {"sea": 1},
]  # fmt: skip


def spliced(content, rng):
    start = rng.randrange(len(content) + 1)
    scrap = rng.choice(SCRAPS)
    if isinstance(content, bytes):
        scrap = rng.choice([scrap.encode(errors="surrogatepass"), rng.randbytes(2)])
    return content[:start] + scrap + content[start + rng.choice([0, 1, 1, 5, 60]) :]


def with_a_wrong_value(data, rng):
    holder = data = copy.deepcopy(data)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.75):
            holder[key] = rng.choice(VALUES)
            return data
        holder = holder[key]


def use(data):
    if is_lesson(data):
        problems(read_lesson(data, find_rulebook))
    elif is_quiz(data):
        quiz_problems(read_quiz(data, find_rulebook))
    elif is_notes(data):
        notes = notes_from(data)
        written = saved_notes(notes, find_game(notes.setup.rulebook.id).note_format)
        return notes_from(parse_toml(written.encode(), "")) == notes
    elif "players" in data:
        scenario = read_scenario(data, find_rulebook)
        failures(match := scenario.play(), scenario.expect)
        again = read_scenario(parse_toml(saved_game(match).encode(), ""), find_rulebook)
        return again.play().view(hk.EVERYTHING).to_dict() == match.view(hk.EVERYTHING).to_dict()
    else:
        edition = hk.load_edition(data)
        return bool(repr(hk.new_game(edition.game, seed=1, edition=edition)))
    return True


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_damaged_file_gets_one_line_from_check(path, tmp_path, capsys):
    rng, damaged = Random(1), tmp_path / path.name
    codes = set()
    for _ in range(ROUNDS):
        damaged.write_bytes(spliced(path.read_bytes(), rng))
        codes.add(main(["check", str(damaged)]))
        [line] = capsys.readouterr().out.splitlines()
        assert str(damaged) in line
    assert 2 in codes


@pytest.mark.parametrize("path", [p for p in FILES if p.suffix == ".toml"], ids=lambda p: p.name)
def test_a_value_of_the_wrong_kind_is_refused_or_survives_saving(path):
    rng, data = Random(2), parse_toml(path.read_bytes(), "")
    for _ in range(ROUNDS):
        with suppress(hk.HuntkitError):
            assert use(with_a_wrong_value(data, rng))


@pytest.mark.parametrize("name", ["saved-night-1.toml", "saved-creatures-1.toml"])
def test_a_damaged_move_is_played_or_refused_and_then_changes_nothing(name):
    rng, whole = Random(3), hk.load(TESTS / "samples" / name)
    moves = whole.moves
    for _ in range(8 * ROUNDS):
        step = rng.randrange(len(moves))
        game, line = whole.at(step), spliced(rng.choice([moves[step], rng.choice(moves)]), rng)
        try:
            game.play(line, roll=False)
        except hk.IllegalMove:
            assert len(game.moves) == step
        else:
            assert len(game.moves) == step + 1
