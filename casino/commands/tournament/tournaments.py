"""Entering and following tournaments."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, WorldCommand, confirm
from casino.commands.goods.money import price_tag
from casino.commands.paging import page
from casino.commands.table.seats import get_up
from casino.commands.tournament.finding import entered, named, on_offer, only
from casino.text.actions import Action, action, primary
from casino.text.blocks import hint
from casino.text.panels import Live, buttons, heading
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, lines
from casino.text.syntax import command
from casino.text.words import counted
from casino.tournaments import describe, late_entry, registration
from casino.tournaments.house_entries import house_entries
from casino.tournaments.state import TournamentState
from casino.tournaments.table_format import COST_OF_LEAVING
from casino.tournaments.tournament import Tournament
from casino.world.character import Character

TOPIC = "Tournaments and private tables"


_LIVE = Live(seconds=5)


def welcome(me: Character, tournament: Tournament) -> None:
    plan = tournament.plan
    paid = Text("You pay ", gold(plan.fee), " and enter") if plan.fee else "You enter"
    me.tell(paid, f" {plan.name}. It starts {tournament.describe_start(me.name)}.")
    if house_entries(tournament) < tournament.state.places_for_the_house:
        me.tell("The house players are near their limit for losses today, and may not fill the field.")
    if not tournament.is_due:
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
        page(me, Text(heading("Tournaments"), describe.listing(casino.tournaments, me.name), _LIVE))


@command("TOURNAMENT STATUS [<which>]", harmless=True)
@frozen
class TournamentStatus(WorldCommand):
    """See a tournament's terms, prizes, stakes and standings. With no name, it is your own."""

    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        tournaments = casino.tournaments
        seen = tournaments.seen_by(me.name)
        if not self.which:
            own = [state for state in reversed(seen) if me.room.id in state.tables or state.has(me.name)]
            own = own or [state for state in reversed(seen) if me.name in state.entries][:1]
            shown = [_status(state, me, casino) for state in own or tournaments.hosted_by(me.name)]
            page(me, lines(*shown) if shown else describe.listing(tournaments, me.name))
            return
        states, offered = named(tournaments, self.which, seen), on_offer(tournaments, self.which)
        current = sorted(
            (state for state in states if not state.is_over), key=lambda state: not state.has(me.name)
        )
        if offered and not current:
            current = [tournaments.records.next_from(offered)]
        page(me, _status((current or states)[0], me, casino))


def _entering(state: TournamentState, me: Character, casino: Casino) -> Action:
    plan = state.plan
    terms = price_tag(plan.name, plan.fee, me, casino) if plan.fee else f"{plan.name} costs nothing."
    label = f"Enter for {plan.fee:,}" if plan.fee else "Enter free"
    return primary(action(JoinTournament, label, terms, which=str(state.number or state.source)))


def _status(state: TournamentState, me: Character, casino: Casino) -> Text:
    number, is_open, is_in = state.number, state.phase == "open", state.has(me.name)
    may_hurry = is_in and is_open and not state.plan.is_scheduled
    cancelling = Action("Call it off", f"TOURNAMENT CANCEL {number}", terms="Every fee is refunded.")
    offers = buttons(
        _entering(state, me, casino) if state.may_join(me.name) else None,
        action(StartTournament, "Start now", which=number) if may_hurry else None,
        action(LeaveTournament, "Withdraw", "", which=number) if is_in else None,
        cancelling if is_open and state.host == me.name else None,
    )
    return Text(describe.status(casino.tournaments, state, me.name), offers, "" if state.is_over else _LIVE)


@command("TOURNAMENT JOIN <which>", "TOURNAMENT ENTER <which>")
@frozen
class JoinTournament(WorldCommand):
    """Pay a tournament's fee and enter it.

    You may play elsewhere until it starts; an usher then fetches you as soon as your hand is over. If you are
    not connected you are seated all the same, and pay the forced bets, and check or fold until you return.
    Some take late entries, and those seat you at once.
    """

    which: Words

    def run(self, me: Character, casino: Casino) -> None:
        tournaments = casino.tournaments
        states = named(tournaments, self.which, tournaments.seen_by(me.name))
        offered = on_offer(tournaments, self.which)
        late = [state for state in states if not state.why_not_late(me.name)]
        waiting = [state for state in states if state.phase == "open"]
        if offered and not (late or waiting):
            welcome(me, tournaments.enter_first(me, tournaments.records.next_from(offered)))
            return
        choices = late[:1] or waiting or [state for state in states if not state.is_over][:1]
        if_none = f"{states[0].plan.name} is over. TOURNAMENT LIST shows what is open."
        tournament = only(tournaments, choices, me, if_none)
        if tournament.state.phase == "open":
            registration.join(tournament, me)
            welcome(me, tournament)
        else:
            _buy_stack(me, tournament)


def _buy_stack(me: Character, tournament: Tournament) -> None:
    late_entry.join(tournament, me)
    plan, rebuys = tournament.plan, tournament.state.entries[me.name].rebuys
    paid = Text("You pay ", gold(plan.fee), " and ") if plan.fee else "You "
    left = f" You have {counted(plan.rebuys - rebuys, 'rebuy')} left." if rebuys else ""
    me.tell(paid, "buy back into" if rebuys else "enter", f" {plan.name}, which is under way.{left}")


@command("REBUY", "TOURNAMENT REBUY")
@frozen
class Rebuy(WorldCommand):
    """Pay the fee again for a new stack, when you are beaten early in a tournament that allows it."""

    def run(self, me: Character, casino: Casino) -> None:
        tournaments = casino.tournaments
        states = [state for state in tournaments.records.running() if me.name in state.entries]
        if not states:
            raise Refusal(
                "You are in no tournament that is under way. At other tables, BUYIN adds to a stack."
            )
        state = max(states, key=lambda each: (me.room.id in each.tables, not each.why_not_late(me.name)))
        _buy_stack(me, tournaments.live[state.number])


@command("TOURNAMENT LEAVE [<which>]")
@frozen
class LeaveTournament(Risky, WorldCommand):
    """Withdraw from a tournament. Before it starts your fee is refunded; afterwards it asks first."""

    which: Words = ""

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        tournament = entered(me, casino.tournaments, self.which)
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
        registration.ask_to_start(entered(me, casino.tournaments, self.which), me.name)
