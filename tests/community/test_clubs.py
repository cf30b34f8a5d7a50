"""Clubs: members, the leader, the channel, and what is for members alone."""

import pytest

from casino.community import clubs
from tests.support.house import PASSWORD, TRUSTED, one_table
from tests.tables.playing import folds, play_hand
from tests.tournaments.hall import gives_up

DAY = 86400


def found(house, *names, club="Night Owls"):
    leader, *rest = guests = list(map(house.guest, names))
    assert "You found" in leader.types(f"club create {club}")
    for guest in rest:
        leader.types(f"club invite {guest.name}")
        assert f"You join {club}" in guest.types("club join")
    return guests


def leaves(guest):
    assert "type YES" in guest.types("club leave")
    return guest.types("yes")


def test_joining_takes_an_invitation_from_the_leader(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    eve = house.guest("Eve")
    assert "no invitation" in eve.types("club join night owls")
    assert "Only the club's leader" in bob.types("club invite eve")
    eve.drops()
    ann.types("club invite eve")
    found(house, "Cal", club="Larks")[0].types("club invite eve")
    eve = house.guest("Eve")
    assert "Ann invites you to join Night Owls" in eve.welcome
    assert "Say which" in eve.types("club join")
    eve.types("club join  NIGHT owls")
    assert "may be in one club" in eve.types("club join cal")
    eve.types("club decline")
    shown = eve.types("club")
    assert "Night Owls: 3 members, led by Ann." in shown and "CLUB STANDINGS" in shown
    assert "Larks" not in shown


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("the night-owls", "Another club"),
        ("The House", "kept for the house"),
        ("Head Staff", "kept for the house"),
        ('"Night Owls"', "Another club"),
        ("Ab", "3 to 24"),
        ("x" * 25, "3 to 24"),
        ("<b>Owls", "3 to 24"),
        ("The Drat Pack", "allow"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(open_house, name, why):
    house = open_house(one_table(), TRUSTED + '[players]\nrefused_words = ["drat"]')
    found(house, "Ann")
    assert why in house.guest("Bob").types(f"club create {name}")


@pytest.mark.parametrize(
    ("words", "joined"), [("night", "Night Owls"), ("LARK", "Larks"), ("ann", "Night Owls")]
)
def test_an_invitation_is_answered_by_its_sender_or_any_word_of_the_clubs_name(open_house, words, joined):
    house = open_house(one_table())
    eve = house.guest("Eve")
    for leader, club in (("Ann", "Night Owls"), ("Cal", "Larks"), ("Dan", "Annual Outing")):
        found(house, leader, club=club)[0].types("club invite eve")
    assert "Say which" in eve.types("club join o")
    assert f"You join {joined}" in eve.types(f"club join {words}")


def test_a_clubs_tournament_is_said_to_be_for_members(open_house):
    (ann,) = found(open_house(one_table()), "Ann")
    assert "Members enter with TOURNAMENT JOIN" in ann.types("club tournament holdem")


def test_invitations_count_towards_the_limit(open_house, monkeypatch):
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 2)
    house = open_house(one_table())
    (ann,), bob, _ = found(house, "Ann"), house.guest("Bob"), house.guest("Cal")
    ann.types("club invite bob")
    assert "at most 2" in ann.types("club invite cal")
    ann.types("club remove bob")
    assert "no invitation" in bob.types("club join")
    assert "You invite Cal" in ann.types("club invite cal")


def test_the_channel_reaches_its_own_members_alone(open_house):
    house = open_house(one_table())
    ann, bob, cal = found(house, "Ann", "Bob", "Cal")
    (dee,), eve = found(house, "Dee", club="Larks"), house.guest("Eve")
    cal.types("ignore ann")
    ann.types("club say Friday at eight")
    assert "[club] Ann: Friday at eight" in bob.heard() and "Friday" in bob.types("ct")
    assert not any("Friday" in each.heard() + each.types("ct") for each in (cal, dee, eve))


def test_a_mute_hides_a_leaders_lines_invitations_and_name_for_the_club(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    eve = house.guest("Eve")
    ann.types("ct Hoot")
    ann.types("club invite eve")
    house.staff().types("mute ann 1h")
    shown = bob.types("club") + bob.types("ct") + bob.types("club standings") + eve.types("club")
    assert "Club 1" in shown and "Owls" not in shown and "Hoot" not in shown and "invites" not in shown
    assert all("muted" in ann.types(f"club {line}") for line in ("say Hoot", "rename Bats", "invite boss"))


def test_the_senior_member_takes_over_the_club_and_its_night(open_house):
    house = open_house(one_table())
    ann, zed, bob = found(house, "Ann", "Zed", "Bob")
    ann.types("club tournament holdem every Friday at 20:00")
    zed.drops()
    leaves(ann)
    assert ann.purse == 1000 and "no tournament" in ann.types("tournament join league")
    assert "led by Zed" in bob.types("club")
    zed = house.guest("Zed")
    assert "You now lead" in zed.types("messages") and "League" in zed.welcome
    zed.types("club leader bob")
    assert "Only its host" in zed.types("tournament cancel league")
    bob.types("tournament cancel")
    assert house.casino.tournaments.held_for("1") == []


def test_a_deleted_leader_is_succeeded_and_the_last_to_be_deleted_ends_the_club(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    ann.types("club tournament holdem every Friday at 20:00;;tournament leave")
    ann.types("delete character")
    assert "is deleted" in ann.types(PASSWORD)
    shown = bob.types("club")
    assert "1 member, led by Bob" in shown and "TOURNAMENT JOIN bob" in shown
    bob.types("delete character")
    assert "is deleted" in bob.types(PASSWORD)
    house.wait(60)
    assert house.casino.tournaments.live == {}
    found(house, "Cal")


def test_a_leader_long_away_can_be_replaced(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    ann.drops()
    house.wait(30 * DAY - 1)
    assert "Only the club's leader" in bob.types("club leader bob")
    house.wait(1)
    assert "You now lead" in bob.types("club leader bob")


def test_a_club_ends_with_its_last_member_and_leaves_nothing(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    ann.types("club tournament holdem players 2")
    bob.types("tournament join league")
    gives_up(bob)
    house.wait(60)
    leaves(bob)
    for line in ("ct Hoot", "club invite bob", "club tournament holdem fri 20:00 weekly"):
        ann.types(line)
    leaves(ann)
    house.wait(60)
    assert (ann.purse, house.casino.tournaments.live) == (1100, {})
    for table in ("clubs", "club_invitations", "club_leagues", "records WHERE kind = 'channel'"):
        assert house.database.rows(f"SELECT * FROM {table}") == []
    found(house, "Bob")


def test_a_clubs_table_is_for_members_alone(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    eve = house.guest("Eve")
    bob.types("club table holdem")
    assert "GOTO bob.table" in ann.heard()
    assert "members" in bob.types("invite eve")
    house.restart_game([ann, bob, eve])
    assert "private" in eve.types("goto bob.table") and "bob.table" not in eve.types("tables")
    assert "GOTO bob.table" in ann.types("club")
    ann.types("goto bob.table")
    ann.types("club remove bob")
    assert ann.table and not bob.table


def test_a_booking_seats_the_whole_club_unless_a_number_is_given(open_house):
    (ann,) = found(open_house(one_table()), "Ann")
    for options, places in (("fri 20:00", 50), ("players 8 fri 20:00", 8), ("", 6)):
        ann.types(f"club tournament holdem {options}")
        assert f"1 of {places} seats" in ann.types("club")
        ann.types("tournament cancel")


def test_house_players_give_no_points(open_house):
    house = open_house(one_table())
    ann, bob = found(house, "Ann", "Bob")
    ann.types("club tournament holdem players 3 house_players 2 fee 10")
    gives_up(ann)
    house.wait(600)
    assert "Won by" in bob.types("tournament list")
    assert "Nothing has been played" in bob.types("club standings")


def test_a_private_room_counts_the_night_through_rebuys_departures_and_a_crash(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    assert "Only a private room" in ann.types("tonight")
    ann.types("table create holdem")
    ann.types("invite bob")
    bob.types("goto ann.table")
    ann.types("buyin 400")
    for _ in range(2):
        bob.types("buyin 500")
        play_hand(house, [ann, bob], folds)
        house.wait(10)
        bob.types("leave")
        bob.types("yes")
        house.wait(10)
    house.restart_game([ann, bob], crashed=True)
    lost = 1000 - bob.purse
    line = f"Ann up {lost} and Bob down {lost}."
    assert lost > 0 and line in bob.types("tonight") and line in ann.types("look")
    ann.types("table close")
    assert f"On the night: {line}" in bob.heard()
    ann.types("table create holdem")
    assert "Nothing has been won" in ann.types("tonight")


def test_staff_rename_a_club_and_close_it_with_every_fee_refunded(open_house):
    house = open_house(one_table())
    ann, bob, cat = found(house, "Ann", "Bob", "Cat")
    ann.types("club tournament holdem fee 50 every Friday at 20:00")
    bob.types("tournament join league")
    cat.drops()
    assert "Only staff" in bob.types("staff club close ann")
    boss = house.staff()
    assert boss.types("staff club bob") == "Night Owls, named by Ann: Ann, Bob and Cat."
    boss.types("staff club rename bob to Day Owls")
    assert "Day Owls: 3 members" in bob.types("club")
    assert "type YES" in boss.types("staff club close cat")
    boss.types("yes")
    heard = bob.heard()
    assert "The staff have closed your club" in heard and "[club]" not in heard
    assert "closed your club" in house.guest("Cat").types("messages")
    assert (ann.purse, bob.purse) == (1000, 1000) and not house.casino.tournaments.live
    assert house.casino.clubs.store.called("Day Owls") is None
