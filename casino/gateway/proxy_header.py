"""The PROXY protocol, versions 1 and 2, in which a proxy begins by saying whom it speaks for."""

import asyncio
import re
import socket
from ipaddress import IPv6Address, ip_address

_V1_START, _V1_MOST_BYTES = b"PROXY ", 107
_V1 = re.compile(rb"PROXY (?:UNKNOWN.*|TCP([46]) ([\da-fA-F.:]+) [\da-fA-F.:]+ \d{1,5} \d{1,5})\r\n")
_V2_START, _V2_FIXED_BYTES = b"\r\n\r\n\0\r\nQUIT\n", 16
_V2_LOCAL, _V2_PROXY = 0x20, 0x21
_V2_ADDRESS_BYTES = {0x11: 4, 0x21: 16}  # TCP over IPv4, and over IPv6


class BadHeader(ValueError):
    """Says what is wrong with it."""


async def read_header(peer: socket.socket) -> bytes:
    """Reads not a byte past it, since what follows may be for TLS."""
    header = b""
    while count := bytes_missing(header):
        try:
            data = peer.recv(count)
        except BlockingIOError:
            data = await asyncio.get_running_loop().sock_recv(peer, count)
        if not data:
            raise ConnectionResetError
        header += data
    return header


def bytes_missing(header: bytes) -> int:
    """At least this many more belong to a header that starts so."""
    if _V1_START.startswith(header[: len(_V1_START)]):
        if header.endswith(b"\n"):
            return 0
        if len(header) == _V1_MOST_BYTES:
            raise BadHeader("its PROXY line is too long")
        return 1
    if not _V2_START.startswith(header[: len(_V2_START)]):
        raise BadHeader("it sent no PROXY header")
    length = int.from_bytes(header[14:16]) if len(header) >= _V2_FIXED_BYTES else 0
    return _V2_FIXED_BYTES + length - len(header)


def source_address(header: bytes) -> str | None:
    """None if the proxy speaks for itself, as in a health check."""
    source: str | bytes
    if header.startswith(_V1_START):
        if not (found := _V1.fullmatch(header)):
            raise BadHeader("its PROXY line is malformed")
        if not found[1]:
            return None
        source = found[2].decode()
    else:
        command, family, body = header[12], header[13], header[_V2_FIXED_BYTES:]
        if command == _V2_LOCAL or (command == _V2_PROXY and family not in _V2_ADDRESS_BYTES):
            return None
        if command != _V2_PROXY or len(body) < 2 * _V2_ADDRESS_BYTES[family] + 4:
            raise BadHeader("its PROXY header is malformed")
        source = body[: _V2_ADDRESS_BYTES[family]]
    try:
        address = ip_address(source)
    except ValueError:
        raise BadHeader("its PROXY line names no address") from None
    return str((isinstance(address, IPv6Address) and address.ipv4_mapped) or address)
