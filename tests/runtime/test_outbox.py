"""One write a client, tables first, and a bounded amount a turn."""

import pytest

from casino.runtime.outbox import Mailbox, Outbox


class Listener(Mailbox):
    def __init__(self):
        self.writes = []
        super().__init__(self.writes.append)


def crowd(size):
    return [Listener() for _ in range(size)]


def test_each_client_gets_its_own_output_in_order_in_one_write():
    outbox, (ann, bob) = Outbox(pytest.fail), crowd(2)
    outbox.post([ann], "private")
    outbox.post([ann, bob], "public")
    assert not outbox.deliver()
    assert (ann.writes, bob.writes) == ([["private", "public"]], [["public"]])


def test_a_broadcast_is_spread_over_turns_and_reaches_everyone_once():
    outbox, everyone, turns = Outbox(pytest.fail), crowd(2000), 1
    outbox.post(everyone, "news")
    while outbox.deliver():
        turns += 1
    assert turns == 80
    assert all(each.writes == [["news"]] for each in everyone)


def test_an_answer_does_not_wait_for_a_broadcast_and_does_not_overtake_it():
    outbox, everyone = Outbox(pytest.fail), crowd(2000)
    outbox.post(everyone, "news")
    outbox.deliver()
    outbox.post([last := everyone[-1]], "answer")
    outbox.deliver()
    assert last.writes == [["news", "answer"]]
    while outbox.deliver():
        pass
    assert len(last.writes) == 1


def test_busy_tables_cannot_starve_a_broadcast():
    outbox, players, idlers = Outbox(pytest.fail), crowd(1000), crowd(125)
    outbox.post(idlers, "news")
    for _ in range(5):
        for player in players:
            outbox.post([player], "move")
        outbox.deliver()
    assert all(each.writes for each in [*idlers, *players])
