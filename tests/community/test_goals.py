"""Achievements and errands, and the rewards that they pay."""

import pytest
from attrs import evolve

from casino.area_files.areas import load_areas
from casino.config.toml_files import BadFiles
from casino.games import GAMES
from casino.kit.achievements import Achievement
from casino.store.ledger import MINT
from casino.store.rewards import REWARDS
from casino.tables.results import losses
from tests.support.house import one_table
from tests.tables.playing import folds, names, play_hand
from tests.tables.test_results import board, winnings

DAY = 86400


def with_goal(section, keys):
    return f'{one_table()}\n[{section}.job]\nname = "The Job"\ntask = "Do it."\n' + keys.replace("; ", "\n")


WALK = with_goal("errands", 'deed = "visit"; room = "green"; reward = 100')


def test_an_errand_pays_once_a_day_and_counts_on_no_board(open_house):
    house = open_house(WALK)
    ann = house.guest("Ann")
    for day in (1, 2):
        house.wait(DAY)
        assert "The Job: Do it. (100 gold)" in ann.types("daily")
        assert "Errand done: The Job." in ann.types("north")
        house.restart_game([ann], crashed=True)
        assert "Errand" not in ann.types("south;;north;;south")
        assert "(done)" in ann.types("daily")
        assert ann.purse == 1000 + 100 * day
    assert winnings(ann) == 0 and board(ann) == board(ann, "week") == {}


def test_thirty_new_characters_are_paid_nothing_today_and_one_share_a_day_after(open_house):
    house = open_house(WALK, config="")

    def gained_by_all():
        for guest in (house.guest(name, address="10.0.0.1") for name in names(30)):
            guest.types("north"), guest.types("south"), guest.drops()
            house.wait(10)
        return sum(house.world.ledger.balance(f"purse:{name}") - 1000 for name in names(30))

    assert gained_by_all() == 0
    for day in (1, 2):
        house.wait(DAY)
        assert gained_by_all() == 300 * day
    assert "brings you 300 gold" in house.guest(names(30)[-1], address="10.0.0.2").welcome


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_an_addresss_daily_totals_last_through_their_day_and_are_then_swept(open_house, monkeypatch, zone):
    monkeypatch.setattr(losses, "RECORDS_A_SLICE", 2)
    house = open_house(WALK, config=f'timezone = "{zone}"')
    ann = house.guest("Ann", address="10.0.0.1")
    house.wait(DAY)
    ann.types("north")
    house.do(lambda: house.casino.tables.services.losses.charge("Ann", 10, gentle=True))

    def kept_after(seconds):
        house.wait(seconds)
        house.do(house.world.sweep.run_if_due)
        house.settle()
        return house.database.column(
            "SELECT kind FROM records WHERE kind IN ('house-losses', 'rewards-paid')"
        )

    now = house.world.clock.now()
    rest_of_day = house.casino.calendar.day(now).end - now
    assert kept_after(600) == kept_after(rest_of_day - 601) == [*["house-losses"] * 5, "rewards-paid"]
    assert kept_after(2 * DAY) == []


def test_the_books_still_balance_when_someone_who_is_owed_is_deleted(open_house):
    house = open_house(WALK, config="[economy]\nstarting_gold = 0\nrewards_each_address = 300")
    ann = house.guest("Ann")
    ann.types("north"), ann.drops()
    house.do(house.database.write, "DELETE FROM characters")
    assert house.world.ledger.balance(REWARDS) == 100 and house.faults() == []
    namesake = house.guest("Ann").types("daily")
    assert "keeping" not in namesake and "(done)" not in namesake


def test_the_audit_finds_rewards_that_nobody_earned(open_house):
    house = open_house(WALK)
    house.guest("Ann").types("north")
    house.do(house.world.ledger.move, 1, MINT, REWARDS, "test")
    assert house.faults() == ["rewards holds 101 gold, but 100 is owed"]
    house.do(house.world.ledger.move, 1, REWARDS, MINT, "test")


@pytest.mark.parametrize("section", ["errands", "achievements"])
def test_a_count_of_hands_outlasts_leaving_and_crashes(open_house, section):
    house = open_house(with_goal(section, 'deed = "play"; game = "holdem"; times = 4'))
    ann, bob = house.seat("Ann", "Bob")
    listing = "daily" if section == "errands" else "achievements"
    for played in (1, 2, 3):
        play_hand(house, [ann, bob], folds)
        if played == 2:
            ann.types("leave"), ann.types("buyin")
        house.restart_game([ann, bob], crashed=True)
        assert f"Do it. ({played} of 4," in ann.types(listing)
    play_hand(house, [ann, bob], folds)
    assert "Do it. (done)" in ann.types(listing)
    play_hand(house, [ann, bob], folds)
    assert house.casino.goals.rewards.owed.to("Ann") == 20


def test_an_errand_starts_afresh_at_midnight(open_house):
    house = open_house(with_goal("errands", 'deed = "visit"; times = 2'))
    ann = house.guest("Ann")
    ann.types("north")
    house.wait(DAY)
    assert "Errand done" not in ann.types("south")
    assert "Errand done" in ann.types("north")


def test_each_different_room_counts_once_and_the_title_can_be_worn(open_house):
    keys = 'deed = "visit"; times = 2; different = "room"; title = "the Walker"'
    house = open_house(with_goal("achievements", keys) + '\n[rooms.attic]\nname = "A"\ndescription = "B"')
    ann = house.guest("Ann")
    ann.types("north")
    house.do(house.world.move, ann.session.character, house.world.start)
    assert "Achievement" not in ann.types("north")
    assert "no title" in ann.types("title 1")
    assert "Achievement: The Job." in ann.types("goto attic")
    assert ann.types("title walker") == "You are now Ann, the Walker."


@pytest.mark.parametrize(
    ("test", "earned"), [(lambda hand, name: hand.over, 1), (lambda hand, name: 1 / 0, 0)]
)
def test_a_game_judges_its_own_achievements_and_a_slip_in_one_voids_no_hand(
    open_house, monkeypatch, test, earned
):
    game = evolve(GAMES["holdem"], achievements=(Achievement("any", "Any Win", "Win.", test),))
    monkeypatch.setattr("tests.support.house.GAMES", {**GAMES, "holdem": game})
    house = open_house(one_table())
    house.expects_failures = not earned
    guests = house.seat("Ann", "Bob")
    play_hand(house, guests, folds)
    loser, winner = sorted(guests, key=winnings)
    assert winnings(winner) == 6
    assert f"You have {earned} of" in winner.types("achievements")
    assert "You have 0 of" in loser.types("achievements")


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("", "deed: is missing"),
        ('deed = "vist"', "Did you mean visit?"),
        ('deed = "visit"; room = "gren"', 'there is no room "gren"'),
        ('deed = "visit"; game = "holdem"', "game: does not go with"),
        ('deed = "play"; game = "holdum"', "Did you mean holdem?"),
        ('deed = "play"; room = "foyer"', "foyer has no table"),
        ('deed = "win"; room = "green"; game = "draw"', "is not played in green"),
        ('deed = "look"; room = "green"; thing = "lamp"', "one of the room's details"),
        ('deed = "use"; thing = "ale"', 'there is no item "ale"'),
        ('deed = "play"; game = "draw"; different = "game"', "more than one"),
        ('deed = "errand"', "only an achievement"),
    ],
)
def test_an_errand_that_could_never_be_done_is_refused(tmp_path, keys, fault):
    (tmp_path / "test.toml").write_text(with_goal("errands", keys))
    with pytest.raises(BadFiles) as refused:
        load_areas(tmp_path, GAMES)
    assert fault in str(refused.value)


def test_the_packaged_errands_come_three_a_day_and_every_walk_can_be_done(open_house):
    house = open_house()
    ann, seen = house.guest("Ann"), set()
    for _ in range(len(house.world.areas.errands)):
        walk, *others = errands = [each.goal for each in house.casino.goals.errands_of("Ann")]
        assert len(set(errands)) == 3 and {each.deed for each in others} <= {"play", "win"}
        seen.update(errands)
        if walk.deed == "use":
            ann.types(f"goto bar;;buy {walk.thing}")
        rooms = [walk.room] if walk.room else list(house.world.areas.tables)[: walk.times + 1]
        for room in rooms:
            ann.types(f"goto {room}"), ann.types(f"{walk.deed} {walk.thing}")
        assert house.casino.goals.errands_of("Ann")[0].done, walk.name
        house.wait(DAY)
    assert seen == set(house.world.areas.errands.values())
