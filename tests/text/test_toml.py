"""Config, area and PHH files, as people save them."""

from pathlib import Path

import pytest

from casino.config.schema import load_config
from casino.config.toml_files import BadFiles
from casino.games.poker.replay import replay_file
from casino.text.toml import parse_toml
from tests.fuzz.samples import HANDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a = 1\nname =\u00a0"x"', "line 2, column 7.*there is a no-break space"),
        ("name = “x”", "there is a left double quotation mark"),
        ("```toml\na = 1", 'line 1.*in "```toml"'),
        (f"seats = [0x{'f' * 4000}]", "line 1 has a number or key of over 100 characters"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("b = 1\n" + "a." * 20 + "a = 1", "line 2 has a key that is nested too deeply"),
        ("[" + "'a' . \"a\".\t" * 10 + "a]", "nested too deeply"),
        ('b = {c = "\\"", ' + "a." * 20 + "a = 1}", "nested too deeply"),
        ("a = [" + "{}," * 250_000 + "]", "over 250,000 tables"),
    ],
    ids=range(9),
)
def test_what_toml_forbids_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_toml(text)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_text_and_comments_may_hold_what_keys_may_not(quote):
    words = "a." * 50 + "9" * 200
    assert parse_toml(f"a = {quote}{words}{quote} # {words}") == {"a": words}


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless file")
def test_an_endless_file_is_refused():
    with pytest.raises(BadFiles, match="larger than 8 MiB"):
        load_config(Path("/dev/zero"))


def test_a_config_has_all_its_faults_named_at_once(tmp_path):
    (tmp_path / "config.toml").write_text(
        'name = ""\n[limits]\naliases = -1\nline_bytes = 1\ntrusted = [1, "x"]\nlogin_secs = 2\n'
        '[storage]\nhistory_days = a year\n[network]\nweb = "no"\nweb_port = 70000\n'
    )
    with pytest.raises(BadFiles) as bad:
        load_config(tmp_path / "config.toml")
    assert sorted(fault.split(": ")[1] for fault in bad.value.faults) == [
        "is not valid TOML",
        "limits.aliases",
        "limits.line_bytes",
        "limits.login_secs",
        "limits.trusted",
        "limits.trusted.0",
        "name",
        "network.web",
        "network.web_port",
    ]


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
