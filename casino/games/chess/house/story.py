"""The betting of one hand, retold as the choices that each player made and the spots they made them in."""

from collections.abc import Iterable
from typing import NamedTuple

from casino.games.chess.events import CardsGoRound, Dealt, DealtFaceUp, TurnedUp
from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.odds import Points, mean, one_of, points
from casino.games.chess.house.spots import FOLD, IN_A_CROWD, STAY, grades, raise_of, spot
from casino.kit.betting.events import Anted, Called, Checked, Folded, Raised, Returned
from casino.kit.events import Event
from casino.kit.hand import View


class Choice(NamedTuple):
    name: str
    spot: int
    choice: int
    cards: int  # how many of their own they held
    grades: list[int]  # for each number of points that it might have held


class Story:
    def __init__(self, view: View, name: str, events: Iterable[Event]) -> None:
        """`view` is any that this seat had during the hand."""
        names = [seat["name"] for seat in view["seats"]]
        first = names.index(view["dealer"]) + 1 if view["dealer"] in names else 0
        self.name = name
        self.live = names[first:] + names[:first]
        self.any_card = one_of(view["ranks"].values())
        self.most_cards = len(CARD_STAGES) - (view["deal"] == "community")  # a shared card favours nobody
        self.choices: list[Choice] = []
        self.known: dict[str, dict[int, str]] = {each: {} for each in names}  # pieces, by round of betting
        self._face_up = dict.fromkeys(names, 0.0)  # points above the average
        self._round = -1
        self._pot = self._raises = self._level = 0
        self._bets: dict[str, int] = {}
        for event in events:
            self._hear(event)

    @property
    def cards(self) -> int:
        return min(max(self._round, 0) + 1, self.most_cards)

    def cards_of(self, name: str) -> list[Points]:
        known = self.known[name]
        return [one_of([known[card]]) if card in known else self.any_card for card in range(self.cards)]

    def spot(self, name: str, cost: float, pot: float, *, raised: bool = False) -> int:
        """`raised` supposes one more raise than there has been."""
        seat = self.live.index(name) if len(self.live) == 2 else IN_A_CROWD
        return spot(max(self._round, 0), seat, self._raises + raised, cost, pot)

    def grades(self, name: str) -> list[int]:
        shown = max((self._face_up[other] for other in self.live if other != name), default=0)
        return grades(self.cards, self.any_card, shown)

    def _hear(self, event: Event) -> None:
        match event:
            case Anted():
                self._pot = sum(event.short.get(name, event.amount) for name in self.live)
            case Returned():
                self._pot -= event.amount
            case CardsGoRound():
                self._round, self._raises, self._level, self._bets = self._round + 1, 0, 0, {}
            case Dealt():
                self.known[self.name][self._round] = event.piece
            case DealtFaceUp() if event.name in self.live:
                self.known[event.name][self._round] = event.piece
                self._face_up[event.name] += points(event.piece) - mean(self.any_card)
            case TurnedUp() if event.name in self.live:
                self.known[event.name] = dict(enumerate(event.pieces))
            case Checked() | Called() | Raised() | Folded():
                self._bet(event)

    def _bet(self, event: Checked | Called | Raised | Folded) -> None:
        name, choice = event.name, FOLD if isinstance(event, Folded) else STAY
        cost = event.cost if isinstance(event, Called) else self._level - self._bets.get(name, 0)
        if isinstance(event, Raised):
            choice = raise_of((event.to - self._level) / max(self._pot + cost, 1))
        if name in self.live:  # or they have left the table since
            faced = self.spot(name, cost, self._pot)
            self.choices.append(Choice(name, faced, choice, self.cards, self.grades(name)))
            if choice == FOLD:
                self.live.remove(name)
        if isinstance(event, Raised):
            self._level, self._raises = event.to, self._raises + 1
        if isinstance(event, Called | Raised):
            self._pot, self._bets[name] = self._pot + event.cost, self._level
