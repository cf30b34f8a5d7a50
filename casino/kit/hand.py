"""The engine protocol. A Hand is one hand, cast or round: no I/O; the same inputs give the same events."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from attrs import define, frozen

from casino.kit.belongings import Belongings, Effect
from casino.kit.chance import Chance
from casino.kit.events import Event, Told, Voice
from casino.kit.offers import Offer
from casino.kit.options import TableOptions, rise
from casino.kit.payouts import Payout
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, listed, styled
from casino.text.syntax import Command
from casino.text.words import series

Options = TypeVar("Options", bound=TableOptions)
Carry = TypeVar("Carry")
E = TypeVar("E", bound=Event)
View: TypeAlias = dict[str, Any]

NOTHING = Belongings()


@define
class Player:
    name: str
    seat: int  # from 0, clockwise; there may be gaps
    stack: int
    house: bool = False
    fresh: bool = False  # has just sat down or sat back in; never so in a game played to one winner
    choices: tuple[Command, ...] = ()  # their standing choices
    belongings: Belongings = NOTHING  # filled only for games that ask for it


@frozen
class Deal(Generic[Options, Carry]):
    """Everything that a hand starts from."""

    options: Options
    players: tuple[Player, ...]  # in seat order
    chance: Chance
    carry: Carry  # from the hand before: the button, the cup
    level: int = 0  # how often the stakes have risen

    @property
    def min_bet(self) -> int:
        return self.options.min_bet * rise(self.level)

    def left_of(self, seat: int) -> list[Player]:
        """Everyone, clockwise, starting after this seat and ending with it. The seat may be empty."""
        return [p for p in self.players if p.seat > seat] + [p for p in self.players if p.seat <= seat]


@frozen(eq=False)
class Pause:
    beats: float  # in units of the table's pause_seconds
    then: Callable[[], None]


class Hand(ABC, Generic[Options, Carry]):
    """Until it is over, a hand is always waiting for a player or in a pause.

    The table drives it through `begin`, `act`, `time_out`, `resume` and `leave`, which it journals.
    """

    leaving_forfeits: ClassVar[bool] = True  # or else a leaver's bets stand, and are paid if they win

    def __init__(self, deal: Deal[Options, Carry]) -> None:
        self.deal = deal
        self.options = deal.options
        self.carry = deal.carry  # replace it with what the next hand should get
        self.stage = ""
        self.stacks = {player.name: player.stack for player in deal.players}
        self.house_players = frozenset(player.name for player in deal.players if player.house)
        self.house = 0  # what the dealer has won; negative if the house pays
        self.gone: dict[str, int] = {}  # who has left, and what they took with them
        self.waiting: dict[str, int] = {}  # who is due, and the number of their turn
        self.uses_time_bank = True
        self.pause: Pause | None = None
        self.over = False
        self.events: list[Told] = []
        self.effects: list[Effect] = []
        self._turns = 0

    # What a game decides.

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def act(self, name: str, command: Command) -> None:
        """Plays a command, in or out of turn, or raises Refusal having changed nothing."""

    @abstractmethod
    def time_out(self, name: str) -> None:
        """Does the harmless thing for a player who is due."""

    @abstractmethod
    def withdraw(self, name: str) -> None:
        """Carries on without a player. What their stack gains later is sent to their purse."""

    @abstractmethod
    def offers(self, name: str) -> list[Offer]:
        """What a player who is due may do."""

    def extras(self, name: str) -> list[Offer]:
        """What a player may do without being waited for."""
        return []

    def caution(self, name: str, command: Command) -> str | None:
        """A reason to ask the player whether they mean it."""
        return None

    def at_stake(self, name: str) -> bool:
        """Whether the player has anything riding on the hand."""
        return not self.over and name not in self.gone

    def has_choices(self, name: str) -> bool:
        """Whether a player with something at stake may have a turn still to come, or has one now."""
        return True

    def is_out(self, name: str) -> bool:
        """Whether they have no more to win, lose or decide. With every person out, a hand ends at once."""
        return False

    # What a game shows. The views are JSON for GMCP and house players; secrets go in `private_view` alone.

    @abstractmethod
    def pot_size(self) -> int:
        """All the gold that is in nobody's stack and not yet the house's."""

    def public_view(self) -> View:
        """Keys added to Casino.Table."""
        return {}

    def seat_view(self, name: str) -> View:
        """Keys added to this seat for every viewer."""
        return {}

    def private_view(self, name: str) -> View:
        """Keys added to this seat for its own player."""
        return {}

    def payouts(self) -> list[Payout]:
        """For Casino.Result, once the hand is over."""
        return [
            Payout("winnings", gain, (name,), f"{name} gains {gain:,}.", self.shown_by(name))
            for name, gain in self.net().items()
            if gain > 0
        ]

    def face_up_hand(self, name: str) -> View:
        """The cards or dice of a player's that everyone can see."""
        seat = self.seat_view(name)
        return {key: seat[key] for key in ("cards", "dice") if seat.get(key)}

    @abstractmethod
    def describe_hand(self, name: str) -> Text:
        """VIEW HAND."""

    def describe_pot(self, voice: Voice) -> Text:
        """VIEW POT."""
        return Text("The pot is ", gold(self.pot_size()), ".")

    def describe_table(self, voice: Voice) -> "Part | None":
        """What lies in the middle, under the seats in VIEW TABLE."""
        return None

    def describe_seat(self, name: str) -> Part:
        """A few public words beside a player in VIEW TABLE."""
        return ""

    def describe_turn(self, name: str) -> Text:
        """Tells a player who is due what they may do and what it costs."""
        offers = listed([offer.describe() for offer in self.offers(name)], "or")
        return Text(styled("turn", "Your turn:"), " ", offers, ".")

    # For the table.

    def resume(self) -> None:
        assert self.pause is not None
        then, self.pause = self.pause.then, None
        then()

    def leave(self, name: str) -> int:
        """Takes a player out, and returns the gold that goes with them."""
        self.gone[name] = 0
        self.withdraw(name)
        self.waiting.pop(name, None)
        self.gone[name], self.stacks[name] = self.stacks[name], 0
        return self.gone[name]

    def net(self) -> dict[str, int]:
        return {p.name: self.stacks[p.name] + self.gone.get(p.name, 0) - p.stack for p in self.deal.players}

    # For games.

    def tell(self, event: Event, to: str | None = None) -> None:
        self.events.append((event, to))

    def told(self, kind: type[E]) -> list[E]:
        """The events of one kind that the whole room has heard."""
        return [event for event, audience in self.events if audience is None and isinstance(event, kind)]

    def shown_by(self, *names: str) -> dict[str, View]:
        return {name: shown for name in names if (shown := self.face_up_hand(name))}

    def wait_for(self, *names: str) -> None:
        """Starts a turn, and a fresh clock, for these players alone. Pop one from `waiting` when done."""
        self._turns += 1
        self.waiting = dict.fromkeys(names, self._turns)

    def pause_for(self, beats: float, then: Callable[[], None]) -> None:
        self.waiting = {}
        self.pause = Pause(beats, then)

    def finish(self) -> None:
        assert self.pot_size() == 0, "gold was left on the table"
        assert sum(self.net().values()) + self.house == 0, "gold was made or lost"
        assert min(self.stacks.values()) >= 0, "a stack was overdrawn"
        self.waiting, self.pause, self.over = {}, None, True

    def require_turn(self, name: str) -> None:
        if name in self.waiting:
            return
        if self.over:
            raise Refusal("The hand is over.")
        if self.waiting:
            raise Refusal(f"It is not your turn: the table is waiting for {series(self.waiting)}.")
        raise Refusal("It is not your turn: the dealer is busy for a moment.")

    def refuse(self, name: str, why: str) -> Refusal:
        """A refusal that goes on to say what would work, if the player is due."""
        if name not in self.waiting:
            return Refusal(why)
        choices = dict.fromkeys(offer.kind.syntax.name for offer in self.offers(name))
        return Refusal(f"{why} You may {series(choices, 'or')}.")
