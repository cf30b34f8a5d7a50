from hypothesis import given
from hypothesis import strategies as st

from casino.text.blocks import grid, prose
from casino.text.layout import cells, plain
from casino.text.styled import Text, terminal


@given(st.lists(st.text("ab 運\n", max_size=40), max_size=5), st.integers(4, 30))
def test_wrapping_fits_the_width_and_loses_no_letter(pieces, width):
    wrapped = plain(Text(*(("name", piece) for piece in pieces)), terminal(width=width))
    assert all(cells(line) <= width for line in wrapped.split("\n"))
    assert "".join(wrapped.split()) == "".join("".join(pieces).split())


def test_a_wrapped_list_item_hangs():
    assert plain(prose("- one two three"), terminal(width=10)) == "- one two\n  three"


def test_a_grid_is_a_list_on_a_narrow_screen_or_a_screen_reader():
    seats = grid(("Name", "Stack"), [("Annabel", "200"), ("Bob", "35")])
    assert plain(seats) == "  Name     Stack\n  Annabel  200\n  Bob      35"
    assert plain(seats, terminal(screen_reader=True)) == "  Annabel: stack 200\n  Bob: stack 35"
    assert "Bob: stack" in plain(seats, terminal(width=15))
