"""The rules of both games, as RULES and HELP give them."""

from casino.games.poker.options import PokerOptions
from casino.games.poker.ranking import CATEGORIES
from casino.kit.cards import card_names
from casino.text.blocks import grid, prose
from casino.text.styled import Text, lines

_HOLDEM = """
    # Lost Luck Hold 'Em
    Make the best five-card hand from your own two cards and five that everyone shares, or bet so that the
    others give up. There is a round of betting after your two cards, after the first three shared cards
    (the flop), after the fourth (the turn) and after the fifth (the river). Then comes the showdown.

    # An example
    You hold As Kd and raise; Bob calls with Kh Qh. The board comes Ks 9c 4d, then 7h, then 2s, and Bob
    calls your bets. Each of you has a pair of kings, so the next card decides: your ace beats his queen.
"""

_DRAW = """
    # Draw Poker
    Make the best hand of five cards, or bet so that the others give up. You are dealt five, and there is
    a round of betting. Then each player in turn, even one who is all in, replaces any number of cards.
    A second round of betting leads to the showdown.

    # An example
    You hold 9s 9d Kc 7h 2c and call. At the draw you type DISCARD 3 4 5 (or DISCARD Kc 7h 2c) and get
    9h Jd 4s. Your three nines beat Bob's two pair, aces and sixes. To keep all five, type DISCARD NONE.
"""

_BETTING = """
    # Betting
    At this table {ante}. The two players on the left
    of the button post blinds of {small:,} and {big:,}. The first round starts after the big blind, and
    later ones on the left of the button.

    - CHECK bets nothing, and CALL matches the bet.
    - BET 50 opens the betting. RAISE TO 50 and RAISE BY 50 lift it.
    - ALLIN puts in your whole stack. From each player you can win only as much as you put in.
    - FOLD gives up the hand. SHOW turns your cards up once the hand is over.

    # House rules
    - House rule: there is no limit. The least bet is {big:,}, and a raise adds at least as much as the
      largest bet or raise of the round. You may go all in for less.
    - House rule: once you have acted, even by checking, an all-in short of a full raise does not let you
      raise again, unless several together add up to one.
    - House rule: calling costs the full {big:,} even if the big blind is short. The big blind may raise
      when nobody else has.
    - House rule: with two players the button posts the small blind, and acts first in the first round
      and last in the others.
    - House rule: the big blind moves on one player a hand, so the small blind or the button may fall on
      an empty seat. If you join a running game or missed your big blind, you post one to enter.
    - House rule: if you come back within an hour, you bring at least the stack that you left with, as far
      as your purse allows.
    - House rule: the last to bet or raise in the final round shows first, or else the player on the left
      of the button. A beaten hand stays hidden, but all are shown when an all-in ends the betting.
    - House rule: if you buy in during a hand, you are seated for the next.
"""

_RESHUFFLE = """
    - House rule: if the stock runs out, the earlier discards and folded hands are shuffled into a new
      one. You never draw a card that you threw away.
"""

HANDS = lines(
    prose("# Poker hands, best first"),
    grid(("", ""), [(kind.title.capitalize(), card_names(kind.example.split())) for kind in CATEGORIES]),
    prose("""
        An ace is high, or low in a five-high straight; a straight never runs round it. Suits have no rank.
        Equal hands share the pot, and an odd coin goes to the dealer. POKER RANK names or compares hands.
    """),
)


def _page(game: str, options: PokerOptions, own_rules: str = "") -> Text:
    antes = f"everyone antes {options.ante:,}, which does not count toward the bet"
    ante = antes if options.ante else "there is no ante"
    betting = _BETTING.format(ante=ante, small=options.small_blind, big=options.min_bet).rstrip() + own_rules
    return lines(prose(game), "", HANDS, "", prose(betting), "", "The poker commands follow Achaea's.")


def holdem_rules(options: PokerOptions) -> Text:
    return _page(_HOLDEM, options)


def draw_rules(options: PokerOptions) -> Text:
    return _page(_DRAW, options, _RESHUFFLE)
