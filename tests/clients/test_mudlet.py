"""A real server, and a client that says what Mudlet says."""

import re
from urllib.parse import unquote
from urllib.request import ProxyHandler, Request, build_opener

from telnetlib3.telopt import IAC, NEW_ENVIRON, WILL

from casino.mudlet.package import package
from tests.support.house import PASSWORD
from tests.support.telnet import subnegotiation

LINK = re.compile(r"\x1b\]8;;(.+?)\x1b\\")


def mudlet(server, name):
    server.player(name).close()
    client = server.connect(gmcp=True, eor=True)
    client.read_prompt()
    takes_links = b"\0\3OSC_HYPERLINKS_SEND\x011\3OSC_HYPERLINKS_PROMPT\x011"
    client.write(IAC + WILL + NEW_ENVIRON + subnegotiation(NEW_ENVIRON, takes_links))
    client.send_gmcp("Core.Hello", {"client": "Mudlet", "version": "4.20"})
    client.send_gmcp("Core.Supports.Set", ["Char 1", "Room 1", "Client.Media 1", "Char.Login 1"])
    client.read_gmcp("Char.Login.Default")
    client.send_gmcp("Char.Login.Credentials", {"account": name, "password": PASSWORD})
    assert client.read_gmcp("Char.Login.Result")["success"]
    client.read_prompt()
    return client


def links(text):
    return [unquote(link) for link in LINK.findall(text.replace("\x1b]8;;\x1b\\", ""))]


def download(url):
    with build_opener(ProxyHandler({})).open(Request(url, headers={"Host": "unlisted.example"})) as reply:
        return reply.read()


def test_the_package_and_the_sounds_are_downloaded_under_any_name(server):
    client = mudlet(server, "Ann")
    assert download(client.read_gmcp("Client.GUI")["url"]) == package()
    assert download(client.read_gmcp("Client.Media.Default")["url"] + "turn.wav").startswith(b"RIFF")


def test_a_turn_can_be_clicked_and_heard_even_after_a_restart(server):
    client, rival = mudlet(server, "Bob"), server.player("Rival")
    client.ask("config bell on")
    assert server.restart().returncode == 0
    assert links(client.ask("look")) == ["send:north"]
    rival.ask("north;;buyin")
    assert "prompt:BUYIN " in links(client.ask("north"))
    client.ask("buyin")
    rival.read_until("You are dealt")
    rival.send("call")
    client.read_until("\a")
    client.read_until("Your turn:")
    offered = links(client.read_until("Pot"))
    assert {"send:FOLD", "send:CHECK"} & set(offered) and "prompt:RAISE TO " in offered
    assert "turn.wav" in [data["name"] for name, data in client.gmcp if name == "Client.Media.Play"]


def test_a_players_words_become_no_link_and_no_sound(server):
    client, speaker = mudlet(server, "Cat"), server.player("Speaker")
    client.received, client.gmcp = b"", []
    words = "QUIT \x1b]8;;send:quit\x1b\\here\x1b]8;;\x1b\\ \x9d8;;send:quit\a \x1b[1z<SEND>QUIT</SEND>"
    for verb in ("say", "emote", "tell Cat", "chat", "describe"):
        speaker.ask(f"{verb} {words}")
    for line in ("look Speaker", f"alias QUITS {words}", "alias", "tells", words):
        client.ask(line)
    heard = client.received.decode(errors="replace")
    assert heard.count("<SEND>") >= 7
    assert not [link for link in links(heard) if "quit" in link.lower()]
    assert not re.search("[\a\x9d]|\x1b\\[1z", heard)
    assert "Client.Media.Play" not in dict(client.gmcp)


def test_with_colour_off_there_are_no_links(server):
    client = mudlet(server, "Dan")
    client.ask("config colour off")
    assert "\x1b" not in client.ask("look")
