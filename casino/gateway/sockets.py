"""Opens listening sockets, and says what to change when one will not open."""

import errno
import socket

_HIGHEST_PORT = 65535
_BACKLOG = 4096  # everyone reconnects at once after a restart
_NO_IPV6 = (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL)

# A peer that has vanished is noticed within seven minutes. Not every system has every setting.
_TCP_SETTINGS = {"TCP_NODELAY": 1, "TCP_KEEPIDLE": 300, "TCP_KEEPINTVL": 30, "TCP_KEEPCNT": 4}


class CannotListen(Exception):
    """Its message is for the operator."""


def open_port(host: str, port: int, setting: str) -> list[socket.socket]:
    """A socket for each of the host's addresses. `setting` is the flag or key that chooses this port."""
    if not 0 <= port <= _HIGHEST_PORT:
        raise CannotListen(f"There is no port {port}. Choose one up to {_HIGHEST_PORT} with {setting}.")
    opened: list[socket.socket] = []
    try:
        flags = socket.AI_PASSIVE
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=flags)
        has_ipv4 = any(each[0] == socket.AF_INET for each in found)
        for family, _, _, _, address in dict.fromkeys(found):
            try:
                opened.append(socket.create_server(address, family=family, backlog=_BACKLOG))
            except OSError as error:
                # "localhost" has an IPv6 address even on a machine that has none.
                if family != socket.AF_INET6 or error.errno not in _NO_IPV6 or not has_ipv4:
                    raise
    except (OSError, UnicodeError) as error:
        for listening in opened:
            listening.close()
        raise CannotListen(_explain(error, host, port, setting)) from error
    for listening in opened:
        listening.setblocking(False)
        # Accepted sockets inherit these.
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _TCP_SETTINGS.items():
            if hasattr(socket, name):
                listening.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return opened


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
