"""The betting of one hand, retold as the choices that each player made and the spots they made them in."""

from collections.abc import Generator, Iterable
from math import sqrt
from typing import NamedTuple

from casino.games.chess.events import CardsGoRound, Dealt, DealtFaceUp, Shared, TurnedUp
from casino.games.chess.house import spots
from casino.games.chess.house.odds import Card, points
from casino.kit.betting.events import Anted, Called, Checked, Folded, Raised, Returned
from casino.kit.events import Event
from casino.kit.hand import View

_SHOWN = 0.7  # grades that a hand loses for each point that a rival has to show


class Choice(NamedTuple):
    round: int
    spot: int
    choice: int
    handicap: int


class Story:
    def __init__(self, view: View, name: str) -> None:
        """`view` is any that this seat had during the hand."""
        self._gold: dict[str, int] = {seat["name"]: seat["stack"] + seat["paid"] for seat in view["seats"]}
        names = list(self._gold)
        first = names.index(view["dealer"]) + 1 if view["dealer"] in names else 0
        self._name = name
        self._ante: int = view["min_bet"]
        self._live = names[first:] + names[:first]
        self._deck: Card = tuple(view["ranks"].values())
        self.round = -1
        self.choices: dict[str, list[Choice]] = {each: [] for each in names}
        self._known: dict[str, dict[int, str]] = {each: {} for each in names}  # pieces, by round of betting
        self._face_up = dict.fromkeys(names, 0.0)  # points above the average
        self._paid: dict[str, int] = {}
        self._raisers: list[str] = []  # in this round
        self._leader: str | None = None  # who raised last in the one before

    def hear(self, events: Iterable[Event]) -> Generator[None, None, None]:
        for event in events:
            self._hear(event)
            yield

    def cards_of(self, name: str) -> tuple[Card, ...]:
        known = self._known[name]
        return tuple((known[card],) if card in known else self._deck for card in range(self.round + 1))

    def handicap(self, name: str) -> int:
        """The grades that a hand loses to the cards that a rival shows, and to a strong deck."""
        shown = max((self._face_up[other] for other in self._live if other != name), default=0)
        cards = self.round + 1
        return round(_SHOWN * (shown + cards * points(self._deck)) / sqrt(cards))

    def spot(self, name: str, raised: int = 0) -> spots.Spot:
        """`raised` supposes that this seat has just raised by so much."""
        live, paid, raisers = self._live, self._paid, self._raisers
        if raised:
            paid, raisers = paid | {self._name: max(paid.values()) + raised}, [*raisers, self._name]
        level, pot, behind = self._after_calling(name, paid)
        cost, place = level - paid[name], live.index(name)
        closes = live[(place + 1) % len(live)] == (raisers[-1] if raisers else live[0])
        lead = spots.OWN if self._leader == name else spots.RIVAL if self._leader else spots.NOBODY
        seat, price = spots.seat(len(self._gold), len(live), place, closes), cost / max(pot - 2 * cost, 1)
        return spots.Spot(seat, self.round, paid[name] / self._ante, lead, behind / pot, len(raisers), price)

    def _after_calling(self, name: str, paid: dict[str, int]) -> tuple[int, int, int]:
        """What a player would have paid in all, the pot that they could win, and what could still be bet."""
        deepest = max((self._gold[each] for each in self._live if each != name), default=0)
        most = min(self._gold[name], deepest)
        level = max(min(max(paid.values()), most), paid[name])
        return level, level + sum(min(paid[each], level) for each in paid if each != name), most - level

    def _hear(self, event: Event) -> None:
        match event:
            case Anted():
                self._paid = {name: event.short.get(name, event.amount) for name in self._live}
            case Returned() if event.name in self._paid:
                self._paid[event.name] -= event.amount
            case CardsGoRound():
                self._leader = self._raisers[-1] if self._raisers else None
                self.round, self._raisers = self.round + 1, []
            case Dealt():
                self._known[self._name][self.round] = event.piece
            case DealtFaceUp() | Shared():
                for name in self._live:
                    if isinstance(event, Shared) or name == event.name:
                        self._known[name][self.round] = event.piece
                        self._face_up[name] += points((event.piece,)) - points(self._deck)
            case TurnedUp() if event.name in self._live:
                self._known[event.name] = dict(enumerate(event.pieces))
            case Checked() | Called() | Raised() | Folded():
                if event.name in self._live:  # or they have left the table since
                    self._note(event)
                if isinstance(event, Called | Raised):
                    self._paid[event.name] = self._paid.get(event.name, self._ante) + event.cost
                if isinstance(event, Raised):
                    self._raisers.append(event.name)

    def _note(self, event: Checked | Called | Raised | Folded) -> None:
        name, choice = event.name, spots.FOLD if isinstance(event, Folded) else spots.STAY
        if isinstance(event, Raised):
            level, pot, behind = self._after_calling(name, self._paid)
            choice = spots.raise_of(self._paid[name] + event.cost - level, pot, behind)
        faced = spots.number(*self.spot(name))
        self.choices[name].append(Choice(self.round, faced, choice, self.handicap(name)))
        if isinstance(event, Folded):
            self._live.remove(name)
