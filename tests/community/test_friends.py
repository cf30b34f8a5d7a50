"""Friends, the news and the message of the day."""

from casino.commands.community import friends
from tests.support.house import one_table


def befriended(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("friend add BOB")
    assert "Ann would like to be your friend" in bob.heard()
    assert "now friends" in bob.types("friend add ann")
    assert "now friends" in ann.heard()
    return ann, bob


def hears_of(listener, name):
    listener.heard()
    listener.house.guest(name).drops()
    return f"Your friend {name}" in listener.heard()


def test_nobody_is_followed_without_consent_and_either_can_end_it(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    house.guest("Bob").drops()
    ann.types("friend add bob")
    assert "yet to answer" in ann.types("friend add bob")
    assert not hears_of(ann, "Bob")
    bob = house.guest("Bob")
    assert "FRIEND ADD Ann agrees" in bob.welcome
    bob.types("friend accept ann")
    bob.drops()
    assert hears_of(ann, "Bob")
    house.wait(7200)
    assert "Left 2 hours ago" in ann.types("friends")
    bob = house.guest("Bob")
    assert "Friends in the casino: Ann." in bob.welcome
    bob.types("friend remove ann")
    assert "Bob" not in ann.types("friends") and "Ann" not in bob.types("friends")


def test_a_restart_or_a_second_connection_is_no_arrival(open_house):
    house = open_house(one_table())
    ann, bob = befriended(house)
    house.restart_game([ann, bob])
    house.restart_game([ann, bob], crashed=True)
    house.guest("Bob")
    assert "friend" not in ann.heard().lower()


def test_word_of_a_friend_can_be_turned_off_or_ignored_and_is_rationed(open_house):
    ann, bob = befriended(open_house(one_table()))
    bob.drops()
    for off, on in (("friends off", "friends on"), ("ignore bob", "unignore bob")):
        ann.types(off)
        assert not hears_of(ann, "Bob")
        ann.types(on)
    assert sum(hears_of(ann, "Bob") for _ in range(15)) == 10


def test_a_friend_in_a_private_room_is_only_elsewhere(open_house):
    ann, bob = befriended(open_house(one_table()))
    bob.types("table create holdem")
    assert "Elsewhere" in ann.types("friends")


def test_a_request_obeys_ignore_mute_and_the_limit(open_house, monkeypatch):
    monkeypatch.setattr(friends, "MOST_FRIENDS", 2)
    house = open_house(one_table())
    ann, _ = befriended(house)
    eve, cal, boss = house.guest("Eve"), house.guest("Cal"), house.staff()
    eve.types("ignore ann")
    assert "chosen not to hear" in ann.types("friend add eve")
    ann.types("friend add cal")
    assert "may have 2 friends" in ann.types("friend add boss")
    boss.types("mute ann 1h")
    assert "Ann" not in cal.types("friends")
    ann.types("friend remove bob")
    assert "muted" in ann.types("friend add bob")


def test_news_is_heard_at_once_or_mentioned_until_read(open_house):
    house = open_house(one_table())
    boss, ann = house.staff(), house.guest("Ann")
    house.guest("Bob").drops()
    assert "Only staff" in ann.types("news add Free gold")
    boss.types("news add The cellar is open.")
    assert "News: The cellar is open." in ann.heard()
    house.crash_and_restart()
    assert "NEWS" not in house.guest("Newcomer").welcome
    bob = house.guest("Bob")
    assert "NEWS has 1 item" in bob.welcome
    assert "1. 15 January 2027, new: The cellar is open." in bob.types("news")
    assert "NEWS" not in house.guest("Bob").welcome
    boss = house.staff()
    boss.types("news remove 1")
    assert "no news" in boss.types("news")
    boss.types("news add It has shut again.")
    assert "NEWS has 1 item" in house.guest("Bob").welcome


def test_the_message_of_the_day_outlasts_the_news_that_is_kept(open_house):
    house = open_house(one_table())
    boss = house.staff()
    boss.types("motd set Mind the step.")
    for number in range(102):
        boss.types(f"news add Item {number}")
    assert boss.types("news all").count("Item") == 100
    assert "There is no item 0" in boss.types("news remove 0")
    assert "Today: Mind the step." in house.guest("Ann").welcome
    boss.types("motd clear")
    assert "Today" not in house.guest("Bob").welcome
