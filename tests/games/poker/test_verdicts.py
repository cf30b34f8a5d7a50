"""What the house makes of a player's moves."""

import random

import pytest

from casino.games.poker import DRAW
from casino.kit.testing.play import Play, seeded_chance, think
from tests.games.poker.table import AA, KK, draw, holdem

TO_THE_RIVER = "Bob raise to 30; Ann call" + "; Ann check; Bob check" * 2
BOARD = "Qh 9h Jc 2s 3c"


def verdict(play, line, seed=1, style="steady", **options):
    name, game = play.due[0], play.game
    player = game.house_player(name, style, game.options(**options), random.Random(seed))
    for event in play.events(name):
        player.observe(event)
    return think(player.judge(play.situation(name), game.grammar.parse(line)[0]))


def holdem_after(script, ann, bob=KK):
    play = holdem(1000, 1000, holes=(ann, bob), board=BOARD)
    if script:
        play.plays(script)
    return play


@pytest.mark.parametrize(
    ("script", "holes", "line", "better", "why"),
    [
        ("Bob allin", [AA], "fold", "CALL", "too good to fold"),
        ("Bob allin", ["7d2d"], "call", "FOLD", "price was too high"),
        ("", [AA, "7d2d"], "allin", "", "You risked 995 to win 15"),
        ("Bob call", ["7d2d"], "fold", "", "Staying in cost nothing"),
        (f"{TO_THE_RIVER}; Ann check; Bob bet 60", ["5d4d"], "call", "", "price was too high"),
        (f"{TO_THE_RIVER}; Ann check; Bob bet 60", ["KdTd"], "fold", "RAISE", "too good to fold"),
        (f"{TO_THE_RIVER}; Ann check", ["5d4d", "KdTd"], "check", "BET", "last chance to be paid"),
    ],
)
def test_a_blunder_at_holdem_is_named(script, holes, line, better, why):
    judged = verdict(holdem_after(script, *holes), line)
    assert judged.mistake
    assert judged.line.startswith(better)
    assert why in judged.why


@pytest.mark.parametrize(
    ("script", "holes", "line"),
    [
        ("Bob allin", [AA], "call"),
        ("Bob allin", ["7d2d"], "fold"),
        ("", ["7d2d", AA], "raise to 40"),
        ("", ["7d2d", AA], "call"),
        ("Bob raise to 30; Ann call", ["5h4h"], "bet 40"),
        ("Bob raise to 30; Ann call; Ann check; Bob bet 20", ["5h4h"], "call"),
        (TO_THE_RIVER, ["5d4d"], "bet 45"),
        (f"{TO_THE_RIVER}; Ann check; Bob bet 45", ["9d8d"], "call"),
        (f"{TO_THE_RIVER}; Ann check; Bob bet 45", ["5d4d"], "fold"),
    ],
)
def test_a_sound_move_at_holdem_is_not_marked(script, holes, line):
    assert not verdict(holdem_after(script, *holes), line).mistake


@pytest.mark.parametrize(
    ("cards", "line", "mistake"),
    [
        ("Kh 9h 7h 4h 2h", "discard 2h", True),
        ("As Ad 9c 7h 2c", "discard As Ad", True),
        ("As Ad 9c 7h 2c", "discard 3 4 5", False),
        ("Ks Kd Ac 7h 2c", "discard 7h 2c", False),
        ("Kh 9h 7h 4h 2h", "discard none", False),
    ],
)
def test_only_a_draw_that_throws_away_good_chances_is_marked(cards, line, mistake):
    assert verdict(draw(1000, 1000, cards=cards), line).mistake == mistake


@pytest.mark.parametrize(
    ("cards", "line", "mistake"),
    [
        ("Kh 9h 7h 4h 2h", "fold", True),
        ("Ks Kd Kh 4h 4c", "raise pot", False),
        ("9s 7d 5c 3h 2c", "call", True),
        ("9s 7d 5c 3h 2c", "fold", False),
    ],
)
def test_a_bet_after_the_draw_is_weighed_against_its_price(cards, line, mistake):
    play = draw(1000, 1000, cards=cards)
    play.plays("Ann discard none; Bob discard 3 4 5; Ann check; Bob bet 30")
    assert verdict(play, line).mistake == mistake


def test_chances_fall_as_a_rival_shows_strength():
    calm, fierce = (holdem_after(script, "Ad8c") for script in ("Bob call", "Bob allin"))
    assert verdict(fierce, "call").chances < 0.5 < verdict(calm, "check").chances < 0.7


def test_a_verdict_depends_on_neither_the_judge_nor_the_unseen_cards():
    script = "Bob raise to 30; Ann call; Ann check; Bob bet 40"
    first = verdict(holdem_after(script, "9d8d", AA), "call")
    assert first == verdict(holdem_after(script, "9d8d", "7c2d"), "call", 2, "wild", house_skill="gentle")


def test_the_line_that_it_names_is_legal_and_no_mistake_at_a_full_table():
    play = Play(DRAW, 1000, 40, 300, 1000, 75, 600, chance=seeded_chance(DRAW, 3))
    play.plays("Cat raise to 50; Dan call; Eve allin; Fay fold; Ann fold; Bob call")
    while play.due:
        line = verdict(play, "discard none" if play.hand.stage == "draw" else "fold").line
        assert not verdict(play, line).mistake
        play.types(play.due[0], line)
    assert play.hand.over
