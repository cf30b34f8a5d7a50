"""Keeps Python's garbage collector from holding the loop.

A full collection takes most of a second with 10,000 players, and by default one comes whenever enough new
objects have lasted a while. But hands and connections free themselves, so here one comes only when the heap
is larger than the people present explain.
"""

import gc
import sys
from collections.abc import Callable

_CALLS_BETWEEN_COUNTS = 200  # counting the blocks walks the whole heap's pools
_SPARE_SHARE = 1 / 16  # of a large heap, whose collections are long and so must be rare
_NEVER = 1 << 30


class Collector:
    def __init__(
        self, players: Callable[[], int], blocks_each: int = 500, spare_blocks: int = 250_000
    ) -> None:
        """The defaults are the game's: twice what a seated player takes, and room for its caches to fill."""
        self._blocks_each, self._spare_blocks = blocks_each, spare_blocks
        self._players = players
        self._calls = 0
        self._unexplained = sys.getallocatedblocks()  # after the latest full collection
        self._allow_full_collection(False)  # already, since several would lengthen a restart

    def start(self) -> None:
        gc.freeze()  # what exists now lasts for ever
        gc.callbacks.append(self._collected)

    def _collected(self, phase: str, info: dict[str, int]) -> None:
        self._calls += 1
        was_full = phase == "stop" and info["generation"] == 2
        if was_full or self._calls % _CALLS_BETWEEN_COUNTS == 0:
            blocks = sys.getallocatedblocks()
            unexplained = blocks - self._blocks_each * self._players()
            if was_full:
                self._unexplained = max(unexplained, self._unexplained)
            spare = max(self._spare_blocks, blocks * _SPARE_SHARE)
            self._allow_full_collection(unexplained > self._unexplained + spare)

    def _allow_full_collection(self, allowed: bool) -> None:
        # The young ones come often, so that each is short.
        gc.set_threshold(700, 1, 1 if allowed else _NEVER)
