"""A house player at blackjack bets modestly and plays basic strategy."""

from casino.games.blackjack.commands import Bet
from casino.games.blackjack.options import BlackjackOptions
from casino.games.blackjack.strategy import best_move
from casino.kit.house import HousePlayer, PlayStyle, Situation, Thought

# In smallest bets; one is chosen at whim.
_BETS: dict[PlayStyle, tuple[int, ...]] = {
    "tight": (1,),
    "watchful": (1, 1, 2),
    "steady": (2,),
    "wild": (1, 2, 3, 5),
}
_BETS_IN_RESERVE = 4  # leaves enough to split and double


class BlackjackPlayer(HousePlayer[BlackjackOptions]):
    def decide(self, situation: Situation) -> Thought:
        yield
        if bet := situation.offer(Bet):
            wanted = self.options.min_bet * self.rng.choice(_BETS[self.style])
            affordable = min(wanted, self.options.max_bet, situation.seat["stack"] // _BETS_IN_RESERVE)
            return bet.line(max(affordable, self.options.min_bet))
        cards = next(hand["cards"] for hand in situation.seat["hands"] if hand["active"])
        return best_move(cards, situation.view["dealer"]["cards"][0], situation.offers).syntax.name
