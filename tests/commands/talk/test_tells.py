"""Reading tells again, and those that a dead link may have swallowed."""

import pytest


def test_tells_lists_those_sent_and_received(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    assert "You have no tells" in ann.types("tells")
    ann.types("tell bob one")
    bob.types("reply two")
    house.wait(120)
    assert ann.types("tells") == 'You told Bob, 2 minutes ago: "one"\nBob told you, 2 minutes ago: "two"'
    ann.types("ignore bob")
    assert "two" not in ann.types("tells")


@pytest.mark.parametrize("ending", ["drop", "takeover", "crash"])
def test_a_tell_that_came_after_the_last_command_is_pointed_out_once(house, ending):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tell bob seen")
    bob.types("look")
    ann.types("tell bob are you there")
    if ending == "drop":
        bob.drops()
    elif ending == "crash":
        house.crash_and_restart()
    bob = house.guest("Bob")
    assert "You may have missed 1 tell" in bob.welcome and "TELLS" in bob.welcome
    assert "are you there" in bob.types("tells")
    assert "You tell Ann" in bob.types("reply yes")
    assert "missed" not in house.guest("Bob").welcome


def test_who_quits_has_missed_nothing_and_a_waiting_message_is_pointed_out_only_as_that(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tell bob goodnight")
    bob.types("quit")
    ann.types("tell bob good morning")
    bob = house.guest("Bob")
    assert "missed" not in bob.welcome and "1 unread message" in bob.welcome
    assert "good morning" in bob.types("tells")


def test_a_flood_does_not_push_out_a_tell_that_may_have_been_missed(house):
    ann, bob, cat = map(house.guest, ("Ann", "Bob", "Cat"))
    ann.types("tell bob this matters")
    for number in range(40):
        cat.types(f"tell bob noise {number}")
    shown = bob.types("tells").splitlines()
    assert len(shown) == 30 and "this matters" in shown[0] and "noise 39" in shown[-1]
