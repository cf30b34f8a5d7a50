import asyncio

from casino.net import rota


def test_jobs_that_overrun_a_turn_make_way_for_other_work(monkeypatch):
    monkeypatch.setattr(rota, "_SECONDS_A_TURN", -1)
    done = []

    async def main():
        jobs = rota.Rota()
        for name in "ab":
            jobs.add(lambda name=name: done.append(name))
        while "b" not in done:
            await asyncio.sleep(0)
            done.append("other work")

    asyncio.run(main())
    assert done == ["a", "other work", "b", "other work"]
