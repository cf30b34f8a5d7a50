import random
from itertools import product

import attrs
import pytest

from casino.games.hazard import KINGS_HAZARD, OLD_HAZARD
from casino.games.hazard.events import Settled
from casino.games.hazard.house import TEMPERS
from casino.games.hazard.throws import true_odds
from casino.kit.belongings import Bar, Belongings, Item
from casino.kit.hand import Player
from casino.kit.house import HousePlayer, Situation
from casino.kit.testing.play import Play, seeded_chance, think
from tests.games.hazard.tables import kings, player, table


def mind(play, name, style="steady", seed=0):
    return play.game.house_player(name, style, play.options, random.Random(seed))


def volunteers(house, play):
    return house.volunteer(Situation(house.name, play.view(house.name), play.hand.extras(house.name)))


class Schemer(HousePlayer):
    """A person who sets whenever they can, and gets out of casting as often as `dodges` says."""

    dodges = 1

    def decide(self, situation):
        yield
        commands = [offer.command for offer in situation.offers]
        if "YIELD" in commands and self.rng.random() < self.dodges:
            return "yield"
        return "cover" if "COVER" in commands else "cast on"


@pytest.mark.parametrize("style", TEMPERS)
def test_the_house_takes_a_side_wager_only_if_it_is_fair_or_better(style):
    # With a chance of 4 the caster wins 3 times in 13.
    for side, stake, odds in product(("win", "lose"), (4, 7, 30), ("10/3", "13/4", "17/5", "2/1", "4/1")):
        play = kings("13", 5000, 5000)
        play.plays(f"Ann cast; Ann bet {stake} on {side} at {odds}")
        asks = play.view()["offers"][0]["asks"]
        takers_wins = 10 if side == "win" else 3
        fair = takers_wins * stake >= (13 - takers_wins) * asks
        assert volunteers(mind(play, "Bob", style), play) == ("TAKE 1" if fair else None)


def test_the_houses_own_side_wagers_lose_nothing_to_rounding():
    offered = []
    for seed, chance in product(range(30), ("13", "14", "15")):
        play = kings(chance)
        house = mind(play, "Bob", "wild", seed)
        house.new_hand()
        play.types("Ann", "cast")
        if line := volunteers(house, play):
            play.types("Bob", line)
            wager, odds = play.view()["offers"][0], true_odds(play.hand.layout, play.hand.chance)
            assert wager["asks"] == wager["stake"] * (odds if wager["on"] == "win" else 1 / odds)
            offered.append(wager["on"])
    assert set(offered) == {"win", "lose"}


@pytest.mark.parametrize(("style", "line"), [("tight", "COVER 50"), ("wild", "COVER 190")])
def test_the_house_covers_as_much_as_its_temper_allows(style, line):
    play = kings("", 1000, 600)
    play.types("Ann", "wager 1000")
    assert think(mind(play, "Bob", style).decide(play.situation("Bob"))) == line


@pytest.mark.parametrize("game", [KINGS_HAZARD, OLD_HAZARD], ids=lambda game: game.id)
@pytest.mark.parametrize("setter", ["one", "all"])
@pytest.mark.parametrize("colleagues", [1, 3])
def test_however_a_person_comes_and_goes_they_never_set_for_more_than_they_have_cast(
    game, setter, colleagues
):
    """The setter has the better of every cast, so that is what milking the house would take."""
    rng, options, carry = random.Random(colleagues), game.options(setter=setter), game.carry()
    house = [Player(f"House{seat}", 2 * seat + 1, 1000, house=True) for seat in range(colleagues)]
    set_in_all = 0
    for visit in range(80):
        minds = {p.name: game.house_player(p.name, rng.choice(list(TEMPERS)), options, rng) for p in house}
        minds["Ann"] = Schemer("Ann", "steady", options, rng)
        minds["Ann"].dodges = rng.choice([0, 0.7, 1])
        ann, set_less_cast = Player("Ann", 2 * rng.randint(0, colleagues), 1000), 0
        for hand in range(rng.randint(1, 12)):
            just_sat_in = hand == 0 or rng.random() < 0.2
            players = sorted([*house, attrs.evolve(ann, fresh=just_sat_in)], key=lambda p: p.seat)
            chance = seeded_chance(game, 100 * visit + hand)
            play = Play(game, *players, chance=chance, carry=carry, pauses=True, setter=setter)
            play.play_out(minds)
            carry = play.hand.carry
            for event in play.events():
                if isinstance(event, Settled):
                    set_in_all += event.covers.get("Ann", 0)
                    set_less_cast += event.covers.get("Ann", 0)
                    set_less_cast -= sum(event.covers.values()) if event.caster == "Ann" else 0
            assert set_less_cast <= 0
    assert set_in_all > 100


class Cheat(HousePlayer):
    def decide(self, situation):
        yield
        return "cast on" if "cup" in situation.seat else "swap dice"


def casts_until_caught(style, dice):
    elevens = Item(f"{dice}-dice/5 6", f"{dice} dice", ("dice", "crooked", dice), "5 6")
    pockets = Belongings((elevens,), {"sleight": 19})
    players, carry = (player("Ann", belongings=pockets), player("Bob", house=True)), None
    options = OLD_HAZARD.options(cheating=True)
    minds = {"Ann": Cheat("Ann", style, options, None)}
    minds["Bob"] = OLD_HAZARD.house_player("Bob", style, options, random.Random(0))
    for cast in range(1, 10):
        play = table(OLD_HAZARD, "", *players, rolls=[2] * 20, carry=carry, cheating=True, pauses=True)
        play.play_out(minds)
        carry = play.hand.carry
        if any(isinstance(effect, Bar) for effect in play.hand.effects):
            return cast, minds["Bob"]
    raise AssertionError("the cheat was never caught")


@pytest.mark.parametrize("dice", ["bristled", "loaded"])
@pytest.mark.parametrize(("style", "casts"), [("watchful", 2), ("tight", 2), ("steady", 2), ("wild", 3)])
def test_the_house_lets_one_win_pass_and_challenges_when_the_same_dice_win_again(style, casts, dice):
    assert casts_until_caught(style, dice)[0] == casts


def test_the_house_stakes_no_more_than_it_must_against_a_known_cheat():
    play = table(OLD_HAZARD, "45", 1000, 1000, cheating=True)
    trusting, wary = mind(play, "Bob"), casts_until_caught("steady", "loaded")[1]
    play.types("Ann", "wager 500")
    assert [think(each.decide(play.situation("Bob"))) for each in (trusting, wary)] == ["COVER 20", "PASS"]
    play.plays("Bob pass; Ann cast; Ann bet 10 on win")
    assert [volunteers(each, play) for each in (trusting, wary)] == ["TAKE 1", None]


def minimum_wagers(lineups, setter):
    """The caster of each cast at King's Hazard, and what each setter had to cover."""
    carry, before = None, ()
    for lineup in lineups:
        players = [
            Player(name, seat, 1000, house=name.startswith("House"), fresh=name not in before)
            for seat, name in enumerate(lineup)
        ]
        play = kings("11", *players, carry=carry, setter=setter)
        yield play.hand.caster, dict(play.hand.wager.covers)
        play.types(play.hand.caster, "cast")
        carry, before = play.hand.carry, lineup


@pytest.mark.parametrize("setter", ["one", "all"])
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_however_friends_swap_seats_with_it_the_house_never_casts_for_more_than_it_has_set(setter, seats):
    rng, lineup, lineups = random.Random(seats), ["Ann", *(f"House{seat}" for seat in range(1, seats))], []
    for _ in range(300):
        seat = rng.randrange(1, seats)
        lineup[seat] = rng.choice([f"House{seat}", f"Friend{seat}", lineup[seat]])
        lineups.append(tuple(lineup))
    set_less_cast = 0
    for caster, covers in minimum_wagers(lineups, setter):
        for name, amount in covers.items():
            set_less_cast += amount * (name.startswith("House") - caster.startswith("House"))
        assert set_less_cast >= 0


@pytest.mark.parametrize("setter", ["one", "all"])
@pytest.mark.parametrize("lineup", ["Ann House", "House Ann Bob", "Ann House1 House2 Bob House3 Cat Dan"])
def test_at_a_settled_table_the_house_takes_the_cup_in_its_turn(setter, lineup):
    names = lineup.split()
    casters = [caster for caster, _ in minimum_wagers([names] * 6 * len(names), setter)]
    assert sorted(casters[-3 * len(names) :]) == sorted(names * 3)
