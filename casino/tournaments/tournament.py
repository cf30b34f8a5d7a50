"""One tournament: who is in it, who is out, and where its gold goes."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from math import inf

from casino.area_files.schema import TablePlan
from casino.area_files.tournament_schema import TournamentPlan
from casino.config.shapes import structure
from casino.runtime.alarms import Alarms
from casino.store.ledger import GOLD, HOUSE, MINT, purse_of
from casino.tables.registry import TableRegistry
from casino.tables.results.losses import shares_of_loss
from casino.tables.results.stream import Result
from casino.tables.results.unaided import unaided_in_tournament
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, joined, person, styled
from casino.text.words import counted, duration, ordinal
from casino.tournaments.item_rules import ItemCheck
from casino.tournaments.prizes import divide, places_by
from casino.tournaments.records import TournamentRecords
from casino.tournaments.state import Entry, TournamentState
from casino.world.announcements import announce
from casino.world.character import Character, Room

_RETRY_SECONDS = 5
_CLOSING_BEATS = 3  # time to read the last hand before the room is cleared
_REBUY_SECONDS = 30  # that a lone survivor waits for someone to buy back in


class Tournament:
    def __init__(
        self,
        number: int,
        records: TournamentRecords,
        registry: TableRegistry,
        work: Callable[["Tournament"], None],
    ) -> None:
        """`work` does whatever is due, when `wake` has asked for it."""
        self.number, self.records = number, records
        self.registry, self.services, self.world = registry, registry.services, registry.world
        self.alarms = Alarms(self.world.steps, self.world.clock)
        self._work = work
        self.reopened = -inf  # when the casino started again, if this was stored before then
        self.awaits_until = -inf  # how long it waits for those whom a restart has cut off

    @property
    def state(self) -> TournamentState:
        return self.records.all()[self.number]

    @property
    def plan(self) -> TournamentPlan:
        return self.state.plan

    @property
    def name(self) -> str:
        return self.state.plan.name

    @property
    def hall(self) -> Room:
        return self.world.rooms.get(self.plan.hall, self.world.start)

    @property
    def item_check(self) -> ItemCheck | None:
        return ItemCheck(self.world, self.plan.door) if self.plan.door else None

    @cached_property
    def table_plan(self) -> TablePlan | None:
        """None if its game is gone, or no longer takes these options."""
        keys = self.plan.table_keys()
        game = self.services.games.get(keys.pop("game"))
        options = game and structure(keys, game.options)[0]
        return TablePlan(game, options) if game and options else None

    @property
    def plan_for_tables(self) -> TablePlan:
        return self.table_plan or self.services.plan_for_paying_out()

    @property
    def is_official(self) -> bool:
        return not (self.state.host or self.plan_for_tables.options.is_gentle)

    def tables(self) -> list[Table]:
        return [self.registry.by_room[each] for each in self.state.tables if each in self.registry.by_room]

    def chips(self) -> dict[str, int]:
        """Of everyone who is still in, as they stood when any open hand began."""
        chips = {entry.name: entry.chips for entry in self.state.standing()}
        for table in self.tables():
            for name in chips.keys() & table.seats:
                chips[name] = self.world.ledger.balance(table.accounts.stack(name), self.state.asset)
        return chips

    def seconds_until(self, played: float) -> float:
        """Until it has been played for this long."""
        return max(0, self.state.clocked_at + played - self.state.played - self.world.clock.now())

    @property
    def late_seconds(self) -> float:
        return self.seconds_until(self.plan.late_minutes * 60)

    @property
    def is_due(self) -> bool:
        return self.state.is_due(self.world.clock.now())

    def describe_start(self, reader: str) -> str:
        return plain(Text(self.countdown(reader)))

    def countdown(self, reader: str) -> Part:
        due = self.state.due
        if due is None:
            return "when full"
        return "now" if self.is_due else self.world.countdown(due - self.world.clock.now(), reader)

    # Its own steps.

    def changing(self) -> AbstractContextManager[TournamentState]:
        """Change its state only inside this. It is then stored, or read again if the step fails."""
        return self.records.changing(self.number)

    def wake(self, seconds: float = 0) -> None:
        """Has whatever is due done soon, in a step of its own."""
        if "work" not in self.alarms or seconds < self.alarms.seconds_left("work"):
            self.alarms.set("work", seconds, self._wake_up)

    def _wake_up(self) -> None:
        self.world.undo.add(lambda: self.alarms.set("work", _RETRY_SECONDS, self._wake_up))
        self._work(self)

    def wake_to_close(self) -> None:
        self.wake(_CLOSING_BEATS * self.plan_for_tables.options.pause_seconds)

    # Telling.

    def notify(self, entry: Entry, *parts: Part) -> None:
        """News of their place or their gold, which waits under MESSAGES for anyone who is away."""
        if not entry.house:
            self.world.notify(entry.name, Text(*parts), self.name)

    def notify_all(self, *parts: Part) -> None:
        """Notifies its entrants, and its host."""
        for entry in self._concerned():
            self.notify(entry, *parts)

    def _concerned(self) -> list[Entry]:
        state = self.state
        return state.people() + (
            [Entry(state.host)] if state.host and state.host not in state.entries else []
        )

    def announce(self, *parts: Part, but: str = "") -> None:
        """To its entrants, wherever they are, and to everyone at its tables."""
        clients = [each.client for each in self._audience() if each.name != but]
        announce(self.world.outbox, clients, "tournament", self._headed(*parts))

    def notice(self, name: str, *rest: Part) -> None:
        """What one entrant does away from the tables, which others may ignore."""
        about, text = self.world.people.named(name), self._headed(person(name), *rest)
        self.world.notices.post(about, self.number, self._audience(), text)

    def _headed(self, *parts: Part) -> Text:
        return Text(styled("title", f"{self.name}:"), " ", *parts)

    def _audience(self) -> list[Character]:
        entrants = self.world.people.online_among(entry.name for entry in self.state.people())
        listeners = {each.name: each for each in entrants}
        for table in self.tables():
            listeners.update(table.room.people)
        return list(listeners.values())

    # Entering.

    def check_entrant(self, character: Character) -> None:
        if (purse := self.world.ledger.balance(character.purse)) < self.plan.fee:
            raise Refusal(f"The fee is {self.plan.fee:,}, and your purse holds only {purse:,}.")
        if item_check := self.item_check:
            item_check.check(character)

    def enter(self, entry: Entry, memo: str = "entry fee") -> None:
        with self.changing() as state:
            state.entries[entry.name] = entry
        self.world.ledger.move(self.plan.fee, _account(entry), state.pool, memo)

    def deal_chips(self, entries: Collection[Entry]) -> None:
        chips = self.plan.chips * len(entries)
        with self.changing() as state:
            for entry in entries:
                entry.chips = self.plan.chips
            state.dealt_chips += chips
        self.world.ledger.move(chips, MINT, state.reserve, "chips", state.asset)

    def refund(self, entry: Entry) -> None:
        self.world.ledger.move(
            self.state.paid_by(entry), self.state.pool, _account(entry), "entry fee refunded"
        )

    def fee_returned(self, entry: Entry) -> Part:
        paid = self.state.paid_by(entry)
        return Text(" The fee of ", gold(paid), " is back in your purse.") if paid else ""

    # Going out, and the end.

    def hold_chips(self, name: str, chips: int) -> str:
        """For a player who is still in, and is leaving a table. Returns the account that keeps the chips."""
        with self.changing() as state:
            state.entries[name].chips = chips
        return state.reserve

    def give_up(self, name: str) -> None:
        with self.changing() as state:
            state.entries[name].gave_up = True
        self.place({name: 0})
        self.carry_on_without([name])

    def place(self, stacks: Mapping[str, int]) -> None:
        """Those who go out together rank by these, the stacks that they began the hand with."""
        with self.changing() as state:
            for name, place in places_by(stacks, ahead=len(state.standing()) - len(stacks)).items():
                state.entries[name].place, state.entries[name].chips = place, 0
            unseated = ([name for name in names if name not in stacks] for names in state.draw)
            state.draw = list(filter(None, unseated))

    def carry_on_without(self, beaten: Iterable[str]) -> None:
        state, left = self.state, len(self.state.standing())
        entries = [state.entries[name] for name in beaten]
        returning = [entry for entry in entries if self._could_rebuy(entry)]
        for entry in entries:
            place = f"{ordinal(entry.place)} of {len(state.entries)}"
            if entry in returning:
                self._offer_rebuy(entry, place, min(self.late_seconds, _REBUY_SECONDS if left <= 1 else inf))
                continue
            paid = self.plan.fee and left > 1 and entry.place <= len(self.plan.prizes)
            self.notify(
                entry,
                styled("title", f"You finish {place}."),
                " Your prize is paid when the tournament ends." if paid else "",
            )
        if left == 1 and returning:
            uncounted = max(0, self.world.clock.now() - state.clocked_at)
            with self.changing():
                state.last_call = state.played + uncounted + _REBUY_SECONDS
            self.announce("it ends in a moment, unless someone buys back in.")
        elif left <= 1:
            self.finish()
        elif self.plan.fee and left == len(self.plan.prizes):
            self.announce(f"{counted(left, 'player')} remain, and each is sure of a prize.")

    def _could_rebuy(self, entry: Entry) -> bool:
        character = self.world.people.online.get(entry.name.lower())
        if character is None or self.state.why_not_late(entry.name):
            return False
        return self.world.ledger.balance(character.purse) >= self.plan.fee

    def _offer_rebuy(self, entry: Entry, place: str, seconds: float) -> None:
        price = f"{self.plan.fee:,} gold" if self.plan.fee else "nothing"
        self.world.people.tell(
            entry.name,
            styled("title", f"You are out, {place} as it stands. "),
            hint(f"REBUY within {duration(seconds)} gives you {self.plan.chips:,} chips for {price}."),
        )

    def finish(self) -> None:
        """Pays the prizes. Any who are still in rank by their chips."""
        with self.changing() as state:
            for name, place in places_by(self.chips(), ahead=0).items():
                state.entries[name].place = place
            places = {name: entry.place for name, entry in state.entries.items()}
            for name, prize in divide(state.fees, self.plan.prizes, places).items():
                state.entries[name].prize = prize
                self.world.ledger.move(prize, state.pool, _account(state.entries[name]), "prize")
            state.phase, state.ended = "finished", self.world.clock.now()
        self._count_winnings()
        self._tell_result()
        self.wake_to_close()

    def _count_winnings(self) -> None:
        state, fee = self.state, self.plan.fee
        nets = {entry.name: entry.prize - state.paid_by(entry) for entry in state.people()}
        from_house = shares_of_loss(nets)
        for name, share in from_house.items():
            self.services.losses.charge(name, share)
        result = Result(
            "tournament",
            self.plan.game,
            state.source,
            official=self.is_official,
            asset=GOLD,
            nets=nets,
            house_nets={name: entry.prize - fee for name, entry in state.entries.items() if entry.house},
            from_house=from_house,
            unaided=unaided_in_tournament(
                from_house, {each.name: each.stacks_bought for each in state.people()}
            ),
            places={name: entry.place for name, entry in state.entries.items()},
            group=state.group,
        )
        self.services.results.publish(result, seats={})

    def _tell_result(self) -> None:
        state, winner = self.state, self.state.winner
        taking = Text(", and takes ", gold(winner.prize), " gold") if winner.prize else ""
        house = styled("faint", " (house)") if winner.house else ""
        self.announce(person(winner.name), house, " is the winner", taking, ".", but=winner.name)
        for entry in state.people():
            news: list[Part] = (
                [styled("good", f"You are the winner of {self.name}!")] if entry is winner else []
            )
            if entry.prize:
                news.append(Text("Your prize of ", gold(entry.prize), " gold is in your purse."))
            if news:
                self.notify(entry, joined(" ", news))

    def destroy_chips(self) -> None:
        state, ledger = self.state, self.world.ledger
        for account in (state.reserve, HOUSE):
            ledger.move(ledger.balance(account, state.asset), account, MINT, "chips", state.asset)
        ledger.forget(state.reserve)
        ledger.forget(state.pool)
        with self.changing():
            state.dealt_chips = 0

    def cancel(self, why: str) -> None:
        with self.changing() as state:
            for entry in state.entries.values():
                self.refund(entry)
            state.phase, state.ended = "cancelled", self.world.clock.now()
        refunds = " Every fee has been refunded." if self.plan.fee else ""
        self.announce(hint(f"cancelled, because {why}.{refunds}"))
        told = {each.name for each in self._audience() if each.online}
        for entry in self._concerned():
            if entry.name not in told:
                returned = self.fee_returned(entry) if entry.name in state.entries else ""
                self.notify(entry, f"{self.name} was cancelled, because {why}.", returned)
        self.wake()


def _account(entry: Entry) -> str:
    return HOUSE if entry.house else purse_of(entry.name)
