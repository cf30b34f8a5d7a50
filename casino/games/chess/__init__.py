"""Chess Poker: bet on three cards, then play them as pieces on a shrinking board."""

from casino.games.chess.achievements import ACHIEVEMENTS
from casino.games.chess.commands import COMMANDS
from casino.games.chess.hand import ChessCarry, ChessHand
from casino.games.chess.help import TOPICS, rules
from casino.games.chess.house.player import ChessHousePlayer
from casino.games.chess.options import ChessOptions
from casino.kit.cards import DECK
from casino.kit.dealing import Dealing, Round
from casino.kit.game import Game

CHESS = Game(
    id="chess",
    title="Chess Poker",
    verb="CHESS",
    summary="Bet on three cards, then play them as chess pieces on a shrinking board.",
    options=ChessOptions,
    carry=ChessCarry,
    hand=ChessHand,
    commands=COMMANDS,
    rules=rules,
    house_player=ChessHousePlayer,
    deck=DECK,
    dealing=Dealing(
        rounds=(Round([1]), Round([0, 1]), Round([0, 1]), Round([0, 1], to_table=True, face_up=True))
    ),
    topics=TOPICS,
    achievements=ACHIEVEMENTS,
)
GAMES = (CHESS,)
