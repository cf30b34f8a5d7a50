"""A house player at blackjack bets modestly and plays basic strategy."""

from casino.games.blackjack.commands import Bet, Split
from casino.games.blackjack.counting import ACE, count, value
from casino.games.blackjack.options import BlackjackOptions
from casino.games.blackjack.returns import return_of
from casino.games.blackjack.strategy import best_move
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought, Verdict
from casino.text.syntax import Command

# In smallest bets; one is chosen at whim.
_BETS: dict[PlayStyle, tuple[int, ...]] = {
    "tight": (1,),
    "watchful": (1, 1, 2),
    "steady": (2,),
    "wild": (1, 2, 3, 5),
}
_BETS_IN_RESERVE = 4  # leaves enough to split and double
_COSTLY = 0.05  # in bets: what a play must lose in the long run to be a clear mistake


class BlackjackPlayer(HousePlayer[BlackjackOptions]):
    def decide(self, situation: Situation) -> Thought:
        yield
        if bet := situation.offer(Bet):
            wanted = self.options.min_bet * self.rng.choice(_BETS[self.style])
            affordable = min(wanted, self.options.max_bet, situation.seat["stack"] // _BETS_IN_RESERVE)
            return bet.line(max(affordable, self.options.min_bet))
        return best_move(*_cards(situation), situation.offers).syntax.name

    def judge(self, situation: Situation, move: Command) -> Judgement:
        yield
        if bet := situation.offer(Bet):
            why = "Every bet loses a little in the long run, so the less you bet, the less you lose."
            return Verdict(bet.line(self.options.min_bet), None, why, as_good=not isinstance(move, Bet))
        cards, up_card = _cards(situation)
        play = best_move(cards, up_card, situation.offers)
        best, made = (return_of(each, cards, up_card) for each in (play, type(move)))
        line, loss = play.syntax.name, best.gain - made.gain
        holding = "that pair" if play is Split else count(cards)
        dealer = "ace" if value(up_card) == ACE else value(up_card)
        why = f"With {holding} against the dealer's {dealer}, basic strategy says {line}"
        if not isinstance(move, play):
            cost = f"gives up {loss:.0%} of your bet on average" if loss >= 0.01 else "is all but as good"
            why += f"; {move.syntax.name} {cost}"
        return Verdict(line, best.wins, f"{why}.", mistake=loss >= _COSTLY)


def _cards(situation: Situation) -> tuple[list[str], str]:
    """The hand in play, and the dealer's card."""
    cards = next(hand["cards"] for hand in situation.seat["hands"] if hand["active"])
    return cards, situation.view["dealer"]["cards"][0]
