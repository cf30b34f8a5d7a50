from mudlark import MUDLARK

from casino.kit.testing import Play, check_game


def test_it_conforms():
    check_game(MUDLARK)
    check_game(MUDLARK, seats=2, min_bet=1)


def test_the_lowest_who_is_dry_and_alone_wins():
    play = Play(MUDLARK, 100, 100, 100, 100, 100, rolls=[3])
    play.plays("Ann step 2; Bob step 3; Cat step 3; Dan step 5; Eve step 6")
    assert play.stacks == [90, 90, 90, 140, 90]
