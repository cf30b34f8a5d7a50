"""Letters as a reader sees them: cleaned, measured, wrapped and cut whole."""

import pytest

from casino.gateway.lines import Lines
from casino.text.layout import cells, plain
from casino.text.spelling import in_ascii
from casino.text.styled import Text, terminal
from casino.text.words import printable, quoted
from casino.world import passwords
from tests.support.house import CHEAP_HASHER, one_table

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WIDE = {
    "pink heart": "\U0001fa77",
    "shaking face": "\U0001fae8",
    "Scotland": SCOTLAND,
    "France": "\U0001f1eb\U0001f1f7",
    "family": "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "skin tone": "\U0001f44d\U0001f3fd",
    "red heart": "\u2764\ufe0f",
    "Hangul in parts": "\u1112\u1161\u11ab",
    "kana with a mark": "\u304b\u3099",
}
each_wide_letter = pytest.mark.parametrize("letter", WIDE.values(), ids=WIDE)


@pytest.mark.parametrize("verb", ["say", "emote", "tell bob", "chat"])
def test_whatever_a_person_can_type_arrives_whole(open_house, verb):
    house, words = open_house(one_table()), " ".join([*WIDE.values(), "\uf8ff", "\u06dd\u0661", "e\u0301"])
    ann, bob = house.guest("Ann"), house.guest("Bob", utf8=True)
    ann.types(f"{verb} {words}")
    assert words in bob.heard()


@pytest.mark.parametrize(
    "unshown", ["\x07", "\x1b[31m", "\u202e", "\u2066", "\ufeff", "\U000e0067", "\ud800"], ids=ascii
)
def test_what_a_terminal_would_obey_or_hide_is_dropped(unshown):
    assert printable(f"a{unshown}b\u2028{SCOTLAND}{unshown}") == f"ab {SCOTLAND}"


@each_wide_letter
def test_a_letter_is_measured_wrapped_whole(letter):
    assert cells(letter * 3) == 6
    assert plain(Text(letter * 7), terminal(width=7)).split("\n") == [letter * 3, letter * 3, letter]
    assert quoted(letter * 30) == f'"{letter * 30}"'
    assert quoted(letter * 31) == f'"{letter * 30}..."'


@each_wide_letter
def test_a_letter_is_erased_whole_and_is_one_question_mark_in_ascii(letter):
    assert Lines(100).feed(f"\ba{letter * 2}\bb\n".encode()) == [f"a{letter}b"]
    assert in_ascii(f"e\u0301{letter}") == "e?"


def test_no_letter_can_be_built_wider_than_the_screen():
    assert plain(Text("\u1100" * 9), terminal(width=6)).split("\n") == ["\u1100" * 3] * 3


def test_a_limit_counts_letters_as_a_reader_does(open_house):
    ann = open_house(one_table()).guest("Ann")
    assert "[chat] Ann" in ann.types("chat " + WIDE["France"] * 400)
    assert "That was 401." in ann.types("chat " + WIDE["France"] * 401)


def test_a_password_that_was_stored_without_its_newest_emoji_still_opens():
    assert passwords.matches(CHEAP_HASHER.hash("sesame\U0001f3f4"), f"sesame{SCOTLAND}")
    assert not passwords.matches(CHEAP_HASHER.hash(f"sesame{SCOTLAND}"), "sesame\U0001f3f4")
