"""Clubs, which the staff find by any member's name, as a report gives it."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, StaffCommand, confirm
from casino.store.clubs import Club
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, listed, person, styled
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character

TOPIC = "Staff"


def _club_of(name: str, casino: Casino) -> Club:
    member = casino.world.people.named(name)
    if club := casino.clubs.store.of(member.name):
        return club
    raise Refusal(f"{member.name} is in no club.")


@command("STAFF CLUB <name>")
@frozen
class SeeClub(StaffCommand):
    """See the club that a player is in: its name, who chose that, and its members, the leader first."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        club = _club_of(self.name, casino)
        named = Text(", named by ", person(club.named_by)) if club.named_by else ""
        members = listed(map(person, casino.clubs.store.members(club)))
        me.tell(styled("title", club.name), named, ": ", members, ".")


@command("STAFF CLUB RENAME <name> [TO] <new>")
@frozen
class RenameAnyClub(StaffCommand):
    """Give another name to the club that a player is in."""

    name: str
    new: Words

    def run(self, me: Character, casino: Casino) -> None:
        club = _club_of(self.name, casino)
        casino.clubs.rename(me, self.new, club)
        me.tell(styled("title", club.name), " is now ", styled("title", self.new), ".")


@command("STAFF CLUB CLOSE <name>")
@frozen
class CloseClub(Risky, StaffCommand):
    """End the club that a player is in, with its league. Games under way finish; the rest are refunded."""

    name: str

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        club = _club_of(self.name, casino)
        members = counted(len(casino.clubs.store.members(club)), "member")
        confirm(sure, f"{club.name}, with {members}, would end for good, and its league too.")
        casino.clubs.close(club, Text("The staff have closed your club."))
        me.tell(styled("title", club.name), " is closed.")
