import pytest

from casino.games.blackjack import BLACKJACK
from casino.games.blackjack.hand import LastBets
from casino.kit.testing.play import Play
from casino.kit.testing.random_play import everything_shown


def clubs(ranks):
    """Two cards for each player, the dealer's up and hole cards, and then the draws."""
    return [rank + "c" for rank in ranks.replace(" ", "")]


def alone(ranks, bet=10, stack=100, **options):
    play = Play(BLACKJACK, stack, cards=clubs(ranks), **options)
    play.types("Ann", f"bet {bet}")
    return play


def moves(play, name="Ann"):
    return [offer.command for offer in play.hand.offers(name)]


def won(play):
    assert play.hand.over
    return play.hand.net()["Ann"]


def test_the_shoe_is_six_decks():
    assert (len(BLACKJACK.deck), BLACKJACK.deck.count("As")) == (312, 6)


@pytest.mark.parametrize(
    ("ranks", "net", "told"),
    [
        ("TK T9", 10, "You win 10: 20 against 19."),
        ("T9 T9", 0, "You keep 10: a tie with the dealer at 19."),
        ("T8 T9", -10, "You lose 10: 18 against 19."),
        ("T2 T6 K", 10, "You win 10: 12 against a bust."),
        ("T8 6A 4", 10, "You win 10: 18 against 17."),
        ("T8 5A K 3", -10, "You lose 10: 18 against 19."),
    ],
)
def test_the_dealer_draws_to_16_and_stands_on_every_17(ranks, net, told):
    play = alone(ranks)
    assert play.types("Ann", "stand").endswith(told)
    assert (won(play), play.hand.house) == (net, -net)


@pytest.mark.parametrize(("bet", "net"), [(10, 15), (15, 22)])
def test_a_natural_pays_three_to_two_and_the_dealer_keeps_the_half_coin(bet, net):
    assert won(alone("AK 65 T", bet)) == net


@pytest.mark.parametrize(("ranks", "net"), [("65 AK", -10), ("65 KA", -10), ("AQ AK", 0)])
def test_a_dealers_natural_ends_the_round_before_anyone_plays(ranks, net):
    assert won(alone(ranks)) == net


def test_a_bust_loses_at_once_and_the_dealer_need_not_draw():
    play = alone("T6 T6 K K")
    play.types("Ann", "hit")
    assert (won(play), play.view()["dealer"]["total"]) == (-10, 16)


def test_an_ace_drops_to_one_and_21_stands_by_itself():
    play = alone("A6 T9 8 6")
    assert "making 15" in play.types("Ann", "hit")
    play.types("Ann", "hit")
    assert won(play) == 10


def test_a_double_takes_exactly_one_card():
    play = alone("32 6T 2 K")
    play.types("Ann", "double down")
    assert (won(play), play.view()["seats"][0]["hands"][0]["total"]) == (20, 7)


def test_only_the_first_two_cards_may_be_doubled():
    play = alone("32 6T 2")
    play.types("Ann", "hit")
    assert (
        play.refusal("Ann", "double") == "You can double only on your first two cards. You may HIT or STAND."
    )


def test_doubling_and_splitting_need_the_gold():
    play = alone("88 6T", bet=60)
    assert moves(play) == ["HIT", "STAND"]
    assert play.refusal("Ann", "split").startswith("That takes another 60, and you have 40.")


def test_cards_of_equal_value_split_and_others_do_not():
    assert "SPLIT" in moves(alone("KT 6T"))
    assert "equal value" in alone("98 6T").refusal("Ann", "split")


def test_split_hands_are_played_and_paid_apart_and_may_be_doubled():
    play = alone("88 T8 3 9 K")
    play.plays("Ann split; Ann double; Ann stand")
    assert play.heard("Ann").endswith(
        "You win 20 on hand 1: 21 against 18.\nYou lose 10 on hand 2: 17 against 18."
    )
    assert won(play) == 10


def test_splitting_stops_at_four_hands():
    play = alone("TT 67 JJ QQ KK")
    play.plays("Ann split; Ann split; Ann split")
    assert "more than 4 hands" in play.refusal("Ann", "split")
    assert [hand["active"] for hand in play.view()["seats"][0]["hands"]] == [True, False, False, False]


def test_split_aces_take_one_card_each_and_make_no_natural():
    play = alone("AA T9 K A")
    assert "You win 10 on hand 1: 21 against 19." in play.types("Ann", "split")
    assert won(play) == 0


@pytest.mark.parametrize(
    ("stack", "line", "why"),
    [
        (1000, "bet 9", "The smallest bet is 10."),
        (1000, "bet 501", "The largest bet is 500: the table's limit."),
        (50, "bet 51", "The largest bet is 50: all that you have."),
        (50, "rebet", "You have no earlier bet to repeat. You may BET or SKIP."),
        (50, "hit", "The cards come once the bets are in. You may BET or SKIP."),
    ],
)
def test_a_bad_bet_is_explained(stack, line, why):
    assert Play(BLACKJACK, stack).refusal("Ann", line) == why


def test_rebet_repeats_the_first_bet_and_not_its_double():
    first = alone("65 6T K K", bet=25)
    first.types("Ann", "double")
    second = Play(BLACKJACK, 100, carry=first.hand.carry)
    assert {"command": "BLACKJACK REBET", "cost": 25} in second.offered("Ann")
    assert second.types("Ann", "rebet").startswith("You bet 25.")


def test_the_last_bets_of_those_who_have_gone_are_forgotten():
    assert Play(BLACKJACK, 100, carry=LastBets({"Ann": 10, "Zed": 20})).hand.carry == LastBets({"Ann": 10})


def test_all_bet_at_once_and_who_has_not_bet_skips_the_round():
    play = Play(BLACKJACK, 100, 100, 100, cards=clubs("TT T9"))
    assert (play.due, play.hand.uses_time_bank) == (["Ann", "Bob", "Cat"], False)
    play.plays("Bob bet 10; Cat skip")
    assert play.refusal("Bob", "bet 20") == "You have already bet 10 on this round."
    play.times_out("Ann")
    assert play.refusal("Ann", "bet 10") == "Bets are closed until the next round."
    play.times_out("Bob")
    assert play.stacks == [100, 110, 100]


def test_a_round_without_bets_ends_undealt():
    play = Play(BLACKJACK, 100)
    play.times_out("Ann")
    assert (won(play), play.view()["dealer"]["cards"]) == (0, [])


def test_who_leaves_forfeits_their_bet_and_play_goes_on():
    play = Play(BLACKJACK, 100, 100, cards=clubs("TT T8 T9"))
    play.plays("Ann bet 30; Bob bet 10")
    assert "waiting for Ann" in play.refusal("Bob", "stand")
    assert (play.leaves("Ann"), play.hand.house, play.due) == (70, 30, ["Bob"])


def test_a_natural_is_paid_before_the_others_play():
    play = Play(BLACKJACK, 100, 100, cards=clubs("T8 AK T9"))
    play.plays("Ann bet 10; Bob bet 10")
    assert not play.hand.at_stake("Bob")
    assert play.leaves("Bob") == 115


@pytest.mark.parametrize("viewer", ["Ann", None])
def test_the_hole_card_changes_nothing_until_it_is_turned_up(viewer):
    low, high = alone("T2 T5 3"), alone("T2 TK 3")
    for play in (low, high):
        play.types("Ann", "hit")
    assert everything_shown(low, viewer, 0) == everything_shown(high, viewer, 0)


@pytest.mark.parametrize(
    ("options", "key"),
    [({"max_bet": 5}, "max_bet"), ({"seats": 7}, "seats"), ({"freezeout": True}, "freezeout")],
)
def test_bad_options_are_named(options, key):
    assert [key for key, _ in BLACKJACK.options(**options).faults()] == [key]
