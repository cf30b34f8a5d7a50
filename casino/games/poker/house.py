"""How the house plays poker."""

from casino.games.poker.options import PokerOptions
from casino.kit.house import HousePlayer, Situation, Thought


class PokerPlayer(HousePlayer[PokerOptions]):
    def decide(self, situation: Situation) -> Thought:
        yield
        return situation.offers[1].line()
