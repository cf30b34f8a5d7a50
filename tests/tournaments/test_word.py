"""Tournaments: word of those about to start. The clock starts on a Friday at 08:00."""

from tests.support.house import one_table
from tests.tables.playing import names, with_tournament
from tests.tournaments.hall import enter, reload


def words_heard(guest):
    return guest.heard().count("CONFIG TOURNAMENTS OFF")


def test_the_packaged_weekly_one_is_told_five_minutes_ahead_though_nobody_has_entered(open_house):
    house = open_house(now=1_800_000_000 + 11 * 3600 + 50 * 60)
    ann = house.guest("Ann")
    house.wait(300)
    assert (
        "The Wages Cup starts in 5 minutes: Lost Luck Hold 'Em, fee 200. TOURNAMENT JOIN friday"
        in ann.heard()
    )
    ann.types("tournament join friday")
    house.wait(300)
    assert "play begins, with 9 players" in ann.heard()


def test_it_goes_once_and_only_to_those_who_could_enter_and_want_it(open_house):
    house = open_house(one_table())
    guests = _, bob, deaf, poor, cross, _ = [house.guest(name) for name in ("Ann", *names(5))]
    guests[0].types("tournament create holdem private minutes 10")
    guests[0].types(f"tournament invite {' '.join(names(4))}")
    deaf.types("config tournaments off")
    house.do(house.world.ledger.move, 950, f"purse:{poor.name}", "house", "test")
    cross.types("ignore ann")
    house.wait(330)
    house.restart_game(guests, crashed=True)
    house.wait(60)
    assert [guest for guest in guests if words_heard(guest)] == [bob]
    assert len(bob.messages("Casino.Announcement")) == 1


def test_it_is_rationed_for_each_hearer_and_for_each_address_that_causes_it(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    heard = []
    for name, address in zip(names(4), (1, 1, 2, 3), strict=True):
        house.guest(name, address=f"203.0.113.{address}").types("tournament create holdem minutes 3")
        heard.append(words_heard(ann))
    assert heard == [1, 0, 1, 0]


def test_a_muted_host_causes_none(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    house.staff().types("mute bob 1h")
    assert "You pay" in bob.types("tournament create holdem minutes 3")
    assert not words_heard(ann)


def test_a_banned_hosts_tournament_is_neither_announced_nor_offered_at_login(house, ann, bob, boss):
    house.guest("Cyd").drops()
    bob.types("tournament create holdem private minutes 10")
    bob.types("tournament invite ann cyd")
    boss.types("ban bob 1d")
    assert "invites" not in house.guest("Cyd").welcome
    house.wait(330)
    assert not words_heard(ann)


def test_a_frequent_one_is_news_only_once_someone_has_entered(open_house):
    house = open_house(with_tournament(every_minutes=30))
    ann = house.guest("Ann")
    house.wait(1800)
    assert not words_heard(ann)
    enter(house, "Bob")
    house.wait(1800)
    assert words_heard(ann) == 1


def test_it_follows_a_reload_and_stops_in_an_empty_casino(open_house):
    house = open_house(with_tournament(starts=["09:00"]))
    ann = house.guest("Ann")
    reload(house, with_tournament(starts=["08:30"]))
    house.wait(25 * 60)
    assert words_heard(ann) == 1
    house.wait(3600)
    assert not words_heard(ann)
    for guest in (ann, house.guest("Boss")):
        guest.drops()
    house.wait(86400)
    assert not house.clock.has_timers()
