"""What players have been told, and whether the store still bears it out."""

import itertools
from collections import Counter, defaultdict

import orjson

from casino.games import GAMES
from casino.kit.codec import from_json
from casino.kit.views import public_view, with_secrets
from casino.store.hands import Hands
from casino.store.ledger import GOLD, purse_of
from casino.tables.hands.live import LiveHand, Start
from casino.tables.hands.record import Record


class Told:
    """The store may be ahead of what was told, but never behind it, and never elsewhere."""

    def __init__(self):
        self.checked = Counter()
        self.void = set()  # hands that were rightly called off
        self._purses = defaultdict(list)  # each amount that a player's purse was said to hold
        self._results = {}  # by hand
        self._views = {}  # the latest, by viewer and table

    def note(self, name, message, data):
        if message == "Char.Status":
            self._purses[name].append(int(data["gold"]))
        elif message == "Casino.Result":
            self._results[data["hand"]] = data
        elif message == "Casino.Table" and data["hand"]:
            self._views[name, data["table"]] = data

    def undone(self, database):
        """Yields what was told and is no longer so."""
        hands = Hands(database)
        results, views, self._results, self._views = self._results, self._views, {}, {}
        self.checked.update({"results checked": len(results), "views checked": len(views)})
        yield from self._undone_purses(database)
        for number, result in results.items():
            record = _record(database, number)
            if record is None or record.net != result["net"]:
                yield f"hand {number} was said to end {result['net']}, but is stored otherwise"
        for (name, _), view in views.items():
            if journal := hands.journal(view["hand"]):
                if not any(_agrees(view, stage, name) for stage in _stages(view["hand"], journal)):
                    yield f"{name} saw hand {view['hand']} as its journal never had it: {view}"
            elif view["hand"] not in self.void and not _holds_cards(
                _record(database, view["hand"]), view, name
            ):
                yield f"{name} saw hand {view['hand']}, which is gone or has other cards: {view}"

    def _undone_purses(self, database):
        changes = defaultdict(list)
        for account, amount in database.rows(
            "SELECT account, amount FROM entries WHERE asset = ? AND account LIKE 'purse:%' ORDER BY rowid",
            GOLD,
        ):
            changes[account].append(amount)
        for name, amounts in self._purses.items():
            held = itertools.accumulate(changes[purse_of(name)])
            # Each search takes up where the last one stopped, so the order must agree too.
            if lost := [amount for amount, _ in itertools.groupby(amounts) if amount not in held]:
                yield f"{name} was told of a purse of {lost[0]}, which the ledger does not bear out"


def _record(database, number):
    stored = database.value("SELECT record FROM hands WHERE hand = ?", number)
    return stored and Record.unpack(stored)


def _stages(number, journal):
    """The hand after each of its inputs, the latest first."""
    game = GAMES[from_json(journal[0], Start).game]
    for length in range(len(journal), 0, -1):
        yield LiveHand.replay(number, journal[:length], game).engine


def _agrees(view, hand, viewer):
    stored = orjson.loads(orjson.dumps(with_secrets(public_view(hand), hand, viewer)))
    seats = {seat["name"]: seat for seat in view["seats"]}
    return all(seat.items() <= seats.get(seat["name"], {}).items() for seat in stored.pop("seats")) and (
        stored.items() <= view.items()
    )


def _holds_cards(record, view, viewer):
    if record is None:
        return False
    own = [card for seat in view["seats"] if seat["name"] == viewer for card in seat.get("cards", ())]
    events = orjson.dumps(record.events)
    return all(orjson.dumps(card) in events for card in [*own, *view.get("community", ())])
