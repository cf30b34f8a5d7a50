"""What earns each game's own achievements."""

import pytest

from tests.games.blackjack.test_round import alone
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
