"""Sockets are counted as they arrive, whatever they go on to say."""

import pytest

from casino.gateway import admission
from tests.gateway.house import eventually
from tests.support.telnet import TelnetClient

ONE_EACH = {"connections_per_address": 1}


def hold(house, port, count):
    """Sockets that say nothing."""
    house.clients += [TelnetClient(house.port(port), answers=False) for _ in range(count)]
    return house.clients[-count:]


def inside(house):
    return len(house.listeners._site.admission._inside)


@pytest.mark.parametrize("port", ["tls", "web"])
def test_unfinished_handshakes_count_against_their_address(house, certificate, trusting, port):
    house.open(ONE_EACH, **certificate)
    *held, extra = hold(house, port, 5)
    assert extra.read_to_end() == ""
    assert "too many connections from your address" in house.dial(answers=False).read_to_end()
    for client in held:
        client.close()
    eventually(lambda: not inside(house))
    assert house.join(tls=trusting).ask("look") == "[look]\n> "


def test_unfinished_requests_count_too_and_are_refused_in_http(house):
    house.open(ONE_EACH)
    status, _, words = hold(house, "web", 5)[-1].read_to_end().partition("\n\n")
    assert status.startswith("HTTP/1.1 503")
    assert "too many connections from your address" in words


@pytest.mark.parametrize("as_proxy", [False, True])
def test_trusted_addresses_and_proxies_are_not_counted(house, as_proxy):
    here = ("127.0.0.1",)
    house.open(ONE_EACH | {"trusted": () if as_proxy else here}, web_proxies=here if as_proxy else ())
    hold(house, "web", 30)
    assert house.join().ask("look") == "[look]\n> "


def test_an_address_that_connects_without_end_is_told_to_wait(house):
    house.open(ONE_EACH)
    for _ in range(20):
        house.join().close()
        eventually(lambda: not inside(house))
    assert "connecting too often" in house.dial().read_to_end()


def test_a_full_casino_says_so_and_warns_the_operator_once(house, monkeypatch, caplog):
    monkeypatch.setattr(admission, "_most_sockets", lambda: 2)
    assert all("casino is full" in client.read_to_end() for client in hold(house, "telnet", 5)[2:])
    assert caplog.text.count("Raise the limit on open files") == 1


def test_what_is_not_tls_leaves_nothing_behind(house, certificate):
    house.open(**certificate)
    (client,) = hold(house, "tls", 1)
    client.send("connect Ann secret")
    client.read_to_end()
    eventually(lambda: not inside(house))
    assert house.visitors == []


def test_closing_does_not_wait_for_a_handshake(house, certificate):
    house.open(**certificate)
    (client,) = hold(house, "tls", 1)
    eventually(lambda: inside(house))
    house.run(house.listeners.close())
    assert client.read_to_end() == ""
    assert not inside(house)
