"""Plays a finished hand again, and has the game's sharp house player weigh each move of one person.

The house player is told what that seat was told and no more, so a review can reveal nothing.
"""

from collections.abc import Callable, Generator
from random import Random

from attrs import evolve, frozen

from casino.kit.betting.commands import Call
from casino.kit.codec import from_data
from casino.kit.events import Event
from casino.kit.game import Game
from casino.kit.house import Verdict
from casino.kit.offers import find_offer
from casino.tables.hands.live import Input, LiveHand
from casino.tables.hands.record import Record
from casino.text.syntax import Command


@frozen
class Decision:
    move: Command
    pot: int
    price: int  # of calling; 0 if there was nothing to call
    verdict: Verdict
    agrees: bool  # with the house's own move


def can_be_replayed(record: Record, game: Game) -> bool:
    return bool(record.start) and record.start["version"] == game.version


def replay(
    hand: LiveHand, record: Record, name: str, note: Callable[[list[Event], Decision | None], None]
) -> Generator[None, None, None]:
    """In slices. After each input, `note` gets what the seat was told, and its decision if it made one."""
    engine, parse = hand.engine, hand.game.grammar.parse
    coach = hand.game.house_player(name, "steady", evolve(engine.options, house_skill="sharp"), Random(0))
    coach.new_hand()
    told = 0
    for entry in (None, *from_data(record.inputs, list[Input])):
        decision = None
        if entry and entry[:2] == ("act", name):
            move = parse(entry[2])[0]
            offers = engine.offers(name) if name in engine.waiting else []
            if verdict := (yield from coach.judge(hand.situation(name, offers), move)):
                call = find_offer(offers, Call)
                price = (call and call.cost) or 0
                agrees = verdict.as_good or parse(verdict.line)[0] == move
                decision = Decision(move, engine.pot_size(), price, verdict, agrees)
        if entry:
            hand.apply(entry)
        events = [event for event, audience in engine.events[told:] if audience in (None, name)]
        told = len(engine.events)
        for event in events:
            coach.observe(event)
        note(events, decision)
        yield
