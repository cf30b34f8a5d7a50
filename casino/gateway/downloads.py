"""Files that the game has made for one player, kept a short while under paths that cannot be guessed."""

import asyncio

from attrs import define

_KEPT_SECONDS = 600
_MOST_BYTES = 64 << 20  # for all together; the oldest give way
_MOST_FETCHES = 5  # so that one file cannot fill many sockets' buffers


@define
class _File:
    content: bytes
    fetches: int = 0


class Downloads:
    def __init__(self) -> None:
        self._files: dict[str, _File] = {}

    def add(self, path: str, content: bytes) -> None:
        while (
            self._files
            and len(content) + sum(len(each.content) for each in self._files.values()) > _MOST_BYTES
        ):
            del self._files[next(iter(self._files))]
        self._files[path] = _File(content)
        asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._files.pop, path, None)

    def fetch(self, path: str) -> bytes | None:
        file = self._files.get(path)
        if file is None or file.fetches == _MOST_FETCHES:
            return None
        file.fetches += 1
        return file.content
