"""Costly commands and password hashes from some do not hold up the rest."""

import pytest

from casino.commands.help.lookup import HelpSearch
from casino.world import passwords
from tests.support.house import PASSWORD, Guest, one_table


@pytest.fixture
def house(open_house):
    return open_house(one_table(), config="")


@pytest.fixture
def hashed(monkeypatch):
    """Each password that reaches the thread."""
    seen, hash_password = [], passwords.hash_password
    monkeypatch.setattr(passwords, "hash_password", lambda words: seen.append(words) or hash_password(words))
    return seen


def test_a_light_player_goes_before_a_crowd_of_costly_commands(house, monkeypatch):
    searches = []

    def slow_search(self, me, casino):
        house.clock._now += 0.005
        searches.append(me.name)

    monkeypatch.setattr(HelpSearch, "run", slow_search)
    ann, louts = house.guest("Ann"), [house.guest(f"Lout{letter}") for letter in "abcdefghij"]
    for lout in louts * 10:
        lout.session.receive("help search pot")
    while len(searches) < 20:
        assert house.clock.tick(until=float("inf"))
    ann.heard()
    ann.session.receive("gold")
    while not ann.unread:
        assert house.clock.tick(until=float("inf"))
    assert len(searches) <= 22
    house.wait(5)
    assert len(searches) == 100


def test_addresses_take_turns_at_the_password_thread(house, hashed):
    louts, ann = [Guest(house, address="127.0.0.2") for _ in range(10)], Guest(house)
    for lout, letter in zip(louts, "abcdefghij", strict=True):
        lout.session.receive(f"create Lout{letter} whatever")
    ann.types(f"create Ann {PASSWORD}")
    assert hashed.index(PASSWORD) == 1
    assert len(hashed) == 11


def test_nothing_is_hashed_for_those_who_hang_up(house, hashed):
    louts = [Guest(house) for _ in range(10)]
    for lout in louts:
        lout.session.receive("create Lout whatever")
    while not hashed:
        assert house.clock.tick(until=house.clock.now())
    for lout in louts:
        lout._close()
    house.guest("Ann")
    assert hashed == ["whatever", PASSWORD]


def test_a_hash_that_fails_holds_up_nobody(house, monkeypatch):
    house.expects_failures = True
    with monkeypatch.context() as patch:
        patch.setattr(passwords, "hash_password", lambda words: 1 / 0)
        assert "fumbled" in Guest(house).types(f"create Ann {PASSWORD}")
    assert "Your purse" in house.guest("Ann").welcome


def test_gmcp_requests_count_as_commands(house):
    ann = house.guest("Ann")
    for _ in range(300):
        ann.session.receive(("gmcp", "Casino.Ticket", None))
    house.settle()
    assert ann.paused
    assert len(ann.messages("Casino.Ticket")) <= 150
    house.wait(10)
    assert len(ann.messages("Casino.Ticket")) == 300
