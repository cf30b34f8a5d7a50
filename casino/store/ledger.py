"""The only record of who owns what. An account is a kind and its owners: "purse:Ann", "stack:green:Ann"."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf

from casino.store.database import Database

GOLD = "gold"
MINT = "mint"  # makes new characters' purses, grants, items and chips
HOUSE = "house"

# A leaver may take more than they brought before the hand settles, which overdraws their bets.
_MAY_BE_OVERDRAWN = (MINT, HOUSE, "bets:")


def purse_of(name: str) -> str:
    return f"purse:{name}"


def last_posted(database: Database) -> float | None:
    at: float | None = database.value("SELECT at FROM entries ORDER BY rowid DESC LIMIT 1")
    return at


class Ledger:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        on_change: Callable[[str], None] = lambda account: None,
    ) -> None:
        self._on_change = on_change
        self._database = database
        self._now = now
        self._cache: dict[str, dict[str, int]] = database.new_cache()

    def holdings(self, account: str) -> Mapping[str, int]:
        """Every asset of which the account has any."""
        return self._holdings(account)

    def balance(self, account: str, asset: str = GOLD) -> int:
        return (self._cache.get(account) or self._holdings(account)).get(asset, 0)

    def _holdings(self, account: str) -> dict[str, int]:
        holdings = self._cache.get(account)
        if holdings is None:
            rows = self._database.rows("SELECT asset, amount FROM balances WHERE account = ?", account)
            holdings = self._cache[account] = dict(rows)
        return holdings

    def forget(self, account: str) -> None:
        """Frees the memory of an account that is not in use."""
        self._cache.pop(account, None)

    def move(self, amount: int, source: str, sink: str, memo: str, asset: str = GOLD) -> None:
        assert amount >= 0, "a move runs from its source to its sink"
        self.post(((source, -amount), (sink, amount)), memo, asset)

    def post(self, legs: Iterable[tuple[str, int]], memo: str, asset: str = GOLD) -> None:
        """Adds an amount to each account. The amounts must sum to zero."""
        changes: dict[str, int] = {}
        for account, amount in legs:
            changes[account] = changes.get(account, 0) + amount
        assert sum(changes.values()) == 0, "a posting does not balance"
        now = self._now()
        entries = [(now, memo, account, asset, amount) for account, amount in changes.items() if amount]
        if not entries:
            return
        self._database.write_many("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", entries)
        for _, _, account, _, amount in entries:
            self._add(account, asset, amount)
            self._on_change(account)

    def _add(self, account: str, asset: str, amount: int) -> None:
        holdings = self._holdings(account)
        balance = holdings[asset] = holdings.get(asset, 0) + amount
        assert balance >= 0 or account.startswith(_MAY_BE_OVERDRAWN), "an account was overdrawn"
        if balance:
            self._database.write("INSERT OR REPLACE INTO balances VALUES (?, ?, ?)", account, asset, balance)
        else:
            del holdings[asset]
            self._database.write("DELETE FROM balances WHERE account = ? AND asset = ?", account, asset)

    def balances(self, prefix: str = "") -> dict[tuple[str, str], int]:
        """By account and asset, for every account that starts with `prefix`."""
        rows = self._database.rows(
            "SELECT account, asset, amount FROM balances WHERE account >= ?1 AND account < ?1 || '~'", prefix
        )
        return {(account, asset): amount for account, asset, amount in rows}

    def bring_forward(self, before: float, most: int, after: float = inf) -> bool:
        """Replaces a few of the oldest entries by their sums. Returns whether any lay outside these dates."""
        database = self._database
        old = database.rows(
            "SELECT * FROM (SELECT rowid, at, account, asset, amount FROM entries ORDER BY rowid LIMIT ?) "
            "WHERE at < ? OR at > ?",
            most,
            before,
            after,
        )
        if old:
            database.write_many(
                "INSERT INTO brought_forward VALUES (?, ?, ?) "
                "ON CONFLICT (account, asset) DO UPDATE SET amount = amount + excluded.amount",
                [row[2:] for row in old],
            )
            database.write_many(
                "DELETE FROM brought_forward WHERE account = ? AND asset = ? AND amount = 0",
                {row[2:4] for row in old},
            )
            database.write_many("DELETE FROM entries WHERE rowid = ?", [row[:1] for row in old])
        return bool(old)

    def faults(self) -> Iterator[str]:
        """Adds up every entry ever made, and compares."""
        # GROUP BY would sort every entry in memory. This keeps only the accounts that hold something.
        entered: dict[tuple[str, str], int] = {}
        for account, asset, amount in self._database.stream(
            "SELECT account, asset, amount FROM brought_forward "
            "UNION ALL SELECT account, asset, amount FROM entries"
        ):
            if amount := entered.pop((account, asset), 0) + amount:
                entered[account, asset] = amount
        stored = self.balances()
        totals: dict[str, int] = {}
        for account, asset in sorted(entered.keys() | stored.keys()):
            amount, balance = entered.get((account, asset), 0), stored.get((account, asset), 0)
            totals[asset] = totals.get(asset, 0) + amount
            if amount != balance:
                yield f"{account} holds {balance} {asset}, but its entries come to {amount}"
            if amount < 0 and not account.startswith(_MAY_BE_OVERDRAWN):
                yield f"{account} is overdrawn by {-amount} {asset}"
        for asset, total in totals.items():
            if total:
                yield f"the entries for {asset} sum to {total}, not to zero"
