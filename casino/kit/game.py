"""What a game's folder hands to the rest of the server."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar

from attrs import Factory, field, frozen

from casino.kit.achievements import Achievement
from casino.kit.belongings import ItemRules
from casino.kit.dealing import Dealing
from casino.kit.events import Told
from casino.kit.hand import Hand, Player
from casino.kit.house import HousePlayer, PlayStyle
from casino.kit.options import TableOptions
from casino.kit.replay import Replayed
from casino.text.grammar import Grammar
from casino.text.styled import Text
from casino.text.syntax import Command


class Reference(Command):
    """A command that needs no table, such as RANK. It works anywhere."""

    __slots__ = ()

    def answer(self) -> Text:
        raise NotImplementedError


class Query(Command):
    """A question about play that changes nothing. Anyone in the room may ask it."""

    __slots__ = ()

    def answer(self, asker: str, options: Any, hand: Any) -> Text | None:
        """`hand` is None between hands. Return None to have the command played as a move after all."""
        raise NotImplementedError


class Standing(Command):
    """A choice that holds while the player keeps the seat. Each deal gets it in `Player.choices`."""

    __slots__ = ()
    title: ClassVar[str] = "Your choices"  # of the button that leads to a game's standing choices

    @classmethod
    def is_open(cls, options: Any) -> bool:
        """Whether a table with these options offers it."""
        return True

    def subject(self) -> str:
        """A later choice on the same subject replaces this one."""
        return type(self).__name__

    def accept(self, options: Any) -> Text:
        """The reply to the player, or a Refusal."""
        raise NotImplementedError


class Afterword(Command):
    """A move that is made on a finished hand, such as showing cards. It may tell events and no more."""

    __slots__ = ()


@frozen(kw_only=True, slots=False, eq=False)
class Game:
    id: str  # as in area files
    title: str
    verb: str
    summary: str  # one line
    options: type[TableOptions]
    carry: type[Any]  # a frozen attrs class whose defaults suit a table's first hand
    hand: type[Hand[Any, Any]]
    commands: tuple[type[Command], ...]  # written without the verb
    rules: Callable[[Any], Text]  # from a table's options: RULES, and the game's help page
    house_player: Callable[[str, PlayStyle, Any, Random], HousePlayer[Any]]  # name, style, options, whim
    deck: tuple[str, ...] = ()  # what a hand shuffles first; empty for dice
    dealing: Dealing = field(factory=Dealing)  # what its proofs are checked against
    secret_moves: tuple[type[Command], ...] = ()  # made by all at once, and hidden until the last has chosen
    version: int = 1  # raise it when the same inputs would give other events; open hands are then void
    needs_belongings: bool = False
    items: ItemRules = field(factory=ItemRules)
    # From the carry: the seat that last paid the big blind, so that a tournament moves players fairly.
    big_blind_seat: Callable[[Any], int | None] = lambda carry: None
    achievements: tuple[Achievement, ...] = ()
    # More help pages, by name. The first, a ranking of hands or moves, has a button at the table.
    topics: Mapping[str, Text] = field(factory=dict)
    # A finished hand in a standard format, from the options, level, players and events that one person saw.
    export: Callable[[Any, int, Sequence[Player], Sequence[Told]], str] | None = None
    replay: Callable[[Path], Iterable[Replayed]] | None = None  # plays the hands in a file of that format

    # The browser loads look.js and look.css from this folder, if it has them: web/, beside the hand.
    web: Path = field(
        default=Factory(lambda self: Path(inspect.getfile(self.hand)).with_name("web"), takes_self=True)
    )

    @cached_property
    def grammar(self) -> Grammar:
        """The game's own commands, with or without the verb."""
        grammar = Grammar(self.commands)
        grammar.add(self.commands, self.verb)
        return grammar

    @cached_property
    def _standing(self) -> list[type[Standing]]:
        return [kind for kind in self.commands if issubclass(kind, Standing)]

    def standing_choices(self, options: TableOptions) -> list[type[Standing]]:
        return [kind for kind in self._standing if kind.is_open(options)]


def rules_for(traits: Sequence[str], games: Mapping[str, Game]) -> ItemRules:
    """Those of the first game that calls an item with these traits its own."""
    return next(
        (game.items for game in games.values() if game.items.traits.intersection(traits)), ItemRules()
    )
