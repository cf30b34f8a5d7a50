"""One run of the game, as a child process."""

import asyncio
import signal
import socket
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from casino.gateway.relay import Relay
from casino.link.channel import CANNOT_STORE, Channel

_MOST_OPEN_QUESTIONS = 1000
_LAST_WORDS_BYTES = 1 << 16
_ROUNDS_GATHERED = 4  # each batch wakes the game, which costs more than several commands


class GameFailed(Exception):
    """Its message is for the operator."""


class CannotStore(GameFailed):
    """The disk has failed the game, and would fail the next one too."""


class GameProcess:
    """Its standard output is our log. It writes to standard error only to say why it is giving up."""

    channel: Channel
    ended: "asyncio.Task[GameFailed]"
    _process: asyncio.subprocess.Process

    def __init__(self, relay: Relay, on_request: Callable[[str, Any], None]) -> None:
        self._relay = relay
        self._on_request = on_request
        self._answers: deque[asyncio.Future[Any]] = deque()
        self._cut_off = asyncio.Event()

    async def start(self, command: Sequence[str]) -> None:
        """The number of the game's end of the channel is added to the command."""
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                self._process = await asyncio.create_subprocess_exec(
                    *command,
                    str(theirs.fileno()),
                    pass_fds=[theirs.fileno()],
                    stdin=asyncio.subprocess.PIPE,  # never written to: the game ends when it closes
                    stdout=sys.stderr.fileno(),
                    stderr=asyncio.subprocess.PIPE,
                    start_new_session=True,  # so that Ctrl-C reaches the gateway alone
                )
            except OSError as error:
                ours.close()
                raise GameFailed(f"The game cannot be started: {error}.") from None
        self.channel = Channel(self, gathers=_ROUNDS_GATHERED)
        await asyncio.get_running_loop().connect_accepted_socket(lambda: self.channel, ours)
        self.ended = asyncio.create_task(self._wait_for_the_end())

    def receive(self, number: int, kind: str, payload: Any) -> None:
        if number:
            self._relay.receive(number, kind, payload)
        elif kind == "answer":
            self._answers.popleft().set_result(payload)
        else:
            self._on_request(kind, payload)

    def congested(self, congested: bool) -> None:
        if self._relay.channel is self.channel:
            self._relay.set_congested(congested)

    def lost(self) -> None:
        self._cut_off.set()
        if self._relay.channel is self.channel:
            self._relay.detach()

    @property
    def is_swamped(self) -> bool:
        return len(self._answers) >= _MOST_OPEN_QUESTIONS

    async def ask(self, topic: str, argument: object = None, *, seconds: float | None) -> Any:
        """Raises GameFailed if the game ends first, or takes longer."""
        answer = asyncio.get_running_loop().create_future()
        self._answers.append(answer)
        self.channel.send(0, "question", (topic, argument))
        await asyncio.wait([answer, self.ended], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if answer.done():
            return answer.result()
        raise self.ended.result() if self.ended.done() else GameFailed("The game does not answer.")

    async def kill(self) -> None:
        """Safe at any moment, since nothing is told before it is stored."""
        with suppress(ProcessLookupError):
            self._process.kill()
        await asyncio.wait([self.ended])

    async def _wait_for_the_end(self) -> GameFailed:
        assert self._process.stderr
        words = b""
        while more := await self._process.stderr.read(_LAST_WORDS_BYTES):
            words = (words + more)[-_LAST_WORDS_BYTES:]
        code = await self._process.wait()
        await self._cut_off.wait()  # so that all that it sent has been passed on
        reason = words.decode(errors="replace").strip().removeprefix("Error: ")
        if code < 0:
            return GameFailed(f"The game was ended by a signal: {signal.strsignal(-code)}.")
        return (CannotStore if code == CANNOT_STORE else GameFailed)(
            reason or f"The game exited with {code}."
        )
