"""Parses a line in the grammar of the room that it was typed in, and hands it to whatever carries it out."""

from typing import TYPE_CHECKING

from casino.commands.base import TableCommand, WorldCommand, confirm, no_table, registered, seat_of
from casino.kit.game import Game, Query, Reference
from casino.tables.table import Table
from casino.text.grammar import Grammar
from casino.text.refusal import Refusal
from casino.text.syntax import Command
from casino.world.character import Character
from casino.world.directions import DIRECTIONS

if TYPE_CHECKING:
    from casino.commands.casino import Casino

_SHORTHAND = {"'": "say", '"': "say", ":": "emote"}


class Dispatcher:
    def __init__(self, casino: "Casino") -> None:
        self.commands_run = 0
        self._casino = casino
        self._grammars: dict[Game | None, Grammar] = {}

    def grammar(self, here: Game | None) -> Grammar:
        if here not in self._grammars:
            self._grammars[here] = self._build(here)
        return self._grammars[here]

    def _build(self, here: Game | None) -> Grammar:
        table_commands = [kind for kind in registered() if issubclass(kind, TableCommand)]
        grammar = Grammar(here.commands if here else ())
        grammar.add(kind for kind in registered() if kind.syntax.name)
        games = sorted(self._casino.games.values(), key=lambda game: game is not here)
        for game in games:
            grammar.add(game.commands, game.verb)
        for verb in dict.fromkeys(game.verb for game in games):
            grammar.add(table_commands, verb)
        return grammar

    def obey(self, me: Character, line: str) -> None:
        casino = self._casino
        self.commands_run += 1
        table = casino.floor.tables.get(me.room.id)
        grammar = self.grammar(table.game if table else None)
        if line[0] in _SHORTHAND:
            line = f"{_SHORTHAND[line[0]]} {line[1:]}"
        elif (word := line.lower()) in DIRECTIONS or (word in me.room.plan.exits and not grammar.knows(word)):
            line = f"go {line}"
        command, verb = grammar.parse(line)
        if isinstance(command, WorldCommand):
            if command.staff_only and not casino.world.people.accounts.is_staff(me.name):
                raise Refusal("Only staff may do that.")
            command.run(me, casino)
        elif isinstance(command, Reference):
            me.tell(command.answer())
        elif table is None or verb not in ("", table.game.verb):
            if not isinstance(command, TableCommand):
                raise no_table(verb)
            command.run_elsewhere(me, casino, verb)
        elif isinstance(command, TableCommand):
            command.run(me, table)
        else:
            _play(me, table, command, line)


def _play(me: Character, table: Table, command: Command, line: str) -> None:
    if type(command) not in table.game.commands:
        raise Refusal(
            f"{table.game.title} has no {command.syntax.name}. {table.game.verb} lists its commands."
        )
    played = table.played
    if isinstance(command, Query) and (
        answer := command.answer(me.name, table.options, played and played.hand)
    ):
        me.tell(answer)
        return
    seat_of(me, table)
    if played and played.plays(me.name) and (warning := played.hand.caution(me.name, command)):
        confirm(me, warning)
    table.play(me.name, command, line)
