"""What a signal does until the server's loop takes it over, and in every other command."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


def stops() -> list[signal.Signals]:
    """Those that ask us to stop. A hang-up does not, under nohup."""
    hang_up = [] if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else [signal.SIGHUP]
    return [signal.SIGINT, signal.SIGTERM, *hang_up]


class Stopped(BaseException):
    """Unwinds a command, so that it clears away what it had begun."""

    def __init__(self, number: int) -> None:
        self.number = number


def guard(*, serving: bool) -> None:
    """From now on a stop raises Stopped, and a request to reload or restart waits for a server to take it."""
    _block([signal.SIGUSR1, signal.SIGHUP] if serving else [signal.SIGUSR1], True)
    for number in stops():
        signal.signal(number, _unwind)


def _unwind(number: int, _: object) -> None:
    ignore_stops()  # a second would cut the clearing away short
    raise Stopped(number)


def ignore_stops() -> None:
    for number in stops():
        signal.signal(number, signal.SIG_IGN)


def let_through(number: int) -> None:
    _block([number], False)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """For a few quick steps that must be taken all or not at all. A stop comes after them."""
    _block(stops(), True)
    try:
        yield
    finally:
        _block(stops(), False)


def _block(numbers: Iterable[int], blocked: bool) -> None:
    signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, numbers)
