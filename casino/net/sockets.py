"""Opens listening sockets, and says what to change when one will not open."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Callable
from pathlib import Path

from casino.world.config import Network

HANDSHAKE_SECONDS = 10.0

_HIGHEST_PORT = 65535
_BACKLOG = 4096  # everyone reconnects at once after a restart

# A peer that has vanished is noticed within seven minutes. Not every system has all three settings.
_TCP_KEEPALIVE = {"TCP_KEEPIDLE": 300, "TCP_KEEPINTVL": 30, "TCP_KEEPCNT": 4}


class CannotListen(Exception):
    """Its message is for the operator."""


async def open_port(
    accept: Callable[[], asyncio.Protocol],
    host: str,
    port: int,
    setting: str,
    tls: ssl.SSLContext | None = None,
) -> asyncio.Server:
    """`setting` is the flag or key that chooses this port."""
    if not 0 <= port <= _HIGHEST_PORT:
        raise CannotListen(f"There is no port {port}. Choose one up to {_HIGHEST_PORT} with {setting}.")
    try:
        server = await asyncio.get_running_loop().create_server(
            accept,
            host,
            port,
            backlog=_BACKLOG,
            ssl=tls,
            ssl_handshake_timeout=HANDSHAKE_SECONDS if tls else None,
        )
    except (OSError, UnicodeError) as error:
        raise CannotListen(_explain(error, host, port, setting)) from error
    for listening in server.sockets:  # accepted sockets inherit these; the loop itself sets TCP_NODELAY
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _TCP_KEEPALIVE.items():
            if hasattr(socket, name):
                listening.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return server


def port_of(server: asyncio.Server) -> int:
    return int(server.sockets[0].getsockname()[1])


def _explain(error: Exception, host: str, port: int, setting: str) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return f"Port {port} is already in use. Stop whatever is using it, or choose another with {setting}."
    if code == errno.EACCES:
        return f"This user may not open port {port}. Choose one above 1023 with {setting}."
    if code in (None, errno.EADDRNOTAVAIL) or isinstance(error, socket.gaierror):
        return (
            f'"{host}" is not an address of this machine. '
            "Use --host 127.0.0.1 for this machine alone, or --host 0.0.0.0 for everyone."
        )
    return f"Cannot listen on {host} port {port}: {error}"


def tls_context(network: Network) -> ssl.SSLContext | None:
    if network.tls_certificate is None:
        if network.tls_key is not None or network.tls_port is not None:
            raise CannotListen("TLS needs a certificate. Name a PEM file in network.tls_certificate.")
        return None
    for key, path in (("tls_certificate", network.tls_certificate), ("tls_key", network.tls_key)):
        try:
            if path is not None:
                Path(path).open("rb").close()
        except OSError as error:
            raise CannotListen(f"Cannot read {path}, named by network.{key}: {error.strerror}.") from error
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # Without a password of some kind, OpenSSL would stop to ask for one.
        context.load_cert_chain(network.tls_certificate, network.tls_key, password="")
    except ssl.SSLError as error:
        raise CannotListen(
            f"Cannot use the certificate {network.tls_certificate}. network.tls_certificate must name a PEM "
            "certificate, and network.tls_key the PEM key that belongs to it, with no passphrase."
        ) from error
    return context
