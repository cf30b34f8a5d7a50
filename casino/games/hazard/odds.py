"""Odds as people type them, and as the dealer quotes them."""

import re
from fractions import Fraction

from casino.games.hazard.throws import Layout, customary_odds, true_odds
from casino.text.blocks import grid
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, styled
from casino.text.words import quoted, series

LONGEST_ODDS = 1000
NO_ADVICE = "The dealer gives no advice here."

_ODDS = re.compile(r"(\d{1,4})(?: ?(?:/|:|-|to) ?(\d{1,4}))?", re.ASCII)


def read_odds(words: str) -> Fraction:
    if words.lower() in ("even", "evens"):
        return Fraction(1)
    match = _ODDS.fullmatch(words.lower())
    terms = [int(term) for term in match.groups("1")] if match else [0]
    if not all(1 <= term <= LONGEST_ODDS for term in terms):
        raise Refusal(
            f"{quoted(words)} will not do for odds. "
            f"Write them like 5/2, in whole numbers from 1 to {LONGEST_ODDS:,}."
        )
    return Fraction(*terms)


def written(odds: Fraction) -> str:
    return f"{odds.numerator}/{odds.denominator}"


def totals(numbers: tuple[int, ...]) -> str:
    return series(map(str, numbers), "or")


def quote(layout: Layout, chance: int) -> Text:
    customary, true = written(customary_odds(layout, chance)), written(true_odds(layout, chance))
    figures = Text(f"Odds against the {chance}: customary {customary}, true ", styled("title", true), ".")
    return lines(figures, _which_holds(layout))


def odds_table(layout: Layout) -> Text:
    chances: dict[tuple[str, str], list[str]] = {}
    for chance in layout.chances():
        odds = written(customary_odds(layout, chance)), written(true_odds(layout, chance))
        chances.setdefault(odds, []).append(str(chance))
    return lines(
        f"Odds against each chance, with a main of {layout.main}:",
        grid(
            ("Chance", "Customary", "True"), [(series(each, "or"), *odds) for odds, each in chances.items()]
        ),
        _which_holds(layout),
    )


def _which_holds(layout: Layout) -> str:
    overlooked = tuple(total for total in layout.losers if total != layout.main)
    if overlooked:
        return f"The true odds hold here: the customary ones forget that {totals(overlooked)} loses too."
    return f"Only the {layout.main} loses here, so the customary odds are the true ones."
