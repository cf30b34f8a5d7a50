"""Parses a line in the grammar of the room that it was typed in, and hands it to whatever carries it out."""

from typing import Any

from casino.app import Casino
from casino.area_files.directions import DIRECTIONS
from casino.commands.base import (
    Risky,
    StaffCommand,
    TableCommand,
    WorldCommand,
    confirm,
    for_players,
    is_for_staff,
    no_table,
    registered,
    seat_of,
)
from casino.commands.goods.crafting import craft
from casino.commands.help.pages import library
from casino.commands.help.tutorial import follow_tutorial
from casino.commands.synonyms import meant_by, synonym_for
from casino.kit.crafts import Craft
from casino.kit.game import Game, Query, Reference
from casino.tables.table import Table
from casino.text.grammar import Grammar
from casino.text.refusal import Refusal
from casino.text.syntax import Command
from casino.world.character import Character
from casino.world.follow_ups import FollowUp

_SHORTHAND = {"'": "say", '"': "say", ":": "emote"}


class Dispatcher:
    def __init__(self, casino: Casino) -> None:
        self.commands_run = 0
        self._casino = casino
        self._grammars: dict[Game | None, Grammar] = {}
        # Apart from the rest, so that no abbreviation or suggestion leads a player to one of these.
        for_staff = [kind for kind in registered() if is_for_staff(kind)]
        self._staff_grammar = Grammar(for_staff)
        self._any_move = Grammar(kind for game in casino.games.values() for kind in game.commands)
        self._staff_heads: dict[str, set[tuple[str, ...]]] = {}  # by their first word
        for form in (form for kind in for_staff for form in kind.syntax.forms):
            self._staff_heads.setdefault(form.head[0], set()).add(form.head)
        library(casino.games)  # built now, so that the first HELP holds nobody up

    def grammar(self, here: Game | None) -> Grammar:
        if here not in self._grammars:
            self._grammars[here] = self._build(here)
        return self._grammars[here]

    def grammar_for(self, me: Character) -> Grammar:
        table = self._casino.table_at(me)
        return self.grammar(table.game if table else None)

    def _build(self, here: Game | None) -> Grammar:
        table_commands = [kind for kind in registered() if issubclass(kind, TableCommand)]
        grammar = Grammar(here.commands if here else ())
        grammar.add(for_players())
        games = sorted(self._casino.games.values(), key=lambda game: game is not here)
        for game in games:
            grammar.add(game.commands, game.verb)
        crafts = {kind: None for game in games for kind in game.commands if issubclass(kind, Craft)}
        grammar.add(kind for kind in crafts if not (here and kind in here.commands))
        for verb in dict.fromkeys(game.verb for game in games):
            grammar.add(table_commands, verb)
        return grammar

    def reading(self, me: Character, line: str) -> Command | None:
        """The command that a line is, here or at some table, without carrying it out."""
        grammar = self.grammar_for(me)
        line = _spelled_out(line, me, grammar)
        readings = (each.reading(line) for each in (grammar, self._any_move, self._staff_grammar))
        return next(filter(None, readings), None) or grammar.reading(synonym_for(line) or line)

    def obey(self, me: Character, line: str, sure: bool = False) -> FollowUp:
        """`sure` says that they were asked whether they meant this line, and do."""
        casino, follow_up = self._casino, None
        self.commands_run += 1
        casino.seasons.end_if_due()
        table = casino.tables.by_room.get(me.room.id)
        here = table.game if table else None
        grammar = self.grammar(here)
        line = _spelled_out(line, me, grammar)
        lowered = line.lower()
        if heads := self._staff_heads.get(lowered.partition(" ")[0]):
            words = tuple(lowered.split())
            if any(words[: len(head)] == head for head in heads):
                return self._obey_staff(me, line, sure)
        try:
            command, verb = grammar.parse(line)
        except Refusal:
            if grammar.knows(line.split()[0]) or not (meant := meant_by(line, here, casino.games.values())):
                raise
            command, verb = grammar.parse(line := meant)
        if isinstance(command, WorldCommand):
            purse = casino.world.ledger.balance(me.purse) if table else None
            follow_up = _run(command, me, casino, sure)
            if table and me.online and casino.world.ledger.balance(me.purse) != purse:
                table.announcer.views()  # the offers to buy in depend on purses
        elif isinstance(command, Craft):
            craft(me, casino, command)
        elif isinstance(command, Reference):
            me.tell(command.answer())
        elif table is None or verb not in ("", table.game.verb):
            if not isinstance(command, TableCommand):
                raise no_table(verb)
            command.run_elsewhere(me, casino, verb)
        elif isinstance(command, TableCommand):
            follow_up = _run(command, me, table, sure)
        else:
            _play(me, table, command, line, sure)
        casino.world.people.tells.heard_from(me.name)
        if me.profile.lesson:
            follow_tutorial(me, casino, command)
        return follow_up

    def _obey_staff(self, me: Character, line: str, sure: bool) -> FollowUp:
        world = self._casino.world
        if not world.people.accounts.is_staff(me.name):
            raise Refusal("Only staff may do that. HELP COMMANDS lists what you can type.")
        command, _ = self._staff_grammar.parse(line)
        assert isinstance(command, StaffCommand)
        follow_up = _run(command, me, self._casino, sure)
        if command.logged:
            world.staff_log.add(me.name, f"{line} (in {me.room.id})")
        return follow_up


def _run(command: WorldCommand | TableCommand, me: Character, where: Any, sure: bool) -> FollowUp:
    return command.run(me, where, sure) if isinstance(command, Risky) else command.run(me, where)


def _spelled_out(line: str, me: Character, grammar: Grammar) -> str:
    """With the verb that a mark, or the bare name of an exit, stands for."""
    if line[0] in _SHORTHAND:
        return f"{_SHORTHAND[line[0]]} {line[1:]}"
    way = line.lower()
    return (
        f"go {line}" if way in DIRECTIONS or (way in me.room.plan.exits and not grammar.knows(way)) else line
    )


def _play(me: Character, table: Table, command: Command, line: str, sure: bool) -> None:
    if type(command) not in table.game.commands:
        raise Refusal(
            f"{table.game.title} has no {command.syntax.name}. {table.game.verb} lists its commands."
        )
    hand = table.hand
    if isinstance(command, Query) and (
        answer := command.answer(me.name, table.options, hand and hand.engine)
    ):
        me.tell(answer)
        return
    seat_of(me, table)
    if hand and hand.plays(me.name) and (warning := hand.engine.caution(me.name, command)):
        confirm(sure, warning)
    table.play(me.name, command, line)
