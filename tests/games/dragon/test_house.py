import random
from statistics import fmean

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.games.dragon.chances import best_draw
from casino.games.dragon.commands import Ante
from casino.games.dragon.deck import DECK
from casino.games.dragon.scoring import BITS
from casino.kit.hand import Player
from casino.kit.testing.play import Play, think

JUNK = "PrSc KnSc KnPi KnTo ShSc ShPi AxSc"


def bobs_mind(play, style="steady"):
    mind = DRAGON_DECK.house_player("Bob", style, play.options, random.Random(1))
    for event in play.events("Bob"):
        mind.observe(event)
    return mind


def facing_all_in(cards):
    play = Play(DRAGON_DECK, 200, 200, cards=cards)
    play.plays("Bob pass; Ann bet 190")
    return play


@pytest.mark.parametrize(
    ("keep", "spare"),
    [
        ("KnTr SqDi PaWh Dr", "AxSc AxPi PrSc"),
        ("KnTr SqDi PaWh ShSc", "AxSc AxPi PrSc"),
        ("KiCr KiDi QuWh PrTr PrSc", "PaSc AxSc"),
        ("KiDi QuDi PrDi KnSc SqSc PaSc AxSc", ""),
    ],
)
def test_the_house_keeps_what_it_has_made_or_is_close_to(keep, spare):
    cards = f"{keep} {spare}".split()
    draw = think(best_draw(cards, 2, False, random.Random(1)))
    assert [card for card in cards if BITS[card] & draw.discards] == spare.split()


def test_standings_match_how_hands_really_end():
    rng = random.Random(1)
    places = [think(best_draw(rng.sample(DECK, 7), 2, False, rng)).standings[0] for _ in range(600)]
    for share in (0.25, 0.5, 0.75, 0.9):
        assert fmean(place < share for place in places) == pytest.approx(share, abs=0.06)


def test_it_calls_a_huge_bet_with_a_great_hand_and_not_with_a_poor_one():
    for cards, expected in (("KiCr QuCr PrCr Dr PaSc PaPi PaTo", "CALL"), (JUNK, "FOLD")):
        play = facing_all_in(cards)
        assert think(bobs_mind(play).decide(play.situation("Bob"))) == expected


def test_it_learns_to_call_someone_who_always_bets_hugely():
    play = facing_all_in("SwTr SpSc AxSc PaSc PaPi PaTo PaWh")
    mind = bobs_mind(play)
    assert think(mind.decide(play.situation("Bob"))) == "FOLD"
    for _ in range(30):
        mind.new_hand()
        for event in play.events("Bob"):
            mind.observe(event)
    assert think(mind.decide(play.situation("Bob"))) == "CALL"


def test_a_wild_player_pays_an_ante_that_a_tight_one_declines():
    play = Play(DRAGON_DECK, Player("Ann", 0, 500, choices=(Ante(100),)), Player("Bob", 1, 500))
    answers = [think(bobs_mind(play, style).decide(play.situation("Bob"))) for style in ("wild", "tight")]
    assert answers == ["CALL", "FOLD"]
