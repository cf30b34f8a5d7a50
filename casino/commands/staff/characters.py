"""Renaming a character, clearing their words, resetting their password, and invitation codes."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand
from casino.commands.staff.discipline import end_visit, player_called
from casino.community.identities import as_name
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, person, typed
from casino.text.syntax import command
from casino.text.words import counted, duration
from casino.world import passwords
from casino.world.character import Character
from casino.world.invitations import DAYS_GOOD
from casino.world.people import PASSWORD_WAS_RESET

TOPIC = "Staff"


@command("RENAME <name> [TO] <new>")
@frozen
class Rename(StaffCommand):
    """Give a player another name. All that they have goes with them, and the old name still logs them in.

    It closes their connection. It is refused while they are seated, entered or hosting a game.
    """

    name: str
    new: str

    def run(self, me: Character, casino: Casino) -> None:
        player, new = player_called(self.name, casino), as_name(self.new)
        casino.identities.check_free(new, wanted_by=player.name)
        if why := casino.identities.why_name_is_held(player):
            raise Refusal(f"{player.name} is {why}, and cannot be renamed until that ends.")
        news = f"The staff have changed your name to {new}."
        end_visit(player, casino, Text(news, " Please log in again."))
        casino.identities.rename(player, new)
        casino.world.notify(new, Text(news))
        me.tell(person(player.name), " is now called ", person(new), ".")


@command("CLEAR DESCRIPTION <name>")
@frozen
class ClearDescription(StaffCommand):
    """Remove what a player has written about themselves."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        player = casino.world.people.named(self.name)
        if not player.profile.description:
            raise Refusal(f"{player.name} has no description.")
        casino.world.people.change(player, description="")
        casino.world.notify(player.name, Text("The staff have cleared your description."))
        me.tell(person(player.name), "'s description is cleared.")


@command("CLEAR CHAT <name> [<words>]")
@frozen
class ClearChat(StaffCommand):
    """Remove a player's lines from what the channels recall: all, or those that hold these words."""

    name: str
    words: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        name, log = casino.world.people.named(self.name).name, casino.world.people.channels
        club = casino.clubs.store.of(name)
        channels = ("chat", "newbie", *([club.channel] if club else []))
        cleared = sum(log.clear(channel, name, self.words) for channel in channels)
        if not cleared:
            raise Refusal(f"No {'such ' if self.words else ''}line of {name}'s is kept.")
        me.tell(f"You clear {counted(cleared, 'line')} of ", person(name), "'s.")


@command("RESET PASSWORD <name>")
@frozen
class ResetPassword(StaffCommand):
    """Replace a player's password with one that works once, for you to pass on. They then choose their own.

    It closes their connection and drops their SSH keys. Make sure first that they are who they say.
    """

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        world, player = casino.world, player_called(self.name, casino)
        if player.seated_at:  # or the password would open their cards
            raise Refusal(f"{player.name} is seated. A password can be reset only once they have got up.")
        code = passwords.new_code()
        end_visit(player, casino, PASSWORD_WAS_RESET)
        world.people.accounts.set_password_hash(player.name, passwords.one_time_hash(code, world.clock.now()))
        within = duration(passwords.ONE_TIME_SECONDS)
        me.tell(person(player.name), f" may log in once, within {within}, with the password ", typed(code))


@command("INVITATION")
@frozen
class Invitation(StaffCommand):
    """Make a code that admits one new character, while registration is by invitation."""

    def run(self, me: Character, casino: Casino) -> None:
        if (registration := casino.config.players.registration) != "invitation":
            raise Refusal(f"Registration is {registration}. The operator sets that, in players.registration.")
        code = casino.invitations.issue()
        me.tell(f"Once, within {DAYS_GOOD} days, a newcomer may type ", typed(f"CREATE <name> {code}"))
        me.tell(hint("In a browser, the code goes in place of the password."))


@command("INVITATION CANCEL")
@frozen
class CancelInvitations(StaffCommand):
    """End every invitation that has not been used."""

    def run(self, me: Character, casino: Casino) -> None:
        casino.invitations.cancel_all()
        me.tell("No invitation is good now.")
