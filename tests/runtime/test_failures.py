"""A fault outside a player's command is counted, and the casino goes on."""

import pytest

from casino.games.poker.hand import PokerHand
from casino.session import session
from casino.text.refusal import Refusal
from casino.text.styled import Text
from tests.support.house import one_table

UNDRAWABLE = Text(lambda screen: 1 / 0)


@pytest.fixture
def house(open_house):
    house = open_house(one_table(turn_seconds=10, bank_seconds=0))
    house.expects_failures = True
    return house


def refuse(*arguments):
    raise Refusal("No.")


def test_a_drawing_that_raises_gives_way_to_an_apology_and_counts_once(house, caplog):
    guests = [house.guest(name) for name in ("Ann", "Bob")]
    house.do(lambda: [house.world.start.tell(text) for text in (UNDRAWABLE, Text("And then."))])
    for guest in guests:
        assert guest.heard().endswith("the fault is in the log.\nAnd then.")
    assert house.world.steps.failures == 1 and "A drawing failed with ZeroDivisionError" in caplog.text
    guests[0].types("describe Tall.")
    house.crash_and_restart()
    assert "Tall." in house.guest("Ann").types("describe")


def test_a_prompt_that_raises_is_counted_and_strands_no_line(house, monkeypatch):
    ann = house.guest("Ann")
    monkeypatch.setattr(session, "_prompt", lambda *figures: 1 / 0)
    ann.session.receive("look")
    assert "1,000 gold" in ann.types("gold")
    assert house.world.steps.failures == 2


def test_a_hand_whose_timeouts_are_refused_is_void(house, monkeypatch, caplog):
    ann, _ = house.seat("Ann", "Bob")
    monkeypatch.setattr(PokerHand, "time_out", refuse)
    house.wait(45)
    assert "Hand 1 at the green table is void" in caplog.text and house.world.steps.failures == 3
    assert ann.table.hand is None or ann.table.hand.number > 1
