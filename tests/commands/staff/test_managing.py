import pytest


def test_an_announcement_reaches_every_room(house, boss):
    (ann,) = house.seat("Ann")
    ann.heard()
    assert boss.types("announce Free drinks.") == ann.heard() == "[Announcement from Boss] Free drinks."


def test_a_grant_goes_through_the_ledger_and_can_be_taken_back(house, boss):
    ann = house.guest("Ann")
    assert boss.types("grant 1.5k to ann") == "Ann's purse now holds 2,500."
    assert ann.last("Char.Status")["gold"] == "2500"
    assert house.database.rows("SELECT account, amount FROM entries WHERE memo = 'granted by Boss'") == [
        ("mint", -1500),
        ("purse:Ann", 1500),
    ]
    ann.drops()
    assert boss.types("deduct 2501 from Ann") == "Ann's purse holds only 2,500."
    boss.types("deduct Ann 1500")
    assert ann.purse == 1000


def test_a_closed_table_finishes_its_hand_and_pays_everyone_out(house, boss):
    players = house.seat("Ann", "Bob")
    house.wait(3)
    assert boss.types("close table GREEN") == "The green room: The staff close the table after this hand."
    next(player for player in players if player.is_due).types("fold")
    house.wait(10)
    assert sorted(player.purse for player in players) == [994, 1006]
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "This table is closed" in ann.types("buyin")
    house.guest("Boss").types("reopen green")
    assert "You sit down" in ann.types("buyin")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("close", "There is no table in this room"),
        ("close blue", 'No table has the id "blue"'),
        ("reopen green", "have not closed"),
        ("shutdown cancel", "No shutdown is set"),
        ("shutdown cancle", "is not a length of time"),
        ("shutdown forever", "at most a day"),
        ("grant -5 to Boss", "more than zero"),
        ("staff log 0", "Ask for 1 to"),
    ],
)
def test_a_mistake_is_explained(boss, line, cause):
    assert cause in boss.types(line)


@pytest.fixture
def stops(house):
    times, start = [], house.clock.now()
    house.world.shutdown._stop = lambda: times.append(house.clock.now() - start)
    return times


def test_a_shutdown_counts_down_and_warns_latecomers(house, boss, stops):
    boss.types("shutdown in 10 minutes New carpets.")
    house.wait(120)
    ann = house.guest("Ann")
    assert "The casino closes in 8 minutes. Reason: New carpets." in ann.welcome
    ann.heard()
    house.wait(600)
    assert ann.heard().splitlines() == [
        f"The casino closes in {left}. Reason: New carpets."
        for left in ("5 minutes", "1 minute", "10 seconds")
    ]
    assert stops == [600]


def test_a_shutdown_can_be_put_off_or_called_off(house, boss, stops):
    assert "closes in 1 minute" in boss.types("shutdown")
    boss.types("shutdown 5m")
    house.wait(100)
    assert boss.types("shutdown cancel") == "The casino stays open after all."
    house.wait(600)
    assert not stops and boss.heard() == ""


def test_a_shutdown_with_no_warning_asks_first(boss, stops):
    assert "type YES" in boss.types("shutdown now") and not stops
    boss.types("yes")
    assert stops == [0]
