"""A tournament before it starts: entering, withdrawing, and deciding when it begins."""

from functools import partial

from casino.runtime.date_check import DAY
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import counted, duration
from casino.tournaments import rounds
from casino.tournaments.audiences import is_suspended
from casino.tournaments.house_entries import house_entries
from casino.tournaments.requests import MOST_DAYS_AHEAD
from casino.tournaments.state import Entry
from casino.tournaments.tournament import Tournament
from casino.world.character import Character
from casino.world.shares import who_gives_way

HOSTED_SECONDS = 2 * 3600  # how long a player's tournament may wait to fill

_REMINDER_SECONDS = 60
_LATEST_START_SECONDS = 15 * 60  # after a longer closure, its entrants cannot be expected
_NOTICEABLY_LATE_SECONDS = 60
_LONGEST_HAND_SECONDS = 180  # how long the start waits for an entrant's hand at another table
_EXCUSED_SECONDS = 2  # from hands there, renewed each second while the start waits
_UNSEATED_IN_A_STEP = 4

_MISSED = "the casino was closed when it was due to start"


def resume(tournament: Tournament) -> None:
    now = tournament.world.clock.now()
    latest = tournament.plan.next_start(now) or now
    with tournament.changing() as state:
        state.opened = min(state.opened, now)
        if state.due is not None and tournament.world.dates.leap:
            if state.weekly or not state.booked:
                state.due = latest
                _tell_of_new_start(tournament)
            elif not 0 < state.due - now <= MOST_DAYS_AHEAD * DAY:
                tournament.cancel(_MISSED)
        elif state.due is not None and not state.booked:
            state.due = min(state.due, latest)  # it waits no longer than one that was entered now
    tournament.wake()


def _tell_of_new_start(tournament: Tournament) -> None:
    news = f"{tournament.name} was put off while the casino was closed."
    for entry in tournament.state.people():
        tournament.notify(entry, f"{news} It starts {tournament.describe_start(entry.name)}.")


def join(tournament: Tournament, character: Character) -> None:
    state, plan = tournament.state, tournament.plan
    if character.name in state.entries:
        raise Refusal("You are already entered. TOURNAMENT STATUS shows how things stand.")
    is_full, address = state.is_full, character.profile.address
    addresses = {name: entry.address for name, entry in state.entries.items()}
    displaced = who_gives_way(address, addresses, plan.players) if is_full and plan.is_scheduled else None
    if is_full and not displaced:
        raise Refusal(f"{tournament.name} is full, at {plan.players} players.")
    tournament.check_entrant(character)
    if displaced:
        why = f"Your address had over half of {tournament.name}, so your place goes to another."
        withdraw(tournament, displaced, why)
    tournament.notice(character.name, f" enters, making {len(state.entries) + 1} of {plan.players}.")
    tournament.enter(Entry(character.name, address=address))
    _entries_changed(tournament)


def withdraw(tournament: Tournament, name: str, why: str) -> None:
    """If nobody is left, the registry then discards the tournament, unless it was booked."""
    with tournament.changing() as state:
        entry = state.entries.pop(name)
    tournament.refund(entry)
    tournament.notify(entry, why, tournament.fee_returned(entry))
    tournament.notice(name, " withdraws.")
    if state.entries:
        _entries_changed(tournament)


def _entries_changed(tournament: Tournament) -> None:
    """One with no set time is due once it is full or wanted, and waits again if that ceases to be so."""
    state, plan = tournament.state, tournament.plan
    if not plan.is_scheduled:
        filled = len(state.entries) + (0 if plan.wait_seconds else plan.house_players)
        is_ready = filled >= plan.players or _is_wanted_now(tournament)
        with tournament.changing():
            if is_ready and not tournament.is_due:
                state.due = tournament.world.clock.now()
            elif tournament.is_due and not is_ready:
                state.due = plan.next_start(state.opened)
                for entry in state.entries.values():
                    entry.eager = False
    tournament.wake()


def _is_wanted_now(tournament: Tournament) -> bool:
    """Whether its host has asked to start, or else every entrant has."""
    state = tournament.state
    eager = {name for name, entry in state.entries.items() if entry.eager}
    return (state.host in eager or eager == state.entries.keys()) and _has_enough_players(tournament)


def _has_enough_players(tournament: Tournament) -> bool:
    return len(tournament.state.entries) + house_entries(tournament) >= 2


def ask_to_start(tournament: Tournament, name: str) -> None:
    state = tournament.state
    if state.phase != "open" or tournament.is_due:
        raise Refusal(f"{tournament.name} has already been called.")
    if tournament.plan.is_scheduled:
        raise Refusal(f"{tournament.name} starts at its set time, {tournament.describe_start(name)}.")
    if not _has_enough_players(tournament):
        raise Refusal("It takes two. Wait for another player to enter.")
    with tournament.changing():
        state.entries[name].eager = True
    if name != state.host:
        tournament.notice(name, hint(" is ready. TOURNAMENT START says that you are."))
        if unready := sum(not entry.eager for entry in state.entries.values()):
            tournament.world.people.tell(name, f"You are ready. Waiting for {counted(unready, 'other')}.")
    _entries_changed(tournament)


def work(tournament: Tournament) -> None:
    state = tournament.state
    if state.due is None:
        if state.host and (left := state.opened + HOSTED_SECONDS - tournament.world.clock.now()) > 0:
            tournament.wake(left)
        elif state.host:
            tournament.cancel(f"it did not fill within {duration(HOSTED_SECONDS)}")
    elif (left := state.due - tournament.world.clock.now()) > 0:
        tournament.wake(left)
        if left > _REMINDER_SECONDS:
            tournament.alarms.set("reminder", left - _REMINDER_SECONDS, partial(_remind, tournament))
    elif was_missed(tournament):
        tournament.cancel(_MISSED)
    elif is_suspended(tournament.world, state):
        tournament.cancel("its host is banned")
    elif (late := tournament.reopened - state.due) > _NOTICEABLY_LATE_SECONDS:
        with tournament.changing():
            state.due = tournament.reopened
        tournament.notify_all(
            f"{tournament.name} was due {duration(late)} ago, while the casino was closed. "
            "It is about to start."
        )
        tournament.wake()
    elif _awaits_returns(tournament):
        tournament.wake(1)
    else:
        is_overdue = -left > _LONGEST_HAND_SECONDS
        if _everyone_is_free(tournament, overdue=is_overdue) and _unseat_entrants(tournament):
            _begin(tournament)


def was_missed(tournament: Tournament) -> bool:
    due = tournament.state.due
    return due is not None and tournament.reopened - due > _LATEST_START_SECONDS


def _awaits_returns(tournament: Tournament) -> bool:
    """After a restart, nobody loses their first hands for want of time to log in."""
    online = tournament.world.people.online
    is_anyone_away = any(name.lower() not in online for name in tournament.state.entries)
    return is_anyone_away and tournament.world.clock.now() < tournament.awaits_until


def _remind(tournament: Tournament) -> None:
    if tournament.state.phase == "open" and not is_suspended(tournament.world, tournament.state):
        tournament.announce("play starts in a minute. An usher will fetch you, wherever you are.")


def _tables(tournament: Tournament) -> dict[str, Table]:
    """Where each entrant sits, of those who do."""
    present, tables = tournament.world.people.present, tournament.registry.by_room
    here = filter(None, (present.get(name.lower()) for name in tournament.state.entries))
    return {each.name: tables[each.seated_at] for each in here if each.seated_at}


def _everyone_is_free(tournament: Tournament, *, overdue: bool) -> bool:
    """No bet is given up. Until all are free no seat is either, as a withdrawal may put off the start."""
    tables = _tables(tournament)
    betting = {name for name, table in tables.items() if table.has_stake(name)}
    for name in tournament.state.entries:
        table = tables.get(name)
        if tournament.records.is_playing(name) or (table and table.format.binds(table.seats[name])):
            withdraw(tournament, name, f"{tournament.name} starts without you, as you are in another game.")
        elif overdue and name in betting:
            withdraw(tournament, name, f"{tournament.name} can wait no longer for your hand to end.")
        else:
            continue
        tournament.wake()
        return False
    if betting:
        for name, table in tables.items():
            if not table.is_excused(name):
                when = "this hand ends" if name in betting else "the others are free"
                tournament.world.people.tell(name, f"{tournament.name} is calling. You will go when {when}.")
            table.excuse(name, _EXCUSED_SECONDS)
        tournament.wake(1)
    return not betting


def _unseat_entrants(tournament: Tournament) -> bool:
    """Takes a few entrants from their seats at other tables, and says whether that was all of them."""
    seated = list(_tables(tournament).items())
    for name, table in seated[:_UNSEATED_IN_A_STEP]:
        with table.changing():
            table.lifecycle.leave(table.seats[name])
    if rest := seated[_UNSEATED_IN_A_STEP:]:
        with tournament.changing() as state:
            for entry in state.entries.values():
                entry.eager = True  # so that it starts now, whoever withdraws
        tournament.wake()
    return not rest


def _begin(tournament: Tournament) -> None:
    plan, state = tournament.plan, tournament.state
    count = house_entries(tournament) if state.entries else 0
    if state.entries and count < state.places_for_the_house:
        tournament.announce(f"the house's limit for losses today lets it enter {counted(count, 'player')}.")
    personas = tournament.services.available_personas(plan.game, state.entries, count)
    if len(state.entries) + len(personas) < 2:
        tournament.cancel("there are too few players")
        return
    for persona in personas:
        tournament.enter(Entry(persona.name, house=True))
    with tournament.changing():
        state.phase, state.clocked_at = "running", tournament.world.clock.now()
    tournament.deal_chips(state.entries.values())
    prizes = Text(", for ", gold(state.fees), " gold") if plan.fee else ""
    tournament.announce(f"play begins, with {len(state.entries)} players", prizes, ".")
    rounds.draw(tournament)
