"""What one player can put on another's screen without a word."""

import pytest

from tests.tables.playing import names, with_tournament

LOOPS = [
    ("look", "south;;north"),
    ("look", "buyin;;leave"),
    ("buyin", "sitout;;sitin"),
    ("buyin", "buyin 1"),
    ("look", "tournament join cup;;tournament start;;tournament leave"),
]


@pytest.fixture
def house(open_house):
    return open_house(with_tournament())


@pytest.fixture
def ann(house):
    ann = house.guest("Ann")
    ann.types("north;;tournament join cup")
    return ann


def pester(house, first, loop):
    bob = house.guest("Bob")
    bob.types(f"north;;{first}")
    for _ in range(30):
        bob.types(loop)
    for _ in range(30):
        house.guest("Bob").drops()


@pytest.mark.parametrize(("first", "loop"), LOOPS)
def test_the_ignored_come_and_go_unseen(house, ann, first, loop):
    house.guest("Bob")
    ann.types("ignore bob")
    pester(house, first, loop)
    assert ann.heard() == ""


@pytest.mark.parametrize(("first", "loop"), LOOPS)
def test_comings_and_goings_are_rationed_and_the_ration_comes_back(house, ann, first, loop):
    pester(house, first, loop)
    assert 10 <= len(ann.heard().splitlines()) <= 20
    house.wait(60)
    house.guest("Bob")
    assert "Bob" in ann.heard()


def test_an_address_has_one_ration_however_many_characters_it_brings(house, ann):
    for name in names(12):
        house.guest(name, address="203.0.113.1").types(";;".join(["north;;south"] * 5))
    assert len(ann.heard().splitlines()) == 40
    house.guest("Cat", address="203.0.113.2").types("north")
    assert ann.heard() == "Cat arrives."
