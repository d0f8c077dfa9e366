"""The dice and the figures on both boards of Shadow Hunters."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from huntkit.kernel.core.start import stage
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.widgets.games.night.board import board, compact_board
from huntkit.widgets.toolkit.picture import panel_svg
from tests.kernel.games.night.rules import positions as night
from tests.kernel.teaching.test_quiz import new_quiz


def spots(panel):
    drawn = ElementTree.fromstring(panel_svg(panel))
    return {e.get("data-spot"): e for e in drawn.iter() if e.get("data-spot")}


def dice(panel):
    """The pips of the six-sided die, and what is written on either die."""
    parts = list(spots(panel)["dice"].iter())
    return sum(e.tag == "circle" for e in parts), [e.text for e in parts if e.tag == "text"]


UNROLLED = (0, ["?", "?"])


@pytest.mark.parametrize("draw", [board, compact_board])
@pytest.mark.parametrize(
    ("game", "shown"),
    [
        (lambda: night.opening(), UNROLLED),
        (lambda: night.opening("Ana: roll", "dice: 6 4"), (6, ["4"])),
        (lambda: night.attacking("5 2"), (5, ["2"])),
        (lambda: night.attacking("5 2", "Ben: pass", "Ana: end"), UNROLLED),
        (lambda: night.attacking("2 2", "Ben: ability", Ben=night.who("werewolf")), UNROLLED),
        (lambda: night.opening("Ana: ability Cy", "dice: 3"), (0, ["3"])),
    ],
)
def test_the_dice_show_the_latest_roll_until_the_next_is_asked_for(draw, game, shown):
    assert dice(draw(game().view(), {})) == shown


def test_the_picture_of_a_quiz_question_shows_the_dice_that_it_gives():
    quiz = new_quiz("night")
    questions = [quiz.numbered(number) for number in range(1, 30)]
    rolls = [(q.view, e.facts["dice"]) for q in questions for e in q.view.log if "dice" in e.facts]
    assert rolls
    for view, faces in rolls:
        assert dice(compact_board(view, {})) == (sum(faces[:-1]), [str(faces[-1])])


def crowded(count):
    players = {f"P{n}": {"at": "hut" if n < count else "tree"} for n in range(8)}
    return stage(NIGHT, {"players": players}).view(None)


@pytest.mark.parametrize("count", range(1, 9))
def test_on_the_compact_board_a_crowd_covers_neither_its_own_marks_nor_an_emblem(count):
    drawn = spots(compact_board(crowded(count), {}))
    discs = [next(drawn[f"player:{seat}"].iter("circle")) for seat in range(count)]
    middles = [(float(disc.get("cx")), float(disc.get("cy"))) for disc in discs]
    assert all(dist(one, other) >= 16 for one, other in combinations(middles, 2))
    assert bool(list(drawn["location:hut"].iter("use"))) == (count <= 2)
