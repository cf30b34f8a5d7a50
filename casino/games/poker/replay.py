"""Plays the hands of a PHH file through the table's own engine."""

import re
from collections.abc import Iterator
from pathlib import Path

from casino.games.poker.events import Dealt
from casino.games.poker.phh import Move, Record, Units, read_hand
from casino.games.poker.phh_files import fields_of, hands_in
from casino.games.poker.recorded import RecordedHand
from casino.kit.betting.commands import Call
from casino.kit.events import Voice
from casino.kit.replay import Replayed
from casino.text.layout import runs_of
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, terminal
from casino.text.words import counted, printable, series

_SCREEN = terminal(width=0, pictures=False)
_COINS = re.compile(r"\d+(?:,\d{3})*")


def replay_file(path: Path) -> Iterator[Replayed]:
    """One result for each hand, in order. A file that cannot be read at all gives one error."""
    try:
        for hand in hands_in(path):
            try:
                yield replay(read_hand(fields_of(hand)))
            except Refusal as refusal:
                place = f"{path}, hand {hand.key}" if hand.key else path
                yield Replayed(error=printable(f"{place}: {refusal}"))
    except Refusal as refusal:
        yield Replayed(error=printable(f"{path}: {refusal}"))


def replay(record: Record) -> Replayed:
    if len(record.board) not in (0, 3, 4, 5):
        raise Refusal(f"The file deals {counted(len(record.board), 'shared card')}, not 3, 4 or 5.")
    hand, units = RecordedHand(record), record.units
    hand.begin()
    acted = set()
    for move in record.moves:
        turn = (move.name, move.board_size)
        if (turn in acted and not hand.gone) or not _is_idle_check(hand, move):
            _play(hand, move)
        acted.add(turn)
    _run_out(hand, len(record.board))
    if len(hand.board) != len(record.board):
        why = f"{series(hand.waiting)} is still to act" if hand.waiting else "the hand is over"
        raise Refusal(f"The file deals {len(record.board)} shared cards, but after {len(hand.board)} {why}.")
    stacks = [
        None if name in record.unknown_stacks else units.amount(stack + hand.gone.get(name, 0))
        for name, stack in hand.stacks.items()
    ]
    story = [_in_units(text, units) for text in _story(hand)]
    return Replayed(story, stacks, units.amount(hand.house), not hand.over, units.amount(hand.pot_size()))


def _story(hand: RecordedHand) -> Iterator[Text]:
    voice = Voice()
    for event, _ in hand.events:
        if not (isinstance(event, Dealt) and event.name in hand.unseen):
            yield event.narrate(voice)
    if not hand.over:
        why = hand.lacking or f"{series(hand.waiting)} is to act"
        yield Text("The record stops with ", gold(hand.pot_size()), f" in the pot: {why}.")


def _in_units(text: Text, units: Units) -> Text:
    if not units.places:
        return text
    runs = runs_of(text, _SCREEN)
    return Text(*((style, _respelled(words, units) if style == "gold" else words) for style, words in runs))


def _respelled(words: str, units: Units) -> str:
    return _COINS.sub(lambda coins: units.spelled(int(coins[0].replace(",", ""))), words)


def _is_idle_check(hand: RecordedHand, move: Move) -> bool:
    """Some records give a turn to one with nothing to bet, or nobody to bet against. The table does not."""
    has_no_turn = not (hand.waiting and hand.stacks[move.name])
    return isinstance(move.command, Call) and move.name in hand.live and has_no_turn


def _run_out(hand: RecordedHand, board_size: int) -> None:
    while hand.pause and len(hand.board) < board_size:
        hand.resume()


def _play(hand: RecordedHand, move: Move) -> None:
    if move.command is None:
        _run_out(hand, move.board_size)
        hand.leave(move.name)
        return
    if not hand.waiting:
        raise Refusal(f"{move.label}: The betting is already over.")
    if move.board_size != len(hand.board):
        dealt = counted(move.board_size, "shared card")
        raise Refusal(f"{move.label}: It comes after {dealt}, but the betting is on the {hand.stage}.")
    try:
        hand.act(move.name, move.command)
    except Refusal as refusal:
        # One who is due is told of amounts. Anyone else is told of names, which may have digits too.
        told = _respelled(str(refusal), hand.record.units) if move.name in hand.waiting else refusal
        raise Refusal(f"{move.label}: The table tells {move.name}: {told}") from None
