import asyncio

from casino.gateway import read_queue


def test_jobs_that_overrun_a_turn_make_way_for_other_work(monkeypatch):
    monkeypatch.setattr(read_queue, "_SECONDS_A_TURN", -1)
    done = []

    async def main():
        jobs = read_queue.ReadQueue()
        for name in "ab":
            jobs.add(lambda name=name: done.append(name))
        while "b" not in done:
            await asyncio.sleep(0)
            done.append("other work")

    asyncio.run(main())
    assert done == ["a", "other work", "b", "other work"]


def test_a_job_that_raises_is_reported_and_holds_up_no_other():
    done, faults = [], []

    async def main():
        asyncio.get_running_loop().set_exception_handler(lambda _, said: faults.append(said["exception"]))
        jobs = read_queue.ReadQueue()
        jobs.add(lambda: 1 / 0)
        jobs.add(lambda: done.append("next"))
        for _ in range(3):
            await asyncio.sleep(0)

    asyncio.run(main())
    assert done == ["next"] and [type(fault) for fault in faults] == [ZeroDivisionError]
