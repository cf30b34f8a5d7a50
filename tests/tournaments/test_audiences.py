"""Tournaments: private ones, and those for a group."""

from casino.commands.tournament.hosting import hold_tournament
from casino.tournaments.audiences import Audiences
from tests.support.house import one_table
from tests.tournaments.hall import enter, gives_up


def hosts(house, words=""):
    ann, bob, eve = map(house.guest, ("Ann", "Bob", "Eve"))
    assert "TOURNAMENT INVITE" in ann.types(f"tournament create holdem Private {words}")
    assert "You invite Bob" in ann.types("tournament invite bob")
    return ann, bob, eve


def sees_nothing(guest):
    guest.session.receive(("gmcp", "Casino.Tournaments", None))
    shown = "".join(map(guest.types, ("tournament list", "tournament status", "tables", "who", "goto ann")))
    assert "Ann's" not in shown and "ann.1" not in shown and guest.last("Casino.Tournaments") == []
    for line in ("join ann", "join 1", "status 1", "cancel ann", "leave ann"):
        assert "There is no tournament" in guest.types(f"tournament {line}")


def test_an_outsider_sees_nothing_of_a_private_one_before_during_or_after(open_house):
    house = open_house(one_table())
    _, bob, eve = hosts(house, "players 2")
    assert "Ann invites you" in bob.heard()
    sees_nothing(eve)
    assert "play begins" in bob.types("tournament join ann")
    sees_nothing(eve)
    assert "no room called" in eve.types("goto ann.1")
    gives_up(bob)
    house.wait(60)
    sees_nothing(eve)
    assert "Won by Ann" in bob.types("tournament list")


def test_guests_are_told_at_login_and_stay_invited_from_week_to_week(open_house):
    house = open_house(one_table())
    ann, _, _ = hosts(house, "fri 09:00 weekly")
    house.wait(3601)
    assert "You have invited Bob." in ann.types("tournament invite")
    house.crash_and_restart()
    assert "Ann invites you" in house.guest("Bob").welcome
    sees_nothing(house.guest("Eve"))


def test_uninviting_refunds_an_entrant_and_shows_out_a_spectator(open_house):
    house = open_house(one_table())
    ann, bob, eve = hosts(house, "players 3")
    bob.types("tournament join ann")
    ann.types("tournament uninvite bob")
    assert bob.purse == 1000
    sees_nothing(bob)
    ann.types("tournament invite Bob, and Eve to ann")
    bob.types("tournament join ann")
    ann.types("tournament start")
    eve.types("goto ann.1")
    assert eve.table is ann.table
    ann.types("tournament uninvite eve")
    assert eve.table is None


def test_an_invitation_obeys_ignore_and_mute_and_staff_can_cancel(open_house):
    house = open_house(one_table())
    ann, bob, eve = hosts(house)
    eve.types("ignore ann")
    assert "chosen not to hear" in ann.types("tournament invite eve")
    boss = house.staff()
    boss.types("mute ann 1h")
    assert "muted" in ann.types("tournament invite boss")
    bob.drops()
    assert "invites" not in house.guest("Bob").welcome
    assert "is cancelled" in boss.types("tournament cancel ann")


def test_a_groups_tournament_is_for_its_members_and_its_result_names_the_group(open_house, monkeypatch):
    house, results = open_house(one_table()), []
    lobby = house.casino.tournaments
    lobby.audiences = Audiences(house.database, is_member=lambda *asked: asked == ("owls", "Bob"))
    monkeypatch.setattr(lobby.services.results, "publish", lambda result, seats: results.append(result))
    ann = house.guest("Ann").session.character
    house.do(hold_tournament, ann, house.casino, "holdem players 2", "owls", "Owls' night")
    sees_nothing(house.guest("Eve"))
    gives_up(*enter(house, "Bob", which="owls night"))
    assert (results[-1].group, results[-1].places) == ("owls", {"Ann": 1, "Bob": 2})
