"""Lost Luck Hold 'Em: two cards each, and five that all share."""

from casino.games.poker.events import BoardDealt, ShowdownBegan
from casino.games.poker.hand import PokerHand
from casino.kit.cards import card_names, card_pictures
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.text.styled import Part, Text

# By how many cards are on the board: the next street, and how many it adds.
STREETS = {0: ("flop", 3), 3: ("turn", 1), 4: ("river", 1)}
_SUSPENSE = 0.6  # beats before each street of an all-in


class HoldemHand(PokerHand):
    hand_size = 2
    first_stage = "preflop"

    def carry_on(self) -> None:
        if len(self.board) not in STREETS:
            self.showdown()
        elif self.all_in_ended_the_betting():
            self._turn_up_cards()
            self.pause_for(_SUSPENSE, self._deal_street)
        else:
            self._deal_street()

    def _turn_up_cards(self) -> None:
        if not self.shown:
            self.tell(ShowdownBegan(early=True))
            for name in self.showing_order():
                self.reveal(name)

    def _deal_street(self) -> None:
        self.stage, count = STREETS[len(self.board)]
        cards = self.stock.draw(count)
        self.tell(BoardDealt(self.stage, cards, self.board, self.pot_size()))
        self.board += cards
        self.bet_again(self.carry_on)

    def has_choices(self, name: str) -> bool:
        return self.may_bet_again(name)

    def public_view(self) -> View:
        return super().public_view() | {"community": list(self.board)}

    def picture(self, name: str) -> Part:
        return card_pictures(self.cards[name])

    def describe_table(self, voice: Voice) -> Part | None:
        if not self.board:
            return None
        return Text("The board: ", card_names(self.board), ".", card_pictures(self.board))
