"""Characters as they are stored. Names match in any letter case."""

from attrs import frozen

from casino.store.database import Database
from casino.store.records import Records

# Tables of format 1, which have no foreign keys. Later ones follow `characters` by themselves.
_OWN_ROWS = (
    ("characters", "name", "TRUE"),
    ("scores", "name", "TRUE"),
    ("records", "key", "kind IN ('letterbox', 'tells')"),
)


@frozen
class Account:
    name: str
    created: float
    room: str
    profile: bytes


class Accounts:
    """Passwords and staff rights are read at each use, since `casino admin` may change them at any time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._new_passwords = Records(database, "new-password", bool)

    def create(self, account: Account, password_hash: str) -> None:
        self._database.write(
            "INSERT INTO characters (name, password, created, room, profile) VALUES (?, ?, ?, ?, ?)",
            account.name,
            password_hash,
            account.created,
            account.room,
            account.profile,
        )

    def find(self, name: str) -> Account | None:
        row = self._database.row("SELECT name, created, room, profile FROM characters WHERE name = ?", name)
        return Account(*row) if row else None

    def names(self) -> set[str]:
        return set(self._database.column("SELECT name FROM characters"))

    def password_hash(self, name: str) -> str | None:
        stored: str | None = self._database.value("SELECT password FROM characters WHERE name = ?", name)
        return stored

    def is_staff(self, name: str) -> bool:
        return bool(self._database.value("SELECT staff FROM characters WHERE name = ?", name))

    def staff(self) -> list[str]:
        return self._database.column("SELECT name FROM characters WHERE staff ORDER BY name")

    def at_address(self, address: str, most: int) -> list[tuple[str, float]]:
        """Those who last logged in from it, and when each was created, the newest first."""
        return self._database.rows(
            "SELECT name, created FROM characters WHERE json_extract(CAST(profile AS TEXT), '$.address') = ? "
            "ORDER BY created DESC LIMIT ?",
            address,
            most,
        )

    def rename_or_delete(self, old: str, new: str | None) -> None:
        """With no new name it deletes them. The rows that are theirs follow."""
        for table, column, condition in _OWN_ROWS:
            where = f"WHERE {condition} AND {column} = ?1"
            if new:
                self._database.write(f"UPDATE {table} SET {column} = ?2 {where}", old, new)
            else:
                self._database.write(f"DELETE FROM {table} {where}", old)

    def set_password_hash(self, name: str, password_hash: str) -> None:
        self._database.write("UPDATE characters SET password = ? WHERE name = ?", password_hash, name)
        self._new_passwords.put(name.lower(), True)

    def take_new_passwords(self) -> set[str]:
        """The names, in lower case, whose passwords any program has set since the last call."""
        names = self._new_passwords.keys()
        for name in names:
            self._new_passwords.delete(name)
        return names

    def set_staff(self, name: str, staff: bool) -> None:
        self._database.write("UPDATE characters SET staff = ? WHERE name = ?", staff, name)

    def set_room(self, name: str, room: str) -> None:
        self._database.write("UPDATE characters SET room = ? WHERE name = ?", room, name)

    def set_profile(self, name: str, profile: bytes) -> None:
        self._database.write("UPDATE characters SET profile = ? WHERE name = ?", profile, name)
