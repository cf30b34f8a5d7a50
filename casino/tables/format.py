"""What a table's hands add up to. There are three formats: a cash game, a freezeout and a tournament."""

from casino.store.ledger import GOLD, HOUSE, purse_of
from casino.tables.hands.live import LiveHand
from casino.tables.state import Seat
from casino.text.refusal import Refusal
from casino.text.styled import Text


class Format:
    """What a table asks its format, and tells it. The defaults are a cash game's."""

    asset = GOLD
    takes_buy_ins = True
    official: bool  # the casino's own, and not gentle, so that it counts on the leaderboards

    def players(self) -> list[Seat]:
        """Who would be dealt in now."""
        raise NotImplementedError

    def describe_wait(self) -> str:
        """Why no hand is being played."""
        raise NotImplementedError

    def champion(self) -> str:
        """Who has just won a game to one winner, or a tournament."""
        return ""

    def describe_end(self) -> str:
        """The champion's win in words, if there is one."""
        return ""

    @property
    def may_hurry(self) -> bool:
        """Whether pauses are cut short when the room is empty."""
        return True

    @property
    def level(self) -> int:
        """How many times the stakes have risen."""
        return 0

    def binds(self, seat: Seat) -> bool:
        """Whether this player is in until they are beaten, present or not."""
        return False

    def check_buy_in(self, name: str) -> None:
        """Raises a Refusal if the format allows none."""

    def seated(self, seat: Seat) -> None:
        """Called when a person has bought in."""

    def unseated(self, seat: Seat) -> None:
        """Called when anyone has given up a seat, for whatever reason."""

    def check_ready(self, seat: Seat) -> None:
        raise Refusal("There is no need: at this table a hand starts as soon as enough players sit.")

    def ready(self, seat: Seat) -> None:
        """Called once `check_ready` has passed."""

    def holds_up(self, seat: Seat) -> bool:
        """Whether others are waiting on this player to start."""
        return False

    def payee(self, name: str, house: bool, bound: bool) -> str:
        """The account that a leaver's stack goes to. `bound` is what `binds` said of them."""
        return HOUSE if house else purse_of(name)

    def cost_of_leaving(self, seat: Seat) -> str | None:
        return None

    def hand_ended(self, hand: LiveHand) -> None:
        """Called once the hand is settled."""

    def review(self) -> None:
        """Called between hands, after every change."""

    def abandon(self) -> None:
        """The table is closing: after this, everyone is cashed out."""

    def describe_terms(self) -> Text | None:
        """What RULES should add to the game's own."""
        return None
