"""Tournaments: private ones, those for a group, and those whose host is banned."""

from casino.commands.tournament.hosting import hold_tournament
from casino.tournaments.audiences import Audiences
from tests.support.house import one_table
from tests.tournaments.hall import enter, gives_up, state_of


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
    lobby.audiences = Audiences(house.world, is_member=lambda *asked: asked == ("owls", "Bob"))
    monkeypatch.setattr(lobby.services.results, "publish", lambda result, seats: results.append(result))
    ann = house.guest("Ann").session.character
    house.do(hold_tournament, ann, house.casino, "holdem players 2", "owls", "Owls' night")
    sees_nothing(house.guest("Eve"))
    gives_up(*enter(house, "Bob", which="owls night"))
    assert (results[-1].group, results[-1].places) == ("owls", {"Ann": 1, "Bob": 2})


def test_nobody_new_sees_or_enters_one_for_as_long_as_its_host_is_banned(open_house):
    house = open_house(one_table())
    house.guest("Ann").types("tournament create holdem tomorrow 20:00")
    (bob,), eve = enter(house, "Bob", which="ann"), house.guest("Eve")
    house.staff().types("ban ann 1h")
    sees_nothing(eve)
    assert "is back in your purse" in bob.types("tournament leave")
    house.wait(3601)
    assert "You pay 100" in eve.types("tournament join ann")


def test_one_that_falls_due_while_its_host_is_banned_is_refunded(open_house):
    house = open_house(one_table())
    house.guest("Ann").types("tournament create holdem minutes 10")
    guests = enter(house, "Bob", "Cat", which="ann")
    house.staff().types("ban ann forever")
    house.wait(601)
    assert state_of(house).phase == "cancelled"
    assert [guest.purse for guest in guests] == [1000, 1000]
    assert house.world.ledger.balance("purse:Ann") == 1000


def test_a_weekly_one_lapses_while_its_host_stays_banned(open_house):
    house = open_house(one_table())
    house.guest("Ann").types("tournament create holdem every friday at 20:00")
    house.staff().types("ban ann forever")
    house.wait(22 * 86400)
    assert not house.casino.tournaments.live
    assert house.world.ledger.balance("purse:Ann") == 1000


def test_one_under_way_plays_on_without_newcomers_when_its_host_is_banned(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create holdem late_minutes 10")
    (bob,) = enter(house, "Bob", which="ann")
    ann.types("tournament start")
    house.staff().types("ban ann forever")
    assert "There is no tournament" in house.guest("Eve").types("tournament join ann")
    gives_up(bob)
    assert house.world.ledger.balance("purse:Ann") == 1100


def test_a_clubs_goes_on_when_its_leader_is_banned(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("club create Owls")
    ann.types("club invite bob")
    bob.types("club join owls")
    ann.types("club tournament holdem players 2")
    house.staff().types("ban ann forever")
    enter(house, "Bob", which="1")
    assert state_of(house).phase == "running"
