"""Joining, leading and leaving a club, and what each does to its tables and tournaments."""

import re

from casino.runtime.date_check import DAY
from casino.store.clubs import Club, ClubStore
from casino.tables.private import PrivateTables
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.styled import Part, Text, person, styled
from casino.tournaments.registry import Tournaments
from casino.world.character import Character
from casino.world.names import is_kept_for_the_house

MOST_MEMBERS = 50  # with those invited
DAYS_TO_LOSE_THE_LEAD = 30

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9 '&-]{2,23}")


class Clubs:
    def __init__(self, store: ClubStore, tournaments: Tournaments, private_tables: PrivateTables) -> None:
        self.store = store
        self._tournaments, self._private_tables = tournaments, private_tables
        self._world = tournaments.world

    def of(self, member: Character) -> Club:
        if club := self.store.of(member.name):
            return club
        raise Refusal("You are in no club. CLUB CREATE <name> founds one.")

    def led_by(self, member: Character) -> Club:
        club = self.of(member)
        if (leader := self.leader(club)) != member.name:
            raise Refusal(f"Only the club's leader, {leader}, may do that.")
        return club

    def leader(self, club: Club) -> str:
        return self.store.members(club)[0]

    def online(self, club: Club) -> list[Character]:
        return self._world.people.online_among(self.store.members(club))

    def title(self, club: Club) -> str:
        """Its name, unless a mute or a ban hides the words of whoever chose it."""
        return f"Club {club.number}" if self._world.sanctions.silences(club.named_by) else club.name

    def notice(self, club: Club, about: Character, *does: Part) -> None:
        """Tells the other members what one has done."""
        text = Text(styled("faint", "[club] "), person(about.name), *does)
        self._world.notices.post(about, "club", self.online(club), text)

    # Founding and joining.

    def create(self, founder: Character, name: str) -> None:
        self._check_free(founder)
        self._check_name(name)
        self.store.create(name, founder.name)

    def rename(self, by: Character, name: str, club: Club | None = None) -> None:
        """The club that they lead, unless the staff give another."""
        club = club or self.led_by(by)
        self._check_name(name, own=club)
        self.store.rename(club, name, by.name)
        self.notice(club, by, f" renames the club {name}.")

    def _check_name(self, name: str, own: Club | None = None) -> None:
        if not _NAME.fullmatch(name):
            raise Refusal(
                "A club's name has 3 to 24 characters: a letter from A to Z, "
                "and then letters, digits, spaces, apostrophes, hyphens or ampersands."
            )
        if is_kept_for_the_house(comparable(name).replace(" ", ""), ()):
            raise Refusal("That name is kept for the house. Choose another.")
        self._world.censor.check_name(name)
        if self.store.called(name) not in (None, own):
            raise Refusal("Another club has that name.")

    def _check_free(self, character: Character) -> None:
        if club := self.store.of(character.name):
            raise Refusal(f"You are in {self.title(club)}, and may be in one club. CLUB LEAVE leaves it.")

    def invite(self, club: Club, guest: Character, inviter: Character) -> None:
        members, invited = self.store.members(club), self.store.invited(club)
        if guest.name in members + invited:
            raise Refusal(f"{guest.name} is already {'a member' if guest.name in members else 'invited'}.")
        if len(members + invited) >= MOST_MEMBERS:
            raise Refusal(
                f"A club has at most {MOST_MEMBERS} members, counting those invited. CLUB REMOVE makes room."
            )
        self.store.invite(club, guest.name, inviter.name, self._world.clock.now())

    def join(self, club: Club, guest: Character) -> None:
        self._check_free(guest)
        self.store.add(club, guest.name)
        self.notice(club, guest, " joins the club.")

    # Leading and leaving.

    def appoint(self, member: Character, leader: Character) -> None:
        """By the leader, or by any member once the leader has long been away."""
        club = self.of(member)
        old = self._world.people.named(self.leader(club))
        if old.online or self._world.clock.now() - old.profile.last_seen < DAYS_TO_LOSE_THE_LEAD * DAY:
            self.led_by(member)
        if leader.name == old.name or leader.name not in self.store.members(club):
            raise Refusal(
                f"{leader.name} {'leads it already' if leader.name == old.name else 'is no member'}."
            )
        self.store.appoint(club, leader.name)
        self._follow_leader(club)

    def _follow_leader(self, club: Club) -> None:
        leader = self._world.people.named(self.leader(club))
        for tournament in self._tournaments.held_for(club.group):
            # It stays on its maker's address, or handing clubs on would get round the share of bookings.
            with tournament.changing() as state:
                state.host, state.source = leader.name, leader.name.lower()
        self.notice(club, leader, " now leads the club.")
        self._world.notify(leader.name, hint("You now lead your club. CLUB lists what you can do."))

    def close(self, club: Club, news: Text) -> None:
        """Its leader goes last, so that nobody is made leader on the way."""
        members = self.store.members(club)
        for name in members:
            self._world.notify(name, news)
        for name in reversed(members):
            self.remove(self._world.people.named(name), quietly=True)

    def remove(self, member: Character, *, quietly: bool = False) -> None:
        """Out of their club, if any. They finish a game that they are in, and are refunded one to come."""
        if not (club := self.store.of(member.name)):
            return
        members = self.store.members(club)
        self.store.remove(member.name)
        if members[1:]:
            if not quietly:
                self.notice(club, member, " is no longer a member.")
            if members[0] == member.name:
                self._follow_leader(club)
        for tournament in self._tournaments.held_for(club.group):
            if tournament.state.phase != "open":
                continue
            if not members[1:]:
                tournament.cancel("its club has closed")
            elif member.name in tournament.state.entries:
                self._tournaments.withdraw(tournament, member.name, f"You are out of {tournament.name}.")
        where = member.name, member.room.id
        is_shut_out = self._private_tables.shuts_out(*where) or self._tournaments.shuts_out(*where)
        if is_shut_out and not member.seated_at:
            self._tournaments.registry.move_outside(member)
