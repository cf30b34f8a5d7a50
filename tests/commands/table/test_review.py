import random

import pytest

from casino.games import GAMES
from casino.kit.chance import ScriptedChance
from tests.support.house import one_table
from tests.tables.playing import await_turn, calls, folds, play_until


def finish_a_hand(house, guests, move):
    await_turn(house, guests)
    hand = guests[0].table.hand
    play_until(house, guests, lambda: hand.engine.over, move)
    return hand


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_its_decisions_weighed_whatever_is_played(open_house, game):
    house, rng = open_house(one_table(game, house_players=2)), random.Random(1)
    (ann,) = house.seat("Ann")
    ann.types("ready")
    remarks = 0
    while remarks < 4 and "Ann" in ann.table.seats and ann.stack:
        hand = finish_a_hand(house, [ann], lambda guest: guest.moves_at_random(rng))
        review = ann.types(f"review {hand.number}")
        assert review == ann.types(f"review {hand.number}") and "In all:" in review
        remarks += review.count("Coach: ")
    assert remarks


def deal(monkeypatch, cards):
    class Rigged(ScriptedChance):
        reshuffled = ()

        def __init__(self, *_):
            super().__init__(cards.split())

    monkeypatch.setattr("casino.tables.hands.live.ProvableChance", Rigged)


def test_the_cards_that_you_never_saw_change_no_word(open_house, monkeypatch):
    reviews = set()
    for theirs, undealt in (("Ah As", "2c 3c"), ("7d 2h", "Ah As"), ("Kd Kh", "Ks 9h")):
        deal(monkeypatch, f"Kc Qd {theirs} 4s Jh 8c {undealt}")
        house = open_house(one_table())
        guests = house.seat("Ann", "Bob")
        await_turn(house, guests)
        me = next(guest for guest in guests if "Kc" in guest.types("view hand"))

        def move(guest, me=me):
            if guest.table.hand.engine.stage != "flop":
                calls(guest)
            elif guest is not me:
                guest.types("bet 20")
            else:
                guest.types("fold" if "Bob bets" in guest.heard() else "check")

        finish_a_hand(house, guests, move)
        reviews.add(me.types("review"))
    assert len(reviews) == 1 and "Price 20 to win" in reviews.pop()


def test_a_planted_blunder_is_marked_and_a_sound_loss_is_put_down_to_luck(open_house, monkeypatch):
    deal(monkeypatch, "Th 9d 6s Td Tc")
    house = open_house(one_table("blackjack"))
    (ann,) = house.seat("Ann")
    finish_a_hand(house, [ann], lambda guest: guest.types("bet 10") + guest.types("hit") + guest.types("yes"))
    assert "Coach: Mistake. The house would STAND." in ann.types("review")
    deal(monkeypatch, "Th 9d 6s Td 5c")
    finish_a_hand(house, [ann], lambda guest: guest.types("bet 10") + guest.types("stand"))
    review = ann.types("review last")
    assert "Mistake" not in review and "The loss was just luck." in review


def test_a_loss_is_not_put_down_to_luck_when_the_house_would_have_played_otherwise(open_house, monkeypatch):
    deal(monkeypatch, "Th 6s Td Tc")
    house = open_house(one_table("blackjack"))
    (ann,) = house.seat("Ann")
    finish_a_hand(house, [ann], lambda guest: guest.types("bet 10") + guest.types("stand"))
    review = ann.types("review")
    assert "The house would HIT" in review and "no clear mistake" in review and "luck" not in review


def test_a_hand_in_play_or_someone_elses_is_not_reviewed(open_house):
    house = open_house(one_table())
    guests, cat = house.seat("Ann", "Bob"), house.guest("Cat")
    assert "is not over yet" in await_turn(house, guests).types("review")
    hand = finish_a_hand(house, guests, folds)
    assert "is not one that you have finished" in cat.types(f"review {hand.number}")


def test_reviews_are_rationed_by_address_and_later_lines_wait(open_house):
    house = open_house(one_table(), config="")
    ann, bob = guests = house.seat("Ann", "Bob")
    finish_a_hand(house, guests, calls)
    both = ann.types("review;;gold")
    assert both.index("In all:") < both.index("in your purse")
    assert all("In all:" in ann.types("review") for _ in range(19))
    assert "The coach needs a rest" in bob.types("review")


def drawn(view):
    """What the felt is drawn from."""
    seats = [{key: each[key] for key in each.keys() - {"away"}} for each in view["seats"]]
    return view["stage"], view["pot"], sorted(seats, key=lambda seat: seat["name"])


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_played_back_as_the_seat_saw_it_and_with_nothing_more(open_house, game):
    house, rng = open_house(one_table(game)), random.Random(2)
    guests = ann, _ = house.seat("Ann", "Bob")
    for guest in guests:
        guest.types("ready")
    hand = finish_a_hand(house, guests, lambda guest: guest.moves_at_random(rng))
    ann.types(f"review {hand.number}")
    assert ann.messages("Casino.Review") == []
    ann.session.receive(("gmcp", "Core.Supports.Add", ["Casino.Review 1"]))
    text, review = ann.types(f"review {hand.number}"), ann.last("Casino.Review")

    live, view = [drawn(each) for each in ann.messages("Casino.Table")], {}
    for step in review["steps"]:
        view |= step["changes"]
        assert drawn(view) in live
    assert view["stage"] == "over" and review["result"] == ann.last("Casino.Result")
    heard = [each["text"] for each in ann.messages("Casino.Event") if each["text"]]
    assert sum(len(step["told"]) for step in review["steps"]) == len(heard)
    assert sum(len(step["coach"]) for step in review["steps"]) == text.count("Coach: ")


def test_a_playback_that_grows_too_long_skips_to_its_end(open_house, monkeypatch):
    monkeypatch.setattr("casino.tables.hands.playback.MOST_BYTES", 1)
    house = open_house(one_table())
    guests = ann, _ = house.seat("Ann", "Bob")
    finish_a_hand(house, guests, calls)
    ann.session.receive(("gmcp", "Core.Supports.Add", ["Casino.Review 1"]))
    ann.types("review")
    _, end = ann.last("Casino.Review")["steps"]
    assert end["changes"]["stage"] == "over" and "too long" in end["told"][0]
