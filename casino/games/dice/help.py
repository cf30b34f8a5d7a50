"""The rules of both games, as RULES and HELP show them."""

from casino.games.dice.options import KaedreniOptions, LengOptions
from casino.text.blocks import grid, prose
from casino.text.styled import Text, joined, lines

_LADDER = (
    ("Five of a kind", "3 3 3 3 3", "6 in 7,776"),
    ("Four of a kind", "3 3 3 3 6", "150 in 7,776"),
    ("Full house", "3 3 3 6 6", "300 in 7,776"),
    ("Six-high straight", "2 3 4 5 6", "120 in 7,776"),
    ("Five-high straight", "1 2 3 4 5", "120 in 7,776"),
    ("Three of a kind", "3 3 3 1 6", "1,200 in 7,776"),
    ("Two pair", "3 3 6 6 1", "1,800 in 7,776"),
    ("Pair", "3 3 1 4 6", "3,600 in 7,776"),
    ("Nothing", "1 2 4 5 6", "480 in 7,776"),
)

_HANDS = lines(
    prose("# The hands, best first"),
    grid(("Hand", "Example", "First roll"), _LADDER),
    prose("""
        House rule: between hands of one kind, look first at the dice that make the hand (the three in a
        full house, the higher of two pairs), and then at the spare dice, highest first. Only hands that
        match die for die are tied. To settle an argument:
            DICE RANK 4 3 2 4 1 VS 4 4 6 1 2
    """),
)

_REROLLING = """
    # Rerolling
    Digits are positions, counted from the left. Words are faces. Holding 4 3 2 4 1:
        REROLL 2 3 5     throws the three, two and one again
        KEEP FOURS       does the same
        REROLL FOUR      throws one of the fours; FOURS would throw both
        KEEP ALL         stands; REROLL ALL starts afresh
"""

_BETTING = """
    # Betting
    Every amount is your whole stake in the hand: with 10 in, RAISE TO 25 costs you 15 more. A raise can be
    a single gold, and you get one in each round. CHECK stays in when that is free. ACCEPT is the same as
    CALL, and PASS as FOLD. After every hand that is played, the first seat moves one to the left.
    - House rule: once the dice are rolled, a raise that you cannot match does not shut you out. You may go
      ALLIN, and what the others bet beyond you makes a side pot.
"""

_FOR_HONOUR = """
    # Kaedreni dice poker, for honour
    Five open dice each, one reroll, and no gold at risk.
    - Each player in turn types ROLL.
    - Each in turn may REROLL any of their dice, once. Those who come later know what to beat.
    - The best hand wins, and hands that tie share the honour. Then the first seat moves left.
"""

_FOR_ITEMS = """
    # Kaedreni dice poker, for items
    Five open dice each, one reroll, and the winner takes what everyone has put up.
    - Each player puts up one thing that they carry, as in STAKE RING, or types PASS.
    - With the prize on the table, each must ACCEPT. Until all have, PASS takes your item back.
    - Each player in turn types ROLL.
    - Each in turn may REROLL any of their dice, once. Those who come later know what to beat.
    - The best hand takes every item. Then the first seat moves left.
    - House rule: if someone backs out, the others are asked again, since the prize has changed.
    - House rule: a tie is replayed by those who tied, for the whole prize.
    - House rule: once all have agreed, to LEAVE is to lose your item.
"""

_EXAMPLE_WITHOUT_BETS = """
    # An example
    Ann rolls 4 3 2 4 1, a pair, and Bob rolls 6 4 1 5 2, nothing. She stands with KEEP ALL. He types
    REROLL SIX and gets a 3, and his five-high straight wins.
"""

_KAEDRENI_CREDIT = "Esterlen wrote up Kaedreni dice poker, after the Witcher games."


def _page(*sections: str | Text) -> Text:
    return joined("\n\n", (prose(each) if isinstance(each, str) else each for each in sections))


def kaedreni_rules(options: KaedreniOptions) -> Text:
    if options.stakes == "gold":
        return _page(*_for_gold(options.min_bet), _KAEDRENI_CREDIT)
    play = _FOR_ITEMS if options.stakes == "item" else _FOR_HONOUR
    return _page(play, _HANDS, _REROLLING, _EXAMPLE_WITHOUT_BETS, _KAEDRENI_CREDIT)


def _for_gold(min_bet: int) -> tuple[str | Text, ...]:
    play = f"""
        # Kaedreni dice poker
        Five open dice each, one reroll, and the best hand wins.
        - Before any dice are thrown, the first player names a stake: BET {min_bet:,} or more. The others
          ACCEPT, RAISE or PASS. To pass now is free, and if fewer than two stay there is no game.
        - Each player in turn types ROLL.
        - A second round of betting follows. To PASS now is to lose your stake.
        - Each in turn may REROLL any of their dice, once. Those who come later know what to beat.
        - The best hand wins the pot.
    """
    betting = f"""{_BETTING.rstrip()}
    - House rule: before the roll, the stake can go no higher than the shortest stack still in. With
      less than {min_bet:,} you are not dealt in.
    - House rule: the limit of one raise each holds in the second round too. Naming the stake does not
      use up your raise.
    """
    example = """
        # An example
        Ann types BET 10. Bob types ACCEPT, and Cat types PASS, which costs her nothing. Ann rolls
        4 3 2 4 1, a pair, and Bob rolls 6 4 1 5 2, nothing. Ann tries RAISE TO 20, Bob answers RAISE TO 25,
        and Ann types ACCEPT. She stands with KEEP ALL. He types REROLL SIX and gets a 3: a five-high
        straight, and the pot of 50.
    """
    return play, _HANDS, _REROLLING, betting, example


def leng_rules(options: LengOptions) -> Text:
    play = f"""
        # Leng dice poker
        Five open dice each, one reroll, and the best hand wins.
        - Everyone antes {options.min_bet:,}, or all they have if that is less, and the dice are rolled.
        - There is one round of betting: CHECK, CALL, RAISE or FOLD.
        - Everyone may REROLL any of their dice, once. House rule: you choose in secret, and all the
          rerolls land together.
        - The best hand wins the pot.
    """
    example = """
        # An example
        The ante is 10. Ann rolls 5 5 2 6 1 and Bob 3 3 3 4 2. Ann types CHECK, Bob types RAISE TO 20, and
        Ann types CALL, which costs her 10. She chooses KEEP FIVES and he KEEP THREES. The dice land: she
        has 5 5 5 1 2, and he 3 3 3 6 4. Three fives beat three threes, and Ann wins 40.
    """
    credit = 'Leng dice poker comes from "The Games of Leng".'
    return _page(play, _HANDS, _REROLLING, _BETTING, example, credit)


TOPICS = {"dice hands": _HANDS, "rerolling": prose(_REROLLING)}
