"""The letters on the players' figures."""

from itertools import combinations

import pytest

from huntkit.widgets.toolkit.marks import marks


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Ana", "ben", "Cy"), "A B C"),
        (("Max", "Mara", "Di"), "Mx Mr D"),
        (("Ben", "Bob", "Bea"), "Bn Bo Ba"),
        (("Anabel", "Ana"), "Ab An"),
        (("Ana Smith", "Ana Jones"), "AS AJ"),
        (("Player 1", "Player 2"), "P1 P2"),
        (("M", "Max"), "M Ma"),
        (("Мария", "Максим", "小明", "小红"), "Мр Мк 小明 小红"),
        (("(Ed)", "🐱"), "E 🐱"),
    ],
)
def test_a_mark_is_what_the_players_would_choose(names, expected):
    assert marks(names) == tuple(expected.split())


def test_marks_are_short_and_differ_however_alike_the_names_are():
    alike = ("A", "A.", "Aa", "Aaa", "A a", "A2", "a 2", "ß", "S", "Ss", "?", "??")
    for names in combinations(alike, 8):
        found = marks(names)
        assert len({mark.casefold() for mark in found}) == 8, names
        assert max(map(len, found)) <= 2, names
