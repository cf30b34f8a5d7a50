"""Moderation: KICK, MUTE and BAN, their undoing, and STRIKE (from the leaderboards).

None of these costs a seat or a hand. Someone who is disconnected is absent, as if their link had dropped.
"""

from collections.abc import Iterator
from math import inf

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand
from casino.commands.community.boards import board_called
from casino.commands.community.titles import titles_of
from casino.commands.goods.money import worth
from casino.commands.paging import page
from casino.commands.table.fairness import says_something
from casino.config.addresses import Addresses, read_network, sortable, spelled
from casino.store.sanctions import Kind, Sanction
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, lines, person, styled
from casino.text.syntax import command
from casino.text.terms import Term
from casino.text.times import age
from casino.text.words import duration, quoted, series
from casino.world import tickets
from casino.world.bans import ban_notice, because, described, term_left
from casino.world.character import Character

TOPIC = "Staff"

_MOST_LISTED = 100


def player_called(name: str, casino: Casino) -> Character:
    character = casino.world.people.named(name)
    if casino.world.people.accounts.is_staff(character.name):
        raise Refusal(f"{character.name} is on the staff. Only the server's operator can change that.")
    return character


def end_visit(character: Character, casino: Casino, farewell: Text) -> None:
    """Closes their connection, and voids the ticket with which their client would come back."""
    tickets.revoke(casino.world, character.name)
    if character.online:
        casino.log_out(character, farewell)


def _list(me: Character, casino: Casino, kind: Kind, if_none: str) -> None:
    sanctions, now = casino.world.sanctions.latest(kind, _MOST_LISTED), casino.world.clock.now()
    rows = [Text(person(each.target), ": ", described(each, now)) for each in sanctions]
    more = f"These are the latest {_MOST_LISTED}." if len(rows) == _MOST_LISTED else None
    page(me, lines(*rows, more) if rows else Text(if_none))


@command("KICK <name> [<reason>]")
@frozen
class Kick(StaffCommand):
    """Close a player's connection. They may come straight back."""

    name: str
    reason: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        player = player_called(self.name, casino)
        if not player.online:
            raise Refusal(f"{player.name} is not connected.")
        end_visit(player, casino, Text(styled("bad", "The staff show you out."), because(self.reason)))
        me.tell(person(player.name), " has been shown out.")


@command("MUTE <name> [FOR] <term> [<reason>]")
@frozen
class Mute(StaffCommand):
    """Stop a player talking for a time: MUTE Bob 30m shouting. They can still play.

    While a mute or a ban lasts, what they have written is hidden from other players.
    """

    name: str
    term: Term
    reason: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        world, player = casino.world, player_called(self.name, casino)
        if self.term == inf:
            raise Refusal("A mute must end. Give it a term, such as 30m or 7d.")
        until = world.clock.now() + self.term
        world.sanctions.impose("mute", Sanction(player.name, until, me.name, self.reason))
        if says_something(player.profile.seed):  # it would be shown with every deal
            world.people.change(player, seed="")
            player.tell("Your seed is dropped. A number will do while you are muted.")
        player.tell(styled("bad", f"The staff mute you for {duration(self.term)}."), because(self.reason))
        me.tell(person(player.name), f" is muted for {duration(self.term)}.")


@command("UNMUTE <name>")
@frozen
class Unmute(StaffCommand):
    """Let a muted player talk again."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        world, player = casino.world, casino.world.people.named(self.name)
        if not world.sanctions.on("mute", player.name):
            raise Refusal(f"{player.name} is not muted. MUTES lists those who are.")
        world.sanctions.lift("mute", player.name)
        player.tell(styled("good", "The staff let you talk again."))
        me.tell(person(player.name), " may talk again.")


@command("MUTES")
@frozen
class Mutes(StaffCommand):
    """List those who are muted."""

    logged = False

    def run(self, me: Character, casino: Casino) -> None:
        _list(me, casino, "mute", "Nobody is muted.")


@command("BAN <target> [FOR] <term> [<reason>]")
@frozen
class Ban(StaffCommand):
    """Keep out a name, an address or a network: BAN Bob 7d cheating, or BAN 203.0.113.0/24 FOREVER.

    Their gold is kept for them, and a banned name is left off TOP. WHOIS shows a player's address.
    """

    target: str
    term: Term
    reason: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        world, network, now = casino.world, read_network(self.target), casino.world.clock.now()
        if network:
            if me.client.address in Addresses([self.target]):
                raise Refusal(f"That would ban you too: your own address is {me.client.address}.")
            ban = Sanction(spelled(self.target), now + self.term, me.name, self.reason)
            world.sanctions.impose("ban", ban, (sortable(network[0]), sortable(network[-1])))
            world.steps.in_slices(_clear_network(ban, casino))
        elif self.target.isalpha():
            player = player_called(self.target, casino)
            ban = Sanction(player.name, now + self.term, me.name, self.reason)
            world.sanctions.impose("ban", ban)
            end_visit(player, casino, ban_notice(ban, now))
        else:
            raise Refusal(
                f"{quoted(self.target)} is not a name, an address or a network such as 10.1.0.0/16."
            )
        me.tell(person(ban.target), f" is banned {term_left(ban, now)}.")


def _clear_network(ban: Sanction, casino: Casino) -> Iterator[None]:
    """Staff stay, so that they can undo a colleague's mistake."""
    world, banned = casino.world, Addresses([ban.target])
    for character in list(world.people.online.values()):
        yield
        if character.client.address in banned and not world.people.accounts.is_staff(character.name):
            end_visit(character, casino, ban_notice(ban, world.clock.now()))


@command("UNBAN <target>")
@frozen
class Unban(StaffCommand):
    """Lift the ban on a name, an address or a network."""

    target: str

    def run(self, me: Character, casino: Casino) -> None:
        ban = casino.world.sanctions.on("ban", spelled(self.target))
        if ban is None:
            raise Refusal(f"There is no ban on {quoted(self.target)}. BANS lists them.")
        casino.world.sanctions.lift("ban", ban.target)
        me.tell("The ban on ", person(ban.target), " is lifted.")


@command("BANS")
@frozen
class Bans(StaffCommand):
    """List the bans in force."""

    logged = False

    def run(self, me: Character, casino: Casino) -> None:
        _list(me, casino, "ban", "Nobody is banned.")


@command("STRIKE <name> [<game>]")
@frozen
class Strike(StaffCommand):
    """Strike a player's results from TOP, at one game or at all: STRIKE Bob holdem.

    The titles that they won by them go too. STRIKE Bob tournaments clears that board alone. It cannot be
    undone. Their gold and their SCORE stay, and later play counts afresh.
    """

    name: str
    game: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        player = casino.world.people.named(self.name)
        board, place = board_called(casino, self.game)
        at = f" at {place}" if self.game else ""
        if table := casino.tables.by_room.get(player.seated_at):
            with table.changing():
                table.seating.store_figures(table.seats[player.name])
        if board not in casino.standings.of(player.name):
            raise Refusal(f"{player.name} has no results{at} that count for TOP.")
        casino.standings.strike(player.name, board)
        casino.seasons.champions.strike(player.name, board)
        if player.profile.title not in ("", *titles_of(player, casino)):
            casino.world.people.change(player, title="")
        player.tell(styled("bad", f"The staff strike your results{at} from TOP."))
        me.tell(person(player.name), f"'s results{at} are struck from TOP.")


@command("WHOIS <name>")
@frozen
class WhoIs(StaffCommand):
    """Show a player's address, room and gold, and any ban or mute."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        world, player = casino.world, casino.world.people.named(self.name)
        link = f"connected from {player.client.address}" if player.online else "not connected"
        now = world.clock.now()
        former = world.people.former_names.of(player.name)
        ban, mute = world.sanctions.on("ban", player.name), world.sanctions.on("mute", player.name)
        me.tell(
            lines(
                Text(person(player.name), f" is {link}, and was created {age(now - player.created)} ago."),
                f"Room: {player.room.id}{', seated' if player.seated_at else ''}.",
                Text("Gold: ", gold(worth(player, casino)), "."),
                f"Once called {series(former)}." if former else None,
                "On the staff." if world.people.accounts.is_staff(player.name) else None,
                f"Banned {described(ban, now)}" if ban else None,
                f"Muted {described(mute, now)}" if mute else None,
            )
        )
