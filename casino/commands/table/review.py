"""REVIEW: a finished hand, with the house's opinion of each of your moves."""

from collections.abc import Generator, Iterator
from functools import partial

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.table.history import own_hand
from casino.kit.betting.commands import Fold
from casino.kit.game import Game
from casino.kit.hand import View
from casino.tables.hands.history import PastHand
from casino.tables.hands.playback import steps
from casino.tables.hands.review import Decision, can_be_replayed, decisions
from casino.tables.output.announcer import hand_heading
from casino.tables.output.reports import REVIEW, result_report
from casino.text.layout import plain
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, lines, styled, typed
from casino.text.syntax import command
from casino.text.words import counted, duration
from casino.world.character import Character
from casino.world.follow_ups import LongWork

TOPIC = "Past hands"


@command("REVIEW [<hand>]", "REVIEW LAST", harmless=True)
@frozen
class Review(WorldCommand):
    """Go over one of your finished hands, or the last, as a coach would.

    At each of your decisions it gives your chances, the price, what the sharp house would have done, and
    why. It marks only clear mistakes, and goes only by what you could see at the time.
    """

    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> LongWork:
        past, game = own_hand(me, casino, self.hand)
        if not can_be_replayed(past.record, game):
            why = "played under earlier rules" if past.record.secret else "played where people may cheat"
            raise Refusal(f"Hand {past.number} was {why}, so it cannot be reviewed. HISTORY retells it.")
        if me.profile.address and (wait := casino.reviews_by_address.take(me.profile.address)):
            raise Refusal(f"The coach needs a rest. Ask again in {duration(wait)}.")
        return LongWork(_review(me, past, game), partial(_show, me, past))


def _review(me: Character, past: PastHand, game: Game) -> Generator[None, None, tuple[list[Decision], View]]:
    """The decisions, and Casino.Review if the client has asked for that."""
    made = yield from decisions(past.record, game, past.name)
    if REVIEW not in me.client.wants:
        return made, {}
    played, hand = yield from steps(past.record, game, past.number, past.name)
    shown, waiting = [], made[::-1]
    for step in played:
        remarks = []
        while waiting and waiting[-1].events_seen < step.events_seen:
            decision = waiting.pop()
            remarks.append({"text": plain(_remark(decision)), "mistake": decision.verdict.mistake})
        shown.append({"told": step.told, "changes": step.changes, "coach": remarks})
    stakes = hand.engine.options.describe_stakes(past.record.level)
    return made, {
        "table": hand.start.table,
        "hand": past.number,
        "game": game.id,
        "title": game.title,
        "stakes": stakes,
        "steps": shown,
        "result": result_report(hand),
        "summary": plain(_summary(past.record.net[past.name], made)),
    }


def _show(me: Character, past: PastHand, review: tuple[list[Decision], View]) -> None:
    made, message = review
    if message:
        me.client.send(Gmcp(REVIEW, message))
    heading = hand_heading(past.number, past.record.players)
    page(me, lines(heading, *_story(past.name, past, made), _summary(past.record.net[past.name], made)))


def _story(name: str, past: PastHand, made: list[Decision]) -> Iterator[Part]:
    """Each remark follows the event that tells of its move."""
    voice, waiting = past.record.voice_for(name), made[::-1]
    for seen, (event, _) in enumerate(past.record.seen_by(name)):
        yield event.narrate(voice)
        while waiting and waiting[-1].events_seen <= seen:
            yield _remark(waiting.pop())
    yield from map(_remark, reversed(waiting))


def _remark(decision: Decision) -> Text:
    verdict, price = decision.verdict, decision.price
    opinion = (
        Text(styled("good", "The house agrees."))
        if decision.agrees
        else Text("The house would ", typed(verdict.line.upper()), ".")
    )
    chances = "" if verdict.chances is None else f" Chances {verdict.chances:.0%}."
    cost = f" Price {price:,} to win {decision.pot:,}." if price else ""
    mark = styled("bad", "Mistake. ") if verdict.mistake else ""
    return Text(styled("title", "Coach: "), mark, opinion, chances, cost, f" {verdict.why}")


def _summary(net: int, made: list[Decision]) -> Text:
    if not made:
        return Text("You had nothing to decide in this hand.")
    mistakes = sum(each.verdict.mistake for each in made)
    found = counted(mistakes, "clear mistake") if mistakes else "no clear mistake"
    result = f"You won {net:,}" if net > 0 else f"You lost {-net:,}" if net else "You broke even"
    is_luck = (
        net < 0 and not mistakes and all(each.agrees for each in made) and not isinstance(made[-1].move, Fold)
    )
    tally = f" {result}, with {found} in {counted(len(made), 'decision')}."
    return Text(styled("title", "In all:"), tally, " The loss was just luck." if is_luck else "")
