"""A connection that has gone is freed at once, without waiting for the collector."""

import gc

import pytest

from casino.gateway.connection import Connection
from casino.session.session import Session
from casino.world.client import Client
from tests.gateway.house import eventually
from tests.support.house import Guest, one_table


@pytest.fixture
def count():
    """How many more there are than when the test began."""

    def census(kinds):
        return sum(issubclass(type(each), kinds) for each in gc.get_objects())

    gc.collect()
    gc.freeze()
    gc.disable()
    yield census
    gc.enable()
    gc.unfreeze()


def test_the_network_keeps_nothing_of_a_closed_socket(house, certificate, trusting, count):
    house.open(**certificate)
    house.join().close()
    house.join(tls=trusting).close()
    eventually(lambda: all(visitor.closings for visitor in house.visitors))
    for visitor in house.visitors:
        assert isinstance(visitor.link.outlet, Connection)
        del visitor.link
    eventually(lambda: count(Connection) == 0)


def test_the_casino_keeps_nothing_of_a_closed_session(open_house, count):
    house = open_house(one_table(), config="")
    before = count((Session, Client))
    guests = [house.guest("Ann"), Guest(house), Guest(house)]
    guests[0].types("xyzzy")
    guests[1].types("Ann")
    assert count((Session, Client)) == before + 6
    for guest in guests:
        guest.drops()
        del guest.session
    house.wait(301)
    assert count((Session, Client)) == before
