"""Blackjack: one to six players against the house."""

from casino.games.blackjack.achievements import ACHIEVEMENTS
from casino.games.blackjack.commands import Bet, Double, Hit, Rebet, Skip, Split, Stand
from casino.games.blackjack.hand import SHOE, BlackjackHand, Hint, LastBets
from casino.games.blackjack.help import STRATEGY, rules
from casino.games.blackjack.house import BlackjackPlayer
from casino.games.blackjack.options import BlackjackOptions
from casino.kit.dealing import Dealing, Round
from casino.kit.game import Game

BLACKJACK = Game(
    id="blackjack",
    title="Blackjack",
    verb="BLACKJACK",
    summary="Get closer to 21 than the dealer, alone or in company.",
    options=BlackjackOptions,
    carry=LastBets,
    hand=BlackjackHand,
    commands=(Bet, Rebet, Skip, Hit, Stand, Double, Split, Hint),
    rules=rules,
    house_player=BlackjackPlayer,
    deck=SHOE,
    dealing=Dealing(
        rounds=(
            Round([2], face_up=True),
            Round([2], to_table=True, face_up=True),
            Round(range(len(SHOE)), face_up=True),
            Round(range(len(SHOE)), to_table=True, face_up=True),
        )
    ),
    topics={"blackjack strategy": STRATEGY},
    achievements=ACHIEVEMENTS,
)
GAMES = (BLACKJACK,)
