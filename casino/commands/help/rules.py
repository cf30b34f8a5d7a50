"""A game's rules, and the list of its commands that its verb alone gives."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from casino.app import Casino
from casino.commands.base import TableCommand, no_table, registered
from casino.commands.paging import page
from casino.kit.betting.commands import AllIn, Call, Check, Raise, RaiseBy, RaiseTo
from casino.kit.betting.hand import BettingHand
from casino.kit.game import Game, Query, Reference, Standing
from casino.kit.offers import Offer, find_offer
from casino.tables.output.rules import table_rules
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.refusal import Refusal, objection
from casino.text.styled import Text, lines, styled, typed
from casino.text.syntax import Command, command
from casino.text.words import series
from casino.world.character import Character

TOPIC = "At a table"


def _games_of(casino: Casino, verb: str) -> list[Game]:
    games = [game for game in casino.games.values() if game.verb == verb]
    if not games:
        raise no_table(verb)
    return games


@command("RULES", harmless=True)
@frozen
class Rules(TableCommand):
    """Read this game's rules, with this table's options. HELP GAMES has those of the others."""

    def run(self, me: Character, table: Table) -> None:
        page(me, table_rules(table))

    def run_elsewhere(self, me: Character, casino: Casino, verb: str) -> None:
        if not verb:
            raise Refusal("There is no table in this room. HELP GAMES has the rules of each game.")
        page(me, lines(*(game.rules(game.options()) for game in _games_of(casino, verb))))


@command("", harmless=True)
@frozen
class VerbAlone(TableCommand):
    """List a game's commands."""

    def run(self, me: Character, table: Table) -> None:
        page(me, _menu([table.game], _legal_now(me, table)))

    def run_elsewhere(self, me: Character, casino: Casino, verb: str) -> None:
        page(me, lines(_menu(_games_of(casino, verb), set()), hint(f"TABLES {verb} shows where to play.")))


def _legal_now(me: Character, table: Table) -> set[str]:
    """The names of the commands that would be accepted."""
    legal = {"VIEW", "RULES"} | ({"VIEW POT"} if table.hand else set())
    legal |= {kind.syntax.name for kind in table.game.commands if issubclass(kind, Query)}
    ways_in = {"BUYIN": table.seating.terms, "WAIT": table.waiting_list.check_joining}
    legal |= {name for name, check in ways_in.items() if not objection(check, me)}
    seat = table.seats.get(me.name)
    if seat is None:
        return legal
    legal |= {"LEAVE", "LEAVE AFTER", "VIEW STACK", "SHOWCARDS"} | (set() if seat.sitting_out else {"SITOUT"})
    legal |= {kind.syntax.name for kind in table.game.commands if issubclass(kind, Standing)}
    from_a_seat = {"SITIN": table.seating.check_sit_in, "READY": table.seating.check_ready}
    legal |= {name for name, check in from_a_seat.items() if not objection(check, seat)}
    if table.hand and table.in_hand(me.name):
        engine = table.hand.engine
        offers = (engine.offers(me.name) if me.name in engine.waiting else []) + table.extras(
            table.hand, me.name
        )
        legal |= {"VIEW HAND", *(offer.kind.syntax.name for offer in offers)}
        if isinstance(engine, BettingHand):
            accepted = tuple(_equivalents(engine, me.name, offers))
            legal |= {kind.syntax.name for kind in table.game.commands if issubclass(kind, accepted)}
        if table.premoves.options(me.name):
            legal.add("AHEAD")
    return legal


def _equivalents(hand: BettingHand[Any, Any], name: str, offers: list[Offer]) -> Iterator[type[Command]]:
    """The other ways to type the bets on offer."""
    if (betting := hand.betting) is None:
        return
    if find_offer(offers, Check):
        yield Call
    if raising := find_offer(offers, RaiseTo):
        yield from (RaiseTo, RaiseBy)
        if not betting.level:
            yield Raise
    calling = find_offer(offers, Call)
    if (raising and raising.max == betting.reach(name)) or (calling and calling.cost == hand.stacks[name]):
        yield AllIn


def _menu(games: list[Game], legal: set[str]) -> Text:
    verb = games[0].verb
    kinds: list[type[Command]] = [kind for game in games for kind in game.commands]
    kinds += [kind for kind in registered() if issubclass(kind, TableCommand) and kind.syntax.name]
    rows = [
        Text(
            styled("good", "* ") if kind.syntax.name in legal or issubclass(kind, Reference) else "  ",
            typed(f"{verb} {kind.syntax.usages[0]}"),
        )
        for kind in dict.fromkeys(kinds)
        if kind is not Raise or kind.syntax.name in legal  # at other times it only asks: TO, or BY?
    ]
    return lines(
        Text(styled("title", series(game.title for game in games)), ". A star marks what you can do now."),
        *rows,
        hint(f"At the table you may leave out {verb}. HELP <command> explains one."),
    )
