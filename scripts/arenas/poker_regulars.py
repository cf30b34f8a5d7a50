"""Players of well-known types, who go by position, by who raised last and by the name of their hand.

They are no members of the searched family, so they show whether the house only fits that.
"""

from functools import partial
from math import ceil

from casino.games.poker.evaluator import CARD_BITS, ONE_PAIR, strength_of_bits
from casino.games.poker.events import BoardDealt, ButtonPlaced, Discarded, DrawBegan
from casino.games.poker.house.discards import worth_keeping
from casino.kit.betting.commands import Call, Check, RaiseTo
from casino.kit.betting.events import Raised
from casino.kit.cards import RANKS
from casino.kit.house import HousePlayer

NOTHING, DRAWING, FAIR, GOOD, GREAT = range(5)
FOLD, CALL, LEAST, ALL_IN = -2, -1, 0, 999  # any other move is a raise, in pots
_OPENING_POINTS = (8, 3.5, 5, 6, 7, 8)  # by how many sit behind


def _made(cards):
    """The kind of hand, from 0 for a high card, and the highest rank that is paired."""
    value = strength_of_bits(sum(CARD_BITS[card] for card in cards))
    return value // ONE_PAIR, (value % ONE_PAIR >> 13).bit_length() - 1


def points(cards):
    """Of a starting hand, up to 20: by Bill Chen's formula in Hold 'Em, and on a like scale in Draw."""
    if len(cards) == 5:
        kind, rank = _made(cards)
        if kind:
            return (4 + 0.55 * rank, 11 + rank / 4, 17, 20)[min(kind, 4) - 1]
        return 5 if len(worth_keeping(cards)) == 4 else 3.5 * any(card[0] == "A" for card in cards)
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    score, gap = {12: 10, 11: 8, 10: 7, 9: 6}.get(high, high / 2 + 1), high - low - 1
    if low == high:
        return max(2 * score, 6)
    suited = cards[0][1] == cards[1][1]
    return ceil(score + 2 * suited - (0, 1, 2, 4, 5)[min(gap, 4)] + (gap < 2 and high < 10))


def holding(cards, board):
    kind, rank = _made(cards + board)
    if not board:
        return GREAT if kind > 2 else GOOD if kind == 2 else FAIR if kind and rank > 6 else NOTHING
    ranks, own = [RANKS.index(card[0]) for card in board], [RANKS.index(card[0]) for card in cards]
    suits = [card[1] for card in board]
    gain = kind - _made(board)[0]
    if gain > 0 and kind < 5 and any(suits.count(suit) > 3 for suit in suits):
        return FAIR
    if gain > 1:
        return GREAT
    if gain > 0:
        paired = [each for each in own if (own + ranks).count(each) > 1]
        return GOOD if max(paired, default=12) >= max(ranks) else FAIR
    suits += [card[1] for card in cards]
    runs = any({*range(low, low + 4)} <= {*ranks, *own} for low in range(9))
    return (
        DRAWING if len(board) < 5 and (runs or any(suits.count(card[1]) == 4 for card in cards)) else NOTHING
    )


class Regular(HousePlayer):
    """Tight and aggressive: raises or folds, follows its raise with a bet, and gives up under pressure."""

    caution = 0  # further points that it wants before it plays
    reraising = 11  # points
    size = 0.66

    @classmethod
    def at(cls, table):
        return partial(cls, table.options)

    def __init__(self, options, name, rng):
        super().__init__(name, "steady", options, rng)

    def observe(self, event):
        match event:
            case ButtonPlaced():
                self.order, self.raises, self.raiser, self.led, self.drew = event.order, 0, None, False, 5
            case Raised():
                self.raises, self.raiser = self.raises + 1, event.name
            case BoardDealt() | DrawBegan():
                self.raises, self.raiser, self.led = 0, None, self.raiser == self.name
            case Discarded() if event.name != self.name:
                self.drew = min(self.drew, event.count)

    def decide(self, situation):
        yield
        view, cards = situation.view, situation.seat["cards"]
        if view["stage"] == "draw":
            return "discard " + (" ".join(sorted({*cards} - {*worth_keeping(cards)})) or "none")
        call, offer = situation.offer(Call), situation.offer(RaiseTo)
        self.cost, self.stage = call.cost if call else 0, view["stage"]
        self.price = self.cost / (view["pot"] + self.cost)
        self.rivals = sum(not each["folded"] for each in view["seats"]) - 1
        self.blinds = situation.seat["stack"] / view["min_bet"]
        if self.stage in ("preflop", "predraw"):
            place = self.order.index(self.name)
            behind = 1 if len(self.order) == 2 else min((1 - place) % len(self.order), 5)
            move = self.first_round(points(cards) - self.caution, behind, view["to_match"] / view["min_bet"])
        else:
            hand = holding(cards, view.get("community", []))
            hand -= hand >= FAIR and self.drew == 0  # a pat hand is to be feared
            move = self.answer(hand) if call else self.lead(hand)
        if offer and move >= LEAST:
            wanted = view["to_match"] + round(move * (view["pot"] + self.cost))
            return offer.line(max(offer.min, min(offer.max, wanted)))
        return "fold" if call and move == FOLD else (call or situation.offer(Check)).line()

    def first_round(self, points, behind, level):
        if not self.raises:
            return 0.6 if points >= _OPENING_POINTS[behind] - 1.5 * (len(self.order) == 2) else FOLD
        points += 1.5 * (len(self.order) == 2)
        if points >= (self.reraising if self.raises == 1 and level < 8 else 14):
            return 0.9 if level < self.blinds / 6 else ALL_IN
        wanted = 7.5 - 2 * (self.price < 0.31) if level < 5 else 9 if level < 14 else 11
        return CALL if points >= wanted or self.price < 0.2 else FOLD

    def lead(self, hand):
        following = self.led and self.rivals == 1 and self.stage in ("flop", "postdraw")
        bluff = hand == DRAWING or (following and hand == NOTHING and self.rng.random() < 0.6)
        return self.size if hand >= GOOD or bluff else CALL

    def answer(self, hand):
        if hand == GREAT:
            return 0.8 if self.raises == 1 else CALL
        most = (0.08, 0.3, 0.31 if self.stage in ("flop", "turn") else 0.24, 0.41)[hand]
        return CALL if self.price <= most - 0.08 * (self.raises > 1) else FOLD


class Nit(Regular):
    caution = 2

    def lead(self, hand):
        return self.size if hand >= GOOD else CALL


class Shover(Regular):
    """Goes all in or folds, with more hands the shorter its stack."""

    def first_round(self, points, behind, level):
        wanted = (8.5 if self.raises else _OPENING_POINTS[behind] + 1) + min(self.blinds / 20 - 1, 3)
        return ALL_IN if points >= wanted else FOLD

    def lead(self, hand):
        return ALL_IN if hand >= GOOD else CALL


class ThreeBettor(Regular):
    caution = -1
    reraising = 7.5


class CheckRaiser(Regular):
    def lead(self, hand):
        last = self.order[-1] == self.name or self.stage == "river"
        return super().lead(hand) if last else CALL

    def answer(self, hand):
        bluff = hand == DRAWING or (hand == NOTHING and self.rng.random() < 0.3)
        if self.raises == 1 and self.price < 0.32 and (hand >= GOOD or bluff):
            return 0.8
        return super().answer(hand)


class MinBettor(Regular):
    """Bets and raises the least, in case that is taken for a real bet."""

    def first_round(self, points, behind, level):
        return super().first_round(points, behind, level) if self.raises else LEAST

    def lead(self, hand):
        return 1 if hand == GREAT else LEAST

    def answer(self, hand):
        return LEAST if self.raises == 1 and self.price < 0.25 and hand < FAIR else super().answer(hand)


class FalseTeller(MinBettor):
    """Saves its large bets for bluffs, in case they are taken for its best hands."""

    def lead(self, hand):
        return 1 if hand == NOTHING and self.rng.random() < 0.4 else LEAST


class Overbettor(Regular):
    """Bets sizes between and beyond the house's, with its best hands and some of its worst."""

    def lead(self, hand):
        if hand in (GREAT, DRAWING) or (hand == NOTHING and self.rng.random() < 0.1):
            return self.rng.choice((2.3, 5.5, 14))
        return self.size if hand == GOOD else CALL


class Doubter(Regular):
    """Takes every hand that drew no card for a bluff."""

    def answer(self, hand):
        if self.drew == 0 and self.raises == 1:
            return LEAST if hand < FAIR else CALL
        return super().answer(hand)


REGULARS = {
    "regular": Regular,
    "nit": Nit,
    "shover": Shover,
    "three-bettor": ThreeBettor,
    "check-raiser": CheckRaiser,
    "min-bettor": MinBettor,
    "false-teller": FalseTeller,
    "overbettor": Overbettor,
    "doubter": Doubter,
}
