import pytest

from tests.games.hazard.tables import harmless_refusal, kings


def chance_of_four(then="", **options):
    play = kings(f"13 {then}", **options)
    play.types("Ann", "cast")
    return play


@pytest.mark.parametrize(
    ("bet", "asks"),
    [
        ("bet 10 on win", 33),
        ("bet 10 on lose", 3),
        ("bet 10 on win at 2/1", 20),
        ("bet 15 on lose at 2/1", 7),
        ("HAZARD  Bet 10g WIN at 5 to 2", 25),
        ("bet 10 on lose at evens", 10),
    ],
)
def test_an_offer_shows_the_takers_stake_rounded_down(bet, asks):
    play = chance_of_four()
    play.types("Bob", bet)
    assert f"TAKE 1 costs {asks}" in play.heard("Cat")
    assert play.hand.extras("Cat")[0].as_json("HAZARD") == {"command": "HAZARD TAKE 1", "cost": asks}


@pytest.mark.parametrize(
    ("last", "net"),
    [("22", {"Ann": 0, "Bob": 30, "Cat": -30}), ("66", {"Ann": -10, "Bob": -9, "Cat": 19})],
)
def test_both_stakes_are_held_until_the_cast_ends_and_untaken_offers_go_back(last, net):
    play = chance_of_four(last)
    play.plays("Bob bet 9 on win; Cat take 1; Ann bet 50 on lose")
    assert play.stacks == [140, 191, 160]
    play.types("Ann", "cast")
    assert play.hand.net() == net


def test_the_dealer_warns_of_an_offer_that_is_worse_than_the_true_odds():
    play = chance_of_four()
    assert "true odds" not in play.types("Bob", "bet 30 on lose")
    assert "more than the true odds warrant" in play.types("Bob", "bet 30 on lose at 2/1")


def test_an_offer_holds_up_dice_that_are_running_on():
    play = kings("13 22", pauses=True)
    play.types("Ann", "cast on")
    first = play.hand.pause
    play.types("Bob", "bet 3 on win")
    assert play.hand.pause not in (None, first)


def test_who_leaves_takes_untaken_offers_along_and_is_paid_for_the_rest():
    play = chance_of_four("22")
    play.plays("Bob bet 3 on win; Cat take 1; Bob bet 50 on win")
    assert play.leaves("Bob") == 197
    play.types("Ann", "cast")
    assert play.hand.net()["Bob"] == 10


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Bob", "bet 101 on win", "You cannot bet 101: your stack is 100."),
        ("Bob", "bet 3 on lose", "Bet at least 4."),
        ("Bob", "bet 10 on red", "Try BET <amount> ON WIN|LOSE [AT <odds>]."),
        ("Bob", "take 1", "Side wager 1 is your own."),
        ("Cat", "take 1", "asks 300, and your stack is 187"),
        ("Ann", "take 2", "Cat has already taken"),
        ("Ann", "take 7", "There is no side wager 7. You may TAKE 1."),
    ],
)
def test_a_bad_side_wager_is_explained_and_changes_nothing(name, line, reason):
    play = chance_of_four()
    play.plays("Bob bet 90 on win; Bob bet 10 on lose; Cat take 2")
    assert reason in harmless_refusal(play, name, line)


def test_side_wagers_need_a_chance_that_is_still_undecided():
    assert "set a chance" in harmless_refusal(kings(), "Bob", "bet 10 on win")
    play = kings("13 22", cheating=True, pauses=True)
    play.plays("Ann cast on; Bob bet 3 on lose at 1/1")
    play.resume()
    assert "too late" in harmless_refusal(play, "Cat", "take 1")


def test_a_player_may_offer_five_in_a_cast():
    play = chance_of_four()
    play.plays(";".join(["Bob bet 3 on win"] * 5))
    assert "the most for one cast" in harmless_refusal(play, "Bob", "bet 3 on win")
    assert play.hand.extras("Bob") == []
