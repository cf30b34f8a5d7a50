"""Puts memory back after a step that failed.

The store undoes the step's writes. Whoever changes memory in a step first adds the way to put it back,
which is usually to read it from the store again.
"""

from collections.abc import Callable

from casino.store.database import Database


class Undo:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._actions: list[Callable[[], object]] = []

    def add(self, action: Callable[[], object]) -> None:
        """The action runs if the step in progress fails: once, however often it is added."""
        self._actions.append(action)

    def keep_step(self) -> None:
        self._actions.clear()
        self._database.keep_step()

    def undo_step(self) -> None:
        """What the step changed first is put back last.

        So a table that sent a player elsewhere is rebuilt only once they are back in its room.
        """
        self._database.undo_step()
        for action in reversed(dict.fromkeys(self._actions)):
            action()
        self.keep_step()
