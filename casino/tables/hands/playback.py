"""The steps of Casino.Review: each thing that one seat was told and shown, as a hand is played again."""

import orjson

from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.payouts import in_words
from casino.kit.views import public_view, with_secrets
from casino.tables.hands.live import LiveHand

MOST_BYTES = 128_000  # all the steps go in one message, which a client must be able to take

_SKIPPED = "The rest of this hand is too long to step through. HISTORY retells it."


class Playback:
    def __init__(self, hand: LiveHand, name: str) -> None:
        self._hand, self._name = hand, name
        self.steps: list[View] = []
        self.remarks: list[View] = []  # the coach's, for the next step
        self._before: View = {}
        self._size = 0

    def add(self, events: list[Event]) -> None:
        told = [_SKIPPED] if self._size > MOST_BYTES else [in_words(event, self._name) for event in events]
        if self._hand.engine.over or (any(told) and self._size <= MOST_BYTES):
            before, view = self._before, self._view()
            changes = {key: view.get(key) for key in before | view if before.get(key, ...) != view.get(key)}
            self.steps.append({"told": list(filter(None, told)), "changes": changes, "coach": self.remarks})
            self._before, self.remarks = view, []
            self._size += len(orjson.dumps(self.steps[-1]))

    def _view(self) -> View:
        """A copy, in the shape of Casino.Table."""
        engine = self._hand.engine
        view = with_secrets(public_view(engine), engine, self._name)
        numbers = {each.name: each.seat for each in self._hand.start.players}
        seats = [seat | {"seat": numbers[seat["name"]], "playing": True} for seat in view["seats"]]
        stage = "over" if engine.over else view["stage"]
        return dict(orjson.loads(orjson.dumps(view | {"seats": seats, "stage": stage})))
