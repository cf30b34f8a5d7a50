"""One connection: it runs each input, and ends each answer with one prompt."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import lru_cache, partial

from casino.commands.account.aliases import expand
from casino.commands.base import AreYouSure
from casino.commands.panels.answers import PanelRequest
from casino.kit.codec import from_json, to_json
from casino.link.protocol import Capabilities, Input, Link
from casino.runtime.clock import Timer
from casino.session import gmcp, mssp
from casino.session.input_queue import InputQueue
from casino.session.login import Login
from casino.session.public_address import web_url
from casino.session.record import Record
from casino.session.services import Services
from casino.text.output import Keep, Prompt, Signal
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import duration, printable
from casino.world.character import Character
from casino.world.client import PANEL, Client
from casino.world.follow_ups import AskAgain, FollowUp, LongWork, Question, SlowWork
from casino.world.passwords import digest, is_unset
from casino.world.profile import Settings

_ANSWER_SECONDS = 60
# Speech is laid out for each kind of listener after its command has ended, so long lines pay in advance.
_FREE_LETTERS, _SECONDS_A_LETTER = 80, 8e-6
_NO_PROMPT = Prompt(Text())
_REST_NOT_RUN = Text("The rest of that line was not run.")
_UNCONFIGURED = Settings()


@lru_cache(maxsize=4096)
def _prompt(purse: int, stack: int | None) -> Prompt:
    return Prompt(Text("Purse ", gold(purse), *(() if stack is None else (", stack ", gold(stack))), "> "))


class Session:
    __slots__ = (
        "_asked", "_asking", "_casino", "_current", "_inputs", "_kept", "_link", "_login_timer", "_on_closed",
        "_question", "_rest", "_services", "_steps", "_typing_hidden", "character", "client",
    )  # fmt: skip

    def __init__(
        self, services: Services, link: Link, client: Client, on_closed: Callable[["Session"], None]
    ) -> None:
        self.client = client
        client.web_url = web_url(services.casino.config.network, services.ports, link.caller.reached)
        self.character: Character | None = None
        self._services = services
        self._casino = services.casino
        self._steps = services.casino.world.steps
        self._link = link
        self._on_closed = on_closed
        self._inputs = InputQueue(services, link, client, self._take)
        self._current: Input | None = None  # while its slow work is under way
        self._rest: list[str] = []  # the commands that follow it on its line
        self._question: Question | None = None  # that the next line answers
        self._asking = ""  # the line that led to a hidden question
        self._asked: tuple[str, float] | None = None  # a command that was met with "are you sure?", and when
        self._typing_hidden = False
        self._kept: object = None  # what the gateway's record was last made from
        self._login_timer: Timer | None = self._steps.after(
            self._casino.config.limits.login_seconds, self._give_up
        )

    # What the gateway tells us.

    def capabilities(self, capabilities: Capabilities) -> None:
        self._steps.run_unattended(self._adopt, capabilities)

    def ready(self) -> None:
        if not self.client.closed:
            self._steps.run_unattended(self._greet)
            self._inputs.release()

    def resume(self, stored: bytes, *, after_crash: bool) -> None:
        """In place of `ready`, for a connection that an earlier game has served."""
        if not self.client.closed:
            self._steps.run_unattended(self._resume, from_json(stored, Record), after_crash)
            if self._asking:
                self._take(self._asking)
            self._inputs.release()

    def receive(self, typed: Input) -> None:
        self._inputs.add(typed)

    def hand_back(self) -> list[Input]:
        """For a game that is stopping: what it has been given and will never run."""
        self.client.closed = True
        begun = [] if self._current is None else [self._current, *self._take_rest()]
        return [*begun, *self._inputs.close()]

    def closed(self) -> None:
        self.client.closed, self._question, self._current = True, None, None
        self._inputs.close()
        self._stop_login_timer()
        self._on_closed(self)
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
        self._login().greet(self._link.caller.ssh_user)
        self._send_prompt()

    def _resume(self, record: Record, after_crash: bool) -> None:
        self.client.wants = frozenset(record.wants)
        self._asking, self._typing_hidden = record.asking, bool(record.asking)
        self._asked = record.asked
        if record.name:
            self._login().take_over(record, after_crash=after_crash)
        else:
            self._question = self._login().ask_name()
        if after_crash and not record.asking:  # the last prompt may have been lost
            self._send_prompt()

    def _login(self) -> Login:
        return Login(self._services, self.client, self._logged_in)

    def _logged_in(self, character: Character) -> None:
        self.character = character
        if is_unset(self.client.password_hash):  # so that a restart asks again, and runs no login
            self._asking = "password"
        if self._link.caller.protocol == "ssh":  # the lines that it can recall may hold the password
            self.client.send(Signal.FORGET_TYPING)
        self._stop_login_timer()

    def _stop_login_timer(self) -> None:
        if self._login_timer:
            self._login_timer.cancel()
            self._login_timer = None

    def _give_up(self) -> None:
        waited = duration(self._casino.config.limits.login_seconds)
        self.client.close(Text(f"Nobody has logged in after {waited}, so the door is closed. Do come again."))

    # Running an input.

    def _take(self, typed: Input) -> None:
        self._current = typed
        match typed:
            case str():
                self._run(self._read, typed)
            case ("commands", line, *rest) if self.character:
                self._rest = rest
                self._run(self._obey, line)
            case _ if not self.character and (given := gmcp.credentials(typed)):
                self._question = None
                self._run(self._login().connect, *given)  # never CREATE, since the name may be misspelled
            case ("gmcp", _, line) if self.character and _asks_for_panel(typed):
                request = PanelRequest(self.character, self._casino, self._services.dispatcher, line)
                self._run(request.answer)
            case ("too long",):
                self._run(_refuse_length, self._casino.config.limits.line_bytes)
            case _:
                started, self._current = self._casino.world.clock.now(), None
                self._steps.run_unattended(self._answer_client, typed)
                self._steps.scheduler.charge(self._inputs.load, started)

    def _answer_client(self, request: Input) -> None:
        """What the client asks by itself gets no prompt."""
        match request:
            case ("gmcp", name, data):
                gmcp.receive(self.client, self.character, self._casino, name, data)
                self._update_record()
            case ("status",):
                self.client.send(mssp.status(self._casino, self._services.ports))

    def _run(self, step: Callable[..., FollowUp], *arguments: object) -> None:
        steps, started = self._steps, self._casino.world.clock.now()
        # A refusal in a variable here would make a cycle, through its traceback.
        self._finish(steps.run(step, *arguments))
        steps.scheduler.charge(self._inputs.load, started)

    def _read(self, line: str) -> FollowUp:
        line = printable(line).strip()
        if question := self._question:
            self._question = None
            if not question.hidden:
                self._asking = line
            return question.answer(line)
        if line and self.character:
            first, *self._rest = expand(self.character, line, self._services.dispatcher.reading) or [""]
            if first:
                return self._obey(first)
        return None

    def _obey(self, line: str) -> FollowUp:
        assert self.character
        self._current, self._asking = ("commands", line), line
        if len(line) > _FREE_LETTERS:
            extra = (len(line) - _FREE_LETTERS) * _SECONDS_A_LETTER
            self._steps.scheduler.charge(self._inputs.load, self._casino.world.clock.now() - extra)
        sure = False
        if self._asked:
            (asked, when), self._asked = self._asked, None
            again = line.lower() in ("yes", "y") or line.lower().split() == asked.lower().split()
            if again and self._casino.world.clock.now() - when < _ANSWER_SECONDS:
                line, sure = asked, True
        try:
            return self._services.dispatcher.obey(self.character, line, sure)
        except AreYouSure:
            self._asked = (line, self._casino.world.clock.now())
            raise

    def _finish(self, outcome: FollowUp | Refusal) -> None:
        if isinstance(outcome, (SlowWork, LongWork)):
            self._begin_work(outcome)
            return
        if outcome:
            self._break_off(outcome)
        finished, self._current = self._current, None
        if type(finished) is tuple and finished[0] == "gmcp":
            if gmcp.credentials(finished):
                gmcp.report_login(self.client, outcome if isinstance(outcome, Refusal) else None)
            elif _asks_for_panel(finished) and not isinstance(outcome, (Question, AskAgain)):
                return
        if self._rest:
            self._inputs.put_first(self._take_rest())
        else:
            self._steps.run_unattended(self._send_prompt)

    def _break_off(self, outcome: Question | Refusal) -> None:
        if isinstance(outcome, Question):
            self._question = outcome
        else:
            if isinstance(outcome, AskAgain):
                self._question = outcome.question
            self._steps.run_unattended(self._refuse, outcome)
            self._steps.run_unattended(self._offer_again)
        if self._take_rest():  # it may have counted on this command, or be out of date after the question
            self.client.send(_REST_NOT_RUN)

    def _take_rest(self) -> list[Input]:
        rest, self._rest = self._rest, []
        return [("commands", *rest)] if rest else []

    def _refuse(self, refusal: Refusal) -> None:
        self.client.send(Text(str(refusal)))
        gmcp.refused(self.client, refusal)

    def _offer_again(self) -> None:
        if self.character and (table := self._casino.tables.by_room.get(self.character.seated_at)):
            table.announcer.offer(self.character)

    def _begin_work(self, slow: SlowWork | LongWork) -> None:
        self._inputs.held = True
        if isinstance(slow, LongWork):
            self._steps.in_slices(self._work_in_slices(slow))
        else:
            then, worker = partial(self._end_work, slow), self._services.worker
            self._casino.world.clock.call_later(slow.delay, worker.add, self.client, slow.work, then)

    def _work_in_slices(self, long: LongWork) -> Iterator[None]:
        outcome = Future[object]()
        try:
            outcome.set_result((yield from long.work))
        except Exception as error:
            outcome.set_exception(error)
        self._casino.world.clock.call_soon(partial(self._end_work, long, outcome))

    def _end_work(self, slow: SlowWork | LongWork, outcome: Future[object]) -> None:
        if self.client.closed:
            return
        self._inputs.held = False
        self._run(lambda: slow.then(outcome.result()))
        if not self._inputs.held:
            self._inputs.release()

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
        elif me and me.profile.settings.prompt and not (me.profile.settings.brief and me.seated_at):
            table = self._casino.tables.by_room.get(me.seated_at)
            stack = table.stack(me.name) if table and table.options.least_stack() else None
            client.send(_prompt(self._casino.world.ledger.balance(me.purse), stack))
        else:
            client.send(_NO_PROMPT)
        self._typing_hidden = hidden
        if not hidden:
            self._asking = ""
        self._update_record()

    def _update_record(self) -> None:
        client = self.client
        if self._kept != (now := (client.password_hash, client.wants, self._asking, self._asked)):
            self._kept, name = now, self.character.name if self.character else ""
            wants = tuple(sorted(client.wants))
            record = Record(name, digest(client.password_hash), wants, self._asking, self._asked)
            client.send(Keep(to_json(record)))


def _asks_for_panel(typed: Input | None) -> bool:
    match typed:
        case ("gmcp", str(name), str()):
            return name.lower() == PANEL.lower()
    return False


def _refuse_length(most: int) -> None:
    raise Refusal(f"That line is longer than {most:,} bytes, and was ignored.")
