"""Bets by name, such as POT, 2/3, 3BB, 3X and MAX: reading them, and what they come to."""

import re
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeAlias

from attrs import define, frozen

from casino.kit.hand import Hand
from casino.kit.offers import Offer
from casino.text.readers import Reader, read_gold
from casino.text.refusal import Refusal
from casino.text.syntax import Command
from casino.text.words import quoted

Unit: TypeAlias = Literal["pot", "bet", "blind", "min", "max"]


@frozen
class Size:
    unit: Unit
    times: Fraction = Fraction(1)


_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?|\.\d{1,6}|\d{1,6}/[1-9]\d{0,5})"
_POT = r"(?:of )?(?:the )?pot"
# Each pattern's number, times this, is how many of the unit are meant.
_PATTERNS: dict[str, tuple[Unit, Fraction]] = {
    rf"{_NUMBER} ?(?:%|percent)(?: {_POT})?": ("pot", Fraction(1, 100)),
    rf"{_NUMBER} ?(?:x ?|times )?{_POT}s?": ("pot", Fraction(1)),
    rf"(?=.*/){_NUMBER}": ("pot", Fraction(1)),
    rf"{_NUMBER} ?(?:x ?)?(?:bbs?|(?:big )?blinds?)": ("blind", Fraction(1)),
    rf"{_NUMBER} ?(?:x|times)": ("bet", Fraction(1)),
}
_SPELLINGS = {
    r"(?:the |full )?pot": "1 pot",
    r"(?:a |one )?half": "1/2",
    r"(?:a |one )?third": "1/3",
    r"(?:a |one )?quarter": "1/4",
    r"two thirds": "2/3",
    r"three quarters": "3/4",
    r"double|twice": "2x",
    r"triple": "3x",
}
_ENDS: dict[str, Unit] = {"min": "min", "minimum": "min", "max": "max", "maximum": "max"}
_ENDS |= dict.fromkeys(("all", "allin", "all in"), "max")


def read_bet(words: str) -> int | Size:
    said = re.sub(r"(?<=\w)-", " ", words.lower())
    if end := _ENDS.get(said.removeprefix("the ")):
        return Size(end)
    for spelling, digits in _SPELLINGS.items():
        said = re.sub(rf"^(?:{spelling})\b", digits, said)
    for pattern, (unit, scale) in _PATTERNS.items():
        if match := re.fullmatch(pattern, said, re.ASCII):
            if not (times := Fraction(match[1]) * scale):
                raise Refusal("An amount must be more than zero.")
            return Size(unit, times)
    if words.isalpha():
        raise Refusal(f"{quoted(words)} is not an amount. Write it like 50, 1.5k, MIN, POT, 2/3 or 3BB.")
    return read_gold(words)


Stake: TypeAlias = Annotated[int | Size, Reader(read_bet, ".+?")]

_ON_OFFER = {name: read_bet(name) for name in ("MIN", "HALF", "2/3", "POT", "MAX")}


def within(hand: Hand[Any, Any], name: str, kind: type[Command], amount: int | Size) -> int:
    """What a bet comes to in a game that has no pot to measure it by."""
    if isinstance(amount, int):
        return amount
    if amount.unit not in ("min", "max"):
        raise Refusal("This game has no pot or blinds to size a bet by. Name an amount, or MIN or MAX.")
    hand.require_turn(name)
    for offer in hand.offers(name):
        if offer.kind is kind and offer.min is not None and offer.max is not None:
            return offer.min if amount.unit == "min" else offer.max
    raise hand.refuse(name, f"You cannot {kind.syntax.name} just now.")


@define(kw_only=True)
class RaiseOffer(Offer):
    """A bet or raise in a round of betting. Amounts are rounded down to whole coins."""

    min: int
    max: int
    level: int  # the bet to match
    pot: int  # all that would be in it, once the player had called
    blind: int  # the smallest bet of the game

    def raise_to(self, amount: int | Size, *, by: bool = False) -> int:
        """A share of the pot, or a multiple of the bet, stops at the most that the player may put in."""
        start = self.level if by else 0
        if isinstance(amount, int):
            return start + amount
        match amount.unit:
            case "blind":
                return start + _part(amount, self.blind)
            case "pot":
                return min(self.level + _part(amount, self.pot), self.max)
            case "bet" if not self.level:
                raise Refusal("There is no bet to multiply. Name an amount, or a size such as POT or 3BB.")
            case "bet":
                return min(start + _part(amount, self.level), self.max)
        return self.min if amount.unit == "min" else self.max

    def as_json(self, verb: str) -> dict[str, object]:
        amounts = {name: self.raise_to(size) for name, size in _ON_OFFER.items()}
        # A size that stops at the most is left to MAX, so that no button puts a player all in unawares.
        sizes = {name: to for name, to in amounts.items() if self.min <= to < self.max or name == "MAX"}
        return super().as_json(verb) | {"sizes": sizes}


def _part(size: Size, whole: int) -> int:
    numerator, denominator = size.times.as_integer_ratio()
    return whole * numerator // denominator
