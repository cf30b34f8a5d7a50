"""Ways to move a table along, for tests that are about something other than the cards."""

import json

from casino.games import GAMES
from tests.support.house import one_table

TO_ONE_WINNER = [game.id for game in GAMES.values() if game.options().plays_to_one_winner()]


def due(guests):
    return next((guest for guest in guests if guest.is_due), None)


def await_turn(house, guests):
    for _ in range(600):
        if guest := due(guests):
            return guest
        house.wait(0.5)
    raise AssertionError("nobody's turn came")


def option(guest, *words, size="min"):
    """The first of these that is on offer."""
    options = guest.last("Casino.Turn")["options"]
    named = (each for word in words for each in options if each["command"].endswith(word))
    chosen = next(named, options[0])
    return f"{chosen['command']} {chosen.get(size, 1 if 'pick' in chosen else '')}"


def shoves(guest):
    guest.types(
        option(guest, "RAISE TO", "BET", "ALLIN", "CALL", "CHECK", "PASS", "NONE", "KEEP", size="max")
    )


def calls(guest):
    guest.types(option(guest, "CHECK", "PASS", "CALL", "NONE", "KEEP", "BET"))


def folds(guest):
    guest.types(option(guest, "FOLD", "CHECK", "PASS", "NONE", "KEEP"))


def make_the_house_fold(monkeypatch):
    """At Hold 'Em, so that a person wins whatever the cards."""

    def decide(player, situation):
        yield
        return "FOLD"

    monkeypatch.setattr(GAMES["holdem"].house_player, "decide", decide)


def play_until(house, guests, done, move=shoves):
    for _ in range(50_000):
        if done():
            return
        if waiting := [guest for guest in guests if guest.is_due]:
            move(waiting[0])
        else:
            house.wait(0.5)
    raise AssertionError("it never came to pass")


def play_hand(house, guests, move):
    """Plays out the open hand, or else the next, and returns its Casino.Result."""
    watcher = guests[0]
    before = len(watcher.messages("Casino.Result"))
    play_until(house, guests, lambda: len(watcher.messages("Casino.Result")) > before, move)
    return watcher.last("Casino.Result")


def move_chips(house, source, sink, amount):
    """Between hands, as if it had been won."""
    table = source.table
    accounts = table.accounts.stack(source.name), table.accounts.stack(sink.name)
    house.do(house.world.ledger.move, amount, *accounts, "test", table.format.asset)


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    return json.dumps(value)


def with_tournament(table=None, green=None, **keys):
    """The usual test rooms, and a tournament `cup` whose hall is the foyer."""
    keys = {"name": "The Cup", "hall": "foyer", "table": {"game": "holdem"} | (table or {})} | keys
    rows = "\n".join(f"{key} = {_toml(value)}" for key, value in keys.items())
    return f"{one_table(**green or {})}\n[tournaments.cup]\n{rows}\n"


def names(count):
    return [f"Guest{chr(97 + number // 26)}{chr(97 + number % 26)}" for number in range(count)]
