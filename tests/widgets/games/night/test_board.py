"""The dice and the figures on both boards of Shadow Hunters."""

from xml.etree import ElementTree

import pytest

from huntkit.widgets.games.night.board import board, compact_board
from huntkit.widgets.toolkit.picture import panel_svg
from tests.kernel.games.night.rules import positions as night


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
