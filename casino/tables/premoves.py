"""Moves chosen before the turn comes. Each holds for one turn of one betting round, at one price."""

from typing import Any, Literal, TypeAlias

from attrs import define, field

from casino.kit.betting.commands import Call, Check, Fold
from casino.kit.betting.hand import BettingHand
from casino.kit.offers import Offer, find_offer
from casino.tables.data import TableData
from casino.text.refusal import Refusal
from casino.text.styled import Text, styled

Intent: TypeAlias = Literal["fold", "check", "call"]


@define
class Premoves:
    table: TableData
    _choices: dict[str, tuple[Intent, int]] = field(factory=dict)  # each with its price
    _made_in: object = None  # a round of betting

    def choices(self) -> dict[str, tuple[Intent, int]]:
        """By name. They all lapse when their round of betting ends."""
        engine = self._engine()
        if (betting := engine and engine.betting) is not self._made_in:
            self._choices, self._made_in = {}, betting
        return self._choices

    def cancel(self, name: str) -> None:
        self._choices.pop(name, None)

    def _engine(self) -> BettingHand[Any, Any] | None:
        engine = self.table.hand and self.table.hand.engine
        return engine if isinstance(engine, BettingHand) else None

    def choose(self, name: str, intent: Intent, price: int | None) -> str:
        """Returns what to tell them that they will do."""
        engine = self._engine()
        if not (engine and engine.betting and name in engine.betting.order):
            raise Refusal("You are not in a round of betting, so there is nothing to choose ahead.")
        if name in engine.waiting:
            raise engine.refuse(name, "It is your turn now.")
        cost = engine.betting.to_call(name)
        if intent == "check" and cost:
            raise Refusal(f"There is already {cost:,} to call. Try AHEAD CALL or AHEAD FOLD.")
        if price is not None and price != cost:
            raise Refusal(f"It costs {cost:,} to call now, not {price:,}.")
        self.choices()[name] = intent, cost
        if intent == "fold":
            return "When your turn comes you will check if that is free, and fold if not."
        move = f"call {cost:,}" if cost else "check"
        return f"When your turn comes you will {move}, unless the price changes."

    def options(self, name: str) -> list[dict[str, object]]:
        """For Casino.Table. The call names its price, so that a late click cannot pay more."""
        engine = self._engine()
        if not (engine and engine.betting and name in engine.betting.order):
            return []
        if name in engine.waiting or not engine.stacks[name]:
            return []
        ahead = f"{self.table.game.verb} AHEAD"
        if self._choices and name in self.choices():
            return [{"command": f"{ahead} NONE"}]
        if cost := engine.betting.to_call(name):
            return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CALL", "min": cost, "max": cost}]
        return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CHECK"}]

    def move(self, name: str) -> Offer | None:
        """What a player who is due has chosen. Drops the choice if it no longer holds."""
        engine = self._engine() if self._choices else None  # most tables have none, on most turns
        if engine is None or name not in self.choices():
            return None
        (intent, price), offers = self._choices[name], engine.offers(name)
        move = find_offer(offers, Check) or find_offer(offers, Fold if intent == "fold" else Call)
        if move and (intent == "fold" or (move.cost or 0) == price):
            return move
        self.cancel(name)
        self.table.tell_player(
            name, Text(styled("bad", "The price has changed, so your advance choice is dropped."))
        )
        return None
