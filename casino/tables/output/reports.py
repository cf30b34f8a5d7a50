"""Casino.Event and Casino.Result: what happened in a hand, for a client's scripts."""

from casino.kit.codec import as_data
from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.payouts import in_words
from casino.tables.hands.live import LiveHand

REVIEW = "Casino.Review"


def event_report(hand: LiveHand, event: Event, audience: str | None) -> View:
    data = as_data(event)
    return {
        "table": hand.start.table,
        "hand": hand.number,
        "event": type(event).__name__,
        "who": data.get("name") or data.get("caster") or audience,
        "private": audience is not None,
        "text": in_words(event, audience),
        "data": data,
    }


def result_report(hand: LiveHand) -> View:
    engine = hand.engine
    payouts = engine.payouts()
    # A hand in which nothing was won ends by saying why.
    reasons = [each.reason for each in payouts] or map(in_words, engine.told(Event)[-1:])
    return {
        "table": hand.start.table,
        "hand": hand.number,
        "net": engine.net(),
        "house": engine.house,
        "winners": list(dict.fromkeys(name for each in payouts for name in each.winners)),
        "pots": as_data(payouts),
        "reason": " ".join(reasons),
    }
