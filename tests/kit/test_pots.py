from hypothesis import given
from hypothesis import strategies as st

from casino.kit.betting.pots import Pot, Stakes


def staked(dead=0, **paid):
    stakes = Stakes(paid)
    stakes.paid, stakes.dead = paid, dead
    return stakes


def test_each_all_in_caps_a_pot():
    pots = staked(ann=10, bob=30, cat=50, dan=50).pots({"ann": 0, "bob": 0, "cat": 5, "dan": 5})
    assert pots == [
        Pot(40, ("ann", "bob", "cat", "dan")),
        Pot(60, ("bob", "cat", "dan")),
        Pot(40, ("cat", "dan")),
    ]


def test_a_folded_stake_starts_no_pot_of_its_own():
    assert staked(ann=10, bob=30, cat=30).pots({"bob": 5, "cat": 5}) == [Pot(70, ("bob", "cat"))]


def test_dead_money_belongs_to_the_main_pot():
    pots = staked(dead=7, ann=0, bob=5, cat=5).pots({"ann": 0, "bob": 1, "cat": 1})
    assert [pot.size for pot in pots] == [7, 10]


@given(st.lists(st.tuples(st.integers(1, 20), st.integers(0, 2)), min_size=2, max_size=8))
def test_the_pots_hold_every_coin_and_an_all_in_wins_from_each_only_what_it_paid(players):
    paid = {f"p{index}": amount for index, (amount, _) in enumerate(players)}
    behind = {f"p{index}": stack for index, (_, stack) in enumerate(players)}
    pots = staked(**paid).pots(behind)
    assert sum(pot.size for pot in pots) == sum(paid.values())
    for name in (name for name in paid if not behind[name]):
        claim = sum(pot.size for pot in pots if name in pot.contenders)
        assert claim == sum(min(amount, paid[name]) for amount in paid.values())
