"""Dragon-Deck: seven-card draw with a deck of royals, retainers, weapons and one Dragon."""

from casino.games.dragon.achievements import ACHIEVEMENTS
from casino.games.dragon.commands import Ante, Discard, Pass, Rank
from casino.games.dragon.deck import DECK, HAND_SIZE, MOST_DISCARDS
from casino.games.dragon.hand import DragonHand, LastDealer
from casino.games.dragon.help import HANDS, rules
from casino.games.dragon.house.player import DragonPlayer
from casino.games.dragon.options import DragonOptions
from casino.kit.betting.commands import RAISES, AllIn, Call, Fold
from casino.kit.dealing import Dealing, Round
from casino.kit.game import Game

DRAGON_DECK = Game(
    id="dragon",
    title="Dragon-Deck",
    verb="DRAGON",
    summary="Seven-card draw with a deck of royals, weapons and one Dragon.",
    options=DragonOptions,
    carry=LastDealer,
    hand=DragonHand,
    commands=(Ante, Pass, Call, *RAISES, Fold, AllIn, Discard, Rank),
    rules=rules,
    house_player=DragonPlayer,
    deck=DECK,
    dealing=Dealing(rounds=(Round([HAND_SIZE]), Round(range(MOST_DISCARDS + 1)))),
    topics={"dragon hands": HANDS},
    achievements=ACHIEVEMENTS,
)
GAMES = (DRAGON_DECK,)
