"""What Hold 'Em and Draw share: forced bets, rounds of betting, and the showdown."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar

from casino.games.poker.blinds import LastBlinds, PokerDeal, Positions, move_blinds
from casino.games.poker.commands import Show
from casino.games.poker.events import Abandoned, ButtonPlaced, Dealt, Mucked, Revealed, ShowdownBegan
from casino.games.poker.options import PokerOptions
from casino.games.poker.ranking import Made, arranged, deciding_rank, made_of, name_of, strength
from casino.kit.betting.commands import BettingCommand
from casino.kit.betting.hand import BettingHand
from casino.kit.betting.round import Limits
from casino.kit.cards import DECK, card_names
from casino.kit.hand import View
from casino.kit.offers import Offer
from casino.text.blocks import preface
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, joined
from casino.text.syntax import Command


class PokerHand(BettingHand[PokerOptions, LastBlinds]):
    hand_size: ClassVar[int]
    first_stage: ClassVar[str]

    def __init__(self, deal: PokerDeal) -> None:
        super().__init__(deal)
        self.positions = self.take_positions()
        self.live = list(self.positions.order)
        self.limits = Limits(deal.min_bet)
        self.stock = deal.chance.shuffle(DECK)
        self.cards: dict[str, tuple[str, ...]] = {}
        self.board: tuple[str, ...] = ()
        self.shown: list[str] = []
        self._names: dict[tuple[str, ...], str] = {}

    # The start.

    def take_positions(self) -> Positions:
        positions, self.carry = move_blinds(self.deal)
        return positions

    def collect_antes(self) -> None:
        if ante := self.deal.options.ante_at(self.deal.level):
            self.take_antes(ante)

    def begin(self) -> None:
        positions, order = self.positions, self.positions.order
        self.stage = self.first_stage
        self.tell(ButtonPlaced(positions.button, order, positions.blinds))
        self.collect_antes()
        bets = {blind.name: self.post(blind.name, blind.what, blind.amount) for blind in positions.blinds}
        for name in order:
            self.cards[name] = arranged(self.stock.draw(self.hand_size))
            self.tell(Dealt(name, self.cards[name]), to=name)
        # A short big blind still costs callers the full blind.
        level = max((blind.amount for blind in positions.blinds), default=0)
        first = order.index(positions.last_blind) + 1
        self.start_betting(order[first:] + order[:first], self.limits, self.carry_on, bets=bets, level=level)

    @abstractmethod
    def carry_on(self) -> None:
        """Follows the first round of betting."""

    def bet_again(self, then: Callable[[], None]) -> None:
        self.start_betting(self.live, self.limits, then)

    # Moves.

    def act(self, name: str, command: Command) -> None:
        match command:
            case BettingCommand():
                self.bet(name, command)
            case Show() if not self.over:
                raise Refusal("You may show your cards once the hand is over.")
            case Show() if name in self.shown:
                raise Refusal("Your cards are already face up.")
            case Show():
                self.reveal(name)
            case _:
                raise self.refuse(name, f"This game has no {command.syntax.name}.")

    def offers(self, name: str) -> list[Offer]:
        return self.betting_offers(name)

    def extras(self, name: str) -> list[Offer]:
        return [Offer(Show)] if self.over and name not in self.shown and name not in self.gone else []

    def time_out(self, name: str) -> None:
        self.time_out_of_betting(name)

    def withdraw(self, name: str) -> None:
        if self.at_stake(name):
            self.tell(Abandoned(name))
            self.drop_out(name)

    # The end.

    def all_in_ended_the_betting(self) -> bool:
        return len(self.can_bet()) < 2

    def showing_order(self) -> list[str]:
        first = self.live.index(self.last_raiser) if self.last_raiser else 0
        return self.live[first:] + self.live[:first]

    def strength_of(self, name: str) -> int:
        return strength(self.cards[name] + self.board)

    def reveal(self, name: str) -> None:
        if name not in self.shown:
            self.shown.append(name)
        self.tell(Revealed(name, self.cards[name], self.board))

    def showdown(self) -> None:
        self.stage = "showdown"
        self.tell(ShowdownBegan(early=False))
        strengths = {name: self.strength_of(name) for name in self.live}
        for name in self.showing_order():
            if self.must_show(name, strengths):
                self.reveal(name)
            else:
                self.tell(Mucked(name))
        self.award(strengths, self._claim)

    def must_show(self, name: str, strengths: dict[str, int]) -> bool:
        """A hand stays hidden if, in every pot that it could win, a better one is already face up."""
        if self.all_in_ended_the_betting():
            return True
        better = {other for other in self.shown if strengths[other] > strengths[name]}
        return any(name in pot.contenders and better.isdisjoint(pot.contenders) for pot in self.pots())

    def _claim(self, name: str) -> str:
        if name not in self.shown:
            return ""
        made = self.made(name)
        rivals = sorted((other for other in self.shown if other in self.live), key=self.strength_of)
        kicker = next(
            filter(None, (deciding_rank(made, self.made(other)) for other in reversed(rivals))), None
        )
        return f" with {made.name} (the {kicker} decides)" if kicker else f" with {made.name}"

    # Showing it.

    def made(self, name: str) -> Made:
        return made_of(self.cards[name] + self.board)

    def makes(self, name: str) -> str:
        """Remembered, because views are built after every move and cards change seldom."""
        cards = self.cards[name] + self.board
        if cards not in self._names:
            self._names[cards] = name_of(cards)
        return self._names[cards]

    def public_view(self) -> View:
        return super().public_view() | {"button": self.positions.button, "order": self.positions.order}

    def seat_view(self, name: str) -> View:
        view = super().seat_view(name)
        return view | self.private_view(name) if name in self.shown else view

    def private_view(self, name: str) -> View:
        return {"cards": list(self.cards[name]), "makes": self.makes(name)}

    def face_up_hand(self, name: str) -> View:
        return {"cards": self.cards[name], "best": self.made(name).five} if name in self.shown else {}

    def holding(self, name: str) -> Text:
        shared = (" with ", card_names(self.board)) if self.board else ()
        return Text("You hold ", card_names(self.cards[name]), *shared, f": {self.makes(name)}.")

    def describe_hand(self, name: str) -> Text:
        return Text(self.holding(name), "" if name in self.live else " You have folded.", self.picture(name))

    @abstractmethod
    def picture(self, name: str) -> Part:
        """Of a player's own cards."""

    def reminder(self, name: str) -> Part:
        """Of their cards, for a player who is due and was not dealt them a moment ago."""
        return "" if self.stage == self.first_stage else preface(self.holding(name))

    def describe_turn(self, name: str) -> Text:
        return Text(self.reminder(name), super().describe_turn(name))

    def seat_notes(self, name: str) -> Sequence[Part]:
        return (
            "button" if name == self.positions.button else "",
            super().describe_seat(name),
            Text("shows ", card_names(self.cards[name])) if name in self.shown else "",
        )

    def describe_seat(self, name: str) -> Part:
        return joined(", ", filter(None, self.seat_notes(name)))
