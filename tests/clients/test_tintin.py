"""Real TinTin++ against a real server."""

import shutil
import subprocess

import pytest

from tests.support.house import PASSWORD, one_table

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
