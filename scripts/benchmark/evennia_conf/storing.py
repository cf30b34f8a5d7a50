"""Adds a command that stores one attribute."""

import itertools
from functools import cache

from django.db import connection
from evennia import Command, default_cmds

_values = itertools.count()


@cache
def _durability() -> str:
    """As the database itself reports it, so that the driver can check."""
    with connection.cursor() as cursor:
        journal, synchronous = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        )
    return f"{journal}, synchronous {synchronous}"


class Store(Command):
    key = "store"

    def func(self) -> None:
        self.caller.db.gold = next(_values)
        self.caller.msg(f"Stored with {_durability()}.")


class CharacterCommands(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(Store())
