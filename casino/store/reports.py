"""The queue of players' reports. One is deleted when the staff resolve it."""

from attrs import astuple, frozen

from casino.store.database import Database


@frozen
class Report:
    at: float
    reporter: str | None  # None once that character is deleted
    reporter_address: str
    suspect: str  # this and their address outlast their character, so that deleting it is no escape
    suspect_address: str
    words: str
    tells: str  # the suspect's latest to the reporter, a line each


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, report: Report) -> int:
        self._database.write("INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *astuple(report))
        return int(self._database.value("SELECT last_insert_rowid()"))

    def find(self, number: int) -> Report | None:
        return self._where("number = ?", number).get(number)

    def oldest(self, most: int, after: int = 0) -> dict[int, Report]:
        return self._where("number > ? ORDER BY number LIMIT ?", after, most)

    def made_by(self, name: str) -> dict[int, Report]:
        return self._where("reporter = ?", name)

    def addresses(self) -> list[str]:
        """The reporter's, for each."""
        return self._database.column("SELECT reporter_address FROM reports")

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM reports"))

    def delete(self, number: int) -> None:
        self._database.write("DELETE FROM reports WHERE number = ?", number)

    def rename_suspect(self, old: str, new: str) -> None:
        self._database.write("UPDATE reports SET suspect = ? WHERE suspect = ?", new, old)

    def _where(self, condition: str, *values: object) -> dict[int, Report]:
        rows = self._database.rows(f"SELECT * FROM reports WHERE {condition}", *values)
        return {number: Report(*rest) for number, *rest in rows}
