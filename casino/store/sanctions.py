"""Bans and mutes. A ban is read at each use, since `casino admin` may lift it at any time."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from attrs import astuple, frozen

from casino.store.database import Database

Kind: TypeAlias = Literal["ban", "mute"]

_IN_FORCE = "SELECT target, until, staff, reason FROM sanctions WHERE until > ?"


@frozen
class Sanction:
    target: str  # a name, an address or a network
    until: float
    staff: str
    reason: str


class Sanctions:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._muted: dict[str, set[str]] = database.new_cache()

    def impose(self, kind: Kind, sanction: Sanction, span: tuple[bytes, bytes] | None = None) -> None:
        """Replaces any of that kind on the same target. `span` is the first and last address covered."""
        self._muted.clear()
        self._database.write(
            "INSERT OR REPLACE INTO sanctions VALUES (?, ?, ?, ?, ?, ?, ?)",
            kind,
            *astuple(sanction),
            *(span or (None, None)),
        )

    def lift(self, kind: Kind, target: str) -> None:
        self._database.write("DELETE FROM sanctions WHERE kind = ? AND target = ?", kind, target)

    def forget_ended(self, before: float) -> None:
        self._database.write("DELETE FROM sanctions WHERE until < ?", before)

    def rename_or_delete(self, old: str, new: str | None) -> None:
        """Follows a character to their new name. With none, they have been deleted."""
        self._muted.clear()
        where = "WHERE kind IN ('ban', 'mute') AND target = ?1"
        if new:
            self._database.write(f"UPDATE sanctions SET target = ?2 {where}", old, new)
        else:
            self._database.write(f"DELETE FROM sanctions {where}", old)

    def postpone(self, seconds: float) -> None:
        """Moves the end of every one, to follow a leap in the date."""
        self._database.write("UPDATE sanctions SET until = until + ?", seconds)

    def on(self, kind: Kind, target: str) -> Sanction | None:
        if kind == "mute" and target.lower() not in self._perhaps_muted():
            return None
        return next(iter(self._find("kind = ? AND target = ?", kind, target)), None)

    def _perhaps_muted(self) -> set[str]:
        """Spares nearly every spoken line a query. It may hold too many names, since the table decides."""
        if not self._muted:
            query = "SELECT lower(target) FROM sanctions WHERE kind = 'mute'"
            self._muted["names"] = set(self._database.column(query))
        return self._muted["names"]

    def silences(self, name: str) -> bool:
        """Whether they are muted or banned."""
        return bool(self._find("kind IN ('ban', 'mute') AND target = ?", name))

    def covering(self, address: bytes, lowest: bytes) -> Sanction | None:
        """The longest ban that covers this address, of those that begin no lower than `lowest`."""
        condition = "first BETWEEN ?3 AND ?2 AND last >= ?2 ORDER BY until DESC LIMIT 1"
        return next(iter(self._find(condition, address, lowest)), None)

    def latest(self, kind: Kind, count: int = -1) -> list[Sanction]:
        return self._find("kind = ? ORDER BY rowid DESC LIMIT ?", kind, count)

    def _find(self, condition: str, *values: object) -> list[Sanction]:
        rows = self._database.rows(f"{_IN_FORCE} AND {condition}", self._now(), *values)
        return [Sanction(*row) for row in rows]
