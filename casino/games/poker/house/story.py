"""The public course of one hand, followed event by event, and the spot that it leaves each player in."""

from collections import defaultdict

from casino.games.poker.events import Abandoned, BoardDealt, ButtonPlaced, Discarded, DrawBegan
from casino.games.poker.house import spots
from casino.kit.betting.events import Anted, Called, Checked, Folded, Posted, Raised
from casino.kit.events import Event

Act = Folded | Checked | Called | Raised


class Story:
    def __init__(self, start: ButtonPlaced, stacks: dict[str, int]) -> None:
        """`stacks` are as the hand began. Events do not give them, so they may be put right later."""
        self.stacks = stacks
        self.order = start.order
        self.live = list(start.order)
        self.paid = dict.fromkeys(start.order, 0)
        self.pot = 0
        self.stage = 0  # Draw's draw is a stage too
        self.thrown: dict[str, int] | None = None  # from the draw on
        self._spoken: set[str] = set()
        self._entered: dict[str, int] = {}  # in the first round: 1 for a call, 2 for a raise
        self._early = 0
        self.narrow = 0  # above 0 once a raised first round is over
        self._last_round: tuple[int, str | None, float] = (0, None, 0.0)  # raises, raiser and pots
        self._earlier_raiser: str | None = None
        self._open_round()
        self.level = max((blind.amount for blind in start.blinds), default=0)

    def _open_round(self) -> None:
        self.bets: defaultdict[str, int] = defaultdict(int)
        self.level = self.raises = 0
        self.raiser: str | None = None
        self.pots, self.size = 0.0, spots.CALL  # of the last raise: in pots, and as a move
        self.size_before = spots.CALL  # of the raise that the last one raised
        self._due = set(self.live)

    def follow(self, event: Event) -> None:
        match event:
            case Checked() | Called() | Raised():
                self._stay(event)
            case Folded() | Abandoned():
                self.live.remove(event.name)
                self._due.discard(event.name)
            case Posted():
                self._pay(event.name, event.amount)
            case Anted():
                self.paid = {name: event.short.get(name, event.amount) for name in self.order}
                self.pot = sum(self.paid.values())
            case BoardDealt():
                self._close_round()
            case DrawBegan():
                self._close_round()
                self.thrown = {}
            case Discarded() if self.thrown is not None:
                self.thrown[event.name] = event.count
                self._due.discard(event.name)
        if self.thrown and self.stage == 1 and not self._due:
            self.stage = 2
            self._open_round()

    def _stay(self, act: Checked | Called | Raised) -> None:
        name = act.name
        if not self.stage:
            self._spoken.add(name)
            if not self._entered:
                self._early = spots.earliness(len(self._due) - 1)
            self._entered[name] = 2 if isinstance(act, Raised) else self._entered.get(name, 1)
        if isinstance(act, Raised):
            self.pots, self.size, self.size_before = self._pots_of(act), self.move_of(act), self.size
            self.level, self.raiser, self._due = act.to, name, set(self.live)
            self.raises += 1
        if not isinstance(act, Checked):
            self._pay(name, act.cost)
        self._due.discard(name)

    def _pay(self, name: str, amount: int) -> None:
        self.paid[name] += amount
        self.bets[name] += amount
        self.pot += amount

    def _close_round(self) -> None:
        if not self.stage:
            self.narrow = spots.narrowness(self.raises, self._early)
        self._earlier_raiser = self._last_round[1]
        self._last_round = (self.raises, self.raiser, self.pots)
        self.stage += 1
        self._open_round()

    @property
    def drawing(self) -> bool:
        return self.thrown is not None and self.stage == 1

    @property
    def closing(self) -> bool:
        """Whether a check or a call would end the round."""
        return len(self._due) == 1

    def stood_pat(self, name: str | None) -> bool:
        """Whether they kept all five cards at the draw."""
        return bool(self.thrown and name and self.thrown.get(name) == 0)

    def rivals(self, name: str) -> list[str]:
        return [other for other in self.live if other != name]

    def reach(self, name: str) -> int:
        """The player's bet in this round if they went all in."""
        return max(self.stacks[name] - self.paid[name], 0) + self.bets[name]

    def most_matched(self, name: str) -> int:
        return max(map(self.reach, self.rivals(name)))

    def _pots_of(self, act: Raised) -> float:
        """The size of a raise not yet followed. What nobody could match does not count."""
        to = min(act.to, self.most_matched(act.name))
        return max(to - self.level, 1) / (self.pot + self.level - self.bets[act.name])

    def price(self, name: str) -> tuple[int, int]:
        """What a call costs, and the pot that it could win."""
        cost = self.level - self.bets[name]
        if cost <= self.stacks[name] - self.paid[name]:
            return cost, self.pot
        stake = max(self.stacks[name], self.paid[name])
        return stake - self.paid[name], sum(min(paid, stake) for paid in self.paid.values())

    def depth(self, name: str) -> float:
        """What could still be bet and matched after a call, in pots."""
        return (min(self.reach(name), self.most_matched(name)) - self.level) / sum(self.price(name))

    def spot(self, name: str, luck: float) -> int:
        rivals, (cost, pot) = self.rivals(name), self.price(name)
        price = spots.price_step(cost / max(pot - cost, 1), luck) if self.raises else 0
        last = self.order.index(name) > self.order.index(self.raiser or rivals[-1])
        depth = self.depth(name)
        if not self.stage:
            behind = sum(other not in self._spoken for other in rivals)
            entered = sum(other in self._entered for other in rivals)
            acted = self._entered.get(name, 0)
            return spots.first_spot(self.raises, price, behind, entered, last, depth, acted, self._early)
        theirs = past = 0
        if self.thrown is not None:
            theirs, past = min(self.thrown.get(other, 3) for other in rivals), self.thrown.get(name, 0)
        elif len(rivals) == 1 and self._earlier_raiser:
            past = 1 if self._earlier_raiser == name else 2
        raises, raiser, pots = self._last_round
        lead = spots.lead(raises, raiser == name, pots)
        return spots.later_spot(
            self.raises, price, len(rivals), last, depth, self.closing, self.narrow, lead, theirs, past
        )

    def move_of(self, act: Act) -> int:
        """The nearest of the house's own moves to an act not yet followed."""
        if not isinstance(act, Raised):
            return spots.FOLD if isinstance(act, Folded) else spots.CALL
        if act.to > spots.COMMITTING * min(self.reach(act.name), self.most_matched(act.name)):
            return spots.ALL_IN
        return spots.move_of_size(self._pots_of(act))
