"""The house names a blunder, with the better square and why, and leaves sound play alone."""

from random import Random

import pytest

from casino.games.chess import CHESS
from casino.kit.testing.play import think
from tests.games.chess.tables import check_down, dealt, on_the_board, pass_until_ring


def verdict(play, line):
    name = play.due[0]
    mind = CHESS.house_player(name, "wild", play.options, Random())
    for event in play.events(name):
        mind.observe(event)
    return think(mind.judge(play.situation(name), CHESS.grammar.parse(line)[0]))


def at_ring(ring, *armies):
    play = on_the_board(*armies)
    pass_until_ring(play, ring)
    return play


def test_missing_the_capture_that_wins_is_a_mistake():
    play = at_ring(3, "mann d4, ferz a1, ferz a2", "rook e5, ferz h1, ferz h2")
    missed = verdict(play, "pass")
    assert (missed.mistake, missed.line, missed.chances) == (True, "MOVE d4 e5", 1)
    assert missed.why.startswith("Your mann on e5 takes Bob's rook")
    assert not verdict(play, "move d4 e5").mistake


def test_leaving_the_last_piece_to_fall_is_a_mistake():
    play = at_ring(2, "wazir c4, ferz a1, ferz a2", "cannon e5, ferz h1, ferz h2")
    fallen = verdict(play, "move c4 c5")
    assert (fallen.mistake, fallen.line) == (True, "MOVE c4 d4")
    assert "off the ring that falls next" in fallen.why


def test_stepping_into_a_capture_is_a_mistake():
    stepped = verdict(at_ring(3, "wazir d4, ferz a1, ferz a2", "wazir e5, ferz h1, ferz h2"), "move d4 d5")
    assert (stepped.mistake, stepped.line) == (True, "PASS")
    assert "under attack on d5" in stepped.why


def test_placing_in_a_corner_while_the_centre_is_free_is_a_mistake():
    play = check_down(dealt(100, 100, cards="Ks Kh 4s 4h 5s 5h"))
    cornered = verdict(play, "place mann a1")
    assert cornered.mistake
    assert cornered.line[-2:] in ("d4", "d5", "e4", "e5")
    assert "never fall" in cornered.why
    assert not any(verdict(play, f"place mann {at}").mistake for at in ("d4", "d5", "e4", "e5"))


def test_a_wild_card_is_judged_as_the_piece_that_it_was_placed_as():
    play = check_down(dealt(100, 100, cards="2s Kh 5d 4h 5s 5h", wild="2"))
    assert verdict(play, "place cannon a1").mistake
    assert not verdict(play, "place amazon d4").mistake


STRONG, WEAK = "As 9s Ah 9h Qs 8s", "6s 9s 6h 9h 3s 8s"


def facing(cards, bet):
    play = dealt(1000, 1000, cards=cards)
    play.plays(f"Ann check; Bob check; Ann check; Bob check; Ann check; Bob bet {bet}")
    return play


@pytest.mark.parametrize(
    ("cards", "bet", "line", "mistake"),
    [
        (STRONG, 10, "fold", True),
        (STRONG, 10, "call", False),
        (STRONG, 10, "raise to 50", False),
        (WEAK, 200, "call", True),
        (WEAK, 20, "allin", True),
        (WEAK, 200, "fold", False),
    ],
)
def test_a_bet_is_a_mistake_only_when_the_price_is_far_from_the_chances(cards, bet, line, mistake):
    assert verdict(facing(cards, bet), line).mistake is mistake


def test_a_call_is_explained_by_its_price():
    judged = verdict(facing(WEAK, 20), "call")
    assert judged.line == "FOLD"
    assert f"about {judged.chances:.0%} of the pot, and a call needed 33%" in judged.why


def test_a_free_fold_is_a_mistake_and_a_check_or_a_small_bluff_is_not():
    play = dealt(1000, 1000, cards=WEAK)
    assert [verdict(play, line).mistake for line in ("fold", "check", "bet 10")] == [True, False, False]


def test_a_verdict_is_the_same_whatever_the_rival_held():
    assert verdict(facing("Js As Jh Ah 2s Ad", 30), "call") == verdict(
        facing("Js 6s Jh 6h 2s 6d", 30), "call"
    )
