"""The kinds of command that the server itself carries out. Declaring one in this package registers it."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from casino.app import Casino
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.text.refusal import Refusal
from casino.text.syntax import Command
from casino.world.character import Character
from casino.world.follow_ups import FollowUp


class WorldCommand(Command):
    """Works in any room. HELP lists it under its module's TOPIC."""

    __slots__ = ()

    def run(self, me: Character, casino: Casino) -> FollowUp:
        raise NotImplementedError


class StaffCommand(WorldCommand):
    """Players are refused it."""

    __slots__ = ()
    logged: ClassVar[bool] = True  # whether each use goes in the staff log


class TableCommand(Command):
    """Every game's verb takes it. At a table the verb may be left out."""

    __slots__ = ()

    def run(self, me: Character, table: Table) -> FollowUp:
        raise NotImplementedError

    def run_elsewhere(self, me: Character, casino: Casino, verb: str) -> None:
        """When the room has no table, or one that takes another verb."""
        raise no_table(verb)


class Risky:
    """Mixed into a command that may ask "are you sure?". If they are, it is run again with `sure` set."""

    __slots__ = ()

    def run(self, me: Character, where: Any, /, sure: bool = False) -> FollowUp:
        raise NotImplementedError


class AreYouSure(Refusal):
    """YES, or the same command again, goes ahead."""

    def __init__(self, warning: str) -> None:
        super().__init__(f"{warning} If you mean it, type YES.")
        self.warning = warning


def confirm(sure: bool, warning: str) -> None:
    if not sure:
        raise AreYouSure(warning)


def no_table(verb: str) -> Refusal:
    kind = f"{verb} table" if verb else "table"
    return Refusal(f"There is no {kind} in this room. TABLES lists them, and GOTO <room> takes you to one.")


def seat_of(me: Character, table: Table) -> Seat:
    if me.name not in table.seats:
        advice = table.seating.obstacle(me) or f"{table.game.verb} BUYIN takes a seat."
        raise Refusal(f"You are not seated. {advice}")
    return table.seats[me.name]


def is_for_staff(kind: type[Command]) -> bool:
    return issubclass(kind, StaffCommand)


@cache
def registered() -> dict[type[Command], str]:
    """Every command of this package, with its topic."""
    package = import_module(__name__.rpartition(".")[0])
    modules = [
        import_module(each.name) for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    return {
        kind: module.TOPIC
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and "syntax" in vars(kind)
    }


def for_players() -> dict[type[Command], str]:
    """Those that anyone may type by name, with their topics."""
    return {
        kind: topic for kind, topic in registered().items() if kind.syntax.name and not is_for_staff(kind)
    }
