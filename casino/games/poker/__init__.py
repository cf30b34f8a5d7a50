"""Lost Luck Hold 'Em and Draw Poker."""

from casino.games.poker.achievements import AT_DRAW, AT_HOLDEM
from casino.games.poker.blinds import LastBlinds
from casino.games.poker.commands import Discard, Rank, Show
from casino.games.poker.draw import DrawHand
from casino.games.poker.export import export_phh
from casino.games.poker.help import HANDS, draw_rules, holdem_rules
from casino.games.poker.holdem import HoldemHand
from casino.games.poker.house.players import DrawPlayer, HoldemPlayer
from casino.games.poker.options import HoldemOptions, PokerOptions
from casino.games.poker.replay import replay_file
from casino.kit.betting.commands import BETTING_COMMANDS
from casino.kit.cards import DECK
from casino.kit.dealing import Dealing, Round
from casino.kit.game import Game

HOLDEM = Game(
    id="holdem",
    title="Lost Luck Hold 'Em",
    verb="POKER",
    summary="No-limit poker with two cards of your own and five that all share.",
    options=HoldemOptions,
    carry=LastBlinds,
    big_blind_seat=lambda last: last.big,
    hand=HoldemHand,
    commands=(*BETTING_COMMANDS, Show, Rank),
    rules=holdem_rules,
    topics={"poker hands": HANDS},
    house_player=HoldemPlayer,
    deck=DECK,
    dealing=Dealing(rounds=(Round([2]), Round([0, 3, 4, 5], to_table=True, face_up=True)), deals_to_all=True),
    export=export_phh,
    replay=replay_file,
    achievements=AT_HOLDEM,
)

DRAW = Game(
    id="draw",
    title="Draw Poker",
    verb="POKER",
    summary="No-limit poker with five cards each and one chance to replace them.",
    options=PokerOptions,
    carry=LastBlinds,
    big_blind_seat=lambda last: last.big,
    hand=DrawHand,
    commands=(*BETTING_COMMANDS, Discard, Show, Rank),
    rules=draw_rules,
    topics={"poker hands": HANDS},
    house_player=DrawPlayer,
    deck=DECK,
    dealing=Dealing(rounds=(Round([5]), Round(range(6))), deals_to_all=True, reshuffles=True),
    achievements=AT_DRAW,
)

GAMES = (HOLDEM, DRAW)
