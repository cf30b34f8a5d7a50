"""A real nginx, run from the recipes in docs/operators/going-public.md."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.gateway.house import eventually

GUIDE = Path(__file__).parents[2] / "docs/operators/going-public.md"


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


def https_proxy(folder, certificate, port, web_port):
    """Only the ports and the certificate's paths differ from the guide. It logs to `access.log`."""
    recipe = block("nginx", "X-Forwarded-For")
    for printed, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:4001": f"127.0.0.1:{web_port}",
        "/etc/casino/fullchain.pem": certificate["tls_certificate"],
        "/etc/casino/privkey.pem": certificate["tls_key"],
    }.items():
        assert printed in recipe
        recipe = recipe.replace(printed, str(ours))
    folders = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    return running_nginx(folder, f"events {{}} http {{ access_log access.log; {folders} {recipe} }}", port)
