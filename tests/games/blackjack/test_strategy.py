"""HINT is checked against the worth of every move, worked out here from the rules alone."""

import itertools
import random
from functools import cache

import pytest

from casino.games.blackjack import BLACKJACK
from casino.games.blackjack.commands import Double, Hit, Split, Stand
from casino.games.blackjack.strategy import best_move
from casino.kit.offers import Offer
from casino.kit.testing.play import Play, think

RANKS = dict(enumerate("A23456789T", 1))
ODDS = {pips: (4 if pips == 10 else 1) / 13 for pips in RANKS}  # of an endless shoe, which six decks are near


def total(pips, has_ace):
    return pips + 10 if has_ace and pips <= 11 else pips


@cache
def against_dealer(ours, pips, has_ace, unchecked=False):
    theirs = total(pips, has_ace)
    if theirs >= 17:
        return 1 if theirs > 21 else (ours > theirs) - (ours < theirs)
    cards = [card for card in ODDS if not (unchecked and {card, pips} == {1, 10})]
    worth = sum(ODDS[card] * against_dealer(ours, pips + card, has_ace or card == 1) for card in cards)
    return worth / sum(ODDS[card] for card in cards)


@cache
def worth(move, pips, has_ace, up):
    def after_a_card(moves, pips):
        return sum(
            odds * max(worth(each, pips + card, has_ace or card == 1, up) for each in moves)
            for card, odds in ODDS.items()
        )

    if pips > 21:
        return -1
    if move is Stand:
        return against_dealer(total(pips, has_ace), up, up == 1, unchecked=True)
    if move is Hit:
        return after_a_card((Hit, Stand), pips)
    if move is Double:
        return 2 * after_a_card((Stand,), pips)
    return 2 * after_a_card((Stand,) if has_ace else (Hit, Stand, Double), pips // 2)


@pytest.mark.parametrize("allowed", [(Hit, Stand, Double, Split), (Hit, Stand, Double), (Hit, Stand)])
def test_the_hinted_move_is_the_best_one(allowed):
    # Taking the player's own small cards out of six decks tips these two from a hit to a double.
    close_calls = {(1, 2, 5), (1, 4, 4)}
    for (first, second), up in itertools.product(itertools.combinations_with_replacement(RANKS, 2), RANKS):
        moves = [move for move in allowed if move is not Split or first == second]
        hinted = best_move(RANKS[first] + RANKS[second], RANKS[up], [Offer(move) for move in moves])
        worths = {move: worth(move, first + second, first == 1, up) for move in moves}
        slack = 0.01 if (first, second, up) in close_calls else 0
        if (first, second) != (1, 1) or Split in moves:
            assert worths[hinted] >= max(worths.values()) - slack, (first, second, up, worths)


def dealt(cards, stack=100):
    play = Play(BLACKJACK, stack, 100, cards=cards)
    play.plays("Ann bet 10; Bob skip")
    return play


def test_hint_names_the_move_and_changes_nothing():
    play = dealt("As 7d 4c Tc")
    assert play.types("Ann", "hint") == "With soft 18 against the dealer's 4, basic strategy says DOUBLE."
    assert (play.due, play.stacks) == (["Ann"], [90, 100])


def test_hint_suggests_only_what_the_player_can_afford():
    assert dealt("As 7d 4c Tc", stack=15).types("Ann", "hint").endswith("STAND.")


def test_hint_is_for_the_player_on_turn():
    assert "your turn" in dealt("As 7d 4c Tc").refusal("Bob", "hint")


@pytest.mark.parametrize("style", ["tight", "wild", "watchful", "steady"])
def test_house_players_bet_modestly_and_follow_the_hint(style):
    play = Play(BLACKJACK, 1000, cards="8s 8d Tc 7c")
    mind = BLACKJACK.house_player("Ann", style, play.options, random.Random(1))
    play.types("Ann", think(mind.decide(play.situation("Ann"))))
    assert 10 <= play.view()["pot"] <= 50
    assert think(mind.decide(play.situation("Ann"))) == "SPLIT"
