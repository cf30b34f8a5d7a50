"""Coming in by SSH key, to a real server."""

from contextlib import ExitStack, closing

import asyncssh
import pytest

from tests.support.house import PASSWORD
from tests.support.process import run_casino
from tests.support.ssh import OpenSsh, SshClient, new_key, public_line


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def visit(server):
    """Its client has read as far as the first prompt."""
    with ExitStack() as stack:

        def visit(*keys, **how):
            client = stack.enter_context(closing(SshClient(server.ssh, keys=list(keys) or None, **how)))
            client.shell(env={"NO_COLOR": "1"}, term_size=(200, 0))
            while not client.unread.endswith((b"> ", b"Name: ")) and (data := client.receive()):
                client.unread += data
            client.greeting, client.unread = client.unread.decode(), b""
            return client

        yield visit


def enrolled(visit, name, key, **how):
    client = visit(key, **how)
    assert client.greeting.endswith("Name: ")
    client.ask(f"create {name} {PASSWORD}", until="Purse")
    client.until("> ")
    assert key.get_fingerprint() in client.ask("sshkey add", until="Purse")
    return client


def who(client):
    """The character that it came straight in to."""
    if client.greeting.endswith("Name: "):
        return None
    client.ask("describe Here.")
    seen = client.ask("score")
    return next(name for name in ("Ann", "Mal", "Two") if name in seen)


def test_an_added_key_comes_straight_in_until_it_is_removed(visit):
    key = new_key()
    enrolled(visit, "Ann", key)
    assert who(visit(new_key())) is None
    assert who(visit(key, user="new")) is None
    back = visit(*(new_key() for _ in range(12)), key)
    assert who(back) == "Ann"
    assert f"1. {key.get_fingerprint()} (this connection)" in back.ask("sshkey list")
    assert "no such key" in back.ask("sshkey remove 2")
    assert "is removed" in back.ask("sshkey remove 1")
    assert who(visit(key)) is None


def test_pasting_a_strangers_key_neither_captures_them_nor_locks_them_out(server, visit):
    key = new_key()
    server.player("Mal").ask(f"sshkey add {public_line(key)}")
    pasted = visit(key, user="MAL")
    assert "was pasted in by Mal" in pasted.greeting
    assert who(pasted) == "Mal"
    enrolled(visit, "Ann", key)
    assert who(visit(key)) == who(visit(key, user="mal")) == "Ann"


def test_a_key_that_is_offered_with_a_false_signature_counts_for_nothing(visit):
    key = new_key()
    enrolled(visit, "Ann", key)
    (forged,) = asyncssh.load_keypairs(new_key())
    forged.public_data = key.public_data
    client = visit(forged)
    assert who(client) is None
    client.ask(f"create Mal {PASSWORD}", until="Purse")
    client.ask("sshkey add", until="has shown no SSH key")


def test_the_user_name_chooses_among_characters_that_share_a_key(visit):
    key = new_key()
    enrolled(visit, "Ann", key)
    enrolled(visit, "Two", key, user="new")
    assert [who(visit(key, user=user)) for user in ("two", "ann", "root")] == ["Two", "Ann", "Ann"]


def test_what_is_not_a_public_key_is_refused(server):
    ann, line = server.player("Ann"), public_line(new_key())
    for typed, reason in {
        "hello": "not a public key",
        line[:-8]: "cut short",
        line.replace("ed25519", "rsa"): "not a public key",
        "-----BEGIN OPENSSH PRIVATE KEY-----": "keep it secret",
    }.items():
        assert reason in ann.ask(f"sshkey add {typed}")
    answers = [ann.ask(f"sshkey add {public_line(new_key())}") for _ in range(11)]
    assert "is added" in answers[9]
    assert "at most 10" in answers[10]


def test_a_password_reset_ends_the_visit_and_drops_the_keys(server, visit):
    key = new_key()
    thief = enrolled(visit, "Ann", key)
    assert run_casino("admin", "--data", server.data, "password", "Ann", input="a new secret").returncode == 0
    thief.type("look\r")
    assert "password was reset" in thief.rest()
    assert who(visit(key, user="ann")) is None


def test_a_ban_keeps_out_a_key(server, visit):
    key, boss = new_key(), server.player("Boss")
    enrolled(visit, "Ann", key)
    run_casino("admin", "--data", server.data, "grant", "Boss")
    boss.ask("ban Ann 1d cheating")
    boss.ask("ban 127.0.0.9 1d flooding")
    for client, reason in ((visit(key), "cheating"), (visit(source="127.0.0.9"), "flooding")):
        assert reason in client.greeting
        assert client.rest() == ""


def test_openssh_hides_the_password_keeps_its_line_through_a_restart_and_returns_by_key(server, tmp_path):
    keys = [tmp_path / "other", tmp_path / "own"]
    for path in keys:
        path.touch(mode=0o600)
        new_key().write_private_key(path)
    server.player("Ann").close()
    with closing(OpenSsh(server.ssh, "-tt", keys=keys[1:])) as client:
        client.until("Name: ")
        client.ask("Ann", until="Password: ")
        assert PASSWORD not in client.ask(PASSWORD, until="Purse")
        client.type("sshkey a")
        client.until("sshkey a")
        assert server.restart().returncode == 0
        client.ask("dd", until="straight in")
    with closing(OpenSsh(server.ssh, "-tt", keys=keys)) as client:
        assert "Name: " not in client.until("Purse")


def test_a_login_line_cannot_be_recalled(visit):
    client = visit()
    client.ask(f"create Ann {PASSWORD}", until="Purse")
    assert PASSWORD not in client.ask("\x1b[A", until="Purse")
