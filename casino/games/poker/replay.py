"""Plays the hands of a PHH file through the table's own engine."""

from collections.abc import Iterator
from pathlib import Path

from attrs import field, frozen

from casino.games.poker.events import Dealt
from casino.games.poker.phh import Move, Record, read_file, read_hand
from casino.games.poker.recorded import RecordedHand
from casino.kit.bets import Call
from casino.kit.events import Voice
from casino.text.refusal import Refusal
from casino.text.styled import Text
from casino.text.words import counted, harmless, series


@frozen
class Replayed:
    """A hand that played to its end; or, with nothing else, the reason that it did not."""

    story: list[Text] = field(factory=list)
    finishing_stacks: list[int] = field(factory=list)  # in the file's order
    house: int = 0
    error: str | None = None


def replay_file(path: Path) -> Iterator[Replayed]:
    """One result for each hand, in order. A file that cannot be read at all gives one error."""
    try:
        hands = read_file(path)
    except Refusal as refusal:
        yield Replayed(error=harmless(f"{path}: {refusal}"))
        return
    for heading, fields in hands.items():
        try:
            yield replay(read_hand(fields))
        except Refusal as refusal:
            place = f"{path}, hand {heading}" if heading else path
            yield Replayed(error=harmless(f"{place}: {refusal}"))


def replay(record: Record) -> Replayed:
    hand = RecordedHand(record)
    hand.begin()
    for index, move in enumerate(record.moves):
        if hand.waiting or not _is_idle_check(hand, move, record.moves[:index]):
            _play(hand, move)
    if hand.waiting:
        raise Refusal(f"The actions stop before the hand is over: {series(hand.waiting)} is to act.")
    while hand.pause and len(hand.board) < len(record.board):
        hand.resume()
    if not hand.over or len(hand.board) != len(record.board):
        needed = len(hand.board) if hand.over else 5
        raise Refusal(f"The hand needs {needed} shared cards, and the file deals {len(record.board)}.")
    voice = Voice()
    story = [
        event.narrate(voice)
        for event, _ in hand.events
        if not (isinstance(event, Dealt) and event.name in hand.unseen)
    ]
    return Replayed(story, list(hand.stacks.values()), hand.house)


def _is_idle_check(hand: RecordedHand, move: Move, earlier: list[Move]) -> bool:
    """Some records give a turn to a player whom nobody is left to bet against. The table does not."""
    has_acted = any((each.name, each.board_size) == (move.name, move.board_size) for each in earlier)
    return isinstance(move.command, Call) and move.name in hand.live and not has_acted


def _play(hand: RecordedHand, move: Move) -> None:
    if not hand.waiting:
        raise Refusal(f"{move.label}: The betting is already over.")
    if move.board_size != len(hand.board):
        dealt = counted(move.board_size, "shared card")
        raise Refusal(f"{move.label}: It comes after {dealt}, but the betting is on the {hand.stage}.")
    try:
        hand.act(move.name, move.command)
    except Refusal as refusal:
        raise Refusal(f"{move.label}: The table tells {move.name}: {refusal}") from None
