"""The SSH port, in front of a stand-in relay that only takes notes."""

import socket
import stat
from contextlib import ExitStack, closing

import asyncssh
import pytest

from casino.gateway.sockets import CannotListen
from casino.text.styled import Text
from tests.gateway.house import eventually
from tests.support.ssh import OpenSsh, SshClient


@pytest.fixture
def dial(house):
    with ExitStack() as stack:
        yield lambda kind=SshClient, *arguments, **how: stack.enter_context(
            closing(
                kind(
                    (house.listeners.ports if house.listeners else house.open(ssh=True))["ssh"],
                    *arguments,
                    **how,
                )
            )
        )


def joined(dial, **how):
    client = dial().shell(**how)
    client.until("> ")
    return client


def test_the_terminal_is_described_and_so_is_each_resize(house, dial):
    client = joined(dial, term_size=(100, 30))
    known = house.visitor.known_at_banner
    assert (known.width, known.height, known.colour, known.utf8) == (100, 30, True, True)
    client.process.change_terminal_size(60, 20)
    assert "[hello]" in client.ask("hello")
    assert house.visitor.known.width == 60


def test_the_game_is_told_which_of_its_addresses_was_dialled(house, dial):
    joined(dial)
    assert house.visitor.link.reached == "127.0.0.1"


def test_a_plain_terminal_gets_plain_text(house, dial):
    joined(dial, term_type="dumb", env={"LANG": "C"})
    assert not house.visitor.known.colour
    assert not house.visitor.known.utf8


def test_without_a_terminal_nothing_is_echoed(dial):
    assert joined(dial, term_type=None).ask("hello") == "[hello]\r\n> "


def test_a_long_paste_arrives_whole_and_in_order(house, dial):
    lines = [f"line {number}" for number in range(1000)]
    joined(dial).ask("\r".join([*lines, "x" * 3000]), until="Too long.")
    assert house.visitor.lines == lines


@pytest.mark.parametrize(
    "ask",
    [
        lambda ssh, _: ssh.run("look"),
        lambda ssh, _: ssh.create_process(subsystem="sftp"),
        lambda ssh, own_port: ssh.open_connection("127.0.0.1", own_port),
        lambda ssh, _: ssh.start_server(lambda *_: None, "127.0.0.1", 0),
    ],
    ids=["command", "file transfer", "forwarding", "remote forwarding"],
)
def test_nothing_but_a_shell_is_given(house, dial, ask):
    client = dial()
    with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
        client.run(ask(client.connection, house.port("telnet")))
    assert not house.visitors


def test_a_connection_has_one_session(dial):
    client = joined(dial)
    with pytest.raises(asyncssh.ChannelOpenError):
        client.run(client.connection.create_process())
    assert "[still here]" in client.ask("still here")


def test_a_client_that_stops_reading_is_dropped(house, dial):
    joined(dial, window=4096)
    house.call(house.flood, 400_000)
    eventually(lambda: house.visitor.closings)


def test_so_is_one_that_stalls_a_key_exchange(house, dial):
    client = joined(dial)
    client.connection._send_kexinit()  # and its loop is not run again
    eventually(lambda: house.call(house.flood, 8000))


def test_a_handshake_has_only_so_long(house):
    port = house.open({"login_seconds": 1}, ssh=True)["ssh"]
    with socket.create_connection(("127.0.0.1", port), timeout=10) as idle:
        assert idle.makefile("rb").read().startswith(b"SSH-2.0-")


def test_a_refused_caller_is_told_why(house, dial):
    house.open({"connections_per_address": 1}, ssh=True)
    for _ in range(4):
        dial()
    assert "too many connections from your address" in dial(OpenSsh).rest()


def test_openssh_needs_no_key_or_password_and_ends_cleanly(house, dial):
    client = dial(OpenSsh, "-tt")
    assert "Welcome." in client.until("> ")
    client.type("hel")
    client.until("hel")
    house.tell(Text("Bob waves."))
    assert client.ask("lo", until="[hello]").endswith("\rBob waves.\r\n> hello\r\n[hello]")
    client.type("\x04")
    client.rest()
    assert client.process.wait(10) == 0


def test_the_host_key_is_private_and_lasts(house, dial):
    first = dial().connection.get_server_host_key()
    assert stat.S_IMODE(house.host_key.stat().st_mode) == 0o600
    house.run(house.listeners.close())
    house.open(ssh=True)
    assert dial().connection.get_server_host_key() == first


def test_a_damaged_host_key_is_named_and_left_alone(house):
    house.host_key.write_text("-----BEGIN")
    with pytest.raises(CannotListen, match="host_key is not a private key"):
        house.open(ssh=True)
    assert house.host_key.read_text() == "-----BEGIN"


def test_only_a_chosen_port_that_is_in_use_keeps_the_casino_shut(house, caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotListen, match=r"network\.ssh_port"):
            house.open(ssh=True, ssh_port=port)
        assert "ssh" not in house.open(port=port - 22, ssh=True, web=False)
    assert "Going on without SSH" in caplog.text
