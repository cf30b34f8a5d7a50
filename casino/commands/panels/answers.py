"""Answers a request for a panel."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from casino.app import Casino
from casino.commands.dispatch import Dispatcher
from casino.commands.panels.mentions import action_for
from casino.commands.panels.named import PAGES
from casino.text.output import Gmcp
from casino.text.panels import Layout
from casino.text.refusal import Refusal
from casino.text.styled import lines
from casino.text.words import printable, quoted
from casino.world.character import Character
from casino.world.client import PANEL
from casino.world.follow_ups import FollowUp, LongWork, SlowWork


@frozen
class PanelRequest:
    _me: Character
    _casino: Casino
    _dispatcher: Dispatcher
    _line: str

    def answer(self) -> FollowUp:
        return self._gather(self._read)

    def _read(self) -> FollowUp:
        line = printable(self._line).strip()
        if not 0 < len(line) <= self._casino.config.limits.line_bytes:
            raise Refusal("A panel is asked for by a command line, of the usual length.")
        if not line.startswith("/"):
            return self._dispatcher.obey(self._me, line)
        name, _, rest = line.partition(" ")
        if name not in PAGES:
            raise Refusal(f"There is no panel called {quoted(name)}.")
        self._me.tell(PAGES[name](self._me, self._casino, rest))
        return None

    def _gather(self, step: Callable[..., FollowUp], *arguments: object) -> FollowUp:
        """Whatever the step tells them becomes the panel."""
        with self._me.client.gathering() as told:
            follow_up = step(*arguments)
        if isinstance(follow_up, SlowWork | LongWork):
            return evolve(follow_up, then=partial(self._gather, follow_up.then))
        grammar = self._dispatcher.grammar_for(self._me)
        layout = Layout(lambda words: action_for(words, self._me, self._casino, grammar))
        self._me.client.send(Gmcp(PANEL, {"line": self._line} | layout.panel(lines(*told))))
        return follow_up
