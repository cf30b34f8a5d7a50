"""Opening a link that a host has sent."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.explore.moving import walk
from casino.commands.panels.named import panel
from casino.community.links import Hosted, HostedTable
from casino.text.actions import Action
from casino.text.blocks import hint
from casino.text.panels import Live, buttons, in_panel
from casino.text.readers import Words
from casino.text.styled import Part, Text, gold, lines, person, styled, typed
from casino.text.syntax import command
from casino.tournaments import describe
from casino.tournaments.state import TournamentState
from casino.world.character import Character

TOPIC = "Tournaments and private tables"


@command("LINK OPEN <link>")
@frozen
class OpenLink(WorldCommand):
    """Take up a link that you were sent, without a browser. It spends no gold."""

    link: Words

    def run(self, me: Character, casino: Casino) -> None:
        hosted = casino.links.admit(me, self.link)
        if hosted.host != me.name:
            me.tell(_greeting(hosted))
        if not isinstance(hosted, HostedTable):
            me.tell(_what_next(me, casino, hosted))
        elif me.room is hosted.table.room:
            me.tell("You are already there.")
        elif me.seated_at:
            me.tell(_what_next(me, casino, hosted))
        else:
            walk(me, casino, hosted.table.room)


@panel("/invitation")
def invitation(me: Character, casino: Casino, link: str) -> Part:
    """What is left to do, once a link has been opened. At its table that is nothing."""
    hosted = casino.links.find(link)
    if isinstance(hosted, HostedTable) and me.room is hosted.table.room:
        return ""
    return Text(
        lines(styled("title", "Invitation"), _greeting(hosted), _what_next(me, casino, hosted)), Live(5)
    )


def _greeting(hosted: Hosted) -> Text:
    return Text(person(hosted.host), f" invites you to {hosted.title}.")


def _what_next(me: Character, casino: Casino, hosted: Hosted) -> Part:
    if isinstance(hosted, HostedTable):
        typing = Text(
            hint("LEAVE gets you up, and "), typed(f"GOTO {hosted.table.id}"), " then takes you there."
        )
        clicking = "Once you have left it, that one is in your list of tables."
        return Text("You are seated at another table. ", in_panel(clicking, otherwise=typing))
    admits = casino.tournaments.audiences.admits
    return lines(*(_terms(me, casino, state) for state in hosted.states if admits(state, me.name)))


def _terms(me: Character, casino: Casino, state: TournamentState) -> Part:
    terms = describe.status(casino.tournaments, state, me.name)
    if not state.may_join(me.name):
        return terms
    line, fee = f"TOURNAMENT JOIN {state.number}", state.plan.fee
    purse = Text("Your purse holds ", gold(casino.world.ledger.balance(me.purse)), ".")
    enter = Action(f"Enter for {fee:,}" if fee else "Enter free", line, primary=True)
    return lines(terms, Text(purse, buttons(enter, otherwise=hint(f" {line} enters it."))))
