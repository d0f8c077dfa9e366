from hypothesis import given
from hypothesis import strategies as st

from huntkit.widgets.charts.fitting import shortened_apart, wrapped
from huntkit.widgets.toolkit.svg import text_width


def test_long_names_that_begin_alike_can_still_be_told_apart():
    names = ["Maximiliane Wolkenstein", "Maximiliane Wolkenberg", "Bartholomew Smith", "Jo"]
    assert list(shortened_apart(names, 70, 11).values()) == [
        "Max…stein", "Max…berg", "Bartholome…", "Jo",
    ]  # fmt: skip


@given(st.text())
def test_wrapped_lines_fit_their_room(text):
    lines = wrapped(text, 80, 11, most=2)
    assert len(lines) <= 2
    assert all(text_width(line, 11) <= 80 for line in lines)
