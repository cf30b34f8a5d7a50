"""Runs the `casino` command with three instruments, none of which costs anything until it is used.

Each refusal is logged. On SIGUSR1 one order is read from standard input, and answered with one line.
"""

import asyncio
import cProfile
import json
import signal
import sys
import time

REFUSED = "REFUSED"
PROFILE_START = "--profile-start"


class Probe:
    def __init__(self) -> None:
        self._profile = cProfile.Profile()
        self._next_turn: asyncio.Handle | None = None
        self._longest = (0.0, 0.0)

    def profile(self) -> None:
        self._profile = cProfile.Profile()
        self._profile.enable()

    def save_profile(self, path: str) -> None:
        self._profile.dump_stats(path)

    def watch(self) -> None:
        """Times every turn of the loop, which therefore never sleeps."""
        self._longest = (0.0, 0.0)
        self._turned(time.thread_time(), time.perf_counter())

    def _turned(self, cpu_before: float, before: float) -> None:
        cpu, now = time.thread_time(), time.perf_counter()
        self._longest = max(self._longest[0], cpu - cpu_before), max(self._longest[1], now - before)
        self._next_turn = asyncio.get_running_loop().call_soon(self._turned, cpu, now)

    def longest_turn(self) -> tuple[float, float]:
        """In seconds of CPU, and by the clock. Stops watching."""
        assert self._next_turn
        self._next_turn.cancel()
        return self._longest

    def obey(self) -> None:
        order, *arguments = json.loads(sys.stdin.readline())
        print(json.dumps(getattr(self, order)(*arguments)), flush=True)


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
        probe.profile()
    signal.signal(signal.SIGUSR1, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(probe.obey))
    _log_refusals()
    from casino.cli import main as casino

    casino()


if __name__ == "__main__":
    main()
