"""A link makes a guest of whoever opens it, at one table or tournament."""

import logging
import re

import pytest

from tests.support.house import Guest

DEAD = "leads nowhere"
WEEK = 7 * 86400


def link_from(host, which=""):
    return re.search(r"http://127\.0\.0\.1:4001/#join=[0-9a-f]{24}\b", host.types(f"link {which}"))[0]


@pytest.fixture(params=["table create holdem", "tournament create holdem private"])
def link(request, ann):
    ann.types(request.param)
    return link_from(ann)


def is_guest(guest):
    return "Ann's" in guest.types("tournament list") or "Ann's" in guest.types("goto ann.table")


def uninvite(host, name):
    host.types(f"uninvite {name}")
    host.types(f"tournament uninvite {name}")


def test_a_link_leads_into_the_room(ann, bob):
    ann.types("table create holdem")
    assert "Ann invites you to a private game of" in bob.types(f"link open {link_from(ann)}")
    assert bob.table is ann.table
    assert "Bob" in ann.types("invite")


@pytest.mark.parametrize("private", ["private", ""])
def test_a_link_to_a_tournament_shows_its_terms_and_spends_nothing(ann, bob, private):
    ann.types(f"tournament create holdem fee 70 {private}")
    before, told = bob.purse, bob.types(f"link open {link_from(ann)}")
    assert "fee 70" in told
    assert bob.purse == before
    bob.types(re.search(r"TOURNAMENT JOIN \w+", told)[0])
    assert bob.purse == before - 70


@pytest.mark.parametrize("mangle", [str.upper, "<{}>.".format, lambda link: link.partition("=")[2]])
def test_a_link_is_read_as_people_paste_it(link, bob, mangle):
    assert not is_guest(bob)
    bob.types(f"link open {mangle(link)}")
    assert is_guest(bob)


@pytest.mark.parametrize(
    "mangle", [lambda link: link[:-1], "{}0".format, lambda link: link[:-24], lambda _: "ann"]
)
def test_nothing_but_the_whole_code_admits(link, bob, mangle):
    assert DEAD in bob.types(f"link open {mangle(link)}")
    assert not is_guest(bob)


def test_a_link_admits_to_one_place_and_gives_no_say_in_it(ann, bob):
    ann.types("table create holdem")
    ann.types("tournament create holdem private")
    assert "TABLE (a private game" in ann.types("link withdraw")
    assert len(set(re.findall(r"#join=\w+", ann.types("link")))) == 2
    bob.types(f"link open {link_from(ann, 'new tournament')}")
    assert "private" in bob.types("goto ann.table")
    assert "holding no game" in bob.types("link")
    assert "holding no game" in bob.types("link withdraw")


def test_a_withdrawn_link_admits_nobody_new_and_the_next_differs(house, link, ann, bob):
    assert link_from(ann) == link
    bob.types(f"link open {link}")
    ann.types("link withdraw")
    assert "no link" in ann.types("link")
    assert DEAD in house.guest("Dan").types(f"link open {link}")
    assert link_from(ann, "new") != link
    assert DEAD in house.guest("Cat").types(f"link open {link}")
    assert is_guest(bob)


def test_a_link_dies_with_its_game(house, link, ann, bob):
    bob.types(f"link open {link}")
    uninvite(ann, "bob")
    for line in ("table close", "tournament cancel"):
        ann.types(line)
    house.wait(10)
    assert DEAD in bob.types(f"link open {link}")
    ann.types("table create holdem")
    assert DEAD in bob.types(f"link open {link}")
    bob.types(f"link open {link_from(ann)}")
    assert bob.table is ann.table


def test_a_link_outlasts_a_crash(house, link):
    house.crash_and_restart()
    bob = house.guest("Bob")
    bob.types(f"link open {link}")
    assert is_guest(bob)


def test_no_link_readmits_someone_uninvited_until_the_host_invites_them(house, link, ann, bob):
    bob.types(f"link open {link}")
    uninvite(ann, "bob")
    house.restart_game([ann, bob])
    assert "does not admit you" in bob.types(f"link open {link}")
    link = link_from(ann, "new")
    assert "does not admit you" in bob.types(f"link open {link}")
    assert not is_guest(bob)
    ann.types("invite bob")
    ann.types("tournament invite bob")
    assert "Ann invites you" in bob.types(f"link open {link}")


def test_a_link_admits_nobody_whom_the_host_ignores(link, ann, bob):
    ann.types("ignore bob")
    assert "does not admit you" in bob.types(f"link open {link}")


def test_a_link_is_no_way_round_the_limit_on_guests(link, house, bob, monkeypatch):
    monkeypatch.setattr("casino.tables.private.MOST_GUESTS", 1)
    monkeypatch.setattr("casino.tournaments.audiences.MOST_PLAYERS", 1)
    house.guest("Cat").types(f"link open {link}")
    assert "may have 1 guests" in bob.types(f"link open {link}")
    assert not is_guest(bob)


def test_a_link_takes_nobody_from_a_seat(house, ann):
    ann.types("table create holdem")
    (bob,) = house.seat("Bob")
    assert "GOTO ann.table" in bob.types(f"link open {link_from(ann)}")
    assert bob.table.id == "green"


def test_a_weekly_tournament_keeps_its_link_and_its_uninvited(house, ann, bob):
    ann.types("tournament create holdem private at Fri 20:00 weekly")
    link = link_from(ann)
    bob.types(f"link open {link}")
    uninvite(ann, "bob")
    house.wait(WEEK)
    assert house.casino.tournaments.hosted_by("Ann")[0].unplayed == 1
    assert "does not admit you" in bob.types(f"link open {link}")
    assert "TOURNAMENT JOIN" in house.guest("Cat").types(f"link open {link}")


def test_a_clubs_games_have_no_link(ann):
    for line in ("club create Owls", "club table holdem", "club tournament holdem"):
        ann.types(line)
    assert ann.table.id == "ann.table"
    assert "members alone" in ann.types("link")


def test_a_link_is_never_logged(caplog, link, house):
    caplog.set_level(logging.DEBUG)
    house.guest("Bob").types(f"link open {link}")
    assert "Bob" in caplog.text
    assert link[-24:] not in caplog.text


def test_a_link_says_where_it_leads_before_the_login(house, link):
    stranger = Guest(house)
    for code in (link, link[:-1], "", ["not", "words"]):
        stranger.session.receive(("gmcp", "Casino.Link", code))
        house.settle()
    good, *bad = stranger.messages("Casino.Link")
    assert good["good"] and good["text"].startswith("Ann invites you to a")
    assert [(each["good"], DEAD in each["text"]) for each in bad] == [(False, True)] * 2


@pytest.mark.parametrize("registration", ["closed", "invitation"])
def test_a_link_is_no_way_round_registration(house, link, registration):
    (house.path / "config.toml").write_text(f'[players]\nregistration = "{registration}"')
    house.crash_and_restart()
    stranger = Guest(house)
    stranger.session.receive(("gmcp", "Casino.Link", link))
    for line in (f"link open {link}", f"create Bob {link[-24:]}", "create Bob open sesame"):
        stranger.types(line)
    assert stranger.last("Casino.Link")["good"]
    assert house.world.people.accounts.names() == {"Ann"}


def test_a_link_is_dead_for_as_long_as_its_host_is_banned(house, link, bob):
    house.guest("Cat").types(f"link open {link}")  # an empty room would close
    staff = house.staff()
    staff.types("ban ann 1d")
    assert DEAD in bob.types(f"link open {link}")
    assert not is_guest(bob)
    staff.types("unban ann")
    assert "Ann invites you" in bob.types(f"link open {link}")
