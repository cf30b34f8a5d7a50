import time
from typing import get_args

import pytest
from telnetlib3.telopt import GA, IAC, NOP

from casino.gateway import connection
from casino.link.ansi import text_lines
from casino.link.rendering import Renderer
from casino.text.output import Gmcp, Prompt, Signal
from casino.text.styled import Style, Text, gold, symbol, terminal
from casino.world.speech import spoken
from tests.gateway.house import eventually


def test_no_colour_outlasts_its_line():
    shown = text_lines(Text(("bad", "one two\nthree"), " four"), terminal(colour=True, width=5))
    assert shown == b"\x1b[31mone\x1b[0m\r\n\x1b[31mtwo\x1b[0m\r\n\x1b[31mthree\x1b[0m\r\nfour\r\n"


@pytest.mark.parametrize("style", get_args(Style))
def test_every_style_can_be_shown_with_colour_or_with_no_escape_at_all(style):
    text = Text((style, "words"))
    assert text_lines(text, terminal(colour=False)) == b"words\r\n"
    assert text_lines(text, terminal(colour=True)).endswith(
        b"words\r\n" if style == "plain" else b"s\x1b[0m\r\n"
    )


def test_text_is_ascii_unless_the_terminal_takes_utf8():
    text = Text("Zoë’s “Straße” — я 日本 e\u0301…")
    assert text_lines(text, terminal()) == b'Zoe\'s "Strasse" - ? ?? e...\r\n'
    assert text_lines(text, terminal(utf8=True)).decode() == "Zoë’s “Straße” — я 日本 e\u0301…\r\n"


def test_text_is_wrapped_as_it_is_finally_spelled():
    assert text_lines(Text("so… so…"), terminal(width=8)) == b"so...\r\nso...\r\n"
    assert text_lines(Text("日本 日本"), terminal(width=8, utf8=True)).decode() == "日本\r\n日本\r\n"
    assert text_lines(Text("long " * 50), terminal(width=0)).count(b"\r\n") == 1


def test_letters_that_grow_in_ascii_cannot_push_speech_out_of_its_margin():
    for padding in range(15, 30):
        speech = spoken("Ann says, ", words="…" * padding + " Bob wins 500.")
        _, *others = text_lines(speech, terminal()).splitlines()
        assert all(line.startswith(b" | ") for line in others)


def test_a_text_keeps_a_bounded_number_of_renderings():
    text = Text("A room.")
    for width in range(20, 250):
        Renderer(for_browser=False).pieces([terminal(width=width), text])
    assert 0 < len(text.encoded) <= 64


def test_a_text_is_rendered_once_for_all_listeners_with_one_terminal(house):
    asked = []
    text = Text(lambda screen: asked.append(screen) or "Hello.")
    for _ in range(3):
        client = house.join()
        house.tell(text)
        client.read_until("Hello.")
    assert asked == [terminal()]


def test_a_terminal_applies_to_what_follows_it(house):
    client = house.join()
    card = Text(symbol("red", plain="Ah", utf8="A♥", spoken="ace of hearts"))
    house.tell(card, terminal(utf8=True), card, terminal(screen_reader=True))
    house.tell(card, terminal(colour=True), Prompt(Text(gold(5), "> ")))
    client.read_prompt()
    assert client.received == "\r\nAh\r\nA♥\r\nace of hearts\r\n\x1b[33m5\x1b[0m> ".encode() + IAC + GA


def test_unasked_text_starts_on_a_fresh_line_once(house):
    client = house.join(gmcp=True)
    house.tell(Gmcp("Core.Ping", None))
    house.tell(Text("Ann arrives."))
    house.tell(Text("Bob arrives."), Prompt(Text("> ")))
    house.tell(Prompt(Text("? ")))
    assert client.read_until("? ") == "\nAnn arrives.\nBob arrives.\n> \n? "


@pytest.mark.parametrize("mccp2", [False, True])
def test_closing_sends_what_came_before_and_nothing_after(house, mccp2):
    client = house.join(mccp2=mccp2)
    house.tell(Text("Goodbye."), Signal.CLOSE, Text("Too late."))
    house.tell(Text("Far too late."), Signal.CLOSE)
    assert client.read_to_end() == "\nGoodbye.\n"


def test_a_visitor_can_be_turned_away_at_the_door(house):
    admit = house.connected

    def refuse(outlet, caller):
        visitor = admit(outlet, caller)
        visitor.link.send([Text("We are full."), Signal.CLOSE])
        return visitor

    house.connected = refuse
    assert house.dial(answers=False).read_to_end() == "We are full.\n"
    eventually(lambda: house.visitor.closings)
    assert house.visitor.known_at_banner is None


def test_a_client_that_stops_reading_is_dropped_but_not_from_inside_send(house):
    house.join()
    assert house.call(house.flood, 20_000_000) == 0
    eventually(lambda: house.visitor.closings)


def test_closing_does_not_wait_for_ever_on_a_client_that_stops_reading(house, monkeypatch):
    monkeypatch.setattr(connection, "FLUSH_SECONDS", 0.05)
    house.open({"unread_output_bytes": 50_000_000})
    house.join()
    house.call(house.flood, 20_000_000)
    house.tell(Signal.CLOSE)
    eventually(lambda: house.visitor.closings)


def test_an_idle_link_is_kept_alive_unless_the_player_objects(house):
    house.open(keepalive_seconds=0.04)
    client = house.join()
    client.wait_for(lambda: client.commands.count(IAC + NOP) >= 2)
    house.tell(Signal.KEEPALIVE_OFF)
    client.ask("look")
    client.commands.clear()
    time.sleep(0.1)
    client.ask("look")
    assert IAC + NOP not in client.commands
    house.tell(Signal.KEEPALIVE_ON)
    client.wait_for(lambda: IAC + NOP in client.commands)


def test_the_operator_can_turn_the_keepalive_off(house):
    house.open(keepalive_seconds=0)
    client = house.join()
    time.sleep(0.05)
    client.ask("look")
    assert IAC + NOP not in client.commands


def test_output_that_cannot_be_drawn_sends_nothing_and_switches_no_echo(house):
    client = house.join()
    with pytest.raises(ZeroDivisionError):
        house.tell(Text("First."), Signal.HIDE_TYPING, Text(lambda screen: 1 / 0))
    house.tell(Signal.HIDE_TYPING, Prompt(Text("Password: ")))
    assert "First." not in client.read_prompt() and client.typing_hidden
