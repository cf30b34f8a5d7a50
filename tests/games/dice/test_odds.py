import random
from collections import Counter
from itertools import product

import pytest

from casino.games.dice.house.hands import all_keeps, best_keep, endings, keeps, number_of, worth_of_keeps
from casino.games.dice.house.odds import InTurn, Together, duel_keeps
from casino.games.dice.ranking import strength
from casino.kit.testing.play import think


def counted_endings(kept):
    """Every way that the other dice can fall, counted one by one."""
    counts = Counter(strength(kept + thrown) for thrown in product(range(1, 7), repeat=5 - len(kept)))
    return {made: count / counts.total() for made, count in counts.items()}


def choices(dice):
    return [counted_endings(all_keeps()[keep]) for keep in keeps(number_of(dice))]


def test_the_chances_of_a_reroll_are_exact():
    assert endings(number_of((1, 2, 4, 5)))[number_of((1, 2, 3, 4, 5))] == pytest.approx(1 / 6)
    assert endings(number_of(()))[number_of((2, 3, 4, 5, 6))] == pytest.approx(120 / 7776)


def test_a_keep_is_worth_the_mean_of_its_endings():
    means = worth_of_keeps(range(252))
    for keep in keeps(number_of((1, 2, 3, 4, 6))):
        assert means[keep] == pytest.approx(sum(place * chance for place, chance in endings(keep).items()))


def test_kaedrenis_chart_agrees_with_counting_every_case():
    ann, bob = (4, 3, 2, 4, 1), (6, 6, 1, 5, 5)
    replies = choices(bob)

    def holds(made):
        return 1 - max(
            sum(p * ((his > made) + (his == made) / 2) for his, p in each.items()) for each in replies
        )

    held = {made: holds(made) for made in counted_endings(())}
    counted = max(sum(p * held[made] for made, p in each.items()) for each in choices(ann))
    places = [number_of(ann), number_of(bob)]
    assert think(InTurn().chance(places, 0)) == pytest.approx(counted, abs=1e-4)
    assert think(InTurn().chance(places, 1)) == pytest.approx(1 - counted, abs=1e-4)


def test_chances_among_three_at_kaedreni_agree_with_playing_the_rerolls_out():
    start = [number_of(dice) for dice in ((5, 5, 5, 1, 2), (6, 6, 3, 3, 1), (2, 3, 4, 5, 5))]

    def wins(places, player):
        if player == len(places):
            return [(place == max(places)) / places.count(max(places)) for place in places]
        keep = best_keep(places[player], worth_of_keeps(think(InTurn().worth(places, player))))
        outcomes = [
            [chance * share for share in wins([*places[:player], end, *places[player + 1 :]], player + 1)]
            for end, chance in endings(keep).items()
        ]
        return list(map(sum, zip(*outcomes, strict=True)))

    assert [think(InTurn().chance(start, me)) for me in range(3)] == pytest.approx(wins(start, 0), abs=0.002)


def test_knowing_the_houses_mix_of_keeps_at_leng_gains_next_to_nothing():
    rng, gains = random.Random(1), []
    for _ in range(200):
        places = [rng.randrange(252), rng.randrange(252)]
        means = worth_of_keeps(think(Together().worth(places, 0)))
        gains.append(max(means[keep] for keep in keeps(places[0])) - think(Together().chance(places, 0)))
        assert set(duel_keeps(places, 0)) <= set(keeps(places[0]))
    assert min(gains) > -0.0001 and max(gains) < 0.001


@pytest.mark.parametrize("odds", [InTurn(), Together()])
def test_in_a_crowd_the_better_dice_have_the_better_chance(odds):
    places = [
        number_of(dice) for dice in ((6, 6, 6, 6, 1), (5, 5, 5, 2, 1), (3, 3, 1, 2, 6), (1, 1, 2, 4, 6))
    ]
    chances = [think(odds.chance(places, me)) for me in range(4)]
    assert chances[0] > chances[1] > max(chances[2:])
    assert chances[0] > 0.85


def test_in_a_crowd_at_leng_the_chances_are_those_of_everyones_best_reply():
    rng, gaps = random.Random(1), []
    for _ in range(60):
        places = [number_of([rng.randint(1, 6) for _ in range(5)]) for _ in range(rng.randint(3, 5))]
        means = worth_of_keeps(think(Together().worth(places, 0)))
        gaps.append(abs(means[best_keep(places[0], means)] - think(Together().chance(places, 0))))
    assert max(gaps) < 0.01
