from casino.games import GAMES
from casino.kit.hand import Hand
from casino.kit.payouts import Payout
from casino.kit.testing.play import Play
from tests.games.poker.table import AA, KK, QQ, holdem


def test_the_main_pot_comes_before_the_side_pots():
    play = holdem(50, 100, 100, holes=(AA, KK, QQ))
    play.plays("Cat allin; Ann call; Bob call")
    while play.hand.pause:
        play.hand.resume()
    assert [(each.name, each.amount, each.winners) for each in play.hand.payouts()] == [
        ("the main pot", 150, ("Ann",)),
        ("the side pot", 100, ("Bob",)),
    ]


def test_a_game_that_says_nothing_of_payouts_names_whoever_gained():
    play = holdem(100, 100, 100)
    play.plays("Cat fold; Ann fold")
    assert Hand.payouts(play.hand) == [Payout("winnings", 5, ("Bob",), "Bob gains 5.")]


def test_a_game_for_honour_has_a_winner_and_no_gold():
    play = Play(GAMES["kaedreni"], 0, 0, stakes="none", rolls=[6] * 5 + [1, 2, 3, 4, 6])
    play.plays("Ann roll; Bob roll; Ann reroll none; Bob reroll none")
    (prize,) = play.hand.payouts()
    assert (prize.amount, prize.winners, prize.shown) == (0, ("Ann",), {"Ann": {"dice": [6] * 5}})
    assert prize.reason == "Ann wins the honour. The best hand is five of a kind (sixes)."


def test_a_blackjack_hand_that_wins_is_shown():
    play = Play(GAMES["blackjack"], 100, cards="As Kd 9c 7h")
    play.plays("Ann bet 10")
    while play.hand.pause:
        play.hand.resume()
    (bet,) = play.hand.payouts()
    assert (bet.amount, bet.winners, bet.shown) == (15, ("Ann",), {"Ann": {"cards": ("As", "Kd")}})
