"""How one connection's lines are run."""

import re

from casino.commands.goods.money import ShowGold
from casino.store.ledger import MINT
from tests.support.house import one_table


def test_each_line_gets_one_prompt_even_an_empty_or_refused_one(open_house):
    ann = open_house(one_table()).guest("Ann")
    for line in ("look", "", "   ", "xyzzy", "buyin", "look;;gold"):
        before = len(ann.prompts)
        ann.types(line)
        assert len(ann.prompts) == before + 1


def test_a_burst_past_the_rate_is_queued_and_none_of_it_is_lost(open_house):
    house = open_house(one_table(), config="[limits]\ncommands_per_second = 10\ncommand_burst = 20")
    ann = house.guest("Ann")
    for number in range(100):
        ann.session.receive(f"look {number}")
    house.settle()
    assert ann.paused
    at_once = ann.heard()
    house.wait(10)
    assert at_once.count("You see nothing") <= 20
    assert re.findall(r'"(\d+)"', at_once + ann.heard()) == [str(number) for number in range(100)]
    assert not ann.paused


def test_an_overlong_line_is_refused_in_its_place_in_the_queue(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.session.receive("say one")
    ann.session.receive(("too long",))
    ann.session.receive("say two")
    house.settle()
    assert re.search(r"one.*longer than 2,048 bytes.*two", ann.heard(), re.S)


def test_a_refusal_drops_the_rest_of_its_line(open_house):
    ann = open_house(one_table()).guest("Ann")
    assert "hello" not in ann.types("west;;say hello")


def test_yes_answers_only_the_question_just_asked(open_house):
    house = open_house(one_table(pause_seconds=0))
    ann, _ = house.seat("Ann", "Bob")
    assert "type YES" in ann.types("quit")
    ann.types("look")
    ann.types("yes")
    assert not ann.closed
    ann.types("quit")
    ann.types("yes")
    assert ann.closed


def test_a_command_that_raises_is_refused_and_its_writes_are_dropped(open_house, monkeypatch, caplog):
    cards = "As Kd"

    def fumble(self, me, casino):
        casino.world.ledger.move(500, MINT, me.purse, "a bug")
        me.tell("You are richer.")
        raise KeyError(cards)

    house = open_house(one_table())
    ann, house.expects_failures = house.guest("Ann"), True
    monkeypatch.setattr(ShowGold, "run", fumble)
    assert "richer" not in ann.types("gold")
    assert ann.prompts[-1] == "Purse 1,000> "
    assert "KeyError" in caplog.text
    assert cards not in caplog.text
