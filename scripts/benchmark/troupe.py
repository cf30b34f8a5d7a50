"""Performs the script of samples, and times each line."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from benchmark import cast
from benchmark.clients import Client, Link
from benchmark.samples import FOUND, SCRIPT
from benchmark.stopwatch import Stopwatch, kind_of

_STEP = re.compile(r"^ *(?:(\w+): )?(?:([!>.?]+) )?(\S.*)", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


async def perform(stopwatch: Stopwatch, link: Link, troupe: Sequence[str]) -> None:
    server = stopwatch.server
    names = dict(zip(("me", "friend", "pauper", "newcomer"), (*troupe, f"{troupe[0]}new"), strict=True))

    async def ask(client: Client, line: str) -> None:
        reply = " ".join(_COLOUR.sub("", (await client.ask(line)).decode()).split())
        names.update(
            {key: found[1] for key, pattern in FOUND.items() if (found := re.search(pattern, reply))}
        )

    newcomer, me = await server.connect(link), await server.connect(link)
    for verb, client, name in (("create", newcomer, names["newcomer"]), ("connect", me, names["me"])):
        await stopwatch.must(f"{verb} (with the hash)", partial(client.ask, f"{verb} {name} {cast.PASSWORD}"))
    friend, pauper = await server.log_in_all(troupe[1:], link)
    clients, command = {"": me, "friend": friend, "pauper": pauper, "newcomer": newcomer}, ""
    for role, marks, sample in _STEP.findall(SCRIPT):
        client, line = clients[role], sample.format_map(names)
        if "?" in marks:
            if link.gmcp:
                await stopwatch.must(f"the page asks for {sample}", _request(client, line))
            continue
        if ">" not in marks:
            command = sample.replace(cast.SPEECH, "...")
            stopwatch.kinds.add(kind_of(line))
        title = f"an answer to {command}" if ">" in marks else command
        act = partial(client.quit, line) if "." in marks else partial(ask, client, line)
        await stopwatch.must(title, act, refused="!" in marks)


def _request(client: Client, line: str) -> Callable[[], Awaitable[None]]:
    message = line.split() if line.startswith("Casino.") else ("Casino.Panel", line)
    return partial(client.request, *message)
