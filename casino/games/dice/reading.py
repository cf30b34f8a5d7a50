"""Understanding the dice that people type: whole hands, and some of their own by position or by face."""

from collections.abc import Sequence
from itertools import pairwise

from casino.games.dice.ranking import HAND_SIZE, Dice
from casino.kit.dice import FACE_NAMES, FACE_PLURALS
from casino.kit.picks import picked
from casino.text.refusal import Refusal
from casino.text.words import counted, quoted

_ONE_DIE = {word: face for face, word in FACE_NAMES.items()}
_EVERY_DIE = {word: face for face, word in FACE_PLURALS.items()}
_NUMBERS = _ONE_DIE | {str(face): face for face in FACE_NAMES}
_SMALL_TALK = frozenset({"a", "and", "my", "the"})


def read_hand(words: str) -> Dice:
    """`4 3 2 4 1`, `43241` or `four three two four one`."""
    dice = []
    for word in words.lower().replace(",", " ").split():
        for die in word if word.isdigit() else [word]:
            if die not in _NUMBERS:
                raise Refusal(f"{quoted(die)} is not a face of a die. Write a hand like 4 3 2 4 1.")
            dice.append(_NUMBERS[die])
    if len(dice) != HAND_SIZE:
        raise Refusal(f"A hand is five dice, like 4 3 2 4 1. That is {counted(len(dice), 'die', 'dice')}.")
    return tuple(dice)


def chosen_dice(picks: Sequence[str], dice: Dice, verb: str) -> list[int]:
    """Indices from 0. A digit is a position, "six" is one die of that face, and "sixes" is all of them."""
    picks = tuple(pick for pick in picks if pick not in _SMALL_TALK) or picks
    _refuse_likely_slips(picks, dice, verb)
    unnamed = list(range(HAND_SIZE))

    def by_face(word: str) -> list[int]:
        face = _ONE_DIE.get(word) or _EVERY_DIE.get(word)
        if face is None:
            raise Refusal(
                f"{quoted(word)} is neither a position nor a face. Try {verb} 1 3, "
                f"{verb} {FACE_NAMES[dice[0]].upper()}, {verb} ALL or {verb} NONE."
            )
        showing = [index for index in unnamed if dice[index] == face]
        if not showing:
            lack = f"no other {FACE_NAMES[face]}" if face in dice else f"no {FACE_NAMES[face]}"
            raise Refusal(f"You have {lack}: your dice are {' '.join(map(str, dice))}.")
        found = showing if word in _EVERY_DIE else showing[:1]
        for index in found:
            unnamed.remove(index)
        return found

    return picked(picks, HAND_SIZE, by_face)


def _refuse_likely_slips(picks: Sequence[str], dice: Dice, verb: str) -> None:
    """There is one reroll, so a face mistaken for a position, or a count for a face, must not spend it."""
    if "6" in picks:
        raise Refusal(
            f"There is no position 6: digits are positions, from 1 to {HAND_SIZE}. "
            f"Words name faces, as in {verb} SIX."
        )
    for number, plural in pairwise(picks):
        if number in _NUMBERS and 2 <= _NUMBERS[number] <= dice.count(_EVERY_DIE.get(plural, 0)):
            raise Refusal(
                f'"{number} {plural}" could mean two things. {verb} {plural.upper()} names them all, '
                f"and {verb} {plural.upper()} {number.upper()} names another die too."
            )
