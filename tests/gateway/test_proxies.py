"""The PROXY protocol, by hand and from a real nginx."""

import socket
import tomllib
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path

import pytest

from casino.config.schema import Config, Network
from casino.gateway import acceptor
from tests.gateway.test_nginx import VISITOR
from tests.support.nginx import block, free_port, running_nginx
from tests.support.process import run_casino
from tests.support.ssh import SshClient

PROXIED = {"proxies": ("127.0.0.1",), "proxy_port": 0}
STREAM_MODULE = Path("/usr/lib/nginx/modules/ngx_stream_module.so")


def version_1(source):
    return f"PROXY TCP{ip_address(source).version} {source} {source} 50000 4000\r\n".encode()


def version_2(source, extra=b"", command=0x21):
    address = ip_address(source)
    body = address.packed * 2 + bytes(4) + extra
    family = 0x11 if address.version == 4 else 0x21
    return b"\r\n\r\n\0\r\nQUIT\n" + bytes([command, family]) + len(body).to_bytes(2) + body


def connect(port, data, source="127.0.0.1"):
    link = socket.create_connection(("127.0.0.1", port), timeout=10, source_address=(source, 0))
    link.sendall(data)
    return link


def heard(link, words=b"\0"):
    """Up to those words, or to the end."""
    data = b""
    try:
        while words not in data and (more := link.recv(4096)):
            data += more
    except ConnectionResetError:
        pass
    return data


@pytest.mark.parametrize(
    ("header", "address"),
    [
        (version_1("203.0.113.9"), "203.0.113.9"),
        (version_1("2001:DB8:0::1"), "2001:db8::1"),
        (version_1("::ffff:203.0.113.9"), "203.0.113.9"),
        (b"PROXY UNKNOWN\r\n", "127.0.0.1"),
        (version_2("203.0.113.9"), "203.0.113.9"),
        (version_2("2001:db8::1", extra=b"\x04\x03\xe8" + b"\n" * 1000), "2001:db8::1"),
        (version_2("203.0.113.9", command=0x20), "127.0.0.1"),
    ],
    ids=range(7),
)
def test_the_header_gives_the_address_and_what_follows_is_input(house, header, address):
    with connect(house.open(**PROXIED)["proxy"], header[:9]) as link:
        link.sendall(header[9:] + b"hello\r\n")
        heard(link, b"[hello]")
    assert (house.visitor.link.address, house.visitor.lines) == (address, ["hello"])


@pytest.mark.parametrize(
    "header",
    [
        b"look\r\n",
        b"PROXY " + b"x" * 200,
        b"PROXY TCP4 999.0.0.1 10.0.0.1 1 2\r\n",
        b"PROXY TCP4 10.0.0.1\r\n",
        version_2("10.0.0.1", command=0x31),
        version_2("10.0.0.1")[:14] + bytes(2),
    ],
    ids=range(6),
)
def test_a_bad_header_is_dropped_and_logged(house, caplog, header):
    with connect(house.open(**PROXIED)["proxy"], header) as link:
        assert heard(link) == b""
    assert "Dropped a connection from the proxy" in house.call(lambda: caplog.text)


def test_a_header_has_only_so_long(house, monkeypatch):
    monkeypatch.setattr(acceptor, "HANDSHAKE_SECONDS", 0.05)
    with connect(house.open(**PROXIED)["proxy"], b"PROXY ") as link:
        assert heard(link) == b""


def test_a_header_is_believed_only_from_a_listed_proxy_on_its_port(house):
    ports, header = house.open(**PROXIED), version_1("203.0.113.9")
    with connect(ports["proxy"], b"", source=VISITOR) as link:
        assert b"only for proxies" in heard(link)
    with connect(ports["telnet"], header) as link:
        heard(link, b"[PROXY")
    assert [visitor.link.address for visitor in house.visitors] == ["127.0.0.1"]


def test_sockets_are_counted_by_the_real_address(house):
    port = house.open({"connections_per_address": 1}, **PROXIED)["proxy"]
    for source in ["203.0.113.9"] * 4 + ["203.0.113.10"]:
        house.clients.append(connect(port, version_2(source)))
        assert b"Welcome" in heard(house.clients[-1], b"Welcome")
    with connect(port, version_2("203.0.113.9")) as link:
        assert b"too many connections" in heard(link)


def test_a_ban_applies_to_the_real_address(start_server):
    port = free_port()
    server = start_server(config=f'[network]\nproxies = ["127.0.0.1"]\nproxy_port = {port}')
    boss = server.player("Boss")
    run_casino("admin", "--data", server.data, "grant", "Boss")
    boss.ask("ban 203.0.113.9 1d flooding")
    for source, words in (("203.0.113.9", b"flooding"), ("203.0.113.10", b"Name: ")):
        with connect(port, version_1(source)) as link:
            assert words in heard(link, words)


@pytest.mark.parametrize("half", [{"proxies": ("127.0.0.1",)}, {"proxy_port": 4010}])
def test_proxies_and_their_port_need_each_other(half):
    assert [key for key, _ in Config(network=Network(**half)).faults()] == [f"network.{key}" for key in half]


def test_behind_the_guides_nginx_each_kind_of_caller_keeps_their_address(
    house, certificate, trusting, tmp_path
):
    if not STREAM_MODULE.exists():
        pytest.skip("nginx's stream module is not installed")
    network, recipe = tomllib.loads(block("toml", "proxy_port"))["network"], block("nginx", "proxy_protocol")
    proxies, front = tuple(network.pop("proxies")), {}
    ports = house.open(ssh=True, proxies=proxies, **dict.fromkeys(network, 0), **certificate)
    for (key, printed), public in zip(network.items(), (23, 992, 2222), strict=True):
        front[key] = free_port()
        recipe = recipe.replace(f"listen {public};", f"listen 127.0.0.1:{front[key]};")
        recipe = recipe.replace(f":{printed};", f":{ports[key.removesuffix('_port')]};")
    with running_nginx(
        tmp_path, f"load_module {STREAM_MODULE}; events {{}} {recipe}", front["proxy_ssh_port"]
    ):
        with connect(front["proxy_port"], b"", VISITOR) as link:
            heard(link, b"Welcome")
        plain = connect(front["proxy_tls_port"], b"", VISITOR)
        with trusting.wrap_socket(plain, server_hostname="127.0.0.1") as link:
            heard(link, b"Welcome")
        with closing(SshClient(front["proxy_ssh_port"], source=VISITOR)) as client:
            client.shell().until("Welcome.")
    assert [visitor.link.address for visitor in house.visitors] == [VISITOR] * 3
