import contextlib
import http.client
import socket

import pytest
from telnetlib3.telopt import DO, IAC, MCCP2_COMPRESS, WILL

from casino.gateway import acceptor, listeners, sockets
from casino.gateway.metrics import serve_metrics
from casino.gateway.sockets import CannotListen
from casino.text.output import Signal
from casino.text.styled import Text
from tests.gateway.house import eventually
from tests.support.telnet import TelnetClient


def test_only_the_ports_that_are_wanted_open(house):
    assert list(house.open(web=False)) == ["telnet"]


def test_the_other_ports_sit_just_above_the_telnet_port(house, certificate, monkeypatch):
    asked = {}

    def open_any_port(host, port, setting):
        asked[setting] = port
        return sockets.open_port(host, 0, setting)

    monkeypatch.setattr(listeners, "open_port", open_any_port)
    house.open(port=5000, **certificate)
    assert asked == {"--port": 5000, "network.web_port": 5001, "network.tls_port": 5002}


@pytest.mark.parametrize(
    ("key", "setting"),
    [("port", "--port"), ("web_port", "network.web_port"), ("tls_port", "network.tls_port")],
)
def test_a_port_in_use_names_the_setting_to_change(house, certificate, key, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotListen, match=f"Port {port} is already in use.* {setting}"):
            house.open(**{key: port}, **certificate)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"host": "bad..name"}, "not an address of this machine. Use --host"),
        ({"port": 70000}, "no port 70000.* --port"),
        ({"tls_port": 0}, "network.tls_certificate"),
        ({"tls_certificate": "missing.pem"}, "Cannot read missing.pem, named by network.tls_certificate"),
        ({"tls_certificate": __file__, "tls_key": "missing.pem"}, "named by network.tls_key"),
        ({"tls_certificate": __file__}, "must name a PEM certificate"),
        ({"web_origins": ("example.org",)}, 'In network.web_origins, "example.org" is not an origin'),
    ],
)
def test_a_bad_setting_is_explained(house, settings, complaint):
    with pytest.raises(CannotListen, match=complaint):
        house.open(**settings)


def test_closing_flushes_and_tells_every_visitor(house):
    client = house.join()
    house.tell(Text("Closing time."))
    house.run(house.listeners.close())
    assert house.visitor.closings == 1
    assert client.read_to_end() == "\nClosing time.\n"


def test_sockets_have_tcp_keepalive_and_no_delay(house):
    house.join()
    accepted = house.visitor.link.outlet._transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    assert house.visitor.link.address == "127.0.0.1"


def test_telnet_works_under_tls_without_compression(house, certificate, trusting):
    house.open(**certificate)
    client = house.join(tls=trusting, mccp2=True)
    client.write(IAC + DO + MCCP2_COMPRESS)
    assert client.ask("look" + " " * 600).startswith("[look")
    assert IAC + WILL + MCCP2_COMPRESS not in client.commands
    house.tell(Text("Goodbye."), Signal.CLOSE)
    assert client.read_to_end() == "\nGoodbye.\n"


def test_a_tls_client_that_stops_reading_is_dropped(house, certificate, trusting):
    house.open(**certificate)
    house.join(tls=trusting)
    assert house.call(house.flood, 20_000_000) == 0
    eventually(lambda: house.visitor.closings)


def test_a_tls_handshake_that_never_comes_is_given_up(house, certificate, monkeypatch):
    monkeypatch.setattr(acceptor, "HANDSHAKE_SECONDS", 0.05)
    with TelnetClient(house.open(**certificate)["tls"]) as client:
        assert client.read_to_end() == ""
    assert house.visitors == []


def test_metrics_and_health_are_served_to_this_machine_only(house):
    house.answers = {"metrics": b"players 3\n", "health": True}
    metrics = house.run(serve_metrics(0, house.ask))

    def get(path, **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", metrics.port, timeout=10)) as client:
            client.request("GET", path, headers=headers)
            response = client.getresponse()
            return response.status, response.read()

    assert metrics._server.sockets[0].getsockname()[0] == "127.0.0.1"
    assert get("/metrics") == (200, b"players 3\n")
    assert get("/health") == (200, b"ok\n")
    house.answers["health"] = False
    assert get("/health")[0] == 503
    assert get("/")[0] == 404
    assert get("/metrics", Host="rebound.example")[0] == 403
    house.run(metrics.close())
