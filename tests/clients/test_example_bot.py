"""examples/clients/bot.py against a real server."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from casino.games import GAMES
from tests.support.house import PASSWORD, one_table

BOT = Path(__file__).parents[2] / "examples/clients/bot.py"


def run_bot(server, *arguments, password=PASSWORD):
    # -I -S leaves it nothing but the standard library.
    command = [sys.executable, "-I", "-S", BOT, "robin", "--port", str(server.port), *arguments]
    return subprocess.run(
        command, env={"CASINO_PASSWORD": password}, capture_output=True, text=True, timeout=60, check=False
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_bot_plays_every_game_and_leaves(start_server, game):
    server = start_server(one_table(game, pause_seconds=0, house_players=2))
    server.player("Robin")
    run = run_bot(server, "--table", "green", "--hands", "2")
    assert (run.returncode, run.stderr) == (0, "")
    assert len(re.findall(r"^Hand \d+: [+-]\d+\. \w", run.stdout, re.MULTILINE)) == 2


def test_the_bot_says_why_it_cannot_play(start_server):
    server = start_server(one_table())
    server.player("Robin")
    assert run_bot(server).stdout.startswith("green: Lost Luck Hold 'Em")
    assert run_bot(server, "--table", "foyer").stderr == "Choose one of these with --table.\n"
    assert "password" in run_bot(server, password="not this one").stderr
