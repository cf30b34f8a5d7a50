"""A tournament before it starts: entering, withdrawing, and deciding when it begins."""

from attrs import frozen

from casino.runtime.date_check import DAY
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import counted, duration
from casino.tournaments.requests import MOST_DAYS_AHEAD
from casino.tournaments.rounds import Rounds
from casino.tournaments.state import Entry
from casino.tournaments.tournament import Tournament
from casino.world.character import Character
from casino.world.shares import share_of, who_gives_way

HOSTED_SECONDS = 2 * 3600  # how long a player's tournament may wait to fill

_REMINDER_SECONDS = 60
_LATEST_START_SECONDS = 15 * 60  # after a longer closure, its entrants cannot be expected
_NOTICEABLY_LATE_SECONDS = 60
_LONGEST_HAND_SECONDS = 180  # how long the start waits for an entrant's hand at another table
_EXCUSED_SECONDS = 2  # from hands there, renewed each second while the call lasts
_FETCHED_IN_A_STEP = 4
_KEPT_FOR_THE_TABLES = 5  # one part in this many of the day's overall limit is never spent on fees
_LENT_TO_PLAYERS = 6  # and one in this many is the most that is in players' own tournaments at once
_ALWAYS_STAKED = 20  # and one in this many of what is left may always go into one of the house's


@frozen
class Registration:
    tournament: Tournament

    @property
    def is_calling(self) -> bool:
        return self.tournament.state.is_due(self._now())

    def _now(self) -> float:
        return self.tournament.world.clock.now()

    def resume(self) -> None:
        tournament, state, now = self.tournament, self.tournament.state, self._now()
        state.opened = min(state.opened, now)
        latest = tournament.plan.next_start(now) or now
        if state.due is not None and tournament.world.dates.leap:
            self._follow_leap(latest)
        elif state.due is not None and not state.booked:
            state.due = min(state.due, latest)  # it waits no longer than one that was entered now
        tournament.save()
        tournament.wake()

    def _follow_leap(self, next_start: float) -> None:
        tournament, state = self.tournament, self.tournament.state
        if state.booked and not state.weekly:
            if state.due is not None and not 0 < state.due - self._now() <= MOST_DAYS_AHEAD * DAY:
                tournament.cancel("the casino was closed when it was due to start")
            return
        state.due = next_start
        for entry in state.people():
            start = self.describe_start(entry.name)
            tournament.notify(
                entry, f"{tournament.name} was put off while the casino was closed. It starts {start}."
            )

    def join(self, character: Character) -> None:
        tournament = self.tournament
        state, plan = tournament.state, tournament.plan
        if character.name in state.entries:
            raise Refusal("You are already entered. TOURNAMENT STATUS shows how things stand.")
        is_full, address = len(state.entries) >= plan.players, character.profile.address
        addresses = {name: entry.address for name, entry in state.entries.items()}
        displaced = who_gives_way(address, addresses, plan.players) if is_full and plan.is_scheduled else None
        if is_full and not displaced:
            raise Refusal(f"{tournament.name} is full, at {plan.players} players.")
        tournament.check_entrant(character)
        if displaced:
            self.withdraw(
                displaced, f"Your address had over half of {tournament.name}, so your place goes to another."
            )
        tournament.notice(character.name, f" enters, making {len(state.entries) + 1} of {plan.players}.")
        tournament.enter(Entry(character.name, address=address))
        tournament.save()
        self._entries_changed()

    def withdraw(self, name: str, why: str) -> None:
        """If nobody is left, the registry then discards the tournament, unless it was booked."""
        tournament, state = self.tournament, self.tournament.state
        entry = state.entries.pop(name)
        tournament.refund(entry)
        tournament.notify(entry, why, tournament.fee_returned(entry))
        tournament.notice(name, " withdraws.")
        tournament.save()
        if state.entries:
            self._entries_changed()

    def _entries_changed(self) -> None:
        state, plan = self.tournament.state, self.tournament.plan
        if not plan.is_scheduled:
            filled = len(state.entries) + (0 if plan.wait_seconds else plan.house_players)
            if filled >= plan.players or self._is_wanted_now():
                self._call()
            elif self.is_calling:
                self._wait_again()
        self.tournament.wake()

    def _is_wanted_now(self) -> bool:
        """The host's word starts it. Otherwise it takes everyone's."""
        state = self.tournament.state
        eager = {name for name, entry in state.entries.items() if entry.eager}
        return (state.host in eager or eager == state.entries.keys()) and self._has_enough_players()

    def _has_enough_players(self) -> bool:
        return len(self.tournament.state.entries) + self.house_entries() >= 2

    def _wait_again(self) -> None:
        """Someone has withdrawn since it was called early."""
        state = self.tournament.state
        state.due = self.tournament.plan.next_start(state.opened)
        for entry in state.entries.values():
            entry.eager = False
        self.tournament.save()

    def hurry(self, name: str) -> None:
        tournament, state = self.tournament, self.tournament.state
        if state.phase != "open" or self.is_calling:
            raise Refusal(f"{tournament.name} has already been called.")
        if tournament.plan.is_scheduled:
            raise Refusal(f"{tournament.name} starts at its set time, {self.describe_start(name)}.")
        if not self._has_enough_players():
            raise Refusal("It takes two. Wait for another player to enter.")
        state.entries[name].eager = True
        tournament.save()
        if name != state.host:
            tournament.notice(name, hint(" is ready. TOURNAMENT START says that you are."))
            if unready := sum(not entry.eager for entry in state.entries.values()):
                tournament.tell(name, f"You are ready. Waiting for {counted(unready, 'other')}.")
        self._entries_changed()

    def _call(self) -> None:
        if not self.is_calling:
            self.tournament.state.due = self._now()
            self.tournament.save()

    def describe_start(self, reader: str) -> str:
        due = self.tournament.state.due
        if due is None:
            return "when full"
        return "now" if self.is_calling else self.tournament.world.when(due - self._now(), reader)

    def work(self) -> None:
        tournament, state = self.tournament, self.tournament.state
        if state.due is None:
            if state.host and (left := state.opened + HOSTED_SECONDS - self._now()) > 0:
                tournament.wake(left)
            elif state.host:
                tournament.cancel(f"it did not fill within {duration(HOSTED_SECONDS)}")
        elif (left := state.due - self._now()) > 0:
            tournament.wake(left)
            if left > _REMINDER_SECONDS:
                tournament.alarms.set("reminder", left - _REMINDER_SECONDS, self._remind)
        elif self.was_missed:
            tournament.cancel("the casino was closed when it was due to start")
        elif (late := tournament.reopened - state.due) > _NOTICEABLY_LATE_SECONDS:
            state.due = tournament.reopened
            tournament.save()
            tournament.notify_all(
                f"{tournament.name} was due {duration(late)} ago, while the casino was closed. "
                "It is about to start."
            )
            tournament.wake()
        elif self._awaits_returns():
            tournament.wake(1)
        elif self._everyone_is_free(overdue=-left > _LONGEST_HAND_SECONDS) and self._fetch():
            self._begin()

    @property
    def was_missed(self) -> bool:
        due = self.tournament.state.due
        return due is not None and self.tournament.reopened - due > _LATEST_START_SECONDS

    def _awaits_returns(self) -> bool:
        """After a restart, nobody loses their first hands for want of time to log in."""
        tournament, online = self.tournament, self.tournament.world.people.online
        is_anyone_away = any(name.lower() not in online for name in tournament.state.entries)
        return is_anyone_away and self._now() < tournament.awaits_until

    def _remind(self) -> None:
        tournament = self.tournament
        if tournament.is_stored and tournament.state.phase == "open":
            tournament.announce("play starts in a minute. An usher will fetch you, wherever you are.")

    def _tables(self) -> dict[str, Table]:
        """Where each entrant sits, of those who do."""
        present, tables = self.tournament.world.people.present, self.tournament.registry.by_room
        here = filter(None, (present.get(name.lower()) for name in self.tournament.state.entries))
        return {each.name: tables[each.seated_at] for each in here if each.seated_at}

    def _everyone_is_free(self, *, overdue: bool) -> bool:
        """No bet is given up. Until all are free no seat is either, since a withdrawal may end the call."""
        tournament, tables = self.tournament, self._tables()
        betting = {name for name, table in tables.items() if table.has_stake(name)}
        for name in tournament.state.entries:
            table = tables.get(name)
            if tournament.records.is_playing(name) or (table and table.format.binds(table.seats[name])):
                self.withdraw(name, f"{tournament.name} starts without you, as you are in another game.")
            elif overdue and name in betting:
                self.withdraw(name, f"{tournament.name} can wait no longer for your hand to end.")
            else:
                continue
            tournament.wake()
            return False
        if betting:
            for name, table in tables.items():
                if not table.is_excused(name):
                    when = "this hand ends" if name in betting else "the others are free"
                    tournament.tell(name, f"{tournament.name} is calling. You will go when {when}.")
                table.excuse(name, _EXCUSED_SECONDS)
            tournament.wake(1)
        return not betting

    def _fetch(self) -> bool:
        """Gets some entrants up from other tables, and says whether that was all of them."""
        tournament, seated = self.tournament, list(self._tables().items())
        for name, table in seated[:_FETCHED_IN_A_STEP]:
            with table.changing():
                table.lifecycle.leave(table.seats[name])
        if rest := seated[_FETCHED_IN_A_STEP:]:
            for entry in tournament.state.entries.values():
                entry.eager = True  # so that it starts now, whoever withdraws
            tournament.save()
            tournament.wake()
        return not rest

    def house_entries(self) -> int:
        """How many the house would enter now, within its limits for losses."""
        plan, state = self.tournament.plan, self.tournament.state
        wanted = min(plan.house_players, plan.players - len(state.entries))
        return max(0, min(wanted, self._budget() // plan.fee)) if wanted and plan.fee else wanted

    def _budget(self) -> int:
        tournament, state = self.tournament, self.tournament.state
        economy, losses = tournament.world.config.economy, tournament.services.losses
        allowances, left = map(losses.allowance, state.entries), losses.overall_allowance()
        spare = left - economy.house_loss_overall // _KEPT_FOR_THE_TABLES
        if not state.host:
            # Like one hand, it may take a winner past their limit. So one such entrant spoils it for nobody.
            return max(spare, left // _ALWAYS_STAKED) if any(each > 0 for each in allowances) else 0
        hosted = tournament.records.hosted()
        pool = max(economy.house_loss_overall // _LENT_TO_PLAYERS, economy.house_loss_each)
        limits = [spare, *allowances, pool - sum(each.house_fees for each in hosted)]
        if state.address:
            held = sum(each.house_fees for each in hosted if each.address == state.address)
            limits.append(share_of(pool, least=economy.house_loss_each) - held)
        return min(limits)

    def _begin(self) -> None:
        tournament, plan, state = self.tournament, self.tournament.plan, self.tournament.state
        count = self.house_entries() if state.entries else 0
        if state.entries and count < min(plan.house_players, plan.players - len(state.entries)):
            tournament.announce(
                f"the house's limit for losses today lets it enter {counted(count, 'player')}."
            )
        personas = tournament.services.available_personas(plan.table["game"], state.entries, count)
        if len(state.entries) + len(personas) < 2:
            tournament.cancel("there are too few players")
            return
        for persona in personas:
            tournament.enter(Entry(persona.name, house=True))
        state.phase, state.clocked_at = "running", self._now()
        tournament.deal_chips(state.entries.values())
        prizes = Text(", for ", gold(state.fees), " gold") if plan.fee else ""
        tournament.announce(f"play begins, with {len(state.entries)} players", prizes, ".")
        Rounds(tournament).draw()
