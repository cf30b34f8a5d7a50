"""The buttons under a host's link, with which they see to their guests and their game."""

from casino.app import Casino
from casino.commands.table.private import CloseOwnTable, Invite, Uninvite
from casino.commands.tournament.hosting import CancelTournament, InviteToTournament, UninviteFromTournament
from casino.commands.tournament.tournaments import StartTournament
from casino.community.links import Hosted, HostedTable, HostedTournament
from casino.text.actions import Action, action
from casino.text.panels import buttons
from casino.text.styled import Part, Text, lines, person, styled
from casino.tournaments import describe
from casino.world.character import Character


def host_controls(me: Character, casino: Casino, hosted: Hosted, for_link: Action) -> Part:
    if isinstance(hosted, HostedTable):
        return _at_table(hosted, for_link)
    return _at_tournament(me, casino, hosted, for_link)


def _at_table(hosted: HostedTable, for_link: Action) -> Part:
    go = Action("Go to the table", f"GOTO {hosted.table.id}", then="/room", primary=True)
    return lines(
        buttons(go, action(Invite, "Invite by name"), for_link, action(CloseOwnTable, "Close the table")),
        _guests({name: action(Uninvite, name=name) for name in hosted.guests}),
    )


def _at_tournament(me: Character, casino: Casino, hosted: HostedTournament, for_link: Action) -> Part:
    state = hosted.states[-1]
    which, is_open = state.number, state.phase == "open"
    may_start = is_open and state.has(me.name) and not state.plan.is_scheduled
    return lines(
        buttons(
            action(StartTournament, "Start now", which=which) if may_start else None,
            action(InviteToTournament, "Invite by name", which=which) if state.private else None,
            for_link,
            action(CancelTournament, "Call it off", which=which) if is_open else None,
        ),
        describe.status(casino.tournaments, state, me.name),
        _guests(
            {
                name: action(UninviteFromTournament, "Uninvite", name=name, which=which)
                for name in hosted.guests
            }
        ),
    )


def _guests(uninviting: dict[str, Action]) -> Part | None:
    rows = [Text(person(name), button) for name, button in uninviting.items()]
    return lines(styled("title", "Guests"), *rows) if rows else None
