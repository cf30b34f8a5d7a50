"""WebSocket frames, each a JSON array of items."""

import struct

_FINAL_TEXT = 0x81
CLOSE_FRAME = struct.pack("!BBH", 0x88, 2, 1000)


def frame(items: list[bytes]) -> bytes:
    """Framed here because aiohttp sends only from a coroutine, and a link must not wait."""
    payload = b"[%b]" % b",".join(items)
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _FINAL_TEXT, size) + payload
    if size < 65536:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size) + payload
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size) + payload
