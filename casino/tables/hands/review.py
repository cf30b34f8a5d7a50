"""Plays a finished hand again, and has the game's sharp house player weigh each move of one person.

The house player is told what that seat was told and no more, so a review can reveal nothing.
"""

from collections.abc import Generator
from random import Random

from attrs import evolve, frozen

from casino.kit.betting.commands import Call
from casino.kit.codec import from_data
from casino.kit.game import Game
from casino.kit.house import Situation, Verdict
from casino.kit.offers import find_offer
from casino.kit.views import public_view, with_secrets
from casino.tables.hands.live import Input, LiveHand, Start
from casino.tables.hands.record import Record
from casino.text.syntax import Command


@frozen
class Decision:
    events_seen: int  # by this player, before they moved
    move: Command
    pot: int
    price: int  # of calling; 0 if there was nothing to call
    verdict: Verdict
    agrees: bool  # with the house's own move


def can_be_replayed(record: Record, game: Game) -> bool:
    return bool(record.start) and record.start["version"] == game.version


def decisions(record: Record, game: Game, name: str) -> Generator[None, None, list[Decision]]:
    """In slices."""
    hand = LiveHand.begin(0, from_data(record.start, Start), game)
    engine, inputs = hand.engine, from_data(record.inputs, list[Input])
    coach = game.house_player(name, "steady", evolve(engine.options, house_skill="sharp"), Random(0))
    coach.new_hand()
    found: list[Decision] = []
    told = seen = 0
    while inputs and inputs[-1][:2] != ("act", name):
        inputs.pop()
    for entry in inputs:
        for event, audience in engine.events[told:]:
            if audience in (None, name):
                coach.observe(event)
                seen += 1
        told = len(engine.events)
        if entry[:2] == ("act", name):
            move = game.grammar.parse(entry[2])[0]
            offers = engine.offers(name) if name in engine.waiting else []
            situation = Situation(name, with_secrets(public_view(engine), engine, name), offers)
            if verdict := (yield from coach.judge(situation, move)):
                call = find_offer(offers, Call)
                agrees = game.grammar.parse(verdict.line)[0] == move
                price = (call and call.cost) or 0
                found.append(Decision(seen, move, engine.pot_size(), price, verdict, agrees))
        hand.apply(entry)
        yield
    return found
