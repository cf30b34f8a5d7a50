"""Accepts one port's sockets. The loop's own server would finish a TLS handshake before naming the peer."""

import asyncio
import ctypes
import logging
import socket
import sys
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cached_property

from casino.config.rates import Rate
from casino.gateway.connection import Connection
from casino.gateway.proxy_header import BadHeader, read_header, source_address
from casino.gateway.site import Site

log = logging.getLogger(__name__)

HANDSHAKE_SECONDS = 10.0

_ACCEPTS_A_TURN, _HANDSHAKES_A_TURN = 16, 2
_RETRY_SECONDS = 0.1
_LINGER_SECONDS, _MOST_LINGERING = 2, 4

# The loop gives each TLS socket a 256 KiB buffer, and seldom touches much of it. But glibc keeps what is
# freed, so as sockets come and go those buffers would all end up in resident memory.
_trim_heap = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
_HANDSHAKES_A_TRIM = 200


class Acceptor:
    def __init__(
        self, site: Site, connect: Callable[[], Connection], refusal: Callable[[bytes], bytes], *, tls: bool
    ) -> None:
        """`refusal` puts a reason in the form in which this port says no."""
        self._loop = asyncio.get_running_loop()
        self._site = site
        self._admission = site.admission
        self._connect = connect
        self._refusal = refusal
        self._tls = tls
        self._handshakes = 0
        self._listening: list[socket.socket] = []
        self._refused: deque[socket.socket] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def attend(self, listening: socket.socket) -> None:
        self._listening.append(listening)
        self._spawn(self._accept(listening))

    async def close(self) -> None:
        """Drops unfinished handshakes, and leaves connections open."""
        await asyncio.sleep(0)  # a task that is cancelled before it starts cannot clear up
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        for each in (*self._listening, *self._refused):
            each.close()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _accept(self, listening: socket.socket) -> None:
        while True:
            try:
                admitted = int(self._receive(*await self._loop.sock_accept(listening)))
                for _ in range(_ACCEPTS_A_TURN - 1):
                    if self._tls and admitted == _HANDSHAKES_A_TURN:
                        break
                    admitted += self._receive(*listening.accept())
            except (BlockingIOError, ConnectionError):
                pass
            except OSError:  # out of descriptors or memory; newcomers wait in the system's queue
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(0)

    def _receive(self, peer: socket.socket, address: tuple[str, int]) -> bool:
        peer.setblocking(False)
        return self._admit(peer, address[0])

    def _admit(self, peer: socket.socket, address: str) -> bool:
        if reason := self._admission.refusal(address):
            self._refuse(peer, reason)
        else:
            connection = self._connect()
            connection.address = address
            self._admission.enter(connection, address)
            self._spawn(self._open(peer, connection))
        return not reason

    def _refuse(self, peer: socket.socket, reason: str) -> None:
        if self._tls:  # there, the words would cost the very handshake that is being refused
            peer.close()
            return
        with suppress(OSError):
            peer.send(self._refusal(reason.encode()))
            peer.shutdown(socket.SHUT_WR)
        # Input that meets a closed socket resets the link, which can lose the words. So a few stay open.
        self._refused.append(peer)
        self._loop.call_later(_LINGER_SECONDS, peer.close)
        if len(self._refused) > _MOST_LINGERING:
            self._refused.popleft().close()

    async def _open(self, peer: socket.socket, connection: Connection) -> None:
        if self._tls and _trim_heap:
            self._handshakes += 1
            if self._handshakes % _HANDSHAKES_A_TRIM == 0:
                _trim_heap(0)
        context, timeout = (self._site.tls, HANDSHAKE_SECONDS) if self._tls else (None, None)
        try:
            await connection.prepare()
        except (OSError, asyncio.CancelledError):
            self._admission.leave(connection)
            peer.close()
            return
        try:
            await self._loop.connect_accepted_socket(
                lambda: connection, peer, ssl=context, ssl_handshake_timeout=timeout
            )
        except (OSError, asyncio.CancelledError):
            self._admission.leave(connection)


class ProxyAcceptor(Acceptor):
    """For a port on which listed proxies begin with a PROXY header. The limits apply to the address in it."""

    @cached_property
    def _warnings(self) -> Rate:
        return Rate(1, 60, time.monotonic)

    def _receive(self, peer: socket.socket, address: tuple[str, int]) -> bool:
        peer.setblocking(False)
        proxy = address[0]
        is_listed = proxy in self._site.settings.proxies
        if reason := self._admission.refusal(proxy) if is_listed else "This port is only for proxies.":
            self._refuse(peer, reason)
        else:
            self._admission.enter(peer, proxy)
            self._spawn(self._read_header(peer, proxy))
        return not reason

    async def _read_header(self, peer: socket.socket, proxy: str) -> None:
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                address = source_address(await read_header(peer)) or proxy
        except (BadHeader, OSError, asyncio.CancelledError) as error:
            peer.close()
            if isinstance(error, BadHeader) and not self._warnings.take("header"):
                log.warning("Dropped a connection from the proxy %s, since %s.", proxy, error)
            return
        finally:
            self._admission.leave(peer)
        self._admit(peer, address)
