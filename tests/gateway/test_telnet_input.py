import random
import time
import zlib

import pytest
from telnetlib3.telopt import ATCP, DO, EC, GMCP, IAC, IP, MCCP3_COMPRESS, SB, SE, TM, WILL

from casino.gateway.lines import Lines
from tests.gateway.house import eventually
from tests.support.telnet import subnegotiation


@pytest.mark.parametrize("ending", [b"\r\n", b"\n", b"\r\0", b"\r"])
@pytest.mark.parametrize("packet_size", [1, 2, 5, 100])
def test_a_line_counts_once_however_it_ends_and_is_cut(ending, packet_size):
    typed = ending.join([b"look", b"", "say я".encode(), b""])
    lines = Lines(128)
    packets = [typed[start : start + packet_size] for start in range(0, len(typed), packet_size)]
    assert [line for packet in packets for line in lines.feed(packet)] == ["look", "", "say я"]


@pytest.mark.parametrize("packet_size", [1, 7, 1000])
def test_a_line_may_reach_the_limit_but_not_pass_it(packet_size):
    typed = b"a" * 128 + b"\r\n" + b"b" * 129 + b"\r\n" + b"c" * 500 + b"\r\nlook\r\n"
    lines = Lines(128)
    packets = [typed[start : start + packet_size] for start in range(0, len(typed), packet_size)]
    assert [line for packet in packets for line in lines.feed(packet)] == ["a" * 128, None, None, "look"]


def test_pasted_commands_all_run_in_order(house):
    client = house.join()
    commands = [f"say this is line number {number}" for number in range(200)]
    client.write("".join(f"{command}\r\n" for command in commands).encode())
    client.read_until(f"[{commands[-1]}]")
    assert house.visitor.lines == commands


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (b"x\x08look", "look"),
        (b"x\x7flook", "look"),
        (b"\x08\x08look", "look"),
        ("я".encode() + b"\x08look", "look"),
        (b"x" + IAC + EC + b"look", "look"),
        ("say я".encode(), "say я"),
        (b"say \xe9", "say \ufffd"),
        (b"say " + IAC + IAC + b"!", "say \ufffd!"),
        (b"lo" + subnegotiation(ATCP, b"hello\r\n") + b"ok", "look"),
    ],
)
def test_a_line_arrives_as_it_was_meant(house, typed, line):
    client = house.join()
    client.write(typed + b"\r\n")
    client.read_prompt()
    assert house.visitor.lines == [line]


def test_ctrl_c_drops_the_line_and_gets_its_timing_mark_each_time(house):
    client = house.join()
    for _ in range(2):
        client.write(b"mistake" + IAC + IP + IAC + DO + TM)
        assert client.ask("look") == "[look]\n> "
    assert client.commands.count(IAC + WILL + TM) == 2


def test_a_long_line_is_refused_once_before_it_even_ends(house):
    client = house.join()
    client.write(b"x" * 3000)
    assert "Too long." in client.read_prompt()
    client.write(b"x" * 9000 + b"\r\n")
    assert client.ask("look") == "[look]\n> "


def test_a_long_subnegotiation_is_refused_and_play_goes_on(house):
    client = house.join(gmcp=True)
    client.write(IAC + SB + GMCP + b'Big "' + b"x" * 9000)
    client.read_until("over 8,192 bytes, which was ignored.\n")
    client.write(b'"' + IAC + SE)
    client.send_gmcp("Small", 1)
    assert client.ask("look") == "[look]\n> "
    assert house.visitor.messages == [("Small", 1)]


def test_input_is_never_inflated(house):
    client = house.join()
    client.write(IAC + DO + MCCP3_COMPRESS + subnegotiation(MCCP3_COMPRESS, b""))
    client.write(zlib.compress(b"boom\r\n" * 1000) + b"\r\nlook\r\n")
    client.read_until("[look]")
    assert "boom" not in house.visitor.lines


def test_gmcp_is_read_and_malformed_gmcp_is_ignored(house):
    client = house.join(gmcp=True)
    modules = [f"Module{number} 1" for number in range(100)]
    for body in (b"Core.Hello {broken", b"Core.Hello " + b"[" * 3000, b"Core.Ping"):
        client.write(subnegotiation(GMCP, body))
    client.send_gmcp("Core.Supports.Set", modules)
    client.ask("look")
    assert house.visitor.messages == [("Core.Ping", None), ("Core.Supports.Set", modules)]


def test_nothing_is_read_while_the_session_has_paused(house):
    client = house.join()
    house.call(house.visitor.link.hold, True)
    client.send("look")
    time.sleep(0.05)
    assert house.visitor.lines == []
    house.call(house.visitor.link.hold, False)
    assert client.read_prompt() == "[look]\n> "


def test_pausing_also_holds_back_the_rest_of_a_large_packet(house):
    client = house.join()
    visitor = house.visitor
    visitor.answer = lambda _: visitor.link.hold(True)
    client.write(b"look\r\n" * 1000)
    eventually(lambda: visitor.lines)
    time.sleep(0.05)
    assert len(visitor.lines) < 50
    visitor.answer = lambda _: None
    house.call(visitor.link.hold, False)
    eventually(lambda: len(visitor.lines) == 1000)


def test_input_past_the_rate_is_slowed_but_not_lost(house):
    house.open({"input_bytes_per_second": 16384})
    client = house.join()
    started = time.monotonic()
    client.write((b"x" * 1022 + b"\r\n") * 22)
    eventually(lambda: len(house.visitor.lines) == 22)
    assert time.monotonic() - started > 0.25


def test_a_trusted_address_has_no_rate_but_the_same_sizes(house):
    house.open({"input_bytes_per_second": 1024, "trusted": ("127.0.0.0/8",)})
    client = house.join()
    client.write(b"x" * 200_000 + b"\r\nlook\r\n")
    assert client.read_until("[look]").count("Too long.") == 1


@pytest.mark.parametrize("padding", [0, 1000])
def test_a_fault_in_a_session_closes_its_connection_and_is_logged(house, caplog, padding):
    client = house.join()
    house.visitor.receive = lambda line: 1 / 0
    client.send("look" + " " * padding)
    assert client.read_to_end() == ""
    eventually(lambda: house.visitor.closings)
    assert house.faults or "ZeroDivisionError" in caplog.text
    house.faults.clear()


def test_random_bytes_in_random_packets_never_raise(house):
    house.open({"trusted": ("127.0.0.1",), "line_bytes": 128, "subnegotiation_bytes": 1024})
    options = bytes([0, 1, 2, 3, 6, 24, 25, 31, 34, 42, 70, 86, 87, 201, 255])
    words = [b"MTTS 335", b"MTTS x", b";UTF-8", b"KOI-9", b'A {"a":1}', b"\r\n", b"\0", b"\b", b"y" * 600]

    def noise(chance):
        option = bytes([chance.choice(options)])
        body = bytes([chance.randrange(4)]) + chance.choice([*words, chance.randbytes(3), b""])
        verb = bytes([chance.randrange(236, 256)])
        return chance.choice(
            [IAC + verb + option, IAC + DO + option, subnegotiation(option, body), body, chance.randbytes(5)]
        )

    for seed in range(20):
        chance = random.Random(seed)
        house.join()
        stream = b"".join(noise(chance) for _ in range(300))
        stream += b"  " + IAC + SE + b"\r\nstill here\r\n"

        def feed(stream=stream, chance=chance):
            while stream:
                size = chance.choice([1, 2, 3, 50, 256])
                house.visitor.link.outlet.data_received(stream[:size])
                stream = stream[size:]

        house.call(feed)
        assert house.visitor.lines[-1] == "still here", f"seed {seed}"
