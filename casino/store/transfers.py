"""What has been given to an account or by it, outside play and trade."""

from attrs import frozen

from casino.store.database import Database

# The condition of the index `transfers_by_account`, which SQLite uses only if it is repeated exactly.
_IS_TRANSFER = (
    "memo = 'gift' OR memo = 'cashier''s stake' OR memo GLOB 'granted by *' OR memo GLOB 'deducted by *'"
)

# A move is two entries in a row: its source's and then its sink's.
LATEST = (
    "SELECT rowid, at, memo, asset, amount, "
    "(SELECT account FROM entries AS other WHERE other.rowid = own.rowid + iif(own.amount < 0, 1, -1)) "
    f"FROM entries AS own WHERE account = ? AND ({_IS_TRANSFER}) ORDER BY rowid DESC LIMIT ?"
)


@frozen
class Transfer:
    at: float
    memo: str
    asset: str
    amount: int  # negative if it went out
    other: str | None  # the account at the other end, unless that entry is past keeping


def latest_transfers(database: Database, accounts: list[str], most: int) -> list[Transfer]:
    rows = sorted((row for each in accounts for row in database.rows(LATEST, each, most)), reverse=True)
    return [Transfer(*row[1:]) for row in rows[:most]]
