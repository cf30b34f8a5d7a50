"""Moves chosen before the turn comes. Each holds for one turn of one betting round, at one price."""

from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import frozen

from casino.kit.bets import Call, Check, Fold
from casino.kit.betting import BettingHand
from casino.kit.offers import Offer, find_offer
from casino.text.refusal import Refusal
from casino.text.styled import Text, styled

if TYPE_CHECKING:
    from casino.tables.table import Table

Intent: TypeAlias = Literal["fold", "check", "call"]


@frozen
class _Choice:
    intent: Intent
    price: int
    betting: object  # the round that it was made in


class Premoves:
    __slots__ = ("_choices", "table")

    def __init__(self, table: "Table") -> None:
        self.table = table
        self._choices: dict[str, _Choice] = {}

    def clear(self) -> None:
        self._choices.clear()

    def cancel(self, name: str) -> None:
        self._choices.pop(name, None)

    def choose(self, name: str, intent: Intent, price: int | None) -> str:
        """Returns the promise, in words."""
        engine = self.table.hand and self.table.hand.engine
        if not isinstance(engine, BettingHand) or engine.betting is None or name not in engine.betting.order:
            raise Refusal("You are not in a round of betting, so there is nothing to choose ahead.")
        if name in engine.waiting:
            raise engine.refuse(name, "It is your turn now.")
        cost = engine.betting.to_call(name)
        if intent == "check" and cost:
            raise Refusal(f"There is already {cost:,} to call. Try AHEAD CALL or AHEAD FOLD.")
        if price is not None and price != cost:
            raise Refusal(f"It costs {cost:,} to call now, not {price:,}.")
        self._choices[name] = _Choice(intent, cost, engine.betting)
        if intent == "fold":
            return "When your turn comes you will check if that is free, and fold if not."
        move = f"call {cost:,}" if cost else "check"
        return f"When your turn comes you will {move}, unless the price changes."

    def options(self, name: str) -> list[dict[str, object]]:
        """For Casino.Table. The call names its price, so that a late click cannot pay more."""
        engine = self.table.hand and self.table.hand.engine
        if not isinstance(engine, BettingHand) or engine.betting is None or name not in engine.betting.order:
            return []
        if name in engine.waiting or not engine.stacks[name]:
            return []
        ahead, choice = f"{self.table.game.verb} AHEAD", self._choices.get(name)
        if choice and choice.betting is engine.betting:
            return [{"command": f"{ahead} NONE"}]
        if cost := engine.betting.to_call(name):
            return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CALL", "min": cost, "max": cost}]
        return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CHECK"}]

    def takes_turn(self, name: str) -> bool:
        """Call when a player's turn begins. If this is true, they need no prompt."""
        if name not in self._choices or self._move(name) is None:
            return False
        self.table.alarms.set(("advance", name), 0, partial(self._play, name))
        return True

    def _move(self, name: str) -> Offer | None:
        """Drops the choice if it no longer holds."""
        engine, choice = self.table.hand and self.table.hand.engine, self._choices.get(name)
        if not choice or not isinstance(engine, BettingHand) or engine.betting is not choice.betting:
            self.cancel(name)
            return None
        offers = engine.offers(name)
        move = find_offer(offers, Check) or find_offer(offers, Fold if choice.intent == "fold" else Call)
        if move and (choice.intent == "fold" or (move.cost or 0) == choice.price):
            return move
        self.cancel(name)
        self.table.tell_player(
            name, Text(styled("bad", "The price has changed, so your advance choice is dropped."))
        )
        return None

    def _play(self, name: str) -> None:
        table = self.table
        if table.hand and name in table.hand.engine.waiting:
            if move := self._move(name):
                self.cancel(name)
                table.deal_with(("act", name, move.line(), None))
            else:
                table.announcer.prompt(table.character(name))
