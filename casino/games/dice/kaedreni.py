"""Kaedreni dice poker: everyone rolls in turn, and later rerolls in turn, for gold or for honour."""

from collections.abc import Callable, Mapping
from typing import Any

from casino.games.dice.commands import Accept, Pass
from casino.games.dice.events import BowedOut, NoGame, Rolled, StakeAgreed, WonPrize
from casino.games.dice.hand import DiceHand
from casino.games.dice.limits import BlindStake
from casino.games.dice.options import KaedreniOptions
from casino.games.dice.prompts import YOUR_TURN
from casino.games.dice.ranking import strength
from casino.kit.betting.commands import BettingCommand, Fold
from casino.kit.events import Voice
from casino.kit.hand import View
from casino.kit.payouts import Payout, in_words
from casino.text.blocks import preface
from casino.text.styled import Part, Text, gold


class Kaedreni(DiceHand[KaedreniOptions]):
    """The play of the dice. A subclass adds what they are played for."""

    call_command = Accept
    fold_command = Pass

    def begin(self) -> None:
        self.start_rolls()

    def start_rolls(self) -> None:
        self.move_first_seat()
        self.stage = "roll"
        self.dice, self.rerolls = {}, {}
        self.wait_for(self.live[0])

    def roll(self, name: str) -> None:
        self.require_turn(name)
        if self.stage != "roll":
            raise self.refuse(name, "You have rolled." if name in self.dice else "The stake comes first.")
        self.tell(Rolled(name, self.throw(name)))
        self.move_on()

    def after_rolls(self) -> None:
        self.start_rerolls()

    def start_rerolls(self) -> None:
        self.stage = "reroll"
        self.wait_for(self.live[0])

    def reroll(self, name: str, indices: tuple[int, ...]) -> None:
        self.rerolls[name] = indices
        self.land_reroll(name)
        self.move_on()

    def move_on(self) -> None:
        done, then = (self.dice, self.after_rolls) if self.stage == "roll" else (self.rerolls, self.show_down)
        following = next((name for name in self.live if name not in done), None)
        if following is None:
            then()
        elif following not in self.waiting:
            self.wait_for(following)

    def public_view(self) -> View:
        return super().public_view() | {"played_for": self.options.stakes}


class ForGold(Kaedreni):
    def begin(self) -> None:
        self.stage = "stake"
        self.start_betting(self.live, BlindStake(self.deal.min_bet), self._stake_agreed)

    def _stake_agreed(self) -> None:
        self.tell(StakeAgreed(tuple(self.live), self.stakes.paid[self.live[0]]))
        self.start_rolls()

    def after_rolls(self) -> None:
        self.bet_on_the_dice()

    def bet(self, name: str, command: BettingCommand) -> None:
        if isinstance(command, Fold) and self._stake_named() and name in self.waiting:
            self._bow_out(name)
        else:
            super().bet(name, command)

    def withdraw(self, name: str) -> None:
        if self.stage != "stake":
            super().withdraw(name)
        elif name in self.live and not self.over:
            self._bow_out(name)

    def _stake_named(self) -> int:
        """What it takes to play, while that is being settled; otherwise 0."""
        return self.betting.level if self.betting and self.stage == "stake" else 0

    def _bow_out(self, name: str) -> None:
        self.tell(BowedOut(name))
        self._refund(name)
        if len(self.live) > 2:
            self.drop_out(name)
            return
        self.live.remove(name)
        self._refund(self.live[0])
        self.betting = None
        self.tell(NoGame())
        self.finish()

    def _refund(self, name: str) -> None:
        self.stacks[name] += self.stakes.paid[name]
        self.stakes.paid[name] = 0

    def at_stake(self, name: str) -> bool:
        return self.stage != "stake" and super().at_stake(name)

    def describe_turn(self, name: str) -> Text:
        if self.stage != "stake":
            return super().describe_turn(name)
        if stake := self._stake_named():
            terms = Text("The stake is ", gold(stake), " each. Before the roll, passing costs nothing.")
            return Text(preface(terms), super().describe_turn(name))
        (bet,) = self.offers(name)
        return Text(YOUR_TURN, " name the stake, before anyone rolls. ", bet.describe(), ".")


class ForHonour(Kaedreni):
    def bet(self, name: str, command: BettingCommand) -> None:
        raise self.refuse(name, f"There is no betting at a game {self.options.describe_stakes()}.")

    def award(self, strength: Mapping[str, Any], reason: Callable[[str], str] = lambda name: "") -> None:
        best = max(strength.values())
        self.reward(tuple(name for name in self.live if strength[name] == best))

    def reward(self, winners: tuple[str, ...]) -> None:
        self.tell(WonPrize(winners, ()))
        self.finish()

    def payouts(self) -> list[Payout]:
        return [
            Payout("the prize", 0, won.names, f"{in_words(won)} {self._why(won)}", self.shown_by(*won.names))
            for won in self.told(WonPrize)
        ]

    def _why(self, won: WonPrize) -> str:
        if self.stage != "showdown":
            return "Nobody else was left in."
        return f"The best hand is {strength(self.dice[won.names[0]]).name}."

    def at_stake(self, name: str) -> bool:
        return False

    def describe_stake(self, name: str) -> Part:
        return "" if name in self.live else "out"

    def describe_pot(self, voice: Voice) -> Text:
        return Text("There is no pot: this game is for honour.")
