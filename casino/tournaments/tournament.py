"""One tournament: who is in it, who has fallen, and where its gold goes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from casino.area_files.schema import TablePlan
from casino.config.shapes import structure
from casino.runtime.alarms import Alarms
from casino.store.ledger import GOLD, HOUSE, purse_of
from casino.tables.house.losses import shares_of_loss
from casino.tables.results.stream import Result
from casino.tables.results.unaided import unaided_in_tournament
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, joined, person, styled
from casino.text.words import counted, ordinal
from casino.tournaments.director import Director
from casino.tournaments.entry_rules import Doorkeeper
from casino.tournaments.prizes import divide, places_by
from casino.tournaments.starter import Starter
from casino.tournaments.state import Entry, TournamentState
from casino.world.character import Character
from casino.world.mail import Letter
from casino.world.room import Room
from casino.world.shares import who_gives_way

if TYPE_CHECKING:
    from casino.tournaments.registry import Tournaments

_RETRY_SECONDS = 5
_SENDER = "An usher"  # no player's name has a space


class Tournament:
    def __init__(self, lobby: "Tournaments", state: TournamentState) -> None:
        self.lobby = lobby
        self.registry, self.world = lobby.registry, lobby.registry.world
        self.number, self.plan, self.name = state.number, state.plan, state.plan.name
        self.alarms = Alarms(self.world.steps, self.world.clock)
        self.starter = Starter(self)
        self.director = Director(self)

    @property
    def state(self) -> TournamentState:
        return self.lobby.state_of(self.number)

    @property
    def hall(self) -> Room:
        return self.world.rooms.get(self.plan.hall, self.world.start)

    @property
    def doorkeeper(self) -> Doorkeeper | None:
        return Doorkeeper(self.world, self.plan.door) if self.plan.door else None

    @cached_property
    def table_plan(self) -> TablePlan | None:
        """None if its game is gone, or no longer takes these options."""
        keys = self.plan.table_keys()
        game = self.registry.games.get(keys.pop("game"))
        options = game and structure(keys, game.options)[0]
        return TablePlan(game, options) if game and options else None

    def tables(self) -> list[Table]:
        return [self.registry.by_room[each] for each in self.state.tables if each in self.registry.by_room]

    def chips(self) -> dict[str, int]:
        """Of everyone who is still in, as they stood when any open hand began."""
        chips = {entry.name: entry.chips for entry in self.state.standing()}
        for table in self.tables():
            for name in chips.keys() & table.seats:
                chips[name] = self.world.ledger.balance(table.accounts.stack(name), self.state.asset)
        return chips

    # Its own steps.

    def save(self) -> None:
        self.lobby.store(self.state)

    def wake(self, seconds: float = 0) -> None:
        """Has whatever is due done soon, in a step of its own."""
        if "work" not in self.alarms or seconds < self.alarms.seconds_left("work"):
            self.alarms.set("work", seconds, self._work)

    def _work(self) -> None:
        self.world.database.reloads.append(self._retry)
        if self.number in self.lobby.live:
            (self.starter if self.state.phase == "open" else self.director).work()

    def _retry(self) -> None:
        self.alarms.set("work", _RETRY_SECONDS, self._work)

    # Telling.

    def tell(self, name: str, *parts: Part) -> None:
        if character := self.world.people.online.get(name.lower()):
            character.tell(*parts)

    def notify(self, entry: Entry, *parts: Part) -> None:
        """News of their place or their gold, which waits under MESSAGES for anyone who is away."""
        if entry.name.lower() in self.world.people.online:
            self.tell(entry.name, *parts)
        elif not entry.house:
            words = plain(Text(*parts))
            letter = Letter(
                _SENDER, words if self.name in words else f"{self.name}: {words}", self.world.clock.now()
            )
            with suppress(Refusal):  # a full letterbox must not hold up the tournament
                self.world.people.mail.leave(entry.name, letter, self.world.config.limits.stored_messages)

    def announce(self, *parts: Part, but: str = "") -> None:
        """To its entrants, wherever they are, and to everyone at its tables."""
        clients = [each.client for each in self._audience() if each.name != but]
        self.world.outbox.post(clients, self._headed(*parts))

    def notice(self, name: str, *rest: Part) -> None:
        """What one entrant does before the start, which others may ignore."""
        about, text = self.world.people.named(name), self._headed(person(name), *rest)
        self.world.notices.post(about, self.number, self._audience(), text)

    def _headed(self, *parts: Part) -> Text:
        return Text(styled("title", f"{self.name}:"), " ", *parts)

    def _audience(self) -> list[Character]:
        online = self.world.people.online
        listeners = {entry.name: online.get(entry.name.lower()) for entry in self.state.people()}
        for table in self.tables():
            listeners.update(table.room.people)
        return [each for each in listeners.values() if each]

    # Entering.

    def join(self, character: Character) -> None:
        state, plan, ledger = self.state, self.plan, self.world.ledger
        if state.phase != "open":
            raise Refusal(f"{self.name} has already started. TOURNAMENT LIST shows what is open.")
        if character.name in state.entries:
            raise Refusal("You are already entered. TOURNAMENT STATUS shows how things stand.")
        is_full, address = len(state.entries) >= plan.players, character.profile.address
        addresses = {name: entry.address for name, entry in state.entries.items()}
        displaced = who_gives_way(address, addresses, plan.players) if is_full and plan.is_scheduled else None
        if is_full and not displaced:
            raise Refusal(f"{self.name} is full, at {plan.players} players.")
        if (purse := ledger.balance(character.purse)) < plan.fee:
            raise Refusal(f"The fee is {plan.fee:,}, and your purse holds only {purse:,}.")
        if doorkeeper := self.doorkeeper:
            doorkeeper(character)
        if displaced:
            self.withdraw(
                displaced, f"Your address had over half of {self.name}, so your place goes to another."
            )
        self.notice(character.name, f" enters, making {len(state.entries) + 1} of {plan.players}.")
        self.enter(Entry(character.name, address=address))
        self.save()
        self.starter.entries_changed()

    def enter(self, entry: Entry) -> None:
        self.state.entries[entry.name] = entry
        self.world.ledger.move(self.plan.fee, _account(entry), self.state.pool, "entry fee")

    def withdraw(self, name: str, why: str) -> None:
        """Before the start."""
        state = self.state
        entry = state.entries.pop(name)
        self._refund(entry)
        self.notify(entry, why, self._fee_returned())
        self.notice(name, " withdraws.")
        self.save()
        if state.entries:
            self.starter.entries_changed()
        else:
            self.lobby.discard(self)

    def _refund(self, entry: Entry) -> None:
        self.world.ledger.move(self.plan.fee, self.state.pool, _account(entry), "entry fee refunded")

    def _fee_returned(self) -> Part:
        return Text(" The fee of ", gold(self.plan.fee), " is back in your purse.") if self.plan.fee else ""

    # Falling, and the end.

    def give_up(self, name: str) -> None:
        self.place({name: 0})
        self.carry_on_without([name])

    def place(self, stacks: Mapping[str, int]) -> None:
        """Those who fall together rank by these, the stacks that they began the hand with."""
        state = self.state
        for name, place in places_by(stacks, ahead=len(state.standing()) - len(stacks)).items():
            state.entries[name].place, state.entries[name].chips = place, 0
        state.draw = [
            rest for names in state.draw if (rest := [name for name in names if name not in stacks])
        ]
        self.save()

    def carry_on_without(self, fallen: Iterable[str]) -> None:
        state, left = self.state, len(self.state.standing())
        for entry in map(state.entries.__getitem__, fallen):
            paid = self.plan.fee and left > 1 and entry.place <= len(self.plan.prizes)
            self.notify(
                entry,
                styled("title", f"You finish {ordinal(entry.place)} of {len(state.entries)}."),
                " Your prize is paid when the tournament ends." if paid else "",
            )
        if left <= 1:
            self.finish()
        elif self.plan.fee and left == len(self.plan.prizes):
            self.announce(f"{counted(left, 'player')} remain, and each is sure of a prize.")

    def finish(self) -> None:
        """Any who are still in rank by their chips."""
        state, ledger = self.state, self.world.ledger
        for name, place in places_by(self.chips(), ahead=0).items():
            state.entries[name].place = place
        places = {name: entry.place for name, entry in state.entries.items()}
        for name, prize in divide(state.fees, self.plan.prizes, places).items():
            state.entries[name].prize = prize
            ledger.move(prize, state.pool, _account(state.entries[name]), "prize")
        state.phase = "finished"
        self.save()
        self._count_winnings()
        self._tell_result()
        self.director.wake_to_close()

    def _count_winnings(self) -> None:
        state, fee = self.state, self.plan.fee
        nets = {entry.name: entry.prize - fee for entry in state.people()}
        from_house = shares_of_loss(nets)
        for name, share in from_house.items():
            self.registry.losses.charge(name, share)
        result = Result(
            "tournament",
            self.plan.table["game"],
            state.source,
            official=not state.host,
            asset=GOLD,
            nets=nets,
            house_nets={name: entry.prize - fee for name, entry in state.entries.items() if entry.house},
            from_house=from_house,
            unaided=unaided_in_tournament(from_house, len(nets)),
            places={name: entry.place for name, entry in state.entries.items()},
        )
        self.registry.results.publish(result, seats={})

    def _tell_result(self) -> None:
        state = self.state
        winner = min(state.entries.values(), key=lambda entry: entry.place)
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

    def cancel(self, why: str) -> None:
        state = self.state
        for entry in state.entries.values():
            self._refund(entry)
        state.phase = "cancelled"
        self.save()
        refunds = " Every fee has been refunded." if self.plan.fee else ""
        self.announce(hint(f"cancelled, because {why}.{refunds}"))
        for entry in state.people():
            if entry.name.lower() not in self.world.people.online:
                self.notify(entry, f"{self.name} was cancelled, because {why}.", self._fee_returned())
        self.wake()


def _account(entry: Entry) -> str:
    return HOUSE if entry.house else purse_of(entry.name)
