"""Draw Poker: five cards each, and one chance to replace them."""

from collections.abc import Sequence

from casino.games.poker.blinds import PokerDeal
from casino.games.poker.commands import Discard
from casino.games.poker.events import Discarded, DrawBegan, Drew, Reshuffled
from casino.games.poker.hand import PokerHand
from casino.games.poker.ranking import arranged
from casino.kit.cards import card_pictures, read_cards
from casino.kit.hand import View
from casino.kit.offers import Offer
from casino.kit.picks import picked
from casino.text.blocks import hint, unless_brief
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text
from casino.text.syntax import Command


class DrawHand(PokerHand):
    hand_size = 5
    first_stage = "predraw"

    def __init__(self, deal: PokerDeal) -> None:
        super().__init__(deal)
        self.discards: dict[str, list[str]] = {}

    @property
    def drawing(self) -> bool:
        return self.stage == "draw" and not self.over

    def carry_on(self) -> None:
        self.stage = "draw"
        self.tell(DrawBegan(self.pot_size()))
        self._next_to_draw()

    def _next_to_draw(self) -> None:
        if name := next((name for name in self.live if name not in self.discards), None):
            self.wait_for(name)
        else:
            self.stage = "postdraw"
            self.bet_again(self.showdown)

    def act(self, name: str, command: Command) -> None:
        if not isinstance(command, Discard):
            super().act(name, command)
            return
        self.require_live(name)
        if not self.drawing and not self.over:
            early = self.stage == self.first_stage
            raise self.refuse(name, "The draw comes after this betting." if early else "The draw is over.")
        self.require_turn(name)
        self._replace(name, picked(command.positions, self.hand_size, lambda word: self._find(name, word)))

    def _find(self, name: str, word: str) -> list[int]:
        cards = read_cards(word)
        if missing := next((card for card in cards if card not in self.cards[name]), None):
            raise Refusal(f"You do not hold {missing}. VIEW HAND shows your cards and their positions.")
        return [self.cards[name].index(card) for card in cards]

    def _replace(self, name: str, places: list[int]) -> None:
        thrown = [self.cards[name][place] for place in places]
        self.tell(Discarded(name, len(thrown)))
        if thrown:
            drawn = self._draw(len(thrown))
            self.cards[name] = arranged([*(card for card in self.cards[name] if card not in thrown), *drawn])
            self.tell(Drew(name, drawn, self.cards[name]), to=name)
        self.discards[name] = thrown  # only now, so that nobody draws their own
        self._next_to_draw()

    def _draw(self, count: int) -> tuple[str, ...]:
        drawn = self.stock.draw(min(count, len(self.stock)))
        if len(drawn) < count:
            # Six players need this once at most: the new stock holds 18 cards or more, for the last two.
            folded = [cards for name, cards in self.cards.items() if name not in self.live]
            spent = sorted(str(card) for cards in (*self.discards.values(), *folded) for card in cards)
            self.stock = self.deal.chance.shuffle(spent)
            self.tell(Reshuffled(self.stock.commitment))
            drawn += self.stock.draw(count - len(drawn))
        return drawn

    def offers(self, name: str) -> list[Offer]:
        if not self.drawing:
            return super().offers(name)
        return [Offer(Discard, pick=self.hand_size, most=self.hand_size), Offer(Discard, "NONE")]

    def time_out(self, name: str) -> None:
        if self.drawing:
            self._replace(name, [])
        else:
            super().time_out(name)

    def withdraw(self, name: str) -> None:
        due_to_draw = self.drawing and name in self.waiting
        super().withdraw(name)
        if due_to_draw and not self.over:
            self._next_to_draw()

    def has_choices(self, name: str) -> bool:
        return name not in self.discards or self.may_bet_again(name)

    def seat_view(self, name: str) -> View:
        view = super().seat_view(name)
        return view | {"drew": len(self.discards[name])} if name in self.discards else view

    def seat_notes(self, name: str) -> Sequence[Part]:
        drew = f"drew {len(self.discards[name])}" if name in self.discards else ""
        return (*super().seat_notes(name), drew)

    def picture(self, name: str) -> Part:
        return card_pictures(self.cards[name], numbered=True)

    def describe_turn(self, name: str) -> Text:
        return Text(
            super().describe_turn(name),
            unless_brief(hint(" For example, DISCARD 4 5.")) if self.drawing else "",
        )

    def reminder(self, name: str) -> Part:
        return Text(self.holding(name), "\n") if self.drawing else super().reminder(name)
