"""Numbers that a script has worked out beforehand for a house player, shipped in its package."""

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def chart(package: str, name: str, typecode: str) -> Sequence[Any]:
    """The array in charts/<name>.z. It is read at first use, so that an idle casino does not hold it."""
    return array(typecode, zlib.decompress((files(package) / "charts" / f"{name}.z").read_bytes()))
