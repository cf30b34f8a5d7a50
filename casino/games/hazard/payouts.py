"""Who won each wager of a cast, from what the room was told."""

from collections.abc import Iterable, Iterator

from casino.games.hazard.back_room_events import Caught
from casino.games.hazard.events import Settled, SidePaid, Thrown
from casino.games.hazard.throws import DECIDING
from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.payouts import Payout, in_words


def payouts_of(events: Iterable[Event]) -> Iterator[Payout]:
    cause = "The caster has left."
    shown: dict[str, View] = {}
    for event in events:
        match event:
            case Thrown() if event.verdict in DECIDING:
                cause, shown = in_words(event), {event.caster: {"dice": event.dice}}
            case Caught():
                cause, shown = f"{event.caster} is caught cheating.", {}
            case Settled():
                winners = (event.caster,) if event.gain > 0 else tuple(event.covers) if event.gain else ()
                reason = f"{cause} {in_words(event)}"
                yield Payout("the wager", sum(event.covers.values()), winners, reason, shown)
            case SidePaid():
                yield Payout(
                    f"side wager {event.number}", event.amount, (event.winner,), in_words(event), shown
                )
