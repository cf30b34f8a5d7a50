"""Belonging to a club."""

from typing import Annotated, TypeAlias

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, WorldCommand, confirm, registered
from casino.commands.community.club_games import ShowLeague, club_games
from casino.commands.community.whereabouts import list_whereabouts
from casino.commands.paging import page
from casino.commands.talk.speaking import require_may_address, require_may_speak
from casino.store.clubs import Club, Invitation
from casino.text.actions import action, opens, query
from casino.text.blocks import hint
from casino.text.panels import buttons, in_panel
from casino.text.readers import Reader, Words
from casino.text.refusal import Refusal, objection
from casino.text.spelling import comparable
from casino.text.styled import Part, Text, lines, listed, person, styled, typed
from casino.text.syntax import command
from casino.text.words import counted, quoted, series
from casino.world.character import Character

TOPIC = "Friends and clubs"

_MOST_INVITATIONS = 10  # that are shown. An older one can still be answered by the club's name.

_ClubName: TypeAlias = Annotated[str, Reader(lambda name: name.strip('" ').replace("\u2019", "'"), ".+?")]


def _invitations(me: Character, casino: Casino) -> list[Invitation]:
    latest = casino.clubs.store.invitations(me.name, _MOST_INVITATIONS)
    return [each for each in latest if not casino.world.censor.hides(each.inviter, me)]


def _worded(invitation: Invitation, casino: Casino) -> Text:
    title = casino.clubs.title(invitation.club)
    typing = Text(typed(f"CLUB JOIN {title}"), " accepts, and ", typed("CLUB DECLINE"), " does not.")
    answers = action(JoinClub, "Join", "", club=title), action(DeclineClub, "Decline", "", club=title)
    return Text(
        person(invitation.inviter),
        " invites you to join ",
        styled("title", title),
        ". ",
        in_panel(*answers, otherwise=typing),
    )


def _inviting(me: Character, casino: Casino, which: str) -> Club:
    clubs = casino.clubs
    if (club := clubs.store.called(which)) and me.name in clubs.store.invited(club):
        return club
    wanted, invitations = comparable(which), _invitations(me, casino)
    titles = {each.club: comparable(clubs.title(each.club)) for each in invitations}
    matches = [each.club for each in invitations if wanted in (comparable(each.inviter), titles[each.club])]
    matches = matches or [club for club, title in titles.items() if f" {wanted}" in f" {title}"]
    if not matches:
        raise Refusal(f"You have no invitation from {quoted(which) if which else 'a club'}. CLUB shows any.")
    if matches[1:]:
        raise Refusal(f"Say which: {series(map(clubs.title, matches), 'or')}.")
    return matches[0]


def club_news(me: Character, casino: Casino) -> list[Text]:
    """Their invitations, and what their own club has on."""
    return [*(_worded(each, casino) for each in _invitations(me, casino)), *club_games(me, casino)]


@command("CLUB", "CLUBS", harmless=True)
@frozen
class ShowClub(WorldCommand):
    """See your club, what it has on, and the commands for clubs."""

    def run(self, me: Character, casino: Casino) -> None:
        clubs, heading = casino.clubs, Text("You are in no club.")
        if club := clubs.store.of(me.name):
            members = clubs.store.members(club)
            size = f": {counted(len(members), 'member')}, led by "
            heading = Text(styled("title", clubs.title(club)), size, person(members[0]), ".")
        syntaxes = (kind.syntax for kind in registered() if kind.syntax.name.startswith("CLUB "))
        usages = [
            Text("- ", typed(each.usages[0]), ": ", hint(each.summary.partition(". ")[0].rstrip(".") + "."))
            for each in sorted(syntaxes, key=lambda each: each.name)
        ]
        page(
            me,
            lines(
                heading,
                *club_news(me, casino),
                in_panel(_club_buttons(me, casino), otherwise=lines("", *usages)),
            ),
        )


def _club_buttons(me: Character, casino: Casino) -> Part:
    if objection(casino.clubs.of, me):
        return action(CreateClub, "Found a club")
    members = buttons(
        query(ListMembers, "Members"),
        query(ShowLeague, "League table", season=None),
        opens("Club talk", "CLUB SAY"),
        opens("Hold a game", "/club-games"),
        action(LeaveClub, "Leave the club"),
    )
    leader = buttons(
        action(InviteToClub, "Invite"),
        action(RenameClub, "Rename"),
        action(RemoveFromClub, "Turn a member out"),
        action(AppointLeader, "Hand over"),
    )
    return (
        members if objection(casino.clubs.led_by, me) else Text(members, styled("title", "As leader"), leader)
    )


@command("CLUB CREATE <name>")
@frozen
class CreateClub(WorldCommand):
    """Found a club, and lead it.

    A club has up to 50 members, a channel, tables and tournaments of its own, and a league. You may be in one
    club. Only its members, and those invited, see anything of it.
    """

    name: _ClubName

    def run(self, me: Character, casino: Casino) -> None:
        require_may_speak(me, casino)
        casino.clubs.create(me, self.name)
        me.tell("You found ", styled("title", self.name), hint(". CLUB INVITE <name> asks someone to join."))


@command("CLUB RENAME <name>")
@frozen
class RenameClub(WorldCommand):
    """As leader, give your club another name."""

    name: _ClubName

    def run(self, me: Character, casino: Casino) -> None:
        require_may_speak(me, casino)
        casino.clubs.rename(me, self.name)
        me.tell("Your club is now ", styled("title", self.name), ".")


@command("CLUB INVITE <name>")
@frozen
class InviteToClub(WorldCommand):
    """As leader, ask someone to join."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        club, guest = casino.clubs.led_by(me), casino.world.people.named(self.name)
        require_may_address(me, guest, casino)
        require_may_speak(me, casino)
        casino.clubs.invite(club, guest, me)
        away = "" if guest.online else " They will be told when they log in."
        me.tell("You invite ", person(guest.name), f" to join.{away}")
        guest.tell(_worded(Invitation(club, me.name), casino))


@command("CLUB JOIN [<club>]", "CLUB ACCEPT [<club>]")
@frozen
class JoinClub(WorldCommand):
    """Accept an invitation."""

    club: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        club = _inviting(me, casino, self.club)
        casino.clubs.join(club, me)
        advice = hint(". CLUB SAY <words> speaks to its members, and CLUB lists the rest.")
        welcome = Text("You join ", styled("title", casino.clubs.title(club)), advice)
        me.tell(lines(welcome, *club_games(me, casino)))


@command("CLUB DECLINE [<club>]")
@frozen
class DeclineClub(WorldCommand):
    """Turn an invitation down."""

    club: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        club = _inviting(me, casino, self.club)
        casino.clubs.store.uninvite(club, me.name)
        me.tell(f"You decline to join {casino.clubs.title(club)}.")


@command("CLUB MEMBERS", "CLUB WHO", harmless=True)
@frozen
class ListMembers(WorldCommand):
    """List the members, and where they are."""

    def run(self, me: Character, casino: Casino) -> None:
        club = casino.clubs.of(me)
        members, invited = casino.clubs.store.members(club), casino.clubs.store.invited(club)
        waiting = Text(" Invited: ", listed(map(person, invited)), ".") if invited else ""
        page(me, lines(list_whereabouts(members, me, casino), Text(person(members[0]), " leads.", waiting)))


@command("CLUB LEADER <name>")
@frozen
class AppointLeader(WorldCommand):
    """As leader, hand the club and its tournaments to another member.

    Any member may, once the leader has been away for 30 days.
    """

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        casino.clubs.appoint(me, casino.world.people.named(self.name))


@command("CLUB REMOVE <name>", "CLUB KICK|UNINVITE <name>")
@frozen
class RemoveFromClub(WorldCommand):
    """As leader, turn a member out or take back an invitation. Nobody is turned out of a seat."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        clubs = casino.clubs
        club, other = clubs.led_by(me), casino.world.people.named(self.name)
        if other.name == me.name:
            raise Refusal("CLUB LEAVE is the way out for you.")
        if other.name in clubs.store.members(club):
            casino.world.notify(other.name, Text("Your club's leader has ended your membership."))
            clubs.remove(other)
        elif clubs.store.uninvite(club, other.name):
            me.tell(person(other.name), " is no longer invited.")
        else:
            raise Refusal(f"{other.name} is neither a member nor invited.")


@command("CLUB LEAVE", "CLUB QUIT")
@frozen
class LeaveClub(Risky, WorldCommand):
    """Leave your club. Your points stay in its league, and an entry that has yet to start is refunded.

    When the leader leaves, or deletes their character, the member of longest standing takes over the club and
    its tournaments. A club ends when its last member goes.
    """

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        club = casino.clubs.of(me)
        members, title = casino.clubs.store.members(club), casino.clubs.title(club)
        if not members[1:]:
            confirm(sure, f"You are the last member, so {title} and its league would end.")
        heir = f", and {members[1]} would lead" if members[1:] and members[0] == me.name else ""
        confirm(sure, f"You would need a new invitation to come back{heir}.")
        me.tell(f"You leave {title}.")
        casino.clubs.remove(me)
