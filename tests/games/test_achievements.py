"""What earns each game's own achievements."""

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.kit.testing.play import Play
from tests.games.blackjack.test_round import alone
from tests.games.chess.tables import on_the_board
from tests.games.dice.tables import leng
from tests.games.poker.table import holdem
from tests.games.poker.test_showdown import checked_down


def earned(play, name="Ann"):
    assert play.hand.over and play.hand.net()[name] > 0
    return {each.id for each in play.game.achievements if each.earned(play.hand, name)}


@pytest.mark.parametrize(
    ("holes", "board", "ids"),
    [
        ("AsKh", "2c 7d 9h Js 3c", {"high-card"}),
        ("7s2h", "2c 7d 9h Js 3c", {"seven-deuce"}),
        ("9s9c", "2c 2d 9h Js 3c", {"full-house"}),
        ("9s9c", "2c 9d 9h Js 3c", {"four"}),
        ("AsKs", "Qs Ts 9h Js 3c", {"straight-flush"}),
        ("AsAh", "2c 7d 9h Js 3c", set()),
    ],
)
def test_a_poker_showdown_earns_what_the_winning_hand_is(holes, board, ids):
    assert earned(checked_down(holes, "5d4h", board=board)) == ids


def test_a_poker_hand_that_nobody_called_earns_nothing():
    play = holdem(100, 100, holes=("7s2h", "5d4h"))
    play.types("Bob", "fold")
    assert earned(play) == set()


@pytest.mark.parametrize(
    ("ranks", "moves", "ids"),
    [
        ("AK 65 T", "", {"natural"}),
        ("99 T7 T T", "split stand stand", {"split"}),
        ("99 T9 A T", "split stand stand", set()),
        ("23 T7 4 5 6", "hit hit hit stand", {"five"}),
        ("23 T7 9 6", "hit hit stand", set()),
    ],
)
def test_blackjack(ranks, moves, ids):
    play = alone(ranks)
    for move in moves.split():
        play.types("Ann", move)
    assert earned(play) == ids


@pytest.mark.parametrize(
    ("rolls", "move", "ids"),
    [
        ("55261 11246 555", "keep fives", {"five"}),
        ("55261 11246 23456", "reroll all", {"straight", "afresh"}),
        ("55261 11246 512", "keep fives", set()),
    ],
)
def test_dice_poker(rolls, move, ids):
    play = leng(100, 100, rolls=rolls)
    play.plays(f"Ann check; Bob check; Ann {move}; Bob keep all")
    assert earned(play) == ids


def test_chess_poker_counts_a_players_own_captures():
    play = on_the_board("queen d4, rook a1, rook h1", "knight d5, knight e5, knight e4")
    play.plays("Ann move d4 d5; Bob pass; Ann move d5 e5; Bob pass; Ann move e5 e4")
    assert earned(play) == {"board", "captures"}


@pytest.mark.parametrize(
    ("cards", "ids"),
    [
        ("PaCr Dr ShDi KnTr SqDi SqSc SqPi", {"dragon"}),
        ("KiTr QuTr PrTr KnTr SqDi PaCr SqPi", {"castle"}),
        ("KiCr KnTr KnDi SqDi SqSc SqPi ShDi", {"players"}),
    ],
)
def test_dragon_deck(cards, ids):
    play = Play(DRAGON_DECK, 500, 500, cards=f"PaWh PaTo PaPi PaSc ShCr ShTr ShSt {cards}")
    while not play.hand.over:
        offered = [offer["command"].split()[1] for offer in play.offered(play.due[0])]
        moves = ("DISCARD NONE", "CALL", "PASS", "BET 1")
        play.types(play.due[0], next(move for move in moves if move.split()[0] in offered))
    assert earned(play) == ids
