"""Chess Poker's achievements."""

from casino.games.chess.events import Moved, RoundBegan
from casino.games.chess.hand import ChessHand
from casino.kit.achievements import Achievement

_MANY = 3


def _captures(hand: ChessHand, name: str) -> int:
    return sum(len(move.taken) for move in hand.told(Moved) if move.name == name)


ACHIEVEMENTS = (
    Achievement(
        "board",
        "Last One Standing",
        "Win at Chess Poker on the board.",
        lambda hand, name: bool(hand.told(RoundBegan)),
    ),
    Achievement(
        "captures",
        "Taken Into Custody",
        f"Capture {_MANY} pieces in a hand of Chess Poker, and win it.",
        lambda hand, name: _captures(hand, name) >= _MANY,
        reward=50,
    ),
    Achievement(
        "peace",
        "Mind the Gap",
        "Win at Chess Poker on the board, with no capture of your own.",
        lambda hand, name: bool(hand.told(RoundBegan)) and not _captures(hand, name),
    ),
)
