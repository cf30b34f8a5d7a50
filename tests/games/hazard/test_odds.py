"""The figures of the rulebook, worked out from what the engine pays on each of the 36 throws."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from casino.games.hazard import KINGS_HAZARD, OLD_HAZARD
from casino.text.layout import plain
from tests.games.hazard.tables import harmless_refusal, kings, old, onlooker_asks_odds

THROWS = [f"{first}{second}" for first, second in product(range(1, 7), repeat=2)]
THROW_OF = {int(throw[0]) + int(throw[1]): throw for throw in THROWS}


def result(start, *throws):
    """The caster's gain in wagers, or None if these throws decide nothing."""
    play = start(" ".join(throws))
    for _ in throws:
        play.types("Ann", "cast")
    return Fraction(play.hand.net()["Ann"], 10) if play.hand.over else None


def after_chance(start, first):
    """How many of the next throws bring each gain. Those that decide nothing are left out."""
    return Counter(gain for throw in THROWS if (gain := result(start, first, throw)) is not None)


def gains(start):
    """How likely the caster is to end with each gain."""
    likelihood = Counter()
    for first in THROWS:
        gain = result(start, first)
        ways = after_chance(start, first) if gain is None else Counter([gain])
        for gain, count in ways.items():
            likelihood[gain] += Fraction(count, 36 * ways.total())
    return likelihood


def with_main(main):
    def start(throws):
        play = old(throws)
        play.types("Ann", f"main {main}")
        return play

    return start


@pytest.mark.parametrize(("crabs_lose", "loss"), [(True, "887/2457"), (False, "47/165")])
def test_the_caster_at_kings_hazard_expects_to_lose_what_the_rules_print(crabs_lose, loss):
    likelihood = gains(lambda throws: kings(throws, crabs_lose=crabs_lose))
    assert likelihood[-1] - likelihood[1] == Fraction(loss)
    assert loss in plain(KINGS_HAZARD.rules(KINGS_HAZARD.options(crabs_lose=crabs_lose)))


@pytest.mark.parametrize(
    ("main", "wins"), {5: "1396/2835", 6: "6961/14256", 7: "244/495", 8: "6961/14256", 9: "1396/2835"}.items()
)
def test_the_caster_at_old_hazard_wins_as_often_as_the_rules_print(main, wins):
    assert gains(with_main(main)) == {1: Fraction(wins), -1: 1 - Fraction(wins)}
    page = plain(OLD_HAZARD.rules(OLD_HAZARD.options())).splitlines()
    assert wins in next(line for line in page if line.startswith(f"  {main} "))


@pytest.mark.parametrize("crabs_lose", [True, False])
@pytest.mark.parametrize(
    ("chances", "customary", "with_crabs"),
    [((4, 10), "2/1", "10/3"), ((5, 9), "3/2", "5/2"), ((6, 8), "6/5", "2/1")],
)
def test_the_quoted_odds_are_those_that_the_dice_give(chances, customary, with_crabs, crabs_lose):
    true = with_crabs if crabs_lose else customary
    for chance in chances:
        ways = after_chance(lambda throws: kings(throws, crabs_lose=crabs_lose), THROW_OF[chance])
        assert Fraction(ways[-1], ways[0]) == Fraction(true)
        play = kings(THROW_OF[chance], crabs_lose=crabs_lose)
        assert f"at {true} against" in play.types("Ann", "cast")
        answer = onlooker_asks_odds(play)
        assert f"customary {customary}, true {true}." in answer
        assert ("The true odds hold here" if crabs_lose else "the customary odds are the true ones") in answer


@pytest.mark.parametrize(("main", "chance"), [(5, 7), (6, 4), (7, 9), (8, 6), (9, 10)])
def test_the_odds_at_old_hazard_follow_the_main(main, chance):
    ways = after_chance(with_main(main), THROW_OF[chance])
    play = with_main(main)(THROW_OF[chance])
    play.types("Ann", "cast")
    assert Fraction(play.view()["odds"]) == Fraction(ways[-1], ways[1])


def test_before_a_chance_is_set_odds_lists_them_all():
    rows = [line.split() for line in kings().types("Bob", "odds").splitlines()]
    assert rows[2:5] == [
        ["4", "or", "10", "2/1", "10/3"],
        ["5", "or", "9", "3/2", "5/2"],
        ["6", "or", "8", "6/5", "2/1"],
    ]


@pytest.mark.parametrize("odds", ["0/1", "1/0", "-2/1", "1.5/1", "long", "1001/1", "9" * 5000])
def test_odds_that_make_no_sense_are_refused(odds):
    play = kings("45")
    play.types("Ann", "cast")
    assert "Write them like 5/2" in harmless_refusal(play, "Bob", f"bet 10 on win at {odds}")
