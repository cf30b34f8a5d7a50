import gc
import sys
import weakref

import pytest

from casino.runtime.collector import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("players", "freed"), [(0, True), (1_000_000, False)])
def test_old_garbage_is_collected_only_when_the_players_do_not_explain_the_heap(players, freed):
    thresholds, callbacks = gc.get_threshold(), gc.callbacks[:]
    try:
        Collector(lambda: players, spare_blocks=20_000).start()
        knot = Knot()
        gc.collect()  # which makes it old
        knot = weakref.ref(knot)
        heap = [[] for _ in range(sys.getallocatedblocks() + 200_000)]
        assert (knot() is None) == freed, len(heap)
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        gc.callbacks[:] = callbacks
