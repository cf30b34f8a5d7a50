"""What the page asks of the server beyond play: tickets, refusals and the list of tables."""

import pytest

from tests.support.house import PASSWORD, Guest

HOUR = 3600


def asks(guest, name, data=None):
    guest.session.receive(("gmcp", name, data))
    guest.house.settle()
    return guest.messages(name)


def ticket_of(guest):
    return asks(guest, "Casino.Ticket")[-1]["ticket"]


def resumes(house, ticket, name="Ann"):
    guest = Guest(house)
    answer = guest.types(f"resume {name} {ticket}")
    assert guest.session.character or "log in with your password" in answer
    return guest.session.character is not None


def test_a_ticket_admits_only_its_holder_and_is_not_stored(house):
    ticket = ticket_of(house.guest("Ann"))
    ticket_of(house.guest("Bob"))
    house.crash_and_restart()
    assert ticket.encode() not in b"".join(file.read_bytes() for file in house.data.iterdir())
    for name, shown in (("Bob", ticket), ("Nobody", ticket), ("Ann", ticket[:-1]), ("Ann", "é"), ("Ann", "")):
        assert not resumes(house, shown, name)
    assert resumes(house, ticket, "aNN")


@pytest.mark.parametrize(("hours_away", "admitted"), [(11, True), (13, False)])
def test_a_ticket_lasts_twelve_hours_from_leaving(house, hours_away, admitted):
    ann = house.guest("Ann")
    ticket = ticket_of(ann)
    house.wait(20 * HOUR)
    ann.drops()
    house.wait(hours_away * HOUR)
    assert resumes(house, ticket) is admitted


@pytest.mark.parametrize(
    "voids",
    [
        lambda house, ann: ann.types("quit"),
        lambda house, ann: house.guest("Ann"),
        lambda house, ann: resumes(house, ticket_of(ann)),
        lambda house, ann: house.do(house.world.people.accounts.set_password_hash, "Ann", "another"),
    ],
    ids=["quitting", "logging in", "using a newer ticket", "a new password"],
)
def test_a_ticket_is_voided(house, voids):
    ann = house.guest("Ann")
    ticket = ticket_of(ann)
    voids(house, ann)
    assert not resumes(house, ticket)


@pytest.mark.parametrize("drops", [1, 20])
def test_a_ticket_lasts_until_a_newer_one_is_used(house, drops):
    ticket = ticket_of(house.guest("Ann"))
    for _ in range(drops):
        ann = Guest(house)
        assert "Welcome back" in ann.types(f"resume Ann {ticket}")
        newest = ticket_of(ann)
        ann.drops()
    house.crash_and_restart()
    assert resumes(house, ticket) and resumes(house, newest) and not resumes(house, ticket)


def test_the_last_ticket_to_arrive_is_good_though_the_next_is_lost(house):
    ann = house.guest("Ann")
    _, arrived, _ = (ticket_of(ann) for _ in range(3))
    assert resumes(house, arrived)


def test_whoever_changes_their_own_password_stays_and_gets_a_new_ticket(house):
    ann = house.guest("Ann")
    old = ticket_of(ann)
    for line in ("password", PASSWORD, "new secret", "new secret"):
        ann.types(line)
    new = ticket_of(ann)
    assert not resumes(house, old) and resumes(house, new)


def test_tickets_and_tables_are_for_those_who_have_logged_in(house):
    assert asks(Guest(house), "Casino.Ticket") == asks(Guest(house), "Casino.Tables") == []
    (ann,) = house.seat("Ann")
    ((table,),) = asks(ann, "Casino.Tables")
    assert (table["table"], table["room"], table["seated"]) == ("green", "The green room", 1)


def test_refusals_go_only_to_a_client_that_names_them(house):
    ann = house.guest("Ann")
    ann.types("west")
    asks(ann, "Core.Supports.Add", ["Casino.Refusal 1"])
    words = ann.types("east")
    assert ann.messages("Casino.Refusal") == [{"text": words, "confirm": False}]


def test_the_rules_and_the_ranking_of_hands_are_sent_only_at_a_table(house):
    ann = house.guest("Ann")
    assert asks(ann, "Casino.Rules") == []
    ann.types("north")
    for topic, title in (
        (ann.last("Casino.Table")["reference"], "Poker hands"),
        ({"no": 1}, "Lost Luck Hold"),
    ):
        assert asks(ann, "Casino.Rules", topic)[-1]["lines"][0][0][1].startswith(title)
