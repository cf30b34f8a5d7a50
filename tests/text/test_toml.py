"""Config, area and PHH files, as people save them."""

import pytest

from casino.games.poker.replay import replay_file
from casino.text.toml import parse_toml
from casino.world.config import load_config
from casino.world.toml_files import BadFiles
from tests.fuzz.samples import HANDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a = 1\nname =\u00a0"x"', "line 2, column 7.*there is a no-break space"),
        ("name = “x”", "there is a left double quotation mark"),
        ("```toml\na = 1", 'line 1.*in "```toml"'),
        (f"seats = [0x{'f' * 4000}]", "seats has a number of over 100 digits"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 1500 + "a = 1", "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_toml_forbids_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_toml(text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_hand_may_have_any_line_end(tmp_path, line_end):
    (tmp_path / "one.phh").write_bytes(HANDS[0].replace("\n", line_end).encode("utf-8-sig"))
    assert [hand.finishing_stacks for hand in replay_file(tmp_path / "one.phh")] == [[120, 210, 0]]


def test_an_accent_is_the_same_however_it_was_saved(tmp_path):
    (tmp_path / "config.toml").write_bytes('name = "Cafe\u0301"'.encode())
    assert load_config(tmp_path / "config.toml").name == "Caf\u00e9"


def test_the_casino_needs_a_name(tmp_path):
    (tmp_path / "config.toml").write_text('name = " "')
    with pytest.raises(BadFiles, match="name: must be one line of text"):
        load_config(tmp_path / "config.toml")
