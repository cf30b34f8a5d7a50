"""Instruments for the server's processes, none of which costs anything until it is used.

Each refusal is logged. Each datagram to a process's socket is an order to its Probe, and has one answer.
"""

import asyncio
import cProfile
import json
import os
import socket
import sys
import time
from functools import partial
from typing import Any

import uvloop

REFUSED = "REFUSED"
PROFILE_START = "BENCH_PROFILE_START"  # an environment variable

_QUIET_SECONDS, _QUIET_TURNS = 20e-6, 5


class Probe:
    def __init__(self) -> None:
        self.profiler = cProfile.Profile()
        self.casino: Any = None  # in the game
        self._stopping, self._quiet_turns = False, 0
        self._longest = (0.0, 0.0)
        self._socket, self._asker = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM), b""
        self._socket.bind(socket_name(os.getpid()))

    def profile(self) -> None:
        self.profiler = cProfile.Profile()
        self._answer()
        self.profiler.enable()

    def save_profile(self, path: str) -> None:
        self.profiler.dump_stats(path)
        self._answer()

    def watch(self) -> None:
        """Times every turn of the loop, which therefore never sleeps."""
        self._longest, self._stopping = (0.0, 0.0), False
        self._answer()
        self._turned(time.thread_time(), time.perf_counter())

    def _turned(self, cpu_before: float, before: float) -> None:
        cpu, now = time.thread_time(), time.perf_counter()
        self._longest = max(self._longest[0], cpu - cpu_before), max(self._longest[1], now - before)
        self._quiet_turns = self._quiet_turns + 1 if cpu - cpu_before < _QUIET_SECONDS else 0
        if self._stopping and self._quiet_turns >= _QUIET_TURNS:
            self._answer(self._longest)
        else:
            os.sched_yield()  # between turns, since the other process and the driver need a core too
            asyncio.get_running_loop().call_soon(self._turned, time.thread_time(), time.perf_counter())

    def longest_turn(self) -> None:
        """Answers, in seconds of CPU and by the clock, once the loop has nothing left to do."""
        self._stopping, self._quiet_turns = True, 0

    def turns(self, room: str) -> None:
        """Answers with the number of the hand there, and the options of each player who is due."""
        table = self.casino.tables.by_room[room]
        hand, verb = table.hand, table.game.verb
        due = hand.engine.waiting if hand else ()
        options = {name: [offer.as_json(verb) for offer in hand.engine.offers(name)] for name in due}
        self._answer((hand and hand.number, options))

    def pass_season(self, days_more: int) -> None:
        """Moves the date on. No timer is affected."""
        clock = self.casino.world.clock
        clock._epoch += self.casino.calendar.season(clock.now()).end - clock.now() + days_more * 86400
        self._answer()

    def count_champions(self) -> None:
        self._answer(sum(map(len, self.casino.seasons.latest_winners().values())))

    def new_loop(self) -> uvloop.Loop:
        loop = uvloop.Loop()
        loop.add_reader(self._socket, self._obey)
        loop.add_reader(sys.stdin, sys.exit, "The driver has gone.")
        return loop

    def _obey(self) -> None:
        message, self._asker = self._socket.recvfrom(4096)
        order, *arguments = json.loads(message)
        getattr(self, order)(*arguments)

    def _answer(self, answer: object = None) -> None:
        self._socket.sendto(json.dumps(answer).encode(), self._asker)


def socket_name(pid: int) -> str:
    """In the folder where the server runs."""
    return f"probe-{pid}"


def _log_refusals() -> None:
    """On the wire a refusal is text like any other."""
    from casino.session.session import Session

    refuse = Session._refuse

    def logged(session: Session, refusal: Exception) -> None:
        who = session.character.name if session.character else "A visitor"
        print(REFUSED, f"{who}: {str(refusal)!r}", flush=True)
        refuse(session, refusal)

    Session._refuse = logged


def _find_casino(probe: Probe) -> None:
    from casino.app import Casino

    open_casino = Casino.open

    def opened(casino: Casino) -> None:
        probe.casino = casino
        open_casino(casino)

    Casino.open = opened


def install() -> None:
    probe = Probe()
    if PROFILE_START in os.environ:
        probe.profiler.enable()
    uvloop.run = partial(uvloop.run, loop_factory=probe.new_loop)
    if "game" in sys.orig_argv:
        _log_refusals()
        _find_casino(probe)
