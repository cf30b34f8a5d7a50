"""RESTART: a new game process, while everyone stays connected."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand
from casino.text.styled import styled
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "Staff"


@command("RESTART")
@frozen
class Restart(StaffCommand):
    """Start the game afresh from the installed code, config, areas and certificate.

    Everyone keeps their connection, seat and hand. If the new files are faulty, the old game goes on.
    """

    def run(self, me: Character, casino: Casino) -> None:
        casino.host.restart(me.name)
        me.tell("The new game is being checked.")


def report_restart(casino: Casino, asker: str, restarted: bool, report: str) -> None:
    casino.world.people.tell(asker, styled("good" if restarted else "bad", report))
