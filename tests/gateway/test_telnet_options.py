import pytest
from telnetlib3.telopt import (
    ACCEPTED,
    BINARY,
    CHARSET,
    CMD_EOR,
    DO,
    DONT,
    ECHO,
    EOR,
    GA,
    GMCP,
    IAC,
    LINEMODE,
    MCCP2_COMPRESS,
    MSSP,
    NAWS,
    NEW_ENVIRON,
    REJECTED,
    REQUEST,
    SGA,
    TTYPE,
    WILL,
    WONT,
)

from casino.gateway.telnet import connection as telnet
from casino.link.protocol import Capabilities
from casino.text.output import Gmcp, Prompt, Signal
from casino.text.styled import Text
from tests.support.telnet import subnegotiation


def test_a_client_that_never_speaks_telnet_gets_the_offers_and_no_prompt_marks(house):
    client = house.dial(answers=False)
    assert client.read_until("> ") == "Welcome.\n> "
    client.send("look")
    client.read_until("[look]\n> ")
    offers = [IAC + WILL + option for option in (GMCP, EOR, MSSP, MCCP2_COMPRESS)]
    requests = [IAC + DO + option for option in (TTYPE, NAWS, CHARSET, NEW_ENVIRON)]
    assert client.commands == [*offers, *requests]


@pytest.mark.parametrize(("answer", "mark"), [(DO + EOR, CMD_EOR), (WONT + NAWS, GA)])
def test_the_first_prompt_is_marked_when_a_slow_client_answers(house, answer, mark):
    client = house.dial(answers=False)
    client.read_until("> ")
    client.write(IAC + answer)
    client.read_prompt()
    assert client.received.endswith(b"> " + IAC + mark)


@pytest.mark.parametrize(("value", "links"), [(b"\x011", True), (b"\x010", False), (b"", False)])
def test_a_client_is_asked_only_whether_it_takes_links(house, value, links):
    client = house.join()
    names = [b"\3OSC_HYPERLINKS_SEND", b"\3OSC_HYPERLINKS_PROMPT"]
    client.write(IAC + WILL + NEW_ENVIRON + subnegotiation(NEW_ENVIRON, b"\0" + value.join([*names, b""])))
    client.ask("look")
    assert subnegotiation(NEW_ENVIRON, b"\1" + b"".join(names)) in client.commands
    assert house.visitor.known.links == links


def test_the_banner_comes_as_soon_as_the_client_has_described_itself(house, monkeypatch):
    monkeypatch.setattr(telnet, "BANNER_SECONDS", 60)
    house.join(gmcp=True, terminal_types=["MUDLET", "XTERM", "MTTS 335"], size=(120, 255))
    assert house.visitor.known_at_banner == Capabilities(
        colour=True, utf8=True, screen_reader=True, width=120, height=255, gmcp=True
    )


def test_the_banner_does_not_wait_for_an_answer_about_mssp(house, monkeypatch):
    monkeypatch.setattr(telnet, "BANNER_SECONDS", 60)
    client = house.dial(answers=False)
    client.write(IAC + DO + EOR + b"".join(IAC + WONT + option for option in (TTYPE, NAWS, CHARSET)))
    assert client.read_prompt() == "Welcome.\n> "


def test_options_and_a_login_may_come_in_the_first_packet(house):
    client = house.dial(answers=False)
    client.write(IAC + DO + GMCP + subnegotiation(GMCP, b"Core.Hello {}") + b"connect Ann secret\r\n")
    client.read_until("[connect Ann secret]")
    assert house.visitor.messages == [("Core.Hello", {})]


@pytest.mark.parametrize(
    ("options", "known"),
    [
        ({"terminal_types": ["xterm"]}, Capabilities()),
        ({"terminal_types": ["dumb"]}, Capabilities(colour=False)),
        ({"terminal_types": ["A", "B", "MTTS 4"]}, Capabilities(colour=False, utf8=True)),
        ({"size": (0, 0)}, Capabilities()),
        ({"size": (1, 5)}, Capabilities(width=20, height=5)),
        ({"size": (65535, 40)}, Capabilities(width=250, height=40)),
    ],
)
def test_what_a_client_says_of_itself_is_understood(house, options, known):
    house.join(**options).ask("look")
    assert house.visitor.known == known


def test_a_resized_window_is_reported(house):
    client = house.join(size=(100, 30))
    client.write(subnegotiation(NAWS, bytes([0, 60, 0, 20])))
    client.ask("look")
    assert house.visitor.known == Capabilities(width=60, height=20)


@pytest.mark.parametrize(
    ("answer", "utf8"), [(ACCEPTED + b"utf-8", True), (ACCEPTED + b"NO-SUCH-SET", False), (REJECTED, False)]
)
def test_a_client_that_knows_charset_is_offered_utf8(house, answer, utf8):
    client = house.dial(answers=False)
    client.write(IAC + WILL + CHARSET + IAC + DO + CHARSET + subnegotiation(CHARSET, answer))
    client.send("look")
    client.read_until("[look]")
    assert client.commands.count(subnegotiation(CHARSET, REQUEST + b" UTF-8")) == 1
    assert house.visitor.known.utf8 == utf8


@pytest.mark.parametrize(("names", "answer"), [(b";ASCII;UTF-8", ACCEPTED + b"UTF-8"), (b" BIG5", REJECTED)])
def test_of_the_charsets_that_a_client_proposes_only_utf8_is_taken(house, names, answer):
    client = house.join()
    client.write(subnegotiation(CHARSET, REQUEST + names))
    client.ask("look")
    assert subnegotiation(CHARSET, answer) in client.commands


def test_options_that_would_leave_line_mode_are_refused(house):
    client = house.join()
    client.write(IAC + DO + SGA + IAC + DO + ECHO + IAC + DO + BINARY + IAC + WILL + LINEMODE)
    client.ask("look")
    refusals = IAC + WONT + SGA + IAC + WONT + ECHO + IAC + WONT + BINARY + IAC + DONT + LINEMODE
    assert client.received == refusals + b"[look]\r\n> " + IAC + GA


def test_an_answer_is_not_answered(house):
    client = house.join(gmcp=True, size=(80, 24))
    client.write(IAC + DO + GMCP + IAC + WILL + NAWS + IAC + DONT + EOR + IAC + WONT + TTYPE)
    client.ask("look")
    assert client.received == b"[look]\r\n> " + IAC + GA


@pytest.mark.parametrize(("eor", "mark"), [(True, CMD_EOR), (False, GA)])
def test_a_prompt_is_marked_by_eor_if_agreed_and_otherwise_by_ga(house, eor, mark):
    client = house.join(eor=eor)
    client.ask("look")
    assert client.received == b"[look]\r\n> " + IAC + mark


def test_an_empty_prompt_leaves_no_blank_line(house):
    client = house.join()
    client.ask("look")
    house.tell(Prompt(Text()))
    house.tell(Text("News."))
    assert client.read_until("News.\n") == "\nNews.\n"  # the line of the prompt before it is ended


@pytest.mark.parametrize("answers", [True, False])
def test_every_password_is_hidden_whether_or_not_the_client_answers(house, answers):
    client = house.join()
    client.answers = answers
    for _ in range(2):
        house.tell(Signal.HIDE_TYPING)
        client.wait_for(lambda: client.typing_hidden)
        assert client.ask("secret") == "\n[secret]\n> "  # the client did not show its own Enter
        house.tell(Signal.SHOW_TYPING, Signal.SHOW_TYPING)
        client.wait_for(lambda: not client.typing_hidden)
    client.ask("look")
    echoes = [command for command in client.commands if command.endswith(ECHO)]
    assert echoes == [IAC + WILL + ECHO, IAC + WONT + ECHO] * 2


@pytest.mark.parametrize(("agreed", "messages"), [(True, [("Char.Name", {"name": "Zoë"})]), (False, [])])
def test_gmcp_goes_only_to_those_who_agreed(house, agreed, messages):
    client = house.join(gmcp=agreed)
    house.tell(Gmcp("Char.Name", {"name": "Zoë"}))
    assert client.ask("look") == "[look]\n> "
    assert client.gmcp == messages


def test_mssp_tells_the_status(house):
    client = house.join()
    client.write(IAC + DO + MSSP)
    client.ask("look")
    status = b"\1NAME\2Test House\1PLAYERS\0023\1UPTIME\0021700000000"
    assert subnegotiation(MSSP, status) in client.commands


def test_compression_may_start_and_stop_once_in_the_middle_of_the_text(house):
    client = house.dial(answers=False)
    client.write(IAC + WONT + TTYPE)
    client.read_prompt()
    page = "The same old story.\n" * 500
    for verb in (DO, DONT, DO):
        client.write(IAC + verb + MCCP2_COMPRESS)
        assert client.ask("look") == "[look]\n> "
        house.tell(Text(page, "The end."))
        assert client.read_until("The end.\n") == f"\n{page}The end.\n"
    assert client.commands.count(subnegotiation(MCCP2_COMPRESS, b"")) == 1
