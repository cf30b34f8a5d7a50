"""Moves chosen before the turn comes. Each holds for one turn of one betting round, at one price."""

from typing import Any, Literal, TypeAlias

from attrs import define, field, frozen

from casino.kit.betting.commands import Call, Check, Fold
from casino.kit.betting.hand import BettingHand
from casino.kit.offers import Offer, find_offer
from casino.tables.data import TableData
from casino.text.refusal import Refusal
from casino.text.styled import Text, styled

Intent: TypeAlias = Literal["fold", "check", "call"]


@frozen
class _Choice:
    intent: Intent
    price: int
    betting: object  # the round that it was made in


@define
class Premoves:
    table: TableData
    _choices: dict[str, _Choice] = field(factory=dict)

    def clear(self) -> None:
        self._choices.clear()

    def cancel(self, name: str) -> None:
        self._choices.pop(name, None)

    def hand_over(self) -> dict[str, tuple[Intent, int]]:
        betting = self._betting()
        return {
            name: (each.intent, each.price) for name, each in self._choices.items() if each.betting is betting
        }

    def take_over(self, handed: dict[str, tuple[Intent, int]]) -> None:
        self._choices = {name: _Choice(*choice, self._betting()) for name, choice in handed.items()}

    def _engine(self) -> BettingHand[Any, Any] | None:
        engine = self.table.hand and self.table.hand.engine
        return engine if isinstance(engine, BettingHand) else None

    def _betting(self) -> object:
        engine = self._engine()
        return engine and engine.betting

    def choose(self, name: str, intent: Intent, price: int | None) -> str:
        """Returns the promise, in words."""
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
        self._choices[name] = _Choice(intent, cost, engine.betting)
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
        ahead, choice = f"{self.table.game.verb} AHEAD", self._choices.get(name)
        if choice and choice.betting is engine.betting:
            return [{"command": f"{ahead} NONE"}]
        if cost := engine.betting.to_call(name):
            return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CALL", "min": cost, "max": cost}]
        return [{"command": f"{ahead} FOLD"}, {"command": f"{ahead} CHECK"}]

    def move(self, name: str) -> Offer | None:
        """What a player who is due has chosen. Drops the choice if it no longer holds."""
        if name not in self._choices:
            return None
        engine, choice = self._engine(), self._choices[name]
        if engine is None or engine.betting is not choice.betting:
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
