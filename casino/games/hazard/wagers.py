"""The gold on the table: the caster's wager against the setters, and the side wagers on the chance."""

from fractions import Fraction
from math import ceil, floor

from attrs import define

from casino.games.hazard.commands import Bet, Take
from casino.games.hazard.events import SideOffered, SidePaid, SideReturned, SideTaken
from casino.games.hazard.odds import written
from casino.kit.events import Event, Told
from casino.kit.offers import Offer
from casino.text.refusal import Refusal
from casino.text.words import series

MOST_OFFERS = 5  # from one player in one cast


class CastersWager:
    """Every coin that a setter covers lies against one of the caster's, so shares need no rounding."""

    def __init__(self, stacks: dict[str, int], caster: str) -> None:
        self.covers: dict[str, int] = {}
        self.uncovered = 0
        self._stacks = stacks
        self._caster = caster

    @property
    def covered(self) -> int:
        return sum(self.covers.values())

    def stake_of(self, name: str) -> int:
        return self.covered + self.uncovered if name == self._caster else self.covers.get(name, 0)

    def add(self, amount: int) -> None:
        self._stacks[self._caster] -= amount
        self.uncovered += amount

    def cover(self, name: str, amount: int) -> None:
        self._stacks[name] -= amount
        self.uncovered -= amount
        self.covers[name] = self.covers.get(name, 0) + amount

    def return_uncovered(self) -> None:
        self.add(-self.uncovered)

    def settle(self, gain: int) -> None:
        """`gain` is the caster's, in wagers: 1, 0 or -1."""
        self.return_uncovered()
        for name, amount in self.covers.items():
            self._stacks[self._caster] += amount * (1 + gain)
            self._stacks[name] += amount * (1 - gain)
        self.covers = {}


@define
class SideWager:
    number: int
    by: str
    on: str  # "win" or "lose"
    stake: int
    asks: int  # the taker's stake
    taker: str | None = None


def asking_rate(side: str, odds: Fraction) -> Fraction:
    """What the taker stakes for each coin offered, at these odds against the chance."""
    return odds if side == "win" else 1 / odds


class SideWagers:
    def __init__(self, stacks: dict[str, int], events: list[Told]) -> None:
        self.standing: dict[int, SideWager] = {}
        self._stacks = stacks
        self._events = events
        self._numbered = 0

    def _tell(self, event: Event) -> None:
        self._events.append((event, None))

    def stake_of(self, name: str) -> int:
        return sum(
            wager.stake if name == wager.by else wager.asks
            for wager in self.standing.values()
            if name in (wager.by, wager.taker)
        )

    def total(self) -> int:
        return sum(wager.stake + (wager.asks if wager.taker else 0) for wager in self.standing.values())

    def is_bound(self, name: str) -> bool:
        return any(wager.taker and name in (wager.by, wager.taker) for wager in self.standing.values())

    def extras(self, name: str, true_odds: Fraction) -> list[Offer]:
        stack = self._stacks[name]
        offers = [
            Offer(Take, str(wager.number), cost=wager.asks)
            for wager in self._open_to(name)
            if wager.asks <= stack
        ]
        for side in ("win", "lose") if self._may_offer(name) else ():
            least = ceil(1 / asking_rate(side, true_odds))
            if least <= stack:
                offers.append(Offer(Bet, min=least, max=stack, suffix=f"ON {side.upper()}"))
        return offers

    def offer(self, name: str, bet: Bet, true_odds: Fraction, *, advise: bool) -> None:
        rate = asking_rate(bet.side, bet.odds or true_odds)
        asks = floor(bet.amount * rate)
        if not self._may_offer(name):
            raise Refusal(f"You have offered {MOST_OFFERS} side wagers, which is the most for one cast.")
        if bet.amount > self._stacks[name]:
            raise Refusal(f"You cannot bet {bet.amount:,}: your stack is {self._stacks[name]:,}.")
        if not asks:
            raise Refusal(f"At those odds the taker would stake nothing. Bet at least {ceil(1 / rate):,}.")
        self._numbered += 1
        self._stacks[name] -= bet.amount
        self.standing[self._numbered] = SideWager(self._numbered, name, bet.side, bet.amount, asks)
        odds = written(bet.odds) if bet.odds else None
        too_dear = advise and asks > bet.amount * asking_rate(bet.side, true_odds)
        self._tell(SideOffered(self._numbered, name, bet.side, bet.amount, asks, odds, too_dear))

    def take(self, name: str, number: int) -> None:
        wager = self.standing.get(number)
        if wager is None:
            numbers = series((str(each.number) for each in self._open_to(name)), "or")
            instead = f"You may TAKE {numbers}." if numbers else "None is open to you; BET offers one."
            raise Refusal(f"There is no side wager {number}. {instead}")
        if wager.by == name:
            raise Refusal(f"Side wager {number} is your own. Someone else must take it.")
        if wager.taker:
            taker = "You have" if wager.taker == name else f"{wager.taker} has"
            raise Refusal(f"{taker} already taken side wager {number}.")
        if wager.asks > self._stacks[name]:
            raise Refusal(
                f"Side wager {number} asks {wager.asks:,}, and your stack is {self._stacks[name]:,}."
            )
        self._stacks[name] -= wager.asks
        wager.taker = name
        self._tell(SideTaken(number, name, wager.by, wager.on, wager.stake, wager.asks))

    def withdraw_offers(self, name: str) -> None:
        for wager in list(self.standing.values()):
            if wager.by == name and not wager.taker:
                self._hand_back(wager)

    def settle(self, outcome: str) -> None:
        """`outcome` is the side that came true."""
        for wager in list(self.standing.values()):
            self._pay(wager, offerer_wins=wager.on == outcome)

    def forfeit(self, cheat: str) -> None:
        for wager in list(self.standing.values()):
            if cheat in (wager.by, wager.taker):
                self._pay(wager, offerer_wins=wager.by != cheat)
            else:
                self._hand_back(wager)

    def _pay(self, wager: SideWager, *, offerer_wins: bool) -> None:
        if wager.taker is None:
            self._hand_back(wager)
            return
        del self.standing[wager.number]
        winner, loser = (wager.by, wager.taker) if offerer_wins else (wager.taker, wager.by)
        self._stacks[winner] += wager.stake + wager.asks
        self._tell(SidePaid(wager.number, winner, loser, wager.asks if offerer_wins else wager.stake))

    def _hand_back(self, wager: SideWager) -> None:
        del self.standing[wager.number]
        self._stacks[wager.by] += wager.stake
        if wager.taker:
            self._stacks[wager.taker] += wager.asks
        self._tell(SideReturned(wager.number, wager.by, wager.taker))

    def _open_to(self, name: str) -> list[SideWager]:
        return [wager for wager in self.standing.values() if not wager.taker and wager.by != name]

    def _may_offer(self, name: str) -> bool:
        return sum(wager.by == name for wager in self.standing.values()) < MOST_OFFERS
