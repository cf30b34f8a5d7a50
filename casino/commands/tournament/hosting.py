"""Holding a tournament of one's own, inviting people to it, and calling it off."""

from attrs import evolve, frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import require_may_address, require_may_speak
from casino.commands.tournament.finding import named, only
from casino.commands.tournament.tournaments import welcome
from casino.community.clubs import MOST_MEMBERS
from casino.community.links import HostedTournament, new_code
from casino.kit.naming import game_and_rest
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, listed, person, typed
from casino.text.syntax import command
from casino.tournaments import describe
from casino.tournaments.registry import WEEKS_TO_LAPSE, Tournaments
from casino.tournaments.requests import read_request
from casino.tournaments.state import TournamentState
from casino.tournaments.tournament import Tournament
from casino.world.character import Character

TOPIC = "Tournaments and private tables"

_MOST_MENTIONED = 5
_MOST_AT_ONCE = 20


def hold_tournament(me: Character, casino: Casino, words: str, group: str = "", name: str = "") -> Tournament:
    """`words` are a game and its options. A group's is for its members, and may have a name of its own."""
    game, options = game_and_rest(casino.games, words)
    request = read_request(casino.world, game, me, options, MOST_MEMBERS if group else 0)
    plan = evolve(request.plan, name=name or request.plan.name)
    tournament = casino.tournaments.host(me, evolve(request, plan=plan, group=group))
    welcome(me, tournament)
    if request.weekly:
        me.tell(
            f"{describe.schedule(plan)} Each week takes its own entries, yours too. "
            f"It lapses after {WEEKS_TO_LAPSE} weeks unplayed."
        )
    if not tournament.is_due:
        word = describe.word_for(casino.tournaments, tournament.state)
        others = "TOURNAMENT INVITE <names> lets friends in. They" if request.private else "Others"
        who = "Members" if group else others
        me.tell(hint(f"{who} enter with "), typed(f"TOURNAMENT JOIN {word}"), ".")
    return tournament


@command("TOURNAMENT CREATE <game> [<options>]")
@frozen
class CreateTournament(WorldCommand):
    """Hold a tournament of your own, now or at a set time, and enter it. Others join by your name.

    For example: TOURNAMENT CREATE holdem players 12 fee 50 prizes 50/30/20

    Or: TOURNAMENT CREATE holdem private at Fri 20:00 weekly

    The options are players (6), fee (100), chips (1,000), prizes (100, in per cent), format (balanced or
    advance), house_players (0), level_minutes (between rises in the stakes), late_minutes (for late entries),
    rebuys (for each player), and those of the game's tables. With house players, the chips, prizes, levels
    and rules are the usual ones. A private one is seen only by those whom you invite.

    It starts when full, unless you give minutes until it starts, or a time up to four weeks ahead: tomorrow
    8pm, or every Friday at 20:00 Paris. With no place named, the time is that of CONFIG TIMEZONE.
    """

    game: Words
    options: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        tournament = hold_tournament(me, casino, f"{self.game} {self.options}")
        HostedTournament(casino.tournaments, [tournament.state]).set_code(new_code())
        me.tell(hint("LINK gives a link to send."))


def _own_private(me: Character, tournaments: Tournaments, which: str) -> list[TournamentState]:
    """One, or a weekly one under way and its next."""
    states = [state for state in tournaments.hosted_by(me.name) if state.private]
    if states and which:
        states = named(tournaments, which, states)
    if len({(state.booked, state.group) for state in states}) != 1:
        if_none = "You have no private tournament. TOURNAMENT CREATE <game> PRIVATE holds one."
        only(tournaments, states, me, if_none)
    return states


def _invitation(tournaments: Tournaments, state: TournamentState, guest: str) -> Text:
    return Text(person(state.host), " invites you to ", describe.summary(tournaments, state, guest))


def mention_tournaments(me: Character, casino: Casino) -> None:
    tournaments = casino.tournaments
    waiting = [
        state
        for state in tournaments.records.hosted()
        if state.private and state.phase == "open" and state.host != me.name
        if not state.has(me.name) and tournaments.audiences.guests.has(state.number, me.name)
        if not casino.world.censor.hides(state.host, me)
    ]
    for state in waiting[:_MOST_MENTIONED]:
        me.tell(_invitation(tournaments, state, me.name))


@command("TOURNAMENT INVITE <names> TO <which>", "TOURNAMENT INVITE [<names>]")
@frozen
class InviteToTournament(WorldCommand):
    """Let people see and enter your private tournament. With no names, it lists your guests."""

    names: Words = ""
    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        tournaments = casino.tournaments
        states = _own_private(me, tournaments, self.which)
        names = [
            name for name in dict.fromkeys(self.names.lower().replace(",", " ").split()) if name != "and"
        ]
        invited = tournaments.audiences.guests.of(states[-1].number)
        if not names:
            me.tell("You have invited ", listed(map(person, invited)) if invited else "nobody", ".")
            return
        if len(names) > _MOST_AT_ONCE:
            raise Refusal(f"Invite at most {_MOST_AT_ONCE} people at a time.")
        guests = list(map(casino.world.people.named, names))
        for guest in guests:
            if guest.name == me.name:
                raise Refusal("You need no invitation to your own tournament.")
            require_may_address(me, guest, casino)
        require_may_speak(me, casino)
        for guest in guests:
            for state in states:
                tournaments.audiences.invite(state, guest.name)
            if guest.name not in invited:
                guest.tell(_invitation(tournaments, states[-1], guest.name))
        away = "" if all(guest.online for guest in guests) else " Anyone away is told when they log in."
        me.tell("You invite ", listed(person(guest.name) for guest in guests), f".{away}")


@command("TOURNAMENT UNINVITE <name> [FROM <which>]")
@frozen
class UninviteFromTournament(WorldCommand):
    """Take back an invitation to your private tournament. Before it starts, that also refunds their entry."""

    name: str
    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        tournaments, guest = casino.tournaments, casino.world.people.named(self.name)
        states = _own_private(me, tournaments, self.which)
        if not any(tournaments.audiences.guests.has(state.number, guest.name) for state in states):
            raise Refusal(f"{guest.name} is not on your list of guests.")
        for state in states:
            tournaments.uninvite(tournaments.live[state.number], guest)
        me.tell(person(guest.name), " is no longer invited.")


@command("TOURNAMENT CANCEL [<which>]")
@frozen
class CancelTournament(WorldCommand):
    """Call off a tournament that you created, before it starts. Every fee is refunded, and a weekly one ends.

    The staff may cancel any tournament, at any time. Its open hands are void.
    """

    which: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        tournaments, world = casino.tournaments, casino.world
        is_staff = world.people.accounts.is_staff(me.name)
        if self.which:
            among = tournaments.records.states() if is_staff else tournaments.seen_by(me.name)
            states = [state for state in named(tournaments, self.which, among) if not state.is_over]
            if_none = "That tournament has no entries, or is over."
        else:
            states = tournaments.hosted_by(me.name)
            if_none = "You are not holding a tournament. TOURNAMENT LEAVE withdraws from one."
        if not is_staff:
            states = [state for state in states if state.phase == "open"] or states
        tournament = only(tournaments, states, me, if_none)
        state = tournament.state
        if state.host == me.name and state.phase == "open":
            tournament.cancel("its host has called it off")
        elif is_staff:
            tournament.cancel("the staff have stopped it")
            world.staff_log.add(me.name, f"cancelled tournament {state.number}, {tournament.name}")
        else:
            raise Refusal("Only its host may cancel a tournament, and once it has started only the staff.")
        if me.name not in (*state.entries, state.host):
            me.tell(f"{tournament.name} is cancelled, and every fee refunded.")
