"""Real TinTin++ against a real server."""

import os
import select
import shutil
import subprocess
import termios

import pytest

from tests.support.house import PASSWORD, one_table
from tests.support.shared import ROOT

TINTIN = shutil.which("tt++") or shutil.which("tt++", path="/usr/games")

pytestmark = pytest.mark.skipif(TINTIN is None, reason="TinTin++ is not installed")

SCRIPT = """\
#config {{log mode}} {{plain}}
#action {{^Name:}} {{#unaction {{^Name:}}; #send {{Ann}}}}
#action {{^New password:}} {{#unaction {{^New password:}}; #send {{{password}}}}}
#action {{^Password again:}} {{#unaction {{^Password again:}}; #send {{{password}}}}}
#action {{^Welcome, Ann}} {{#send {{north}}; #send {{poker buyin 500}}}}
#action {{^Your turn}} {{#send {{poker call}}}}
#action {{Bob says}} {{#send {{qq}}; #send {{yes}}}}
#event {{SESSION DISCONNECTED}} {{#end}}
#event {{SESSION CONNECTED}} {{#log overwrite play.log}}
#session casino 127.0.0.1 {port}
"""


def test_tintin_makes_a_character_and_plays_a_hand_to_showdown(start_server, tmp_path):
    server = start_server(one_table(pause_seconds=0.05))
    bob = server.player("Bob")
    bob.ask("north")
    bob.ask("poker buyin 500")
    script, log = tmp_path / "play.tin", tmp_path / "play.log"
    script.write_text(SCRIPT.format(password=PASSWORD, port=server.port))

    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    tintin = subprocess.Popen([TINTIN, "-G", "-H", script], cwd=tmp_path, **quiet)
    try:
        for _street in range(4):
            bob.read_gmcp("Casino.Turn")
            bob.send("poker call")
        result = bob.read_gmcp("Casino.Result")
        bob.send("say Good game.")
        tintin.wait(10)
    finally:
        tintin.kill()

    seen = log.read_text()
    assert result["net"].keys() == {"Ann", "Bob"}
    assert PASSWORD not in seen
    moments = ["Welcome, Ann", "You sit down", "flop", "river", " show", "Good game."]
    places = [seen.lower().index(moment.lower()) for moment in moments]
    assert places == sorted(places)


def test_the_shipped_script_shows_cards_and_moves_in_its_status_bar(start_server):
    server = start_server(one_table(pause_seconds=0.05))
    server.player("Ann")
    bob = server.player("Bob")
    bob.ask("north")
    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (30, 100))
    command = [TINTIN, "-G", ROOT / "examples/clients/casino.tin"]
    tintin = subprocess.Popen(command, stdin=terminal, stdout=terminal, start_new_session=True)
    screen = bytearray()

    def shows(words, after_typing=""):
        os.write(keyboard, after_typing.encode())
        while words.encode() not in screen:
            assert select.select([keyboard], [], [], 15)[0], screen
            screen.extend(os.read(keyboard, 65536))

    try:
        shows("Name:", f"casino 127.0.0.1 {server.port}\r")
        shows("Ann, 1000 gold | The foyer", f"connect Ann {PASSWORD}\r")
        bob.ask("buyin 500")
        shows("Ann, 1000 gold | pot 0", "north\r")
        shows("Ann, 500 gold | pot 17 | stack 494 | you ", "buyin 500\r")
        shows("YOUR TURN:  FOLD  CALL (5)  RAISE TO 20-499")
    finally:
        tintin.kill()
        tintin.wait()
        os.close(keyboard)
        os.close(terminal)
