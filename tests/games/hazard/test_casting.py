import pytest

from casino.games.hazard import KINGS_HAZARD
from casino.games.hazard.events import Thrown
from casino.games.hazard.turn_order import Carry
from casino.kit.events import Voice
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.games.hazard.tables import NICK, OUT, harmless_refusal, kings, old, player

VETERANS = ("Ann", "Bob", "Cat", "Dan")


def casts(start, throws, *players, carry=None, **options):
    """Plays a cast of one throw for each throw given, and returns them."""
    plays = []
    for throw in throws:
        plays.append(play := start(throw, *players, carry=carry, **options))
        play.types(play.hand.caster, "cast")
        carry = play.hand.carry
    return plays


def roles(play):
    return play.view()["caster"], play.view()["covers"]


@pytest.mark.parametrize(
    ("throws", "gain"),
    [
        ("34", 10),
        ("56", 10),
        ("11", -10),
        ("12", -10),
        ("66", -10),
        ("45 56 13 36", 0),
        ("45 34", -10),
        ("45 66", -10),
    ],
)
def test_at_kings_hazard_only_a_nick_pays_the_caster(throws, gain):
    play = kings(throws)
    play.types("Ann", "cast on")
    assert play.hand.net() == {"Ann": gain, "Bob": 0, "Cat": -gain}


def test_crabs_can_be_made_harmless_once_a_chance_is_set():
    play = kings("45 11 12 66 45", crabs_lose=False)
    assert "You save the wager of 10" in play.types("Ann", "cast on")


@pytest.mark.parametrize(
    ("main", "throws", "gain"),
    [
        (5, "14", 10),
        (5, "56", -10),
        (6, "66", 10),
        (6, "56", -10),
        (8, "66", 10),
        (9, "66", -10),
        (5, "34 11 66 16", 10),
        (5, "34 23", -10),
    ],
)
def test_at_old_hazard_the_main_decides_the_nicks_and_every_win_pays(main, throws, gain):
    play = old(throws)
    play.plays(f"Ann main {main}; Ann cast on")
    assert play.hand.net()["Ann"] == gain


def test_cast_throws_once_and_the_table_pauses_for_side_wagers():
    play = kings("45 13 36", pauses=True)
    play.types("Ann", "cast")
    assert "moment for side wagers" in harmless_refusal(play, "Ann", "cast")
    play.resume()
    assert "No decision." in play.types("Ann", "HAZARD  Cast")
    assert play.due == ["Ann"]


def test_odd_coins_of_a_shared_duty_come_from_the_casters_left():
    play = kings(OUT, 200, 200, 200, 200, setter="all", carry=Carry(seat=1, may_set=VETERANS))
    assert roles(play) == ("Cat", {"Dan": 4, "Ann": 3, "Bob": 3})
    assert "You lose 10 to Dan, Ann and Bob, split 4, 3 and 3." in play.types("Cat", "cast")


def test_setters_pool_and_share_in_proportion_and_the_rest_goes_back():
    play = kings(NICK)
    play.types("Ann", "wager 100")
    assert play.due == ["Bob", "Cat"]
    play.plays("Cat cover 20; Bob cover 45")
    assert "Ann takes back 25 that nobody covered." in play.heard()
    play.types("Ann", "cast")
    assert play.hand.net() == {"Ann": 75, "Bob": -45, "Cat": -30}


def test_covering_ends_when_nothing_is_open_and_the_slower_setter_gets_what_is_left():
    play = kings(OUT, 200, 200, 200, 200)
    play.plays("Ann wager 50; Bob cover 30; Cat cover 30")
    assert (play.due, play.view()["covers"]) == (["Ann"], {"Dan": 10, "Bob": 30, "Cat": 10})


def test_cover_alone_goes_as_far_as_the_stack():
    play = kings(OUT, 200, 25, 200)
    play.plays("Ann wager 200; Bob cover; Cat pass; Ann cast")
    assert play.stacks == [165, 50, 210]


@pytest.mark.parametrize(
    ("before", "name", "line", "reason"),
    [
        ("", "Bob", "cast", "It is not your turn to cast: Ann holds the cup."),
        ("", "Bob", "wager 50", "Ann holds the cup"),
        ("", "Ann", "wager 201", "you have 200 at the table"),
        ("", "Ann", "wager 5", "You are casting for 10 already"),
        ("", "Bob", "cover", "no offer to cover"),
        ("", "Ann", "main 6", "the main is always 7"),
        ("", "Ann", "yield", "nobody may skip"),
        ("Ann wager 150", "Ann", "cast", "waiting for Bob and Cat"),
        ("Ann wager 150", "Ann", "cover", "your own wager"),
        ("Ann wager 150", "Cat", "cover 141", "Only 140 is open"),
        ("Ann wager 150", "Bob", "cover 101", "your stack is 100"),
        ("Ann wager 150; Bob pass", "Bob", "cover", "waiting for Cat"),
        ("Ann wager 50; Bob cover", "Ann", "wager 90", "The wager is fixed at 50"),
        ("Ann cast", "Ann", "wager 50", "The wager is fixed at 10"),
    ],
)
def test_a_bad_move_is_explained_and_changes_nothing(before, name, line, reason):
    play = kings("45", 200, 100, 200)
    if before:
        play.plays(before)
    assert reason in harmless_refusal(play, name, line)


def test_the_dealer_throws_for_a_caster_out_of_time_and_a_slow_setter_passes():
    play = old("45 13 36")
    play.plays("Ann wager 30; Bob cover 5")
    play.times_out("Cat")
    play.times_out("Ann")
    assert "For Ann, the dealer throws 3 and 6" in play.heard()
    assert play.hand.net() == {"Ann": 15, "Bob": -5, "Cat": -10}


def test_the_wagers_of_those_who_leave_stand():
    play = old("45 36")
    play.types("Ann", "wager 30")
    assert play.leaves("Ann") == 170
    assert play.leaves("Cat") == 190
    play.types("Bob", "cover")
    assert play.stacks == [230, 180, 190]
    assert play.hand.carry.keeper is None


def test_at_kings_hazard_the_cup_passes_left_after_every_cast():
    assert [play.hand.caster for play in casts(kings, [NICK, OUT, NICK, OUT])] == ["Ann", "Bob", "Cat", "Ann"]


@pytest.mark.parametrize(("setter", "covers"), [("one", {"Bob": 10}), ("all", {"Ann": 5, "Bob": 5})])
def test_a_newcomer_casts_before_setting(setter, covers):
    players = player("Ann"), player("Bob"), player("Cat", fresh=True), player("Dan")
    play = kings(NICK, *players, setter=setter, carry=Carry(seat=1, may_set=VETERANS))
    assert play.hand.caster == "Cat"
    play = kings(NICK, *players, setter=setter, carry=Carry(seat=2, may_set=VETERANS))
    assert roles(play) == ("Dan", covers)
    assert "cast once before you may set" in play.heard("Cat")
    play.types("Dan", "wager 50")
    assert "must cast once" in harmless_refusal(play, "Cat", "cover")


def test_a_newcomer_stays_one_until_they_have_cast():
    players = player("Ann"), player("Bob"), player("Cat"), player("Dan")
    carry = Carry(may_set=("Ann", "Bob", "Dan"))
    setters = [
        set(play.events()[0].duties) for play in casts(kings, [NICK] * 4, *players, carry=carry, setter="all")
    ]
    assert ["Cat" in names for names in setters] == [False, False, False, True]


def test_a_newcomer_takes_the_cup_rather_than_set_against_the_house():
    play = kings("", player("Ann", house=True, fresh=True), player("Bob", fresh=True))
    assert roles(play) == ("Bob", {"Ann": 10})


def test_among_newcomers_alone_one_sets_first():
    assert roles(kings("", player("Ann", fresh=True), player("Bob", fresh=True))) == ("Ann", {"Bob": 10})


def test_at_old_hazard_the_cup_passes_after_three_losses_running():
    plays = casts(old, [OUT, OUT, NICK, OUT, OUT, OUT, OUT])
    assert [play.hand.caster for play in plays] == ["Ann"] * 6 + ["Bob"]
    assert "three losses running" in plays[5].heard()
    assert [play.view()["losses"] for play in plays] == [0, 1, 2, 0, 1, 2, 0]


def test_yielding_passes_the_cup_and_moves_no_gold():
    play = old()
    play.types("Ann", "yield")
    assert play.stacks == [200, 200, 200]
    assert roles(old(carry=play.hand.carry)) == ("Bob", {"Ann": 10})


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("Ann cast", "yield", "only between casts"),
        ("Ann wager 20; Bob cover", "yield", "only between casts"),
        ("Ann cast", "main 9", "The main is 7"),
        ("Ann main 5", "main 9", "The main is 5"),
        ("Ann odds", "main 4", "A main is from 5 to 9."),
    ],
)
def test_the_cup_and_the_main_are_settled_before_the_first_throw(before, line, reason):
    play = old("45")
    play.plays(before)
    assert reason in harmless_refusal(play, "Ann", line)


@pytest.mark.parametrize(
    "bad", [{"setter": "both"}, {"dice_price": 0}, {"seats": 17}, {"min_buyin": 9}, {"freezeout": True}]
)
def test_a_bad_option_is_named(bad):
    assert [key for key, _ in KINGS_HAZARD.options(**bad).faults()] == list(bad)


def test_only_throws_that_settle_something_are_pictured():
    play = old("45 66 13 36")
    play.types("Ann", "cast on")
    throws = [event.narrate(Voice("Ann")) for event, _ in play.hand.events if isinstance(event, Thrown)]
    assert [".-----." in plain(throw, terminal()) for throw in throws] == [False, False, False, True]
