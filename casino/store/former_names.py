"""Names ended by a renaming or a deletion. Finished hands and the ledger keep them, so none is reused."""

from attrs import frozen

from casino.store.database import Database


@frozen
class FormerName:
    name: str
    now: str | None  # None once the character is deleted


class FormerNames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, now: str | None) -> None:
        self._database.write("DELETE FROM former_names WHERE name = ?", now)
        self._database.write("INSERT INTO former_names VALUES (?, ?, FALSE)", name, now)

    def find(self, name: str) -> FormerName | None:
        row = self._database.row("SELECT name, owner FROM former_names WHERE name = ?", name)
        return FormerName(*row) if row else None

    def of(self, owner: str) -> list[str]:
        return self._database.column("SELECT name FROM former_names WHERE owner = ?", owner)

    def unswept(self) -> list[str]:
        """Those that other people's letters and lists may still hold."""
        return self._database.column("SELECT name FROM former_names WHERE NOT swept")

    def mark_swept(self, name: str) -> None:
        self._database.write("UPDATE former_names SET swept = TRUE WHERE name = ?", name)
