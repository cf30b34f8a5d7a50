import pytest

from casino.kit.cards import card_names, card_pictures, read_cards
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import Text, terminal

HAND = Text(card_names(["As", "Th"]), card_pictures(["As", "Th"], numbered=True))


@pytest.mark.parametrize("typed", ["As Th", "as 10H", "AS,TH", "As10h", "  A♠  T♥ "])
def test_cards_are_read_as_people_write_them(typed):
    assert read_cards(typed) == ("As", "Th")


@pytest.mark.parametrize("typed", ["1h", "Ax", "A", "AsK", "11s"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(Refusal, match="is not a card"):
        read_cards(typed)


def test_pictures_are_plain_ascii_unless_the_terminal_is_utf8():
    assert plain(HAND, terminal()).splitlines() == [
        "As Th",
        "  .---. .---.",
        "  |A  | |10 |",
        "  |  s| |  h|",
        "  '---' '---'",
        "    1     2",
    ]
    assert "│  ♠│ │  ♥│" in plain(HAND, terminal(utf8=True))


def test_pictures_are_left_out_where_they_are_unwanted_or_do_not_fit():
    assert plain(HAND, terminal(pictures=False)) == plain(HAND, terminal(width=10)) == "As Th"
    assert plain(HAND, terminal(screen_reader=True)) == "ace of spades, ten of hearts"
