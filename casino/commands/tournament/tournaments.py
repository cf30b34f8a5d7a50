"""Entering, following and holding tournaments."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, WorldCommand, confirm
from casino.commands.paging import page
from casino.commands.table.seats import get_up
from casino.kit.naming import game_and_rest
from casino.tables.requests import tournament_request
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.styled import Text, gold, lines
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted, series
from casino.tournaments import describe
from casino.tournaments.registration import Registration
from casino.tournaments.registry import Tournaments
from casino.tournaments.state import TournamentState
from casino.tournaments.table_format import COST_OF_LEAVING
from casino.tournaments.tournament import Tournament
from casino.world.character import Character

TOPIC = "Tournaments and private tables"


def _on_offer(lobby: Tournaments, which: str) -> str | None:
    """The id in the area files that these words mean."""
    plans = lobby.world.areas.tournaments
    return next(
        (key for key, plan in plans.items() if comparable(which) in (comparable(key), comparable(plan.name))),
        None,
    )


def _named(lobby: Tournaments, which: str) -> list[TournamentState]:
    """Every stored one that these words could mean, the latest first."""
    wanted, offered = comparable(which), _on_offer(lobby, which)
    states = [lobby.state_of(number) for number in reversed(lobby.numbers())]
    if offered:
        return [state for state in states if state.source == offered.lower() and not state.host]
    matches = [
        state
        for state in states
        if wanted in (str(state.number), comparable(state.source), comparable(state.plan.name))
    ]
    if not matches:
        choices = [*lobby.world.areas.tournaments, *(state.source for state in states)]
        raise Refusal(
            f"There is no tournament {quoted(which)}.{did_you_mean(wanted, choices)} Try TOURNAMENT LIST."
        )
    return matches


def _only(lobby: Tournaments, tournaments: list[Tournament], if_none: str) -> Tournament:
    if len(tournaments) > 1:
        raise Refusal(
            f"Say which: {series((describe.handle(lobby, each.state) for each in tournaments), 'or')}."
        )
    if not tournaments:
        raise Refusal(if_none)
    return tournaments[0]


def _mine(me: Character, lobby: Tournaments, which: str) -> Tournament:
    entered = lobby.entered_by(me.name)
    if which:
        numbers = {state.number for state in _named(lobby, which)}
        entered = [each for each in entered if each.number in numbers]
    return _only(
        lobby, entered, f"You are not in {'that' if which else 'a'} tournament. TOURNAMENT LIST shows them."
    )


def _welcome(me: Character, tournament: Tournament) -> None:
    plan, registration = tournament.plan, Registration(tournament)
    paid = Text("You pay ", gold(plan.fee), " and enter") if plan.fee else "You enter"
    me.tell(paid, f" {plan.name}. It starts {registration.describe_start(me.name)}.")
    if registration.house_entries() < min(plan.house_players, plan.players - len(tournament.state.entries)):
        me.tell("The house players are near their limit for losses today, and may not fill the field.")
    if not registration.is_calling:
        sooner = "" if plan.is_scheduled else " TOURNAMENT START begins sooner."
        me.tell(
            hint(
                f"An usher will fetch you, wherever you are. Until then, TOURNAMENT LEAVE withdraws.{sooner}"
            )
        )


@command("TOURNAMENT [LIST]", "TOURNAMENTS", harmless=True)
@frozen
class ListTournaments(WorldCommand):
    """List the tournaments that you can enter, those under way, and the latest results."""

    def run(self, me: Character, casino: Casino) -> None:
        page(me, describe.programme(casino.tournaments, me.name))


@command("TOURNAMENT STATUS [<which>]", harmless=True)
@frozen
class TournamentStatus(WorldCommand):
    """See a tournament's terms, prizes and standings. With no name, it is your own."""

    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        lobby = casino.tournaments
        if not self.which:
            states = [lobby.state_of(number) for number in reversed(lobby.numbers())]
            own = [state for state in states if me.room.id in state.tables or state.has(me.name)]
            own = own or [state for state in states if me.name in state.entries][:1]
            shown = [describe.status(lobby, state, me.name) for state in own]
            page(me, lines(*shown) if shown else describe.programme(lobby, me.name))
            return
        states, offered = _named(lobby, self.which), _on_offer(lobby, self.which)
        current = sorted(
            (state for state in states if not state.is_over), key=lambda state: not state.has(me.name)
        )
        if offered and not current:
            page(me, describe.prospectus(lobby, offered, casino.world.areas.tournaments[offered], me.name))
        else:
            page(me, describe.status(lobby, (current or states)[0], me.name))


@command("TOURNAMENT JOIN <which>", "TOURNAMENT ENTER <which>")
@frozen
class JoinTournament(WorldCommand):
    """Pay a tournament's fee and enter it.

    You may play elsewhere until it starts; an usher then fetches you as soon as your hand is over. If you are
    not connected you are seated all the same, and pay the forced bets, and check or fold until you return.
    """

    which: Words

    def run(self, me: Character, casino: Casino) -> None:
        lobby = casino.tournaments
        if offered := _on_offer(lobby, self.which):
            tournament = lobby.open_from(offered)
            if tournament is None:
                _welcome(me, lobby.enter_first(me, offered, casino.world.areas.tournaments[offered]))
                return
        else:
            state = _named(lobby, self.which)[0]
            if state.is_over:
                raise Refusal(f"{state.plan.name} is over. TOURNAMENT LIST shows what is open.")
            tournament = lobby.live[state.number]
        Registration(tournament).join(me)
        _welcome(me, tournament)


@command("TOURNAMENT LEAVE [<which>]")
@frozen
class LeaveTournament(Risky, WorldCommand):
    """Withdraw from a tournament. Before it starts your fee is refunded; afterwards it asks first."""

    which: Words = ""

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        tournament = _mine(me, casino.tournaments, self.which)
        if tournament.state.phase == "open":
            casino.tournaments.withdraw(tournament, me.name)
            return
        confirm(sure, COST_OF_LEAVING)
        if table := casino.tables.by_room.get(me.seated_at):
            get_up(me, table, sure)
        else:
            tournament.give_up(me.name)


@command("TOURNAMENT START [<which>]")
@frozen
class StartTournament(WorldCommand):
    """Start without waiting for more players. It takes the host's word, or that of everyone entered."""

    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        Registration(_mine(me, casino.tournaments, self.which)).hurry(me.name)


@command("TOURNAMENT CREATE <game> [<options>]")
@frozen
class CreateTournament(WorldCommand):
    """Hold a tournament of your own, and enter it. Anyone may join, by your name.

    For example: TOURNAMENT CREATE holdem players 12 fee 50 prizes 50/30/20

    The options are players (6), fee (100), chips (1,000), prizes (100, in per cent), format (balanced or
    advance), house_players (0), minutes (until it starts; otherwise it starts when full), and those of the
    game's tables. With house players, the chips, prizes and rules are the usual ones.
    """

    game: Words
    options: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        game, options = game_and_rest(casino.games, f"{self.game} {self.options}")
        plan = tournament_request(casino.world, game, me.name, options)
        tournament = casino.tournaments.host(me, plan)
        _welcome(me, tournament)
        if not Registration(tournament).is_calling:
            word = describe.handle(casino.tournaments, tournament.state)
            me.tell(hint(f"Others enter with TOURNAMENT JOIN {word}."))


@command("TOURNAMENT CANCEL [<which>]")
@frozen
class CancelTournament(WorldCommand):
    """Call off a tournament that you created, before it starts. Every fee is refunded.

    The staff may cancel any tournament, at any time. Its open hands are void.
    """

    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        lobby, world = casino.tournaments, casino.world
        states = (
            [state for state in _named(lobby, self.which) if not state.is_over]
            if self.which
            else [
                each.state
                for each in lobby.live.values()
                if each.state.host == me.name and not each.state.is_over
            ]
        )
        if len(states) > 1:
            choices = (f"{state.number} ({state.phase})" for state in states)
            raise Refusal(f"Say which, by number: {series(choices, 'or')}.")
        if not states:
            raise Refusal(
                "That tournament has no entries, or is over."
                if self.which
                else "You are not holding a tournament. TOURNAMENT LEAVE withdraws from one."
            )
        state, tournament = states[0], lobby.live[states[0].number]
        if state.host == me.name and state.phase == "open":
            tournament.cancel("its host has called it off")
        elif world.people.accounts.is_staff(me.name):
            tournament.cancel("the staff have stopped it")
            world.staff_log.add(me.name, f"cancelled tournament {state.number}, {tournament.name}")
        else:
            raise Refusal("Only its host may cancel a tournament, and once it has started only the staff.")
        if me.name not in state.entries:
            me.tell(f"{tournament.name} is cancelled, and every fee refunded.")
