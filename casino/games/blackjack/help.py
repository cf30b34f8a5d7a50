"""The rules as players read them, and the chart behind HINT."""

from casino.games.blackjack.commands import Double, Hit, Split, Stand
from casino.games.blackjack.options import BlackjackOptions
from casino.games.blackjack.strategy import UP_CARDS, best_move
from casino.kit.cards import RANKS
from casino.kit.offers import Offer
from casino.text.blocks import grid, prose
from casino.text.styled import Part, Text, lines, symbol
from casino.text.syntax import Command

_EDGE = "0.37% of your bets, give or take 0.07%, as measured over ten million simulated rounds"


def rules(options: BlackjackOptions) -> Text:
    return prose(f"""
        # Blackjack
        Get closer to 21 than the dealer without going over. Cards count their number, picture cards
        count 10, and an ace counts 11 (a "soft" hand) or 1. Everyone plays against the house.

        # A round
        - BET from {options.min_bet:,} to {options.max_bet:,}, or REBET what you last did. Whoever types
          SKIP, or has not bet when the clock runs out, misses the round.
        - You get two cards. So does the dealer, one of them face down. Under an ace or a ten the
          dealer looks for a natural (21 in two cards), which ends the round.
        - HIT for another card, as often as you like, or STAND. Over 21 you are bust, and lose at once.
        - DOUBLE on any first two cards, also after a split: twice the bet, and exactly one more card.
        - SPLIT two cards of equal value into two hands, each with its own bet, up to four hands. Split
          aces take one card each and are not split again. 21 on a split hand is not a natural.
        - The dealer draws to 16 and stands on every 17.
        - A natural pays 3 to 2 (an odd half coin goes to the dealer), any other win pays even money,
          and a tie returns your bet. There is no insurance and no surrender.
        - House rule: a hand that reaches 21 stands by itself.

        # Example
        You BET 20 and are dealt 6 and 5 against the dealer's 6. You DOUBLE to 40 and draw an 8, making
        19. The dealer turns up a king, must draw on 16, and gets a 2. Your 19 beats 18 and wins 40.

        # The odds
        Six decks are shuffled afresh for every round, so counting cards gains nothing. HINT names the
        basic-strategy play, and HELP BLACKJACK STRATEGY charts it. If you always follow it, the house
        keeps {_EDGE}.

        Blackjack is a traditional game.
    """)


_MARKS: dict[type[Command], Part] = {
    Hit: symbol("plain", plain="H", utf8="H", spoken="hit"),
    Stand: symbol("bad", plain="S", utf8="S", spoken="stand"),
    Double: symbol("good", plain="D", utf8="D", spoken="double"),
    Split: symbol("gold", plain="P", utf8="P", spoken="split"),
}
_HARD = {
    "8 or less": "35",
    "9": "45",
    "10": "46",
    "11": "56",
    "12": "T2",
    "13 to 16": "T6",
    "17 or more": "T7",
}
_SOFT = {"13 or 14": "A2", "15 or 16": "A4", "17": "A6", "18": "A7", "19 or more": "A8"}
_PAIRS = {"2s or 3s": "22", **{f"{rank}s": rank * 2 for rank in "456789"}, "tens": "TT", "aces": "AA"}


def _chart_rows(kind: str, hands: dict[str, str], *moves: type[Command]) -> list[list[Part]]:
    offers = [Offer(move) for move in moves]
    return [
        [f"{kind} {label}", *(_MARKS[best_move(ranks, up_card, offers)] for up_card in RANKS[:9] + "A")]
        for label, ranks in hands.items()
    ]


STRATEGY = lines(
    prose("""
        # Basic strategy
        Find your hand on the left and the dealer's card along the top.
    """),
    grid(
        ["", *map(str, UP_CARDS[:-1]), "Ace"],
        _chart_rows("Hard", _HARD, Double)
        + _chart_rows("Soft", _SOFT, Double)
        + _chart_rows("Two", _PAIRS, Double, Split),
    ),
    prose("H: HIT. S: STAND. P: SPLIT. D: DOUBLE, or else HIT (but STAND on soft 18)."),
)
