"""The draw."""

import pytest

from casino.games.poker import DRAW
from casino.kit.testing.play import Play, seeded_chance
from tests.games.poker.table import check_down, draw

DEAL = "2c 9s Kc 9d 7h  As Ad 6c 6d 3h  9h Jd 4s"


def held(play, name):
    return " ".join(play.hand.private_view(name)["cards"])


@pytest.mark.parametrize("picks", ["3 4 5", "5,3,4", "345", "kc 7H 2c", "Kc7h2c", "3 7h 5"])
def test_cards_are_discarded_by_the_positions_shown_or_by_name(picks):
    play = draw(100, 100, cards=DEAL)
    assert held(play, "Ann") == "9s 9d Kc 7h 2c"
    reply = play.types("Ann", f"discard {picks}")
    assert reply == "You replace 3 cards.\nYou draw 9h Jd 4s, making 9s 9h 9d Jd 4s: three nines."
    assert play.heard("Bob").endswith("Ann replaces 3 cards.")


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Ann", "discard 6", "There is no position 6: they run from 1 to 5."),
        ("Ann", "discard 3 kc", "You named position 3 twice. Name each once."),
        ("Ann", "discard as", "You do not hold As. VIEW HAND shows your cards and their positions."),
        ("Ann", "discard none 1", "NONE goes by itself, with no positions beside it."),
        ("Ann", "bet 10", "There is no betting just now. You may DISCARD."),
        ("Bob", "discard 1", "It is not your turn: the table is waiting for Ann."),
    ],
)
def test_a_bad_discard_is_explained(name, line, reason):
    assert draw(100, 100, cards=DEAL).refusal(name, line) == reason


def test_there_is_no_discarding_before_the_draw():
    assert Play(DRAW, 100, 100).refusal("Bob", "discard 1").startswith("The draw comes after this betting.")


def test_the_draw_is_followed_by_betting_and_a_showdown():
    play = draw(100, 100, cards=DEAL)
    assert play.offered("Ann") == [
        {"command": "POKER DISCARD", "pick": 5, "most": 5},
        {"command": "POKER DISCARD NONE"},
    ]
    play.plays("Ann discard 345; Bob discard none")
    assert [seat["drew"] for seat in play.view()["seats"]] == [3, 0]
    check_down(play)
    assert play.stacks == [111, 89]


def test_players_who_are_all_in_draw_before_anything_is_shown():
    play = Play(DRAW, 100, 50, cards=DEAL)
    play.plays("Bob allin; Ann call; Ann discard 345")
    assert (play.due, play.hand.shown) == (["Bob"], [])
    play.plays("Bob discard 5")
    assert (play.hand.shown, play.stacks) == (["Ann", "Bob"], [150, 0])


def test_running_out_of_time_keeps_every_card():
    play = draw(100, 100, cards=DEAL)
    play.times_out("Ann")
    assert (held(play, "Ann"), play.due) == ("9s 9d Kc 7h 2c", ["Bob"])


def test_the_draw_passes_over_a_player_who_leaves():
    play = draw(100, 100, 100)
    play.leaves("Ann")
    assert play.due == ["Bob"]


@pytest.mark.parametrize("seed", range(20))
def test_nobody_draws_their_own_discard_when_the_stock_runs_out(seed):
    play = draw(*[100] * 6, chance=seeded_chance(DRAW, seed))
    thrown = dict(play.hand.cards)
    for name in thrown:
        play.types(name, "discard all")
    assert play.heard().count("The stock has run out.") == 1
    assert all(set(thrown[name]).isdisjoint(cards) for name, cards in play.hand.cards.items())
    assert len({card for cards in play.hand.cards.values() for card in cards}) == 30


def test_folded_hands_go_into_the_new_stock():
    chance = seeded_chance(DRAW, 1)
    play = draw(*[100] * 6, chance=chance)
    spent = [card for name in ("Ann", "Bob", "Cat", "Dan", "Eve") for card in play.hand.cards[name]]
    play.leaves("Ann")
    for name in ("Bob", "Cat", "Dan", "Eve", "Fay"):
        play.types(name, "discard 12345")
    assert chance.reshuffled == [tuple(sorted(spent))]
