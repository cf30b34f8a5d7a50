"""Taking a seat and giving it up, and the gold that goes with each."""

import itertools

from attrs import define, frozen

from casino.kit.options import TableOptions
from casino.store.ledger import GOLD
from casino.tables.data import TableData
from casino.tables.state import Departure, Seat
from casino.text.blocks import hint
from casino.text.refusal import Refusal, objection
from casino.text.styled import Part, Text, gold, styled
from casino.text.words import duration
from casino.world.character import Character

_STACK_REMEMBERED_SECONDS = 3600
_IF_BROKE = "TABLES lists other tables, and CASHIER helps those who are broke."


def usual_buy_in(options: TableOptions) -> int:
    return min(2 * options.min_buyin, options.max_buyin) if options.least_stack() else 0


@frozen
class BuyInTerms:
    """The amounts are all 0 at a table that is not played for gold."""

    least: int
    limit: int  # the table's
    purse: int
    usual: int  # for a BUYIN that names no amount

    @property
    def most(self) -> int:
        return min(self.limit, self.purse)

    def require_purse(self, amount: int) -> None:
        if amount > self.purse:
            raise Refusal(f"Your purse holds only {self.purse:,}.")


@define
class Seating:
    table: TableData

    def has_seat_for(self, name: str) -> bool:
        held = self.table.held
        return self.table.room_for_people() > len(held) - (name in held)

    def check_welcome(self, character: Character) -> None:
        """Refuses someone who may not buy in here, whatever their purse and however many seats are free."""
        table = self.table
        table.format.check_buy_in(character.name)
        if table.closing:
            raise Refusal("This table is closed. TABLES lists the others.")
        if character.name not in table.seats:
            if (barred := self._barred_for(character)) > 0:
                raise Refusal(f"You are barred from this table for another {duration(barred)}.")
            table.services.check_free(character.name)

    def _barred_for(self, character: Character) -> float:
        return character.profile.barred.get(self.table.id, 0) - self.table.world.clock.now()

    def terms(self, character: Character) -> BuyInTerms:
        """What BUYIN would take now, or a Refusal if no amount would do. All offers come from here."""
        self.check_welcome(character)
        purse = self.table.world.ledger.balance(character.purse)
        if character.name in self.table.seats:
            return self._top_up_terms(character.name, purse)
        return self._first_terms(character, purse)

    def obstacle(self, character: Character) -> str | None:
        """What to say in place of suggesting BUYIN, if that would be refused."""
        return objection(self.terms, character)

    def describe_shortage(self, name: str) -> str:
        advice = self.obstacle(self.table.character(name)) or "BUYIN adds more, or LEAVE."
        return f"You have too little to play on. {advice}"

    def _first_terms(self, character: Character, purse: int) -> BuyInTerms:
        table, options, name = self.table, self.table.options, character.name
        if not self.has_seat_for(name):
            raise Refusal("The table is full. WAIT puts you on its waiting list.")
        if not character.client.trusted and (wait := table.services.sittings.wait(name)):
            raise Refusal(f"You have changed seats too often. Try again in {duration(wait)}.")
        if not options.least_stack():
            return BuyInTerms(0, 0, purse, 0)
        if purse < options.min_buyin:
            raise Refusal(
                f"The least buy-in here is {options.min_buyin:,}, and your purse holds {purse:,}. {_IF_BROKE}"
            )
        departure = table.state.departures.get(name)
        owed = min(departure.stack, purse) if departure and self._is_recent(departure) else 0
        if owed > options.min_buyin:
            return BuyInTerms(owed, max(options.max_buyin, owed), purse, owed)
        return BuyInTerms(options.min_buyin, options.max_buyin, purse, min(usual_buy_in(options), purse))

    def _is_recent(self, departure: Departure) -> bool:
        return abs(self.table.world.clock.now() - departure.at) <= _STACK_REMEMBERED_SECONDS

    def _top_up_terms(self, name: str, purse: int) -> BuyInTerms:
        table, options = self.table, self.table.options
        if not options.least_stack():
            raise Refusal("You are already seated, and this table is not played for gold.")
        stack = table.world.ledger.balance(table.accounts.stack(name))
        if (space := options.max_buyin - stack) <= 0:
            raise Refusal(f"You are seated, and cannot top up past {options.max_buyin:,}.")
        if purse < max(options.least_stack() - stack, 1):
            raise Refusal(f"Your purse holds only {purse:,}. {_IF_BROKE}")
        least = min(options.min_buyin - stack, purse) if stack < options.least_stack() else 1
        return BuyInTerms(least, space, purse, min(2 * options.min_buyin - stack, space, purse))

    def buy_in(self, character: Character, amount: int | None) -> None:
        table, terms = self.table, self.terms(character)
        if character.name in table.seats:
            self._top_up(character, terms, amount or terms.usual)
        else:
            self._sit_down(character, terms, amount if amount and terms.limit else terms.usual)

    def _sit_down(self, character: Character, terms: BuyInTerms, amount: int) -> None:
        table, name, least, limit = self.table, character.name, terms.least, terms.limit
        if amount < least > table.options.min_buyin:
            raise Refusal(f"You left this table within the hour, so you must bring back at least {least:,}.")
        if not least <= amount <= limit:
            raise Refusal(f"The buy-in here is {least:,}" + (f" to {limit:,}." if limit > least else "."))
        terms.require_purse(amount)
        if not character.client.trusted:
            table.services.sittings.spend(name)
        self._make_room()
        seat = self.seat(name, amount, character.purse)
        self.tell_of_sitting(seat)
        if warning := table.options.warning():
            character.tell(styled("bad", warning))
        table.format.seated(seat)
        if table.hand and not table.state.running:
            character.tell("You will be dealt in from the next hand.")

    def tell_of_sitting(self, seat: Seat) -> None:
        stack = Text(" with ", gold(seat.bought_in), " gold") if seat.bought_in else ""
        self.table.notice(seat.name, "sit", " down", stack, ".")

    def _make_room(self) -> None:
        """Frees a seat for a person, now or when the hand ends."""
        table = self.table
        staying = [seat for seat in table.seats.values() if not (seat.house and seat.leaving)]
        if len(staying) >= table.options.seats:
            seat = next(seat for seat in reversed(staying) if seat.house and not table.format.binds(seat))
            seat.leaving = True
            if not table.in_hand(seat.name):
                self.unseat(seat, "give", " up a seat.")

    def _top_up(self, character: Character, terms: BuyInTerms, amount: int) -> None:
        table = self.table
        if amount <= 0:
            raise Refusal(f"You are already seated. BUYIN <amount> adds up to {terms.most:,} to your stack.")
        if amount > terms.limit:
            raise Refusal(
                f"You can add at most {terms.limit:,}: a stack is topped up to {table.options.max_buyin:,}."
            )
        if amount < terms.least:
            raise Refusal(f"To play on, add at least {terms.least:,}.")
        terms.require_purse(amount)
        table.seats[character.name].top_up = amount
        if table.in_hand(character.name):
            character.tell("When this hand ends, ", gold(amount), " will be added to your stack.")

    def pay_top_ups(self) -> None:
        table, ledger = self.table, self.table.world.ledger
        for seat in table.people():
            if seat.top_up and not table.in_hand(seat.name):
                purse = table.character(seat.name).purse
                space = table.options.max_buyin - table.stack(seat.name)
                amount, seat.top_up = min(seat.top_up, ledger.balance(purse), space), 0
                if amount > 0:
                    self.add(seat, amount, purse)
                else:
                    table.tell_player(seat.name, Text("There is now no room or no gold for your top-up."))

    def add(self, seat: Seat, amount: int, source: str) -> None:
        table = self.table
        table.world.ledger.move(amount, source, table.accounts.stack(seat.name), "top-up")
        seat.bought_in += amount
        added = Text(" ", gold(amount), ", for a stack of ", gold(table.stack(seat.name)), ".")
        table.notice(seat.name, "add", added)

    def seat(
        self, name: str, amount: int, source: str, *, house: bool = False, number: int | None = None
    ) -> Seat:
        """Fills this seat or the first free one. A person must be in the room."""
        table = self.table
        assert table.is_changing
        taken = {seat.number for seat in table.seats.values() if not (seat.house and seat.leaving)}
        if number is None:
            number = next(number for number in itertools.count() if number not in taken)
        seat = Seat(name, number, house, amount, bank=table.options.bank_seconds)
        seats = sorted([*table.seats.values(), seat], key=lambda seat: seat.number)
        table.state.seats = {seat.name: seat for seat in seats}
        if departure := table.state.departures.get(name):
            # What the purse could not cover is still owed, or sitting for a moment would clear it.
            departure.stack = max(departure.stack - amount, 0)
        table.world.ledger.move(amount, source, table.accounts.stack(name), "buy-in", table.format.asset)
        table.on_show = None
        if not house:
            seat.pictures = table.world.people.named(name).profile.settings.show_cards
            self.keep_in_room(seat)
        return seat

    def unseat(
        self,
        seat: Seat,
        verb: str = "leave",
        rest: Part | None = None,
        payee: str = "",
        *,
        from_hand: int | None = None,
    ) -> None:
        """Pays out the stack, and tells the room "<name> <verb><rest>".

        Someone in a hand goes by `Lifecycle.leave`, which gives as `from_hand` what they took from it.
        """
        table, name = self.table, seat.name
        assert table.is_changing and not table.in_hand(name)
        bound, amount = table.format.binds(seat), table.stack(name) if from_hand is None else from_hand
        is_a_move = bound or from_hand is not None or verb == "win"
        payee = payee or table.format.payee(name, seat.house, bound)
        table.accounts.cash_out(name, amount, payee, table.format.asset)
        in_gold = amount and not bound and table.format.asset == GOLD
        taking = Text(" with ", gold(amount), " gold") if in_gold else ""
        ending = Text(" the table", taking, ".") if rest is None else rest
        if is_a_move:
            table.say(name, verb, ending)
        else:
            table.notice(name, verb, ending)
        del table.seats[name]
        table.alarms.clear(("idle", name))
        if not seat.house:
            self._remember_stack(name, amount)
            self.store_figures(seat)
            character = table.character(name)
            if payee == character.purse and amount:
                character.tell("Your purse holds ", gold(table.world.ledger.balance(payee)), ".")
            self.release(character)
        table.format.unseated(seat)

    def keep_in_room(self, seat: Seat) -> None:
        """Keeps a seat's character in the room, connected or not."""
        character = self.table.world.people.named(seat.name)
        if seat.name.lower() not in self.table.world.people.present:
            character.room = self.table.room
            self.table.world.make_present(character)
        character.seated_at, character.seat_pictures = self.table.id, seat.pictures
        if character.online:
            character.fit_terminal()

    def release(self, character: Character) -> None:
        if character.seated_at == self.table.id:
            character.seated_at = ""
            if character.online:
                character.fit_terminal()
            self.table.world.dismiss_if_gone(character)

    def _remember_stack(self, name: str, stack: int) -> None:
        """So that a winner cannot leave, and come straight back with less at risk."""
        table, state, options = self.table, self.table.state, self.table.options
        if options.remembers_stacks and not options.freezeout and table.format.asset == GOLD:
            state.departures = {who: each for who, each in state.departures.items() if self._is_recent(each)}
            if earlier := state.departures.pop(name, None):
                stack += earlier.stack
            if stack > options.min_buyin:
                state.departures[name] = Departure(stack, table.world.clock.now())

    def store_figures(self, seat: Seat) -> None:
        """Writes out the scores and hand numbers that have gathered in a seat."""
        self.table.services.results.store(seat, self.table.game.id)
        if seat.unlisted:
            self.table.services.hands.list_under(seat.name, seat.unlisted)
            seat.unlisted = []

    def sit_out(self, seat: Seat) -> None:
        table = self.table
        seat.sitting_out = True
        table.notice(seat.name, "sit", " out.")
        meanwhile = (
            "You pay the forced bets, check when that is free, and otherwise fold"
            if table.format.binds(seat)
            else "Your seat is kept ten minutes"
        )
        table.tell_player(seat.name, hint(f"{meanwhile}. SITIN brings you back."))

    def check_sit_in(self, seat: Seat) -> None:
        if self._barred_for(self.table.character(seat.name)) > 0:
            raise Refusal("You are barred from this table, and must leave when the hand ends.")
        if not (seat.sitting_out or seat.leaving):
            raise Refusal("You are not sitting out.")

    def sit_in(self, seat: Seat) -> None:
        table = self.table
        self.check_sit_in(seat)
        seat.sitting_out, seat.leaving, seat.timeouts = False, False, 0
        table.notice(seat.name, "are", " back in.")

    def check_ready(self, seat: Seat) -> None:
        table = self.table
        table.format.check_ready(seat)
        if table.stack(seat.name) < table.options.least_stack():
            obstacle = self.obstacle(table.character(seat.name))
            raise Refusal(f"Your stack is too small. {obstacle or 'BUYIN adds to it.'}")
