"""One round of blackjack: bets, the deal, each player's boxes in turn, and the dealer's."""

from collections.abc import Iterator

from attrs import field, frozen

from casino.games.blackjack import events
from casino.games.blackjack.box import MOST_BOXES, Box
from casino.games.blackjack.commands import Bet, Double, Hit, Rebet, Skip, Split, Stand
from casino.games.blackjack.counting import ACE, BLACKJACK, DEALER_STANDS_ON, TEN, count, value
from casino.games.blackjack.events import counted_cards
from casino.games.blackjack.options import BlackjackOptions
from casino.games.blackjack.strategy import best_move
from casino.kit.betting.sizes import within
from casino.kit.cards import DECK, card_names, card_pictures
from casino.kit.events import Voice
from casino.kit.game import Query
from casino.kit.hand import Deal, Hand, View
from casino.kit.offers import Offer
from casino.kit.payouts import Payout, in_words
from casino.text.blocks import unless_brief
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, joined, lines, typed
from casino.text.syntax import Command, command

SHOE = DECK * 6
_BEATS_BEFORE_A_CARD = 0.3


@frozen
class LastBets:
    amounts: dict[str, int] = field(factory=dict)


class BlackjackHand(Hand[BlackjackOptions, LastBets]):
    def __init__(self, deal: Deal[BlackjackOptions, LastBets]) -> None:
        super().__init__(deal)
        self.shoe = deal.chance.shuffle(SHOE)
        self.boxes: dict[str, list[Box]] = {name: [] for name in self.stacks}
        self.dealer = Box(0)
        self.dealer_shows: tuple[str, ...] = ()
        self.in_play: Box | None = None
        self.carry = LastBets({name: bet for name, bet in deal.carry.amounts.items() if name in self.stacks})

    def begin(self) -> None:
        self.stage = "bets"
        self.uses_time_bank = False
        self.wait_for(*self.stacks)

    def act(self, name: str, command: Command) -> None:
        if isinstance(command, Bet | Rebet | Skip):
            self._act_before_the_deal(name, command)
        else:
            self._play_box(name, command)

    def time_out(self, name: str) -> None:
        self.act(name, Skip() if self.stage == "bets" else Stand())

    def withdraw(self, name: str) -> None:
        forfeit = self._staked(name)
        self.boxes[name] = []
        if forfeit:
            self.house += forfeit
            self.tell(events.Forfeited(name, forfeit))
        if name in self.waiting:
            self._carry_on_after(name)

    # Bets.

    def _act_before_the_deal(self, name: str, command: Bet | Rebet | Skip) -> None:
        if self.stage != "bets":
            raise self.refuse(name, "Bets are closed until the next round.")
        if name not in self.waiting:
            done = f"bet {self._staked(name):,} on" if self.boxes[name] else "skipped"
            raise Refusal(f"You have already {done} this round.")
        match command:
            case Bet():
                self._bet(name, within(self, name, Bet, command.amount))
            case Rebet() if name in self.carry.amounts:
                self._bet(name, self.carry.amounts[name])
            case Rebet():
                raise self.refuse(name, "You have no earlier bet to repeat.")
            case Skip():
                self.tell(events.Skipped(name))
        self._carry_on_after(name)

    def _largest_bet(self, name: str) -> int:
        return min(self.options.max_bet, self.stacks[name])

    def _bet(self, name: str, amount: int) -> None:
        if amount < self.options.min_bet:
            raise Refusal(f"The smallest bet is {self.options.min_bet:,}.")
        if amount > (most := self._largest_bet(name)):
            why = "the table's limit" if most == self.options.max_bet else "all that you have"
            raise Refusal(f"The largest bet is {most:,}: {why}.")
        self.stacks[name] -= amount
        self.boxes[name] = [Box(amount)]
        self.carry = LastBets(self.carry.amounts | {name: amount})
        self.tell(events.Wagered(name, amount))

    def _carry_on_after(self, name: str) -> None:
        del self.waiting[name]
        if self.stage != "bets":
            self._next_box()
        elif not self.waiting:
            self._deal()

    # The players' cards.

    def _deal(self) -> None:
        boxes = list(self._open_boxes())
        if not boxes:
            self.finish()
            return
        self.stage = "play"
        self.uses_time_bank = True
        for name, box in boxes:
            box.cards = self.shoe.draw(2)
            self.tell(events.Dealt(name, box.cards))
        self.dealer.cards = self.shoe.draw(2)
        self.dealer_shows = self.dealer.cards[:1]
        self.tell(events.DealerShowed(self.dealer_shows))
        if value(self.dealer_shows[0]) >= TEN:
            self.tell(events.DealerChecked(self.dealer.is_natural))
        if self.dealer.is_natural:
            self._turn_up()
            return
        for name, box in boxes:
            if box.is_natural:
                self._settle(name, box)
        self._next_box()

    def _open_boxes(self) -> Iterator[tuple[str, Box]]:
        return ((name, box) for name, boxes in self.boxes.items() for box in boxes if not box.outcome)

    def _next_box(self) -> None:
        for name, box in self._open_boxes():
            if not box.is_finished:
                self.in_play = box
                self.wait_for(name)
                return
        self.in_play = None
        self.pause_for(_BEATS_BEFORE_A_CARD, self._turn_up)

    def _play_box(self, name: str, command: Command) -> None:
        if self.stage == "bets":
            raise self.refuse(name, "The cards come once the bets are in.")
        self.require_turn(name)
        box = self.in_play
        assert box is not None
        match command:
            case Hit():
                self._draw(name, box)
            case Stand():
                box.standing = True
                self.tell(events.Stood(name, self._number(name, box), box.total))
            case Double():
                self._match_bet(name, box, self._bar_to_doubling(name, box))
                box.bet, box.standing = 2 * box.bet, True
                self._draw(name, box, doubled_to=box.bet)
            case Split():
                self._match_bet(name, box, self._bar_to_splitting(name, box))
                self._split(name, box)
        self._carry_on_after(name)

    def _bar_to_doubling(self, name: str, box: Box) -> str | None:
        if len(box.cards) > 2:
            return "You can double only on your first two cards."
        return self._bar_to_second_bet(name, box)

    def _bar_to_splitting(self, name: str, box: Box) -> str | None:
        if not box.is_pair:
            return "You can split only two cards of equal value."
        if len(self.boxes[name]) == MOST_BOXES:
            return f"You cannot split into more than {MOST_BOXES} hands."
        return self._bar_to_second_bet(name, box)

    def _bar_to_second_bet(self, name: str, box: Box) -> str | None:
        if self.stacks[name] < box.bet:
            return f"That takes another {box.bet:,}, and you have {self.stacks[name]:,}."
        return None

    def _match_bet(self, name: str, box: Box, bar: str | None) -> None:
        if bar:
            raise self.refuse(name, bar)
        self.stacks[name] -= box.bet

    def _draw(self, name: str, box: Box, doubled_to: int = 0) -> None:
        box.cards += self.shoe.draw(1)
        self.tell(events.Drew(name, self._number(name, box), box.cards, doubled_to))
        if box.total > BLACKJACK:
            self._settle(name, box)

    def _split(self, name: str, box: Box) -> None:
        first, second = (Box(box.bet, (card, *self.shoe.draw(1)), split=True) for card in box.cards)
        place = self.boxes[name].index(box)
        self.boxes[name][place : place + 1] = first, second
        self.tell(events.SplitPair(name, place + 1, box.bet, first.cards + second.cards))

    def _number(self, name: str, box: Box) -> int:
        return self.boxes[name].index(box) + 1 if box.split else 0

    # The dealer's cards.

    def _turn_up(self) -> None:
        self.stage = "dealer"
        self.dealer_shows = self.dealer.cards
        self.tell(events.DealerTurned(self.dealer.cards))
        self._draw_or_settle()

    def _dealer_draws(self) -> None:
        self.dealer.cards += self.shoe.draw(1)
        self.dealer_shows = self.dealer.cards
        self.tell(events.DealerDrew(self.dealer.cards))
        self._draw_or_settle()

    def _draw_or_settle(self) -> None:
        boxes = list(self._open_boxes())
        if boxes and self.dealer.total < DEALER_STANDS_ON:
            self.pause_for(_BEATS_BEFORE_A_CARD, self._dealer_draws)
            return
        for name, box in boxes:
            self._settle(name, box)
        self.finish()

    def _settle(self, name: str, box: Box) -> None:
        box.outcome = box.against(self.dealer)
        winnings = box.winnings(box.outcome)
        self.stacks[name] += box.bet + winnings
        self.house -= winnings
        number, dealer = self._number(name, box), self._dealer_result()
        self.tell(events.Settled(name, number, box.outcome, box.bet, winnings, box.total, dealer))

    def _dealer_result(self) -> str:
        if self.stage != "dealer":
            return ""
        if self.dealer.is_natural:
            return "a natural"
        return "a bust" if self.dealer.total > BLACKJACK else str(self.dealer.total)

    # What may be done, and what is seen.

    def offers(self, name: str) -> list[Offer]:
        box = self.in_play
        if box is None:
            least, most = self.options.min_bet, self._largest_bet(name)
            last = self.carry.amounts.get(name, 0)
            again = [Offer(Rebet, cost=last)] if least <= last <= most else []
            return [Offer(Bet, min=least, max=most), *again, Offer(Skip)]
        offers = [Offer(Hit), Offer(Stand)]
        if not self._bar_to_doubling(name, box):
            offers.append(Offer(Double, cost=box.bet))
        if not self._bar_to_splitting(name, box):
            offers.append(Offer(Split, cost=box.bet))
        return offers

    def extras(self, name: str) -> list[Offer]:
        return [Offer(Hint)] if self.in_play and name in self.waiting else []

    def _staked(self, name: str) -> int:
        return sum(box.bet for box in self.boxes[name] if not box.outcome)

    def at_stake(self, name: str) -> bool:
        return self._staked(name) > 0

    def is_out(self, name: str) -> bool:
        return not (self._staked(name) or name in self.waiting)

    def has_choices(self, name: str) -> bool:
        return not all(box.is_finished for box in self.boxes[name])

    def pot_size(self) -> int:
        return sum(box.bet for _, box in self._open_boxes())

    def public_view(self) -> View:
        face_down = len(self.dealer.cards) - len(self.dealer_shows)
        dealer = _cards_view(self.dealer_shows) | {"face_down": face_down}
        return {"max_bet": self.options.max_bet, "dealer": dealer}

    def seat_view(self, name: str) -> View:
        hands = [
            _cards_view(box.cards) | {"bet": box.bet, "active": box is self.in_play, "outcome": box.outcome}
            for box in self.boxes[name]
            if box.cards
        ]
        return {"bet": self._staked(name), "hands": hands}

    def payouts(self) -> list[Payout]:
        return [self._payout(settled) for settled in self.told(events.Settled)]

    def _payout(self, settled: events.Settled) -> Payout:
        name, reason = settled.name, in_words(settled)
        if settled.winnings <= 0:
            return Payout(f"{name}'s bet", settled.bet, (), reason)
        boxes = self.boxes[name]  # none, if they have left since
        shown = {name: {"cards": boxes[max(settled.box - 1, 0)].cards}} if boxes else {}
        return Payout(f"{name}'s bet", settled.winnings, (name,), reason, shown)

    def describe_hand(self, name: str) -> Text:
        if not self.boxes[name]:
            return Text("You have no bet on this round.")
        if not self.dealer_shows:
            return Text("You have bet ", gold(self._staked(name)), ". The cards come once the bets are in.")
        hands = (
            Text(self._holding(name, box), ", for a bet of ", gold(box.bet), ".", card_pictures(box.cards))
            for box in self.boxes[name]
        )
        return lines(*hands, self.describe_table(Voice(name)))

    def _holding(self, name: str, box: Box) -> Text:
        number = self._number(name, box)
        return Text(f"Hand {number} has " if number else "You have ", counted_cards(box.cards))

    def describe_pot(self, voice: Voice) -> Text:
        return Text(
            "There is no pot: each bet is against the house. Riding now: ", gold(self.pot_size()), "."
        )

    def describe_table(self, voice: Voice) -> Part | None:
        if not self.dealer_shows:
            return None
        hidden = ", with one card face down" if self.stage == "play" else ""
        shown = counted_cards(self.dealer_shows)
        return Text("The dealer shows ", shown, hidden, ".", card_pictures(self.dealer_shows))

    def describe_seat(self, name: str) -> Part:
        boxes = [
            Text(
                Text(counted_cards(box.cards), ", ") if box.cards else "",
                box.outcome or f"bet {box.bet:,}",
            )
            for box in self.boxes[name]
        ]
        return joined("; ", boxes) if boxes or name in self.waiting else "no bet"

    def describe_turn(self, name: str) -> Text:
        if self.in_play is None:
            return Text(super().describe_turn(name), " You have ", gold(self.stacks[name]), ".")
        advice = Text(" Unsure? ", Offer(Hint).describe(), ".")
        position = Text(self._holding(name, self.in_play), " against ", card_names(self.dealer_shows), ".")
        return Text(position, unless_brief("\n", " "), super().describe_turn(name), unless_brief(advice))


@command("HINT", harmless=True)
@frozen
class Hint(Query):
    """Ask for the basic-strategy play: the one that loses least in the long run."""

    def answer(self, asker: str, options: object, hand: BlackjackHand | None) -> Text:
        if hand is None or hand.in_play is None or asker not in hand.waiting:
            raise Refusal("Ask for a HINT when you hold cards and it is your turn.")
        cards, up_card = hand.in_play.cards, hand.dealer_shows[0]
        move = best_move(cards, up_card, hand.offers(asker))
        holding = "that pair" if move is Split else count(cards)
        dealer = "ace" if value(up_card) == ACE else value(up_card)
        advice = typed(move.syntax.name)
        return Text(f"With {holding} against the dealer's {dealer}, basic strategy says ", advice, ".")


def _cards_view(cards: tuple[str, ...]) -> View:
    total, soft = count(cards)
    return {"cards": list(cards), "total": total, "soft": soft}
