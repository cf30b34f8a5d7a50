"""Each stated limit, as a client meets it on a real server."""

import contextlib
import re
import socket
import sys
import time

import pytest
from telnetlib3.telopt import GMCP

from tests.gateway.house import eventually
from tests.support.house import PASSWORD, one_table
from tests.support.process import Server
from tests.support.telnet import subnegotiation

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the default limits."""
    server = Server(tmp_path_factory.mktemp("limits"), one_table(), config="")
    yield server
    server.close()
    assert "ERROR" not in server.log.read_text()


def test_overlong_input_is_refused_and_play_goes_on(server):
    ann = server.player("Ann")
    assert "longer than 2,048 bytes" in ann.ask("say " + "x" * 2045)
    ann.write(subnegotiation(GMCP, b"x" * 8200))
    assert "over 8,192 bytes" in ann.ask("gold")


def test_a_pasted_burst_is_slowed_and_all_of_it_is_answered(server):
    bob, started = server.player("Bob"), time.monotonic()
    bob.write(b"".join(b"look %d\r\n" % number for number in range(165)))
    assert re.findall(r'"(\d+)"', bob.read_until('"164"')) == [str(number) for number in range(165)]
    assert time.monotonic() - started > 0.4  # a least time, which no slowness can break


def test_chat_aliases_and_messages_are_bounded(server):
    server.player("Dot").ask("config prompt on")
    server.clients.pop().close()
    eventually(lambda: "Dot disconnected" in server.log.read_text())
    cat, eve = server.player("Cat"), server.player("Eve")
    assert "has yet to read 5 messages from you" in [cat.ask("tell dot hello") for _ in range(6)][-1]
    assert "talking too fast" in "".join(cat.ask("say hello") for _ in range(65))
    assert "at most 100 aliases" in [eve.ask(f"alias a{number} look") for number in range(101)][-1]


def test_the_door_has_its_own_limits(start_server):
    keys = "connections_per_address = 3\nnew_accounts_per_day = 2\nprivate_tables = 1"
    server = start_server(one_table(), config=f"[limits]\n{keys}")
    ann, bob, third = server.player("Ann"), server.player("Bob"), server.connect()
    third.read_prompt()
    assert "Too many characters have been made" in third.ask(f"create Cat {PASSWORD}")
    assert "already 3 connections from your address" in server.connect(answers=False).read_to_end()
    assert "The room is yours" in ann.ask("table create holdem")
    assert "private rooms are taken" in bob.ask("table create holdem")


def test_a_loiterer_is_shown_out(start_server):
    server = start_server(one_table(), config="[limits]\nlogin_seconds = 1")
    assert "Nobody has logged in after 1 second" in server.connect().read_to_end()


def limit_files(count, process=0):
    import resource

    resource.prlimit(process, resource.RLIMIT_NOFILE, (count, count))


@linux_only
def test_a_server_that_is_short_of_file_descriptors_keeps_some_for_itself(start_server):
    server = start_server(one_table())
    server.stop()
    server.start(preexec_fn=lambda: limit_files(100))
    ann = server.player("Ann")
    crowd = [server.connect(answers=False) for _ in range(120)]
    assert "The casino is full" in crowd[-1].read_to_end()
    assert "You sit down" in ann.ask("goto green") + ann.ask("buyin")
    assert "blind" in ann.ask("help holdem")
    for client in crowd:
        with contextlib.suppress(OSError):
            client.socket.shutdown(socket.SHUT_WR)
        client.read_to_end()
    server.player("Bob")


@linux_only
def test_with_no_descriptor_left_play_goes_on_and_newcomers_wait(start_server):
    server = start_server(one_table())
    ann = server.player("Ann")
    limit_files(50, server.process.pid)
    *crowd, last = [server.connect(answers=False) for _ in range(60)]
    crowd[0].read_until("Name: ")
    assert "You sit down" in ann.ask("goto green") + ann.ask("buyin")
    for client in crowd:
        client.close()
    assert "Welcome" in last.read_until("Name: ")
