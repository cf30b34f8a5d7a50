"""Output waits here until what it tells of has been stored, then goes out in one write to each client."""

from collections import deque
from collections.abc import Callable, Sequence

from casino.text.output import Output, Signal

_WRITES_PER_TURN, _CROWD_WRITES_PER_TURN = 300, 150
_CROWD = 100  # a message to more than this many waits behind answers and tables


class Mailbox:
    __slots__ = ("deliver", "pending", "queue")

    def __init__(self, deliver: Callable[[Sequence[Output]], None]) -> None:
        self.deliver = deliver
        self.pending: list[Output] = []
        self.queue: deque[Mailbox] | None = None


class Outbox:
    def __init__(self) -> None:
        self.posts: list[tuple[Sequence[Mailbox], Output]] = []
        self._first: deque[Mailbox] = deque()
        self._later: deque[Mailbox] = deque()

    def post(self, mailboxes: Sequence[Mailbox], output: Output) -> None:
        self.posts.append((mailboxes, output))

    def take_back(self, kept: int) -> None:
        """Drops all but the first posts. A connection that was closed stays closed: its session has ended."""
        self.posts[kept:] = [post for post in self.posts[kept:] if post[1] is Signal.CLOSE]

    def deliver(self) -> bool:
        """Call only after a commit. Returns whether some clients must wait for another turn."""
        first, later = self._first, self._later
        for mailboxes, output in self.posts:
            queue = later if len(mailboxes) > _CROWD else first
            for mailbox in mailboxes:
                mailbox.pending.append(output)
                if mailbox.queue is not first and mailbox.queue is not queue:
                    mailbox.queue = queue
                    queue.append(mailbox)
        self.posts.clear()
        _write(first, min(len(first), _WRITES_PER_TURN))
        if later:  # the crowd has a share of its own, so that busy tables cannot starve it
            _write(later, min(len(later), _CROWD_WRITES_PER_TURN))
        return bool(first or later)


def _write(queue: deque[Mailbox], count: int) -> None:
    for _ in range(count):
        mailbox = queue.popleft()
        if pending := mailbox.pending:
            mailbox.pending, mailbox.queue = [], None
            mailbox.deliver(pending)
