"""Who is paid what."""

from tests.games.poker.table import AA, KK, QQ, check_down, holdem


def test_a_short_stack_wins_only_what_it_matched():
    play = holdem(50, 100, 200, holes=(AA, KK, QQ))
    play.plays("Cat allin; Ann allin; Bob allin")
    assert play.stacks == [150, 100, 100]


def test_a_side_pot_is_shared_by_equal_hands():
    play = holdem(50, 100, 100, holes=(AA, KK, "KdKc"))
    play.plays("Cat allin; Ann call; Bob call")
    assert play.stacks == [150, 50, 50]


def test_bets_after_an_all_in_go_to_a_side_pot():
    play = holdem(200, 200, 50, holes=(KK, QQ, AA))
    play.plays("Cat allin; Ann call; Bob call; Ann check; Bob check; Ann bet 40; Bob call")
    check_down(play)
    assert play.stacks == [190, 110, 150]


def test_a_side_pot_is_won_at_once_when_its_other_contender_leaves():
    play = holdem(200, 200, 50, pauses=True)
    play.plays("Cat allin; Ann raise to 100; Bob call")
    assert play.leaves("Ann") == 100
    assert play.leaves("Bob") == 200
    assert play.hand.over
    assert play.stacks == [100, 200, 150]


def test_each_pot_is_split_on_its_own_and_odd_coins_go_to_the_dealer():
    play = holdem(100, 100, 11, 12, 13, holes=("AsKh", "AdKd", "4s5h", "4d5d", "4h5s"))
    play.plays("Cat allin; Dan allin; Eve allin; Ann call; Bob call")
    assert [pot.size for pot in play.hand.pots()] == [55, 4, 3]
    check_down(play)
    assert (play.stacks, play.hand.house) == ([117, 117, 0, 0, 0], 2)


def test_the_big_blind_wins_the_antes_when_all_fold():
    play = holdem(100, 100, 100, ante=True)
    play.plays("Cat fold; Ann fold")
    assert play.stacks == [94, 107, 99]


def test_a_player_all_in_for_the_ante_can_win_only_antes():
    play = holdem(100, 100, 1, holes=(KK, QQ, AA), ante=True)
    play.plays("Ann call")
    check_down(play)
    assert play.stacks == [109, 89, 3]


def test_an_uncalled_bet_is_handed_back_and_is_not_winnings():
    play = holdem(100, 100, 100)
    play.plays("Cat raise to 60; Ann fold; Bob fold")
    assert play.heard().endswith("Cat takes back 50 that nobody called.\nCat wins the pot of 25.")
    assert play.stacks == [95, 90, 115]


def test_the_larger_of_two_all_ins_keeps_the_difference():
    play = holdem(98, 102, holes=(AA, KK))
    play.plays("Bob allin; Ann call")
    assert play.stacks == [196, 4]


def test_a_hand_ends_at_once_when_one_player_is_left():
    play = holdem(100, 100, 100)
    play.leaves("Ann")
    play.leaves("Bob")
    assert play.hand.over
    assert play.stacks == [95, 90, 115]


def test_a_leavers_bet_is_forfeit_as_far_as_anyone_could_match_it():
    play = holdem(80, 50, 200, holes=(KK, AA, QQ))
    play.plays("Cat raise to 20; Ann raise to 60; Bob allin; Cat raise to 150")
    assert play.leaves("Cat") == 120
    assert play.stacks == [60, 150, 120]


def test_a_player_handed_back_part_of_an_all_in_bets_no_more():
    play = holdem(300, 100, 50, holes=(AA, KK, QQ), pauses=True)
    play.plays("Cat allin; Ann allin; Bob allin")
    assert play.stacks == [200, 0, 0]
    assert [(pot.size, pot.contenders) for pot in play.hand.pots()] == [
        (150, ("Ann", "Bob", "Cat")),
        (100, ("Ann", "Bob")),
    ]
    assert play.leaves("Ann") == 200
    while not play.hand.over:
        assert not play.due
        play.resume()
    assert play.stacks == [200, 250, 0]
