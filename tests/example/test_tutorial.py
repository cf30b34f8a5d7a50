"""The tutorial shows the example package as it is."""

import re

from tests.support.shared import ROOT

PACKAGE = ROOT / "examples" / "mudlark"
PAGE = (ROOT / "docs" / "developers" / "new-game.md").read_text("utf-8")
SHOWN = dict(re.findall(r"(?ms)^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE))


def test_the_tutorial_has_every_file_word_for_word():
    files = [file for file in PACKAGE.rglob("*") if file.suffix in (".py", ".js", ".css", ".toml")]
    written = {file.relative_to(PACKAGE).as_posix(): file.read_text("utf-8") for file in files}
    assert {name: text for name, text in written.items() if not name.startswith("build/")} == SHOWN


def test_the_game_is_under_200_lines():
    assert 0 < sum(text.count("\n") for name, text in SHOWN.items() if name.startswith("mudlark/")) < 200
