"""Numbers that a script has worked out beforehand for a house player, shipped in its package.

Each is read at first use, so that an idle casino does not hold it. A large one is read a page at a time, so
that no look-up holds up the server.
"""

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any
from zipfile import ZipFile

PAGE_BYTES = 1 << 17


@cache
def chart(package: str, name: str, typecode: str) -> Sequence[Any]:
    """The array in charts/<name>.z; or, if it is longer than a page, in the members of charts/<name>.zip."""
    folder = files(package) / "charts"
    if (whole := folder / f"{name}.z").is_file():
        return array(typecode, zlib.decompress(whole.read_bytes()))
    return _Paged(ZipFile(BytesIO((folder / f"{name}.zip").read_bytes())), typecode)


class _Paged(Sequence[Any]):
    def __init__(self, archive: ZipFile, typecode: str) -> None:
        self._archive, self._typecode = archive, typecode
        width = array(typecode).itemsize
        self._per_page = PAGE_BYTES // width
        self._places = range(sum(member.file_size for member in archive.infolist()) // width)
        self._pages: dict[int, Sequence[Any]] = {}

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        wanted = self._places[index]
        if isinstance(wanted, int):
            page, place = divmod(wanted, self._per_page)
            return self._page(page)[place]
        page, start = divmod(wanted.start, self._per_page)
        if wanted.step == 1 and start < (stop := start + len(wanted)) <= self._per_page:
            return self._page(page)[start:stop]
        return array(self._typecode, map(self.__getitem__, wanted))

    def _page(self, number: int) -> Sequence[Any]:
        if number not in self._pages:
            self._pages[number] = array(self._typecode, self._archive.read(str(number)))
        return self._pages[number]
