"""Faults that players have reported against other MUD servers, tried through a real socket."""

import re

from telnetlib3.telopt import DO, ECHO, GA, GMCP, IAC, IP, TM, WILL, WONT
from wcwidth import wcswidth

from tests.support.house import PASSWORD
from tests.support.telnet import subnegotiation

UTF8 = ("TINTIN++", "XTERM", "MTTS 13")
SCREEN_READER = ("TINTIN++", "XTERM", "MTTS 335")
NEGOTIATION = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].", re.S)


def test_negotiation_and_a_login_may_come_before_any_prompt(server):
    client = server.connect(answers=False)
    supports = subnegotiation(GMCP, b'Core.Supports.Set ["Char 1"]')
    client.write(IAC + DO + GMCP + supports + f"create Hasty {PASSWORD}\r\ngold\r\n".encode())
    assert "Welcome, Hasty" in client.read_until("Purse 1,000> ")
    assert client.read_gmcp("Char.Status")["gold"] == "1000"


def test_echo_comes_back_after_a_wrong_password_and_a_right_one(server):
    server.player("Echo").close()
    client = server.connect()
    client.read_prompt()
    for password, reply in (("not this one", "wrong password"), (PASSWORD, "Welcome back")):
        client.ask("echo")
        assert client.typing_hidden
        assert reply in client.ask(password)
        assert not client.typing_hidden
    echoes = [command[1:2] for command in client.commands if command[2:] == ECHO]
    assert echoes == [WILL, WONT, WILL, WONT]


def test_the_line_after_ctrl_c_at_the_name_prompt_works(server):
    client = server.connect()
    client.read_prompt()
    client.write(b"junk" + IAC + IP + IAC + DO + TM + f"create Calm {PASSWORD}\r\n".encode())
    assert "Welcome, Calm" in client.read_until("Purse 1,000> ")


def test_twenty_pasted_commands_are_answered_in_order_with_one_prompt_each(server):
    client = server.player("Paster")
    client.write(b"".join(b"say line %d\r\n" % number for number in range(20)))
    assert [re.findall(r"line (\d+)", client.read_prompt()) for _ in range(20)] == [
        [str(n)] for n in range(20)
    ]


def test_a_mark_follows_only_a_prompt_and_every_burst_is_ended(server):
    client, other = server.player("Marked"), server.player("Talker")
    client.ask("config pagelength 10")
    client.ask("help")
    other.ask("say unasked")
    client.read_until('"unasked"\n')
    *prompted, rest = NEGOTIATION.sub(b"", client.received).split(IAC + GA)
    assert all(burst.endswith((b"> ", b": ")) for burst in prompted)
    assert rest.endswith(b"\r\n")


def test_any_letter_arrives_whole_and_a_broken_one_ends_nothing(server):
    speaker, hearer = server.player("Speaker"), server.player("Hearer", terminal_types=UTF8)
    speaker.ask("say я")
    speaker.write(b"say \xe9\r\n")
    assert '"я"' in hearer.read_until('"\ufffd"')
    assert NEGOTIATION.sub(b"", speaker.received).replace(IAC + GA, b"").isascii()
    speaker.read_prompt()
    assert "1,000" in speaker.ask("gold")


def test_what_a_player_says_reaches_others_as_harmless_text(server):
    speaker, hearer = server.player("Sly"), server.player("Wary", terminal_types=UTF8)
    hearer.ask("config colour off")
    hearer.received = b""
    speaker.ask("say a\x1b[2Jb\u009b2Jc\u202ed {name} %s end")
    assert "d {name} %s end" in hearer.read_until('end"')
    assert not re.search("[\x1b\u009b\u202e]", NEGOTIATION.sub(b"", hearer.received).decode())


def test_logging_in_three_times_leaves_one_character_seat_and_purse(server):
    first = server.player("Thrice")
    first.ask("north")
    first.ask("buyin 300")
    second, third = (server.player("Thrice", "connect") for _ in range(2))
    assert all("somewhere else" in older.read_to_end() for older in (first, second))
    assert third.welcome.endswith("Purse 700, stack 300> ")
    assert third.ask("who").count("Thrice") == 1
    assert third.ask("leave").endswith("Purse 1,000> ")


def test_text_is_wrapped_by_cells_or_not_at_all(server):
    client, speech = server.player("Wide", terminal_types=UTF8), "運 " * 60
    client.ask("config screenwidth 40")
    wrapped = client.ask(f"say {speech}").splitlines()
    assert 38 <= max(map(wcswidth, wrapped)) <= 40
    client.ask("config screenwidth 0")
    assert speech.strip() in client.ask(f"say {speech}")


def test_a_screen_reader_gets_no_art_from_the_banner_on_and_cards_in_words(server):
    client = server.connect(terminal_types=SCREEN_READER)
    heard = client.read_prompt() + client.ask(f"create Listener {PASSWORD}") + client.ask("tables")
    other = server.player("Seer")
    for line in ("north", "buyin"):
        heard += client.ask(line)
        other.ask(line)
    heard += client.ask("view hand") + client.ask("view table")
    assert re.search(r"\w+ of (spades|hearts|diamonds|clubs)", heard)
    assert not re.search(r"[|_\\─│┌♠♥♦♣]|--|\w   +\w", heard)
    for each in (client, other):
        each.ask("leave")
        each.ask("yes")


def test_a_long_supports_list_is_accepted_and_malformed_gmcp_is_ignored(server):
    client = server.player("Scripted")
    client.send_gmcp("core.supports.set", [*(f"Package{number} 1" for number in range(80)), "casino 1"])
    for junk in (
        b"Core.Supports.Add [",
        b"Core.Supports.Add 7",
        b"Core.Supports.Add [null, {}]",
        b"Core.Hello",
    ):
        client.write(subnegotiation(GMCP, junk))
    client.ask("north")
    assert client.read_gmcp("Casino.Table")["table"] == "green"
