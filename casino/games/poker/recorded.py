"""The table's Hold 'Em engine, with the cards and forced bets of a recorded hand."""

from casino.games.poker.blinds import BIG_BLIND, ENTRY_BLIND, SMALL_BLIND, Blind, LastBlinds, Positions
from casino.games.poker.holdem import STREETS, HoldemHand
from casino.games.poker.options import PokerOptions
from casino.games.poker.phh import UNSEEN, Record
from casino.kit.cards import DECK
from casino.kit.chance import ScriptedChance
from casino.kit.hand import Deal, Player
from casino.text.words import series


class RecordedHand(HoldemHand):
    """Spare cards stand in for unseen ones. They are never shown, and never decide a pot."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.lacking = ""  # why the record cannot take the hand further
        self.unseen = {name for name, cards in record.holes.items() if UNSEEN in cards}
        seen = record.seen_cards()
        spare = (card for card in DECK if card not in seen)
        holes = [
            next(spare) if card == UNSEEN else card for name in record.stacks for card in record.holes[name]
        ]
        players = tuple(Player(name, seat, stack) for seat, (name, stack) in enumerate(record.stacks.items()))
        options = PokerOptions(min_bet=record.min_bet)
        super().__init__(Deal(options, players, ScriptedChance(holes + record.board), LastBlinds()))

    def take_positions(self) -> Positions:
        order, amounts = tuple(self.record.stacks), self.record.blinds
        posters = [name for name in amounts if amounts[name] > 0]
        titles = (
            [BIG_BLIND] if len(posters) == 1 else [SMALL_BLIND, BIG_BLIND, *["a straddle"] * len(posters)]
        )
        blinds = (
            *(Blind(name, title, amounts[name]) for name, title in zip(posters, titles, strict=False)),
            *(Blind(name, ENTRY_BLIND, -amount) for name, amount in amounts.items() if amount < 0),
        )
        return Positions(order, order[-1], blinds, last_blind=max(reversed(order), key=amounts.__getitem__))

    def collect_antes(self) -> None:
        antes = self.record.antes
        *_, matched, largest = sorted(antes.values())
        if min(antes.values()) == largest > 0:
            self.take_antes(largest)
        else:
            for name, amount in antes.items():
                self.post(name, "an ante", amount if self.record.dead_antes else min(amount, matched))
        if self.record.dead_antes:
            self.stakes.dead = sum(self.stakes.skim(0).values())

    def carry_on(self) -> None:
        if len(self.record.board) <= len(self.board) < 5:
            self.lacking = f"the {STREETS[len(self.board)][0]} is not dealt"
        else:
            super().carry_on()

    def _face_down(self, name: str) -> bool:
        return name in self.unseen or name in self.record.mucked

    def strength_of(self, name: str) -> int:
        """Who mucks gives way to all who have not done so yet."""
        mucked = self.record.mucked
        if name in mucked:
            return mucked.index(name) - len(mucked)
        return 0 if name in self.unseen else super().strength_of(name)

    def must_show(self, name: str, strengths: dict[str, int]) -> bool:
        if self._face_down(name):
            return False
        return name in self.record.showed or super().must_show(name, strengths)

    def reveal(self, name: str) -> None:
        if not self._face_down(name):
            super().reveal(name)

    def showdown(self) -> None:
        for pot in self.pots():
            rivals = [name for name in pot.contenders if name not in self.record.mucked]
            unseen = [name for name in rivals if name in self.unseen]
            if len(rivals) > 1 and (unseen == rivals or not set(unseen) <= set(self.record.showed)):
                self.lacking = f"the showdown needs the cards of {series(unseen)}"
                return
        super().showdown()
