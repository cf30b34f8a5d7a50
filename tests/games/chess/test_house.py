"""The house player sees the rings coming, and bets on what it holds."""

from random import Random

from casino.games.chess import CHESS
from casino.games.chess.search import Search
from casino.kit.bet_events import Called, Raised
from casino.kit.testing.play import think
from tests.games.chess.tables import check_down, dealt, position


def best_route(board, name="Ann"):
    move = think(Search(name, ("Ann", "Bob"), Random(1)).best_move(board))
    return move and move.route


def house(play, name):
    return CHESS.house_player(name, "steady", play.options, Random(1))


def test_it_steps_off_the_falling_ring_rather_than_capture_on_it():
    assert best_route(position("rook c4", "amazon c6, knight e5", ring=2))[-1] in ("d4", "e4")


def test_it_leaves_a_piece_that_will_fall_and_takes_the_one_that_would_not():
    assert best_route(position("mann d4", "amazon c3, cannon e5", ring=2), "Ann") == ("d4", "e5")


def test_it_starts_a_slow_piece_inward_in_time():
    assert best_route(position("ferz a1", "knight h8, cannon e5")) == ("a1", "b2")


def test_it_does_not_step_where_it_would_be_taken_in_the_last_round():
    assert best_route(position("wazir d4", "wazir e5", ring=3)) is None


def test_it_places_at_the_centre_first():
    play = check_down(dealt(100, 100))
    assert think(house(play, "Ann").decide(play.situation("Ann")))[-2:] in ("d4", "d5", "e4", "e5")


def test_it_bets_good_pieces_and_folds_bad_ones_to_a_large_bet():
    play = dealt(1000, 1000, cards="As 6s Ah 6h")
    play.plays("Ann check; Bob check")
    assert think(house(play, "Ann").decide(play.situation("Ann"))).startswith("BET")
    play.plays("Ann bet 60")
    assert think(house(play, "Bob").decide(play.situation("Bob"))) == "FOLD"


def test_it_calls_a_player_who_always_raises_where_it_folds_to_one_who_seldom_does():
    play = dealt(1000, 1000, cards="2s Ks")
    play.plays("Ann bet 60")
    answers = []
    for habit in (Raised("Ann", 10, 10, True, False), Called("Ann", "call", 10, False)):
        mind = house(play, "Bob")
        for _ in range(30):
            mind.observe(habit)
        mind.new_hand()
        mind.observe(play.events()[-1])
        answers.append(think(mind.decide(play.situation("Bob"))))
    assert answers == ["CALL", "FOLD"]
