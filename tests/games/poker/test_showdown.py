"""Which hand wins, who has to show, and how it is told."""

import pytest

from casino.games.poker.ranking import CATEGORIES, category, strength
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.games.poker.table import AA, KK, QQ, check_down, holdem


def checked_down(*holes, **more):
    play = holdem(*[100] * len(holes), holes=holes, **more)
    while play.hand.stage == "preflop":
        play.types(play.due[0], "call")
    check_down(play)
    return play


def shown(play):
    return [seat["name"] for seat in play.view()["seats"] if "cards" in seat]


@pytest.mark.parametrize(
    ("holes", "board", "result"),
    [
        (("As2h", KK), "3c 4d 5h Kd 9c", "Ann wins the pot of 20 with a straight, five high."),
        (
            ("AsKh", "2s2h"),
            "5c 6d 7h 8s 9c",
            "Ann and Bob share the pot of 20 with a straight, nine high: 10 each.",
        ),
        (
            ("5dAh", "Qc7d"),
            "Qd Jd 9d Kc 6d",
            "Bob wins the pot of 20 with a flush, queen high (the seven decides).",
        ),
        (
            ("KhQh", "AsKd"),
            "Ks 9c 4d 7h 2s",
            "Bob wins the pot of 20 with a pair of kings (the ace decides).",
        ),
    ],
)
def test_the_best_five_of_seven_win_and_the_table_is_told_why(holes, board, result):
    assert checked_down(*holes, board=board).heard().splitlines()[-1] == result


def test_a_beaten_hand_stays_hidden_and_gives_no_kicker_away():
    play = checked_down("AsKd", "KhQh", board="Ks 9c 4d 7h 2s")
    assert shown(play) == ["Ann"]
    assert play.heard().endswith("Ann wins the pot of 20 with a pair of kings.")


def test_the_last_to_bet_in_the_final_round_shows_first():
    play = holdem(100, 100, 100, holes=(AA, KK, QQ))
    play.plays("Cat call; Ann call; Bob check" + "; Ann check; Bob check; Cat check" * 2)
    play.plays("Ann check; Bob check; Cat bet 10; Ann call; Bob call")
    assert play.hand.shown == ["Cat", "Ann"]


def test_a_bet_in_an_earlier_round_does_not_change_who_shows_first():
    play = holdem(100, 100, 100, holes=(AA, KK, QQ))
    play.plays("Cat raise to 20; Ann call; Bob call")
    check_down(play)
    assert shown(play) == ["Ann"]


def test_a_hand_that_could_win_only_a_side_pot_is_shown():
    play = holdem(20, 100, 100, holes=(AA, KK, QQ))
    play.plays("Cat raise to 30; Ann call; Bob call")
    check_down(play)
    assert shown(play) == ["Ann", "Bob"]


def test_all_hands_are_shown_before_the_board_when_an_all_in_ends_the_betting():
    play = holdem(100, 50, holes=(AA, KK), pauses=True)
    play.plays("Bob allin; Ann call")
    assert (shown(play), play.view()["community"]) == (["Ann", "Bob"], [])


def test_a_player_may_show_once_the_hand_is_over():
    play = holdem(100, 100, holes=(AA, KK))
    play.plays("Bob fold")
    assert shown(play) == []
    assert [offer.command for offer in play.hand.extras("Bob")] == ["SHOW"]
    play.types("Bob", "show")
    assert play.heard("Ann").endswith("Bob shows Ks Kh: a pair of kings.")
    assert play.refusal("Bob", "show") == "Your cards are already face up."


def test_the_player_on_turn_is_reminded_of_their_cards_and_told_the_price():
    play = holdem(100, 100, holes=(AA, "7h8h"))
    play.plays("Bob call; Ann check; Ann bet 15")
    assert plain(play.hand.describe_turn("Bob"), terminal()) == (
        "You hold 8h 7h with 2c 7d 9h: a pair of sevens.\n"
        "Your turn: FOLD, CALL (15) or RAISE TO 30-90. Pot 35."
    )


def test_the_categories_rank_in_the_order_that_help_lists_them():
    strengths = [strength(kind.example.split()) for kind in CATEGORIES]
    assert strengths == sorted(strengths, reverse=True)
    assert tuple(map(category, strengths)) == CATEGORIES


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("10h jh qh kh ah", "A royal flush: Ah Kh Qh Jh Th."),
        ("As2s3s4s5s 6d", "A straight flush, five high: 5s 4s 3s 2s As."),
        ("6c,6d,6h,Kd,Ks,Kh,2c", "A full house, kings over sixes: Ks Kh Kd 6h 6d."),
        ("9c 9d 4h 4s 2c 2d A♠", "Two pair, nines and fours: 9d 9c 4s 4h As."),
        ("Qc Kd Ah 2s 3c", "Ace high: Ah Kd Qc 3c 2s."),
    ],
)
def test_rank_names_the_best_five(cards, answer):
    assert holdem(100, 100).types("Ann", f"poker rank {cards}") == answer


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [
        ("As Ks Qs Js 9s vs As Ad Ac Kh Kd", "The second hand wins."),
        ("2c 3d 4h 5s 6c VS Ac 2d 3h 4s 5c", "The first hand wins."),
        ("As Ks Qs Js 9s vs Ah Kh Qh Jh 9h", "The hands tie."),
    ],
)
def test_rank_compares_two_hands(hands, verdict):
    assert holdem(100, 100).types("Ann", f"rank {hands}").endswith(verdict)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("As Kd", "five to seven cards, not 2"),
        ("As As 2c 3c 4c", "As is in that hand twice"),
        ("1x", "not a card"),
    ],
)
def test_rank_refuses_what_is_not_a_hand(cards, cause):
    assert cause in holdem(100, 100).refusal("Ann", f"rank {cards}")
