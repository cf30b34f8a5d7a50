"""What Kaedreni and Leng share: five open dice each, a round of betting on them, a reroll and a showdown."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from attrs import frozen

from casino.games.dice.commands import Keep, Reroll, Roll
from casino.games.dice.events import Forfeited, Rerolled, Showdown, dice_and_hand
from casino.games.dice.limits import OneRaiseEach
from casino.games.dice.prompts import by_position, reroll_prompt, standing
from casino.games.dice.ranking import HAND_SIZE, Dice, strength
from casino.kit.betting.commands import RAISES, AllIn, BettingCommand, Fold
from casino.kit.betting.hand import BettingHand
from casino.kit.events import Voice
from casino.kit.hand import Deal, Options, View
from casino.kit.offers import Offer
from casino.text.blocks import preface
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, lines
from casino.text.syntax import Command


@frozen
class FirstSeat:
    after: int = -1  # the seat that was first in the last hand that was played


class DiceHand(BettingHand[Options, FirstSeat]):
    rerolls_in_secret: ClassVar[bool] = False

    def __init__(self, deal: Deal[Options, FirstSeat]) -> None:
        super().__init__(deal)
        players = deal.left_of(deal.carry.after)
        self.first = players[0]
        self.live = [player.name for player in players]
        self.dice: dict[str, Dice] = {}
        self.rerolls: dict[str, tuple[int, ...]] = {}  # the indices that each has chosen

    # What each game does in its own way.

    @abstractmethod
    def roll(self, name: str) -> None: ...

    @abstractmethod
    def start_rerolls(self) -> None: ...

    @abstractmethod
    def reroll(self, name: str, indices: tuple[int, ...]) -> None: ...

    @abstractmethod
    def move_on(self) -> None:
        """Outside the betting, finds what comes next now that someone has acted or gone."""

    # Playing.

    def act(self, name: str, command: Command) -> None:
        self.require_live(name)
        match command:
            case BettingCommand():
                self.bet(name, command)
            case Roll():
                self.roll(name)
            case Reroll() | Keep():
                self.reroll(name, self._thrown_again(name, command))
            case _:
                raise self.refuse(name, "This table does not play for items.")

    def _thrown_again(self, name: str, command: Reroll | Keep) -> tuple[int, ...]:
        if name in self.rerolls and not self.over:
            raise Refusal("You have made your choice: there is one reroll a hand.")
        self.require_turn(name)
        if self.stage != "reroll":
            raise self.refuse(name, "The reroll comes later.")
        return command.thrown_again(self.dice[name])

    def bet(self, name: str, command: BettingCommand) -> None:
        betting = self.betting
        if betting and name in self.waiting and isinstance(command, (*RAISES, AllIn)):
            could_afford_it = betting.reach(name) > betting.level
            if could_afford_it and not betting.raise_range(name):
                cap = betting.limits.cap(betting)
                why = cap[1] if cap and cap[0] <= betting.level else "you have had your one raise this round"
                raise self.refuse(name, f"You cannot raise: {why}.")
        super().bet(name, command)

    def time_out(self, name: str) -> None:
        if self.betting:
            self.time_out_of_betting(name)
        elif self.stage == "roll":
            self.roll(name)
        else:
            self.reroll(name, ())

    def withdraw(self, name: str) -> None:
        if self.over or name not in self.live:
            return
        betting_was_open = self.betting is not None
        self.tell(Forfeited(name))
        self.drop_out(name)
        if not (self.over or betting_was_open):
            self.waiting.pop(name, None)
            self.move_on()

    def offers(self, name: str) -> list[Offer]:
        if self.betting:
            return self.betting_offers(name)
        if self.stage == "roll":
            return [Offer(Roll)]
        return [Offer(Reroll, pick=HAND_SIZE, most=HAND_SIZE), Offer(Reroll, "NONE")]

    def has_choices(self, name: str) -> bool:
        return name not in self.rerolls

    def caution(self, name: str, command: Command) -> str | None:
        if isinstance(command, Fold) and self.stage == "betting" and name in self.waiting:
            assert self.betting is not None
            if not self.betting.to_call(name):
                return "That gives up the hand and your stake, and CHECK would keep you in for nothing."
        return None

    def move_first_seat(self) -> None:
        self.carry = FirstSeat(self.first.seat)

    def throw(self, name: str, indices: Sequence[int] = range(HAND_SIZE)) -> Dice:
        old = self.dice.get(name, ())
        self.dice[name] = tuple(
            self.deal.chance.roll() if index in indices else old[index] for index in range(HAND_SIZE)
        )
        return self.dice[name]

    def bet_on_the_dice(self) -> None:
        """An amount is a player's whole stake, so the round starts from what is already in."""
        self.stage = "betting"
        paid = self.stakes.paid
        level = max(paid[name] for name in self.live)
        self.start_betting(
            self.live, OneRaiseEach(self.deal.min_bet), self.start_rerolls, bets=paid, level=level
        )

    def land_reroll(self, name: str) -> None:
        before, indices = self.dice[name], self.rerolls[name]
        self.tell(Rerolled(name, before, indices, self.throw(name, indices), not self.rerolls_in_secret))

    def show_down(self) -> None:
        self.stage = "showdown"
        made = {name: strength(self.dice[name]) for name in self.live}
        best_first = sorted(made, key=made.__getitem__, reverse=True)
        self.tell(Showdown({name: self.dice[name] for name in best_first}))
        self.award(made, lambda name: f" with {made[name].name}")

    # Showing it.

    def public_view(self) -> View:
        return super().public_view() | {"first": self.first.name, "order": list(self.live)}

    def seat_view(self, name: str) -> View:
        dice = self.dice.get(name, ())
        made = strength(dice).name if dice else ""
        return super().seat_view(name) | {"dice": list(dice), "made": made, "chosen": name in self.rerolls}

    def describe_hand(self, name: str) -> Text:
        if name not in self.live:
            return Text("You are out of this hand.")
        if name not in self.dice:
            return Text("You have not rolled yet.")
        dice = self.dice[name]
        return lines(Text("You have ", dice_and_hand(dice), "."), by_position(dice))

    def describe_seat(self, name: str) -> Part:
        note = self.describe_stake(name)
        if name not in self.live or name not in self.dice:
            return note
        return Text(dice_and_hand(self.dice[name]), *(("; ", note) if note else ()))

    def describe_stake(self, name: str) -> Part:
        return super().describe_seat(name)

    def describe_turn(self, name: str) -> Text:
        if self.stage not in ("betting", "reroll"):
            return super().describe_turn(name)
        rivals = {other: self.dice[other] for other in self.live if other != name}
        position = standing(self.dice[name], rivals, Voice(name, self.house_players))
        if self.stage == "reroll":
            return reroll_prompt(self.dice[name], position, secret=self.rerolls_in_secret)
        return Text(preface(position), super().describe_turn(name))
