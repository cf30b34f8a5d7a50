"""REVIEW: a finished hand, with the house's opinion of each of your moves."""

from collections.abc import Generator
from functools import partial

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.table.history import own_hand
from casino.kit.betting.commands import Fold
from casino.kit.codec import from_data
from casino.kit.events import Event
from casino.kit.game import Game
from casino.kit.hand import View
from casino.tables.hands.history import PastHand
from casino.tables.hands.live import LiveHand, Start
from casino.tables.hands.playback import Playback
from casino.tables.hands.review import Decision, can_be_replayed, replay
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
        return LongWork(_review(me, past, game), partial(_show, me))


def _review(me: Character, past: PastHand, game: Game) -> Generator[None, None, tuple[Text, View]]:
    """The text, and Casino.Review if the client has asked for that."""
    record, voice = past.record, past.record.voice_for(past.name)
    hand = LiveHand.begin(past.number, from_data(record.start, Start), game)
    playback = Playback(hand, past.name) if REVIEW in me.client.wants else None
    story: list[Part] = [hand_heading(past.number, record.players)]
    made: list[Decision] = []

    def note(events: list[Event], decision: Decision | None) -> None:
        told = [event.narrate(voice) for event in events]
        if decision:
            made.append(decision)
            told.insert(1, remark := _remark(decision))  # after the event that tells of the move
            if playback:
                playback.remarks.append({"text": plain(remark), "mistake": decision.verdict.mistake})
        story.extend(told)
        if playback:
            playback.add(events)

    yield from replay(hand, record, past.name, note)
    summary = _summary(record.net[past.name], made)
    if not playback:
        return lines(*story, summary), {}
    return lines(*story, summary), {
        "table": hand.start.table,
        "hand": past.number,
        "game": game.id,
        "title": game.title,
        "stakes": hand.engine.options.describe_stakes(record.level),
        "steps": playback.steps,
        "result": result_report(hand),
        "summary": plain(summary),
    }


def _show(me: Character, review: tuple[Text, View]) -> None:
    text, message = review
    if message:
        me.client.send(Gmcp(REVIEW, message))
    page(me, text)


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
