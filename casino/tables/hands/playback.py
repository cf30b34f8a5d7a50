"""Plays a finished hand again, and notes each thing that one seat was told and shown."""

from collections.abc import Generator

import orjson
from attrs import frozen

from casino.kit.codec import from_data
from casino.kit.game import Game
from casino.kit.hand import View
from casino.kit.payouts import in_words
from casino.kit.views import public_view, with_secrets
from casino.tables.hands.live import Input, LiveHand, Start
from casino.tables.hands.record import Record

MOST_BYTES = 128_000  # all the steps go in one message, which a client must be able to take

_SKIPPED = "The rest of this hand is too long to step through. HISTORY retells it."


@frozen
class Step:
    told: list[str]
    events_seen: int  # by its end
    changes: View  # to the view of the step before; a key that has gone is None


def steps(
    record: Record, game: Game, number: int, name: str
) -> Generator[None, None, tuple[list[Step], LiveHand]]:
    """In slices. Also returns the hand, played to its end."""
    hand = LiveHand.begin(number, from_data(record.start, Start), game)
    engine, inputs = hand.engine, from_data(record.inputs, list[Input])
    found: list[Step] = []
    before: View = {}
    done = seen = size = 0
    for entry in (None, *inputs):
        if entry:
            hand.apply(entry)
        yield
        if size > MOST_BYTES and not engine.over:
            continue
        events = [event for event, audience in engine.events[done:] if audience in (None, name)]
        done, seen = len(engine.events), seen + len(events)
        told = [_SKIPPED] if size > MOST_BYTES else [in_words(event, name) for event in events]
        if any(told) or engine.over:
            view = _view(hand, name)
            changes = {key: view.get(key) for key in before | view if before.get(key, ...) != view.get(key)}
            found.append(Step([words for words in told if words], seen, changes))
            before, size = view, size + len(orjson.dumps((told, changes)))
    return found, hand


def _view(hand: LiveHand, name: str) -> View:
    """A copy, in the shape of Casino.Table."""
    view = with_secrets(public_view(hand.engine), hand.engine, name)
    numbers = {each.name: each.seat for each in hand.start.players}
    seats = [seat | {"seat": numbers[seat["name"]], "playing": True} for seat in view["seats"]]
    stage = "over" if hand.engine.over else view["stage"]
    return dict(orjson.loads(orjson.dumps(view | {"seats": seats, "stage": stage})))
