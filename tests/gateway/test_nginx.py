"""The recipe in docs/operators/going-public.md, run by a real nginx."""

import http.client
import re
import shutil
import socket
import subprocess
import tomllib
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from tests.gateway.house import eventually
from tests.gateway.test_web import Page, answer

GUIDE = Path(__file__).parents[2] / "docs/operators/going-public.md"
VISITOR = "127.0.0.7"  # not the proxy's own address


def block(language, holding):
    (found,) = (
        each for each in re.findall(f"(?s)```{language}\n(.*?)```", GUIDE.read_text()) if holding in each
    )
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running_nginx(folder, config, port):
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("nginx is not installed")
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid; {config}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield
        finally:
            process.kill()


@pytest.fixture
def nginx(house, certificate, tmp_path):
    """Its port. Only the ports and the certificate's paths differ from the guide."""
    network = tomllib.loads(block("toml", "web_proxies"))["network"]
    house.open(**{key: tuple(values) for key, values in network.items()})
    port = free_port()
    recipe = block("nginx", "X-Forwarded-For")
    for printed, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:4001": f"127.0.0.1:{house.port('web')}",
        "/etc/casino/fullchain.pem": certificate["tls_certificate"],
        "/etc/casino/privkey.pem": certificate["tls_key"],
    }.items():
        assert printed in recipe
        recipe = recipe.replace(printed, str(ours))
    folders = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    with running_nginx(tmp_path, f"events {{}} http {{ access_log off; {folders} {recipe} }}", port):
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
