"""Output waits here until what it tells of has been stored, then goes out in one write to each client."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from casino.runtime.budgets import CROWD, CROWD_WRITES, WRITES
from casino.text.output import Output, Signal
from casino.text.styled import Text

_APOLOGY = Text("The house has fumbled showing you something. Nothing is lost, and the fault is in the log.")


class Mailbox:
    __slots__ = ("deliver", "pending", "queue")

    def __init__(self, deliver: Callable[[Sequence[Output]], None]) -> None:
        self.deliver = deliver
        self.pending: list[Output] = []
        self.queue: deque[Mailbox] | None = None


class Outbox:
    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self.posts: list[tuple[Sequence[Mailbox], Output]] = []
        self._first: deque[Mailbox] = deque()
        self._later: deque[Mailbox] = deque()
        self._on_failure = on_failure
        self._broken: set[Output] = set()  # in this turn, so that a crowd's copies count as one failure

    def post(self, mailboxes: Sequence[Mailbox], output: Output) -> None:
        self.posts.append((mailboxes, output))

    def take_back(self, kept: int) -> None:
        """Drops all but the first posts. A connection that was closed stays closed: its session has ended."""
        self.posts[kept:] = [post for post in self.posts[kept:] if post[1] is Signal.CLOSE]

    def deliver(self) -> bool:
        """Call only after a commit. Returns whether some clients must wait for another turn."""
        first, later = self._first, self._later
        for mailboxes, output in self.posts:
            queue = later if len(mailboxes) > CROWD else first
            for mailbox in mailboxes:
                mailbox.pending.append(output)
                if mailbox.queue is not first and mailbox.queue is not queue:
                    mailbox.queue = queue
                    queue.append(mailbox)
        self.posts.clear()
        self._write(first, min(len(first), WRITES))
        if later:  # the crowd has a share of its own, so that busy tables cannot starve it
            self._write(later, min(len(later), CROWD_WRITES))
        self._broken.clear()
        return bool(first or later)

    def _write(self, queue: deque[Mailbox], count: int) -> None:
        for _ in range(count):
            mailbox = queue.popleft()
            if pending := mailbox.pending:
                mailbox.pending, mailbox.queue = [], None
                try:
                    mailbox.deliver(pending)
                except Exception as error:
                    if self._broken.isdisjoint(pending):
                        self._on_failure(error)
                    self._salvage(mailbox, pending)

    def _salvage(self, mailbox: Mailbox, outputs: Sequence[Output]) -> None:
        """Text is drawn only as it is sent. Whatever cannot be drawn gives way to an apology."""
        for output in outputs:
            try:
                mailbox.deliver([output])
            except Exception:
                self._broken.add(output)
                with suppress(Exception):  # the link itself is at fault, and that has been counted
                    mailbox.deliver([_APOLOGY])
