"""Lines as text: spelling, odd names, quotes and ambiguity."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import huntkit as hk
from tests.kernel.core.staged import Staged

ODD_NAMES = [
    "Mary Ann", "dice", "all", "Chapel", "O'Hara", 'Say "hi"', "a: b", "a + b", "李明", "42",
    "back\\slash", "<b>{who}</b>", "forest-1", "“Q”", "pass",
]  # fmt: skip


def reads(text, *names, game="night"):
    """The line as the kit writes it."""
    notation = hk.new_game(game, [*names, "Ana", "Ben", "Cy"], seed=0).view().setup.notation
    return notation.write(notation.read(text))


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("  ana :ATTACK   ben ", "Ana: attack Ben"),
        ("Ana: go Oxana’s Hut", "Ana: go hut"),
        ("Ana: go weird woods", "Ana: go tree"),
        ("Ana: steal Ben Machine Gun", "Ana: steal Ben machine-gun"),
        ("Ana: draw white", "Ana: draw blue"),
        ("DICE:5  2", "dice: 5 2"),
        ("draw: Holy Water", "draw: holy-water"),
        ('"Ana": attack "Ben"', "Ana: attack Ben"),
    ],
)
def test_case_spacing_and_display_names_are_free(typed, line):
    assert reads(typed) == line


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Ana: play Cat-a-pult+hunt green", "Ana: hunt forest + play catapult"),
        ("Ana: swap Cy blue 10 Ben air-troll", "Ana: swap Ben air-troll Cy sea-10"),
    ],
)
def test_a_move_that_can_be_written_in_two_orders_has_one_line(typed, line):
    assert reads(typed, game="creatures") == line


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("Mary Ann", "mary  ann: roll", '"Mary Ann": roll'),
        ("Mary Ann", "Ana: steal Mary Ann axe", 'Ana: steal "Mary Ann" axe'),
        ("Mary Ann", "“Mary Ann”: roll", '"Mary Ann": roll'),
        ("dice", "dice: roll", '"dice": roll'),
        ("dice", "dice: 3", "dice: 3"),
        ("all", "Ana: attack all", "Ana: attack all"),
        ("all", 'Ana: attack "all"', 'Ana: attack "all"'),
        ("Chapel", "Ana: ability chapel", "Ana: ability chapel"),
        ("Chapel", "Ana: attack chapel", 'Ana: attack "Chapel"'),
        ("Zoë", "zoe\u0308: roll", "Zoë: roll"),
    ],
)
def test_an_odd_name_is_written_in_quotes_and_read_without_where_that_is_clear(name, typed, line):
    assert reads(typed, name) == line


def test_a_line_that_could_be_two_moves_asks_for_quotes():
    game = hk.new_game("night", ["Ana", "Ben", "Ben machine", "Ana: attack Ben", "Ben: attack Ana"])
    with pytest.raises(hk.UnreadableMove, match=r"could mean .* double quotes"):
        game.play("Ana: attack Ben: attack Ana")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("roll", "a player, a colon and a move"),
        ("Anna: roll", "Did you mean 'Ana'"),
        ("Ana: atack Ben", "Did you mean 'attack'"),
        ("Ana: go chaple", "Did you mean 'chapel'"),
        ("Ana: steal Ben", "steal PLAYER CARD"),
        ("dice: five", "dice: NUMBER"),
        ("Ana: " + "roll " * 500, "too long"),
    ],
)
def test_an_unreadable_line_says_how_to_mend_it(typed, hint):
    assert hint in Staged("night", players=4).why_not(typed).text


@pytest.mark.parametrize("kind", ["night", "creatures"])
@pytest.mark.parametrize("first", range(0, len(ODD_NAMES), 5))
def test_a_game_between_odd_names_is_told_saved_and_loaded(kind, first, tmp_path):
    names = ODD_NAMES[first : first + 5]
    game = hk.new_game(kind, names, seed=first, max_rounds=8).autoplay("random")
    game.save(tmp_path / "odd.toml")
    assert hk.load(tmp_path / "odd.toml").view(hk.EVERYTHING) == game.view(hk.EVERYTHING)
    story = " ".join(event.text for event in game.log())
    assert all(name in story for name in names)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        ("  ", "empty"),
        ("ANA", "two players"),
        ("a\nb", "control"),
        ("x" * 61, "long"),
    ],
)
def test_a_name_that_cannot_be_told_or_shown_is_refused(name, reason):
    with pytest.raises(hk.HuntkitError, match=reason):
        hk.new_game("night", ["Ana", "Ben", name])


_PIECES = st.sampled_from(
    ["a", "B", " ", ":", "+", '"', "“", "”", "\\", "all", "axe", "é", "1", "-"]
)


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.lists(_PIECES, min_size=1, max_size=4).map("".join), min_size=3, max_size=3))
def test_whatever_the_names_a_written_line_reads_back(names):
    try:
        notation = hk.new_game("night", names, seed=0).view().setup.notation
    except hk.HuntkitError:
        return
    for action in [
        ("attack", 1),
        ("attack", "all"),
        ("ability", 2),
        ("give", 1, "axe"),
        ("give", "axe"),
    ]:
        assert notation.read(notation.write((0, action))) == (0, action)
