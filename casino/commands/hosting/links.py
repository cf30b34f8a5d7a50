"""A link to one's own table or tournament: seeing it, replacing it and withdrawing it."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.hosting.controls import host_controls
from casino.commands.table.history import for_copying
from casino.community.links import Hosted, address_of, new_code
from casino.text.actions import action
from casino.text.blocks import hint
from casino.text.panels import Live, ToCopy, in_panel
from casino.text.refusal import Refusal
from casino.text.styled import styled
from casino.text.syntax import command
from casino.text.words import series
from casino.world.character import Character

TOPIC = "Tournaments and private tables"

_FRESH_SECONDS = 5


def _all_own(me: Character, casino: Casino) -> dict[str, Hosted]:
    if not me.client.web_url:
        raise Refusal("This casino has no web page for a link to lead to. INVITE your friends by name.")
    if not (hosted := casino.links.hosted_by(me.name)):
        raise Refusal(
            "You are holding no game that can have a link. TABLE CREATE <game> or TOURNAMENT CREATE <game> "
            "holds one. A club's games are for its members alone."
        )
    return hosted


def _own(me: Character, casino: Casino, which: str) -> Hosted:
    hosted = _all_own(me, casino)
    meant = [word for word in hosted if which.lower() in ("", word, word.isdigit() and "tournament")]
    if len(meant) != 1:
        choices = (f"{word.upper()} ({each.title})" for word, each in hosted.items())
        raise Refusal(f"Add which you mean: {series(choices, 'or')}.")
    return hosted[meant[0]]


def _show(me: Character, casino: Casino, which: str, hosted: Hosted) -> None:
    if hosted.code:
        address = address_of(hosted.code, me.client.web_url)
        advice = in_panel(ToCopy("Link", address), otherwise=hint(" LINK WITHDRAW ends it."))
        me.tell(f"Whoever opens this link is invited to {hosted.title}.", advice)
        if not me.client.gathers:
            for_copying(me, address)
        change = action(WithdrawLink, "Withdraw the link", which=which)
    else:
        advice = in_panel(otherwise=hint(" LINK NEW makes one."))
        me.tell(f"You are hosting {hosted.title}, which has no link.", advice)
        change = action(NewLink, "Make a link", terms="", which=which)
    if me.client.gathers:
        me.tell(host_controls(me, casino, hosted, change))


@command("LINK", "TABLE|TOURNAMENT LINK")
@frozen
class ShowLink(WorldCommand):
    """See the web address of your private table or your tournament, which invites whoever opens it.

    It lasts as long as the game does, and lets in nobody whom you have uninvited or ignore.
    """

    def run(self, me: Character, casino: Casino) -> None:
        if me.client.gathers:
            me.tell(styled("title", "Invite your friends"), Live(_FRESH_SECONDS))
        for which, hosted in _all_own(me, casino).items():
            _show(me, casino, which, hosted)


@command("LINK NEW [<which>]")
@frozen
class NewLink(WorldCommand):
    """Make a new link to your table or tournament. Any older one stops working."""

    which: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        _own(me, casino, self.which).set_code(new_code())
        _show(me, casino, self.which, _own(me, casino, self.which))


@command("LINK WITHDRAW|OFF|CANCEL [<which>]", "UNLINK [<which>]")
@frozen
class WithdrawLink(WorldCommand):
    """End your link. Those who have opened it are still your guests."""

    which: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        hosted = _own(me, casino, self.which)
        if not hosted.code:
            raise Refusal("You have no link to withdraw.")
        hosted.set_code("")
        me.tell("Your link no longer works. Those who have opened it are still your guests.")
