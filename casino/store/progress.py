"""How far each character has got with each achievement and errand."""

from attrs import frozen

from casino.kit.codec import from_json, to_json
from casino.store.database import Database


@frozen
class Progress:
    day: str = ""  # of an errand, which starts afresh whenever it comes round
    count: int = 0
    marks: tuple[str, ...] = ()  # what has been counted, where each counts once
    done: bool = False


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, name: str) -> dict[str, Progress]:
        rows = self._database.rows("SELECT goal, day, count, marks, done FROM progress WHERE name = ?", name)
        return {
            goal: Progress(day, count, from_json(marks, tuple[str, ...]), bool(done))
            for goal, day, count, marks, done in rows
        }

    def put(self, name: str, goal: str, progress: Progress) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO progress SELECT name, ?, ?, ?, ?, ? FROM characters WHERE name = ?",
            goal,
            progress.day,
            progress.count,
            to_json(progress.marks),
            progress.done,
            name,
        )
