"""Leng dice poker: an ante, one round of betting, and rerolls that are chosen in secret."""

from casino.games.dice.events import AllRolled, Chose, Ready, RerollsLand
from casino.games.dice.hand import DiceHand
from casino.games.dice.options import LengOptions
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.text.styled import Text, lines


class Leng(DiceHand[LengOptions]):
    rerolls_in_secret = True

    def begin(self) -> None:
        self.move_first_seat()
        self.take_antes(self.deal.min_bet)
        self.tell(AllRolled({name: self.throw(name) for name in self.live}))
        self.bet_on_the_dice()

    def roll(self, name: str) -> None:
        raise self.refuse(name, "In Leng, everyone's first roll is made as the hand begins.")

    def start_rerolls(self) -> None:
        self.stage = "reroll"
        self.wait_for(*self.live)

    def reroll(self, name: str, indices: tuple[int, ...]) -> None:
        self.rerolls[name] = indices
        del self.waiting[name]
        self.tell(Chose(self.dice[name], indices), to=name)
        self.tell(Ready(name))
        self.move_on()

    def move_on(self) -> None:
        if self.waiting:
            return
        # Thrown only now, and in playing order, so that choosing early or late changes no die.
        self.tell(RerollsLand())
        for name in self.live:
            self.land_reroll(name)
        self.show_down()

    def private_view(self, name: str) -> View:
        if self.stage != "reroll" or name not in self.rerolls:
            return {}
        return {"rerolling": [index + 1 for index in self.rerolls[name]]}

    def describe_hand(self, name: str) -> Text:
        hand = super().describe_hand(name)
        if not self.private_view(name):
            return hand
        return lines(hand, Chose(self.dice[name], self.rerolls[name]).narrate(Voice(name)))
