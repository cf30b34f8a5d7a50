"""One connection: its lines, run in order and at a fair rate, each answered by one prompt."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from casino.commands.account.aliases import expand
from casino.commands.base import AreYouSure
from casino.link.protocol import Link
from casino.runtime.clock import Timer
from casino.runtime.scheduler import FREE_LETTERS, Load
from casino.session import gmcp
from casino.session.login import Login
from casino.text.output import Prompt, Signal
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import duration, harmless
from casino.world.character import Character
from casino.world.client import Capabilities, Client
from casino.world.follow_ups import AskAgain, FollowUp, Question, SlowWork
from casino.world.profile import Settings

if TYPE_CHECKING:
    from casino.session.sessions import Sessions

T = TypeVar("T")

_COMMANDS_PER_TURN = 10  # of the event loop, so that one client's burst holds nobody else up
_TIMER_SLACK = 0.001  # the loop may round a shorter wait down to none
_LINES_BEFORE_PAUSING = 50
_ANSWER_SECONDS = 60
_NO_PROMPT = Prompt(Text())
_REST_NOT_RUN = Text("The rest of that line was not run.")
_UNCONFIGURED = Settings()

# A line; a GMCP message's name and data; or None, for a line that was too long.
_Input: TypeAlias = str | tuple[str, object] | None


@lru_cache(maxsize=4096)
def _prompt(purse: int, stack: int | None) -> Prompt:
    return Prompt(Text("Purse ", gold(purse), *(() if stack is None else (", stack ", gold(stack))), "> "))


class Session:
    __slots__ = (
        "_asked",
        "_casino",
        "_commands",
        "_held",
        "_lines",
        "_link",
        "_load",
        "_login_timer",
        "_paused",
        "_question",
        "_run_this_turn",
        "_sessions",
        "_steps",
        "_turn",
        "_typing_hidden",
        "character",
        "client",
    )

    def __init__(self, sessions: "Sessions", link: Link, client: Client) -> None:
        self.client = client
        self.character: Character | None = None
        self._sessions = sessions
        self._casino = sessions.casino
        self._steps = sessions.casino.world.steps
        self._link = link
        self._load = Load()
        self._lines: deque[_Input] | None = None  # waiting their turn
        self._commands: list[str] = []  # what remains of the line in progress
        self._held = True  # nothing may run: before the banner, during slow work, or over a rate
        self._paused = self._typing_hidden = False
        self._turn = self._run_this_turn = 0
        self._question: Question | None = None  # that the next line answers
        self._asked: tuple[str, float] | None = None  # a command that was met with "are you sure?", and when
        self._login_timer: Timer | None = self._steps.after(
            self._casino.config.limits.login_seconds, self._give_up
        )

    # What the network tells us.

    def capabilities(self, capabilities: Capabilities) -> None:
        self._steps.run_unattended(self._adopt, capabilities)

    def ready(self) -> None:
        if not self.client.closed:
            self._steps.run_unattended(self._greet)
            self._release()

    def line(self, line: str) -> None:
        if self._held or self._lines or not self._may_run(fresh=self.character is not None):
            self._queue(line)
        else:
            self._run(self._read, line)
            if self._commands and not self._held:
                self._release()

    def line_too_long(self) -> None:
        self._queue(None)
        if not self._held:
            self._release()

    def gmcp(self, name: str, data: object) -> None:
        self._queue((name, data))
        if not self._held:
            self._release()

    def closed(self) -> None:
        self.client.closed, self._lines, self._question = True, None, None
        self._stop_login_timer()
        self._sessions.departed(self)
        if self.character and self.character.client is self.client:
            self._steps.run_unattended(self._casino.log_out, self.character)
        self.client.let_go()

    # Before the login.

    def _adopt(self, capabilities: Capabilities) -> None:
        me, gained_gmcp = self.character, capabilities.gmcp and not self.client.capabilities.gmcp
        self.client.capabilities = capabilities
        if me is None:
            self.client.fit(_UNCONFIGURED, pictures=True)
        elif me.client is self.client:
            me.fit_terminal()
            if gained_gmcp:
                gmcp.catch_up(me, self._casino)

    def _greet(self) -> None:
        self.client.fit(_UNCONFIGURED, pictures=True)
        self._login().begin()
        self._send_prompt()

    def _login(self) -> Login:
        return Login(self._casino, self.client, self._sessions.login_limits, self._logged_in)

    def _logged_in(self, character: Character) -> None:
        self.character = character
        self._stop_login_timer()

    def _stop_login_timer(self) -> None:
        if self._login_timer:
            self._login_timer.cancel()
            self._login_timer = None

    def _give_up(self) -> None:
        waited = duration(self._casino.config.limits.login_seconds)
        self.client.close(Text(f"Nobody has logged in after {waited}, so the door is closed. Do come again."))

    # Taking turns.

    def _queue(self, line: _Input) -> None:
        if self.client.closed:
            return
        if self._lines is None:
            self._lines = deque()
        self._lines.append(line)
        if len(self._lines) > _LINES_BEFORE_PAUSING and not self._paused:
            self._paused = True
            self._link.pause_reading()

    def _may_run(self, *, fresh: bool = False) -> bool:
        """If not, the session is held until it may."""
        self._steps.begin_turn()  # which may end this session
        if self.client.closed:
            self._held = True
            return False
        if not self._sessions.scheduler.has_room(fresh=fresh):
            self._held = True
            # Anyone may open connections by the dozen, so those at the login prompt stand well back.
            backlog = (
                len(self._lines or ()) + len(self._commands) if self.character else _LINES_BEFORE_PAUSING
            )
            self._sessions.scheduler.wait(self._load, backlog, self._release)
            return False
        if self._turn != self._steps.turn:
            self._turn, self._run_this_turn = self._steps.turn, 0
        if self._run_this_turn >= _COMMANDS_PER_TURN:
            wait = 0.0
        elif self.client.trusted or not (wait := self._sessions.command_rate.take(self)):
            self._run_this_turn += 1
            return True
        self._held = True
        self._casino.world.clock.call_later(wait and wait + _TIMER_SLACK, self._release)
        return False

    def _release(self) -> None:
        self._held = False
        while not self._held and (self._commands or self._lines) and self._may_run():
            if self._commands:
                self._run(self._obey, self._commands.pop(0))
            elif self._lines:
                waiting = self._lines.popleft()
                if isinstance(waiting, tuple):
                    self._receive(*waiting)
                else:
                    self._run(self._read, waiting)
        if not self._lines:
            self._lines = None
            if self._paused and not self.client.closed:
                self._paused = False
                self._link.resume_reading()

    # Running a line.

    def _run(self, step: Callable[[T], FollowUp], argument: T) -> None:
        started = self._casino.world.clock.now()
        returned: list[FollowUp] = []
        refusal = self._steps.run(lambda: returned.append(step(argument)))
        if isinstance(refusal, AskAgain):
            self._finish(refusal, refusal.question)
        else:
            self._finish(refusal, returned[0] if returned and not refusal else None)
        self._sessions.scheduler.charge(self._load, started)

    def _receive(self, name: str, data: object) -> None:
        started = self._casino.world.clock.now()
        self._steps.run_unattended(gmcp.receive, self.client, self.character, self._casino, name, data)
        self._sessions.scheduler.charge(self._load, started)

    def _read(self, line: str | None) -> FollowUp:
        if line is None:
            raise Refusal(
                f"That line is longer than {self._casino.config.limits.line_bytes:,} bytes, and was ignored."
            )
        line = harmless(line).strip()
        if question := self._question:
            self._question = None
            return question.answer(line)
        if line and self.character:
            first, *self._commands = expand(self.character, line, self._sessions.dispatcher.reading) or [""]
            if first:
                return self._obey(first)
        return None

    def _obey(self, line: str) -> FollowUp:
        assert self.character
        if len(line) > FREE_LETTERS:
            self._sessions.scheduler.charge_for_length(self._load, len(line))
        sure = False
        if self._asked:
            (asked, when), self._asked = self._asked, None
            again = line.lower() in ("yes", "y") or line.lower().split() == asked.lower().split()
            if again and self._casino.world.clock.now() - when < _ANSWER_SECONDS:
                line, sure = asked, True
        try:
            return self._sessions.dispatcher.obey(self.character, line, sure)
        except AreYouSure:
            self._asked = (line, self._casino.world.clock.now())
            raise

    def _finish(self, refusal: Refusal | None, follow_up: FollowUp) -> None:
        client = self.client
        if isinstance(follow_up, Question):
            self._question = follow_up
        if refusal:
            self._steps.run_unattended(self._refuse, refusal)
            self._steps.run_unattended(self._offer_again)
        if self._commands and (refusal or self._question):
            # What followed may have counted on this command, or be out of date when the question is answered.
            self._commands = []
            client.send(_REST_NOT_RUN)
        if isinstance(slow := follow_up, SlowWork):
            self._held = True
            then = partial(self._end_work, slow)
            self._casino.world.clock.call_later(
                slow.delay, self._sessions.worker.add, client, slow.work, then
            )
        elif not self._commands:
            self._steps.run_unattended(self._send_prompt)

    def _refuse(self, refusal: Refusal) -> None:
        self.client.send(Text(str(refusal)))
        gmcp.refused(self.client, refusal)

    def _offer_again(self) -> None:
        if self.character and (table := self._casino.tables.by_room.get(self.character.seated_at)):
            table.announcer.offer(self.character)

    def _end_work(self, slow: SlowWork, outcome: Future[object]) -> None:
        self._held = False
        self._run(lambda done: slow.then(done.result()), outcome)
        if not self._held:
            self._release()

    def _send_prompt(self) -> None:
        client, me = self.client, self.character
        if client.closed:
            return
        if me is None and self._question is None:
            self._question = self._login().ask_name()
        question = self._question
        hidden = bool(question and question.hidden)
        # Only on a change: Mudlet stops masking passwords for good if echo is switched too often.
        if hidden != self._typing_hidden:
            client.send(Signal.HIDE_TYPING if hidden else Signal.SHOW_TYPING)
        if question:
            client.send(Prompt(Text(question.prompt)))
        elif me and me.profile.settings.prompt:
            table = self._casino.tables.by_room.get(me.seated_at)
            stack = table.stack(me.name) if table and table.options.least_stack() else None
            client.send(_prompt(self._casino.world.ledger.balance(me.purse), stack))
        else:
            client.send(_NO_PROMPT)
        self._typing_hidden = hidden
