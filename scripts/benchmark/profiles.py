"""Profiles each of the server's processes while something is done to it, and prints the top of the result."""

import asyncio
import pstats
import re
import shutil
import signal
import subprocess
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from benchmark import CACHE, Spoiled, report
from benchmark.ours import Casino

PROFILERS = ("cprofile", "py-spy")
_ROWS = 20


def _path(title: str, suffix: str) -> Path:
    (CACHE / "profiles").mkdir(parents=True, exist_ok=True)
    return CACHE / "profiles" / (re.sub(r"\W+", "-", title.lower()) + suffix)


@asynccontextmanager
async def profiled(server: Casino, title: str, profiler: str | None) -> AsyncIterator[None]:
    async with AsyncExitStack() as watching:
        for process in server.processes if profiler else ():
            watch = _traced if profiler == "cprofile" else _sampled
            await watching.enter_async_context(watch(server, process, title))
        yield


@asynccontextmanager
async def _traced(server: Casino, process: str, title: str) -> AsyncIterator[None]:
    await server.order(process, "profile")
    yield
    await show_cprofile(server, process, title)


@asynccontextmanager
async def _sampled(server: Casino, process: str, title: str) -> AsyncIterator[None]:
    if not shutil.which("py-spy"):
        raise Spoiled("py-spy is not on the PATH. `pip install py-spy` brings it.")
    title, pid = f"{title}: the {process}", server.processes[process]
    path = _path(title, ".stacks")
    path.unlink(missing_ok=True)
    options = f"record --pid {pid} --rate 250 --format raw --nolineno --nonblocking".split()
    with subprocess.Popen(["py-spy", *options, "--output", path], stdout=subprocess.PIPE) as spy:
        try:
            await asyncio.to_thread(spy.stdout.readline)
            yield
        finally:
            spy.send_signal(signal.SIGINT)
            spy.communicate()
    if not path.exists():
        raise Spoiled("py-spy could not watch the server. It needs leave to trace another process.")
    _show_samples(title, path)


async def show_cprofile(server: Casino, process: str, title: str) -> None:
    title = f"{title}: the {process}"
    path = _path(title, ".prof")
    await server.order(process, "save_profile", str(path))
    own, within = Counter[str](), Counter[str]()
    for (file, _, function), (_, _, seconds, in_all, _) in pstats.Stats(str(path)).stats.items():
        name = function if file == "~" else f"{function} ({'/'.join(Path(file).parts[-2:])})"
        own[name] += seconds
        within[name] += in_all
    _show(title, path, own, within)


def _show_samples(title: str, path: Path) -> None:
    own, within = Counter[str](), Counter[str]()
    for line in path.read_text().splitlines():
        stack, _, samples = line.rpartition(" ")
        frames = stack.split(";")
        own[frames[-1]] += int(samples)
        within.update(dict.fromkeys(frames, int(samples)))
    _show(title, path, own, within)


def _show(title: str, path: Path, own: Counter[str], within: Counter[str]) -> None:
    print(f"\n{title}, in full at {path}")
    whole = own.total()
    report.table(
        ("Own", "With calls", "Function"),
        [
            (f"{part / whole:.1%}", f"{within[name] / whole:.1%}", name)
            for name, part in own.most_common(_ROWS)
        ],
    )
