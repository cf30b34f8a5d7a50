"""Rewards that are earned and not yet paid. Their gold waits in one account of the ledger."""

from collections.abc import Iterator

from casino.store.database import Database
from casino.store.ledger import MINT, Ledger, purse_of

REWARDS = "rewards"


class OwedRewards:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._database = database
        self._ledger = ledger

    def to(self, name: str) -> int:
        return self._database.value("SELECT owed FROM rewards WHERE name = ?", name) or 0

    def add(self, name: str, amount: int) -> None:
        self._database.write(
            "INSERT INTO rewards VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET owed = owed + ?2",
            name,
            amount,
        )
        self._ledger.move(amount, MINT, REWARDS, "reward earned")

    def pay(self, name: str, amount: int) -> None:
        self._database.write("UPDATE rewards SET owed = owed - ? WHERE name = ?", amount, name)
        self._ledger.move(amount, REWARDS, purse_of(name), "reward paid")

    def faults(self) -> Iterator[str]:
        held, owed = self._ledger.balance(REWARDS), self._database.value("SELECT sum(owed) FROM rewards") or 0
        if held != owed:
            yield f"{REWARDS} holds {held} gold, but {owed} is owed"
