"""A step is whole or not at all, and is stored before it is told."""

import sqlite3
from contextlib import closing

import pytest

from casino.runtime.alarms import Alarms
from casino.runtime.outbox import Mailbox
from casino.runtime.steps import Steps
from casino.store import folder
from casino.store.database import Database
from casino.store.records import Records
from casino.text.output import Signal
from casino.text.refusal import Refusal
from tests.support.clock import ManualClock


class Bench:
    """Steps, and one listener who notes what a second connection can see whenever they are told anything."""

    def __init__(self, database, onlooker):
        self.database, self.clock, self.halts, self.heard = database, ManualClock(), [], []
        self.steps = Steps(database, self.clock, self.halts.append)
        self.stored = Records(onlooker, "word", str).keys
        self.mailbox = Mailbox(lambda outputs: self.heard.append((outputs, self.stored())))

    def store_and_tell(self, word, error=None):
        self.steps.outbox.post([self.mailbox], word)
        Records(self.database, "word", str).put(str(word), "")
        if error:
            raise error

    def step(self, word, error=None):
        return self.steps.run(self.store_and_tell, word, error)


@pytest.fixture
def bench(tmp_path):
    folder.claim(tmp_path).close()
    with (
        closing(Database(folder.connect(tmp_path))) as one,
        closing(Database(folder.connect(tmp_path))) as two,
    ):
        yield Bench(one, two)


def test_a_turns_steps_are_stored_first_and_then_told_in_one_write(bench):
    bench.step("a")
    bench.step("b")
    assert (bench.heard, bench.stored()) == ([], set())
    bench.clock.advance()
    assert bench.heard == [(["a", "b"], {"a", "b"})]
    assert not bench.clock.has_timers()


@pytest.mark.parametrize(("error", "says"), [(Refusal("No."), "No."), (KeyError("Kd"), "fumbled")])
def test_a_step_that_raises_is_neither_stored_nor_told_and_its_neighbours_are(bench, error, says):
    bench.step("a")
    assert says in str(bench.step("b", error))
    bench.step("c")
    bench.clock.advance()
    assert (bench.heard, bench.halts) == ([(["a", "c"], {"a", "c"})], [])


def test_a_bug_is_logged_by_type_and_place_but_never_by_its_message(bench, caplog):
    secret = "".join(["K", "d", "Q", "s"])
    bench.step("a", KeyError(secret))
    assert "KeyError" in caplog.text and "store_and_tell" in caplog.text
    assert secret not in caplog.text


def test_a_connection_closed_by_a_failed_step_is_still_closed(bench):
    bench.step(Signal.CLOSE, KeyError())
    bench.clock.advance()
    assert bench.heard == [([Signal.CLOSE], set())]


def test_a_refusal_that_has_written_nothing_costs_no_reload(bench):
    def refuse():
        bench.steps.undo.add(pytest.fail)
        raise Refusal("No.")

    assert str(bench.steps.run(refuse)) == "No."


def test_a_failed_commit_halts_with_nobody_told(bench, monkeypatch):
    def fail():
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(bench.database, "commit", fail)
    bench.step("a")
    bench.clock.advance()
    bench.steps.run(pytest.fail)
    bench.steps.finish()
    assert (bench.heard, [str(halt) for halt in bench.halts]) == ([], ["disk I/O error"])


def test_a_failed_write_halts_and_the_earlier_steps_of_its_turn_go_untold(bench):
    bench.step("a")
    bench.database.rows("PRAGMA max_page_count = 1")
    bench.step("b" * 100_000)
    bench.clock.advance()
    assert (bench.heard, bench.stored(), len(bench.halts)) == ([], set(), 1)


def test_if_memory_cannot_be_rebuilt_the_server_halts(bench, caplog):
    def fail_twice():
        bench.steps.undo.add(lambda: 1 / 0)
        bench.store_and_tell("a", KeyError())

    bench.steps.run(fail_twice)
    assert [type(halt) for halt in bench.halts] == [ZeroDivisionError]
    assert "ZeroDivisionError" in caplog.text


def test_finishing_stores_and_tells_what_is_pending_and_takes_no_more(bench):
    bench.step("a")
    bench.steps.finish()
    bench.step("b")
    bench.clock.advance()
    assert bench.heard == [(["a"], {"a"})]


def test_long_works_take_turns_and_a_failed_slice_ends_only_its_own(bench):
    def work(*words):
        for word in words:
            bench.store_and_tell(word, KeyError() if word == "bad" else None)
            yield

    bench.steps.in_slices(work("a1", "a2", "a3"))
    bench.steps.in_slices(work("b1", "bad", "b3"))
    bench.clock.advance()
    assert [outputs for outputs, _ in bench.heard] == [["a1", "b1", "a2", "a3"]]


def test_long_work_lets_other_steps_in_when_its_time_is_up(bench, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(bench.clock, "now", lambda: now[0])

    def work():
        for word in ("first", "last"):
            bench.store_and_tell(word)
            now[0] += 0.01
            yield

    bench.steps.in_slices(work())
    bench.clock.call_soon(lambda: bench.step("other"))
    bench.clock.advance()
    assert [word for outputs, _ in bench.heard for word in outputs] == ["first", "other", "last"]


def test_a_slow_disk_leaves_as_much_time_for_work_as_its_commits_take(bench, monkeypatch):
    def work():
        for number in range(40):
            bench.store_and_tell(number)
            bench.clock.stand_still(0.002)
            yield

    commit = bench.database.commit
    monkeypatch.setattr(bench.database, "commit", lambda: (commit(), bench.clock.stand_still(0.019)))
    bench.steps.in_slices(work())
    bench.clock.advance(5)
    assert [len(outputs) for outputs, _ in bench.heard] == [2, 10, 10, 10, 8]


def test_steps_that_follow_hard_on_one_another_share_a_turn_but_not_for_ever(bench):
    def chain(number):
        bench.step(number)
        if number < 30:
            bench.clock.call_soon(lambda: chain(number + 1))

    chain(1)
    bench.clock.advance()
    assert [len(outputs) for outputs, _ in bench.heard] == [9, 9, 9, 3]


def test_alarms_ring_in_order_at_their_latest_setting_unless_cleared(bench):
    alarms, start, rung = Alarms(bench.steps, bench.clock), bench.clock.now(), []
    for name, seconds in [("moved", 1), ("cleared", 2), ("late", 9), ("early", 3), ("moved", 5)]:
        alarms.set(name, seconds, lambda name=name: rung.append((name, bench.clock.now() - start)))
    alarms.clear("cleared")
    bench.clock.advance(60)
    assert rung == [("early", 3), ("moved", 5), ("late", 9)]
    assert not bench.clock.has_timers()


def test_an_alarm_that_fails_does_not_silence_the_rest(bench):
    alarms = Alarms(bench.steps, bench.clock)
    alarms.set("bad", 1, lambda: 1 / 0)
    alarms.set("good", 1, lambda: bench.store_and_tell("a"))
    bench.clock.advance(1)
    assert bench.stored() == {"a"}


def refuse():
    raise Refusal("No.")


@pytest.mark.parametrize(
    "start",
    [
        lambda bench: bench.steps.after(1, refuse),
        lambda bench: Alarms(bench.steps, bench.clock).set("turn", 1, refuse),
        lambda bench: bench.steps.in_slices(refuse() for _ in "a"),
    ],
    ids=["a timer", "an alarm", "long work"],
)
def test_a_refusal_that_nobody_hears_is_a_failure(bench, caplog, start):
    start(bench)
    bench.clock.advance(1)
    assert bench.steps.failures == 1
    assert "UnheardRefusal" in caplog.text and "in refuse" in caplog.text


def test_a_turn_that_never_ends_is_unhealthy_and_an_idle_casino_is_not(bench, monkeypatch):
    bench.step("a")
    bench.clock.advance(3600)
    assert bench.steps.is_healthy
    monkeypatch.setattr(bench.steps, "end_turn", lambda: None)
    bench.step("b")
    assert bench.steps.is_healthy
    bench.clock.advance(6)
    assert not bench.steps.is_healthy
