"""The recipe in docs/operators/going-public.md, run by a real nginx."""

import http.client
import tomllib
from contextlib import ExitStack, closing

import pytest

from tests.gateway.test_web import Page, answer
from tests.support.nginx import block, free_port, https_proxy

VISITOR = "127.0.0.7"  # not the proxy's own address


@pytest.fixture
def nginx(house, certificate, tmp_path):
    """Its port."""
    network = tomllib.loads(block("toml", "web_proxies"))["network"]
    house.open(**{key: tuple(values) for key, values in network.items()})
    port = free_port()
    with https_proxy(tmp_path, certificate, port, house.port("web")):
        yield port


def test_the_page_is_served_through_nginx(nginx, trusting):
    with closing(http.client.HTTPSConnection("127.0.0.1", nginx, timeout=10, context=trusting)) as client:
        client.request("GET", "/", headers={"Host": "casino.example.org"})
        assert b"<title>" in client.getresponse().read()


@pytest.mark.parametrize("claims", [[], ["203.0.113.9"], ["203.0.113.9, 127.0.0.1", "198.51.100.1"]])
def test_behind_nginx_a_visitor_cannot_choose_their_address(house, nginx, trusting, claims):
    with ExitStack() as stack:
        headers = [("Host", "casino.example.org"), *(("X-Forwarded-For", claim) for claim in claims)]
        options = {"origin": "https://casino.example.org", "headers": headers, "ssl": trusting}
        page = Page(f"https://127.0.0.1:{nginx}/ws", stack, source=VISITOR, **options)
        assert page.ask(width=80) == answer("Welcome.")
        assert house.visitor.link.address == VISITOR
