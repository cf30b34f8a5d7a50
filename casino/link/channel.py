"""The socket between the gateway and the game, and the messages that it carries.

A message is a connection's number, a kind and a payload; number 0 is for the processes themselves.
Payloads are built-in values alone, since the gateway may be an older release than the game.

| To the game  | Payload                        | To the gateway | Payload                        |
|--------------|--------------------------------|----------------|--------------------------------|
| connected    | the fields of a Caller         | output         | Pieces                         |
| capabilities | the fields of a Capabilities   | record         | bytes to hand to the next game |
| ready        |                                | hold           | whether to stop reading        |
| input        | one Input                      | unread         | Inputs that were never run     |
| closed       |                                | 0: file        | a path to serve, and its bytes |
| 0: question  | a topic, and its argument      | 0: answer      | to the oldest open question    |
| 0: reload    |                                | 0: restart     | who asked                      |
| 0: restarted | who asked, if it worked, words | 0: shut down   |                                |
"""

import asyncio
import pickle
import struct
from collections.abc import Mapping
from typing import Any, Protocol, TypeVar, cast

import attrs

T = TypeVar("T")

# Raise it with any change that an older gateway would misread. It ignores kinds and fields that are new.
VERSION = 1
# The game's exit code when starting it again would not help.
CANNOT_STORE = 3

_LENGTH = struct.Struct("!I")
_CONGESTED_BYTES, _MOST_UNSENT_BYTES = 1 << 20, 128 << 20


class Endpoint(Protocol):
    def receive(self, number: int, kind: str, payload: Any) -> None: ...

    def congested(self, congested: bool) -> None:
        """The other process has fallen behind, or has caught up."""

    def lost(self) -> None: ...


class Channel(asyncio.Protocol):
    """Sends messages in batches. Bytes that are in one many times cross once."""

    transport: asyncio.Transport

    def __init__(self, endpoint: Endpoint, *, gathers: int = 0) -> None:
        """While messages keep coming, a batch `gathers` them for up to this many more rounds of the loop."""
        self._endpoint = endpoint
        self._gathers = gathers
        self._loop = asyncio.get_running_loop()
        self._batch: list[tuple[int, str, object]] = []
        self._received = bytearray()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(_CONGESTED_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        self._endpoint.lost()

    def pause_writing(self) -> None:
        self._endpoint.congested(True)

    def resume_writing(self) -> None:
        self._endpoint.congested(False)

    def send(self, number: int, kind: str, payload: object = None) -> None:
        if not self._batch:
            self._loop.call_soon(self._flush, self._gathers, 0)
        self._batch.append((number, kind, payload))

    def _flush(self, rounds_left: int, last_size: int) -> None:
        if rounds_left and len(self._batch) > last_size:
            self._loop.call_soon(self._flush, rounds_left - 1, len(self._batch))
            return
        batch, self._batch = self._batch, []
        if self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            data = pickle.dumps(batch, protocol=5)
            self.transport.write(_LENGTH.pack(len(data)) + data)

    def data_received(self, data: bytes) -> None:
        received, receive = self._received, self._endpoint.receive
        received += data
        while len(received) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(received)[0]
            if len(received) < end:
                return
            batch = pickle.loads(received[_LENGTH.size : end])
            del received[:end]
            for number, kind, payload in batch:
                try:
                    receive(number, kind, payload)
                except Exception as error:  # one connection's trouble must not cut off the rest
                    self._loop.call_exception_handler({"message": "", "exception": error})


def from_fields(shape: type[T], fields: Mapping[str, Any]) -> T:
    """Undoes `attrs.asdict`, leaving out whatever only another release knows."""
    return shape(
        **{
            each.name: from_fields(each.type, fields[each.name])
            if attrs.has(each.type)
            else fields[each.name]
            for each in attrs.fields(cast(Any, shape))
            if each.name in fields
        }
    )
