"""Runs the `casino` command with three instruments, none of which costs anything until it is used.

Each refusal is logged. Each line of standard input is an order to the Probe, answered with one line.
"""

import asyncio
import cProfile
import json
import sys
import time

import uvloop

REFUSED = "REFUSED"
PROFILE_START = "--profile-start"

_QUIET_SECONDS, _QUIET_TURNS = 20e-6, 5


class Probe:
    def __init__(self) -> None:
        self.profiler = cProfile.Profile()
        self._stopping, self._quiet_turns = False, 0
        self._longest = (0.0, 0.0)

    def profile(self) -> None:
        self.profiler = cProfile.Profile()
        _answer()
        self.profiler.enable()

    def save_profile(self, path: str) -> None:
        self.profiler.dump_stats(path)
        _answer()

    def watch(self) -> None:
        """Times every turn of the loop, which therefore never sleeps."""
        self._longest, self._stopping = (0.0, 0.0), False
        _answer()
        self._turned(time.thread_time(), time.perf_counter())

    def _turned(self, cpu_before: float, before: float) -> None:
        cpu, now = time.thread_time(), time.perf_counter()
        self._longest = max(self._longest[0], cpu - cpu_before), max(self._longest[1], now - before)
        self._quiet_turns = self._quiet_turns + 1 if cpu - cpu_before < _QUIET_SECONDS else 0
        if self._stopping and self._quiet_turns >= _QUIET_TURNS:
            _answer(self._longest)
        else:
            asyncio.get_running_loop().call_soon(self._turned, cpu, now)

    def longest_turn(self) -> None:
        """Answers, in seconds of CPU and by the clock, once the loop has nothing left to do."""
        self._stopping, self._quiet_turns = True, 0

    def new_loop(self) -> uvloop.Loop:
        loop = uvloop.Loop()
        loop.add_reader(sys.stdin, self._obey)
        return loop

    def _obey(self) -> None:
        order, *arguments = json.loads(sys.stdin.readline() or sys.exit("The driver has gone."))
        getattr(self, order)(*arguments)


def _answer(answer: object = None) -> None:
    print(json.dumps(answer), flush=True)


def _log_refusals() -> None:
    """On the wire a refusal is text like any other."""
    from casino.session.session import Session

    refuse = Session._refuse

    def logged(session: Session, refusal: Exception) -> None:
        who = session.character.name if session.character else "A visitor"
        print(REFUSED, f"{who}: {str(refusal)!r}", file=sys.stderr, flush=True)
        refuse(session, refusal)

    Session._refuse = logged


def main() -> None:
    probe = Probe()
    if PROFILE_START in sys.argv:
        sys.argv.remove(PROFILE_START)
        probe.profiler.enable()
    uvloop.new_event_loop = probe.new_loop
    _log_refusals()
    from casino.cli import main as casino

    casino()


if __name__ == "__main__":
    main()
