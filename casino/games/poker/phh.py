"""Reads no-limit Hold 'Em in the Poker Hand History format: https://phh.readthedocs.io."""

import math
import re
from contextlib import suppress
from decimal import Decimal
from typing import Any

from attrs import define, field, frozen

from casino.kit.betting.commands import BettingCommand, Call, Fold, RaiseTo
from casino.kit.cards import read_cards
from casino.text.readers import MOST_GOLD
from casino.text.refusal import Refusal
from casino.text.words import did_you_mean, printable, quoted

UNSEEN = "??"
MOST_PLAYERS = 10

# PHH has no words for a newcomer's blind, or for leaving. Our exports add these, which other readers skip.
ENTRY_BLINDS = "_entry_blinds"
LEAVES = "leaves the table"

_LONGEST_ACTION = 100
_MOST_PLACES = 8  # anything finer is the noise of a float
_BET = re.compile(r"\s*p\d+\s+cbr\s+([^\s#]+)", re.IGNORECASE)


@frozen
class Units:
    """The engine counts whole coins, so in a hand with fractions a coin is a cent, or less if need be."""

    places: int

    def coins(self, amount: Decimal) -> int:
        return int(amount.scaleb(self.places))

    def amount(self, coins: int) -> float:
        exact = Decimal(coins).scaleb(-self.places)
        return float(exact) if exact % 1 else int(exact)

    def spelled(self, coins: int) -> str:
        return f"{Decimal(coins).scaleb(-self.places):,f}"


@frozen
class Move:
    label: str  # which action of the file, for complaints
    name: str
    command: BettingCommand | None  # None for leaving the table
    board_size: int  # how many shared cards had been dealt


@define
class Record:
    """One hand as a file gives it. Players are in order from the left of the button."""

    units: Units
    stacks: dict[str, int]
    unknown_stacks: list[str]  # these players are given more than the hand could cost
    antes: dict[str, int]
    dead_antes: bool  # they go to the main pot whole, whoever can match them
    blinds: dict[str, int]  # negative for one posted to enter the game
    min_bet: int
    holes: dict[str, list[str]] = field(factory=dict)
    board: list[str] = field(factory=list)
    moves: list[Move] = field(factory=list)
    showed: list[str] = field(factory=list)
    mucked: list[str] = field(factory=list)
    left: set[str] = field(factory=set)

    def seen_cards(self) -> list[str]:
        return [card for cards in (*self.holes.values(), self.board) for card in cards if card != UNSEEN]


def read_hand(fields: dict[str, Any]) -> Record:
    variant = _required(fields, "variant")
    if str(variant).strip().upper() != "NT":
        raise Refusal(f"The variant is {quoted(str(variant))}; only NT, no-limit Hold 'Em, can be replayed.")
    actions = [str(action) for action in _list(fields, "actions")]
    record = _read_stakes(fields, actions)
    for number, action in enumerate(actions, 1):
        label = f"Action {number}, {quoted(action)}"
        try:
            _read_action(record, action, label)
        except Refusal as refusal:
            raise Refusal(f"{label}: {refusal}") from None
    record.mucked = [name for name in record.mucked if name not in record.left]
    for name, hole in record.holes.items():
        if len(hole) < 2 and (record.moves or record.board):
            raise Refusal(f"{name} is not dealt two cards. Write unseen ones as ????.")
        hole += [UNSEEN] * (2 - len(hole))
    return record


def _read_stakes(fields: dict[str, Any], actions: list[str]) -> Record:
    listed = _list(fields, "starting_stacks")
    if not 2 <= len(listed) <= MOST_PLAYERS:
        raise Refusal(f"starting_stacks must list 2 to {MOST_PLAYERS} players, not {len(listed)}.")
    names = _names(fields, len(listed))
    known = {
        name: _positive("starting_stacks", stack)
        for name, stack in zip(names, listed, strict=True)
        if stack != math.inf
    }
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Refusal("ante_trimming_status must be true or false, without quotes.")
    antes = _forced_bets(fields, "antes", names)
    blinds = _forced_bets(fields, "blinds_or_straddles", names, least=-MOST_GOLD)
    if ENTRY_BLINDS in fields:  # the export may have put them among the antes too
        blinds |= {name: -post for name, post in _forced_bets(fields, ENTRY_BLINDS, names).items() if post}
        antes, trimmed = dict.fromkeys(names, min(antes.values())), True
    min_bet = _positive("min_bet", _required(fields, "min_bet"))
    amounts = [min_bet, *known.values(), *antes.values(), *map(abs, blinds.values()), *_bets(actions)]
    places = max(len(f"{amount:f}".partition(".")[2].rstrip("0")) for amount in amounts)
    units = Units(places and max(places, 2))
    plenty = 3 * sum(amounts, Decimal())
    return Record(
        units=units,
        stacks={name: units.coins(known.get(name, plenty)) for name in names},
        unknown_stacks=[name for name in names if name not in known],
        antes={name: units.coins(amount) for name, amount in antes.items()},
        dead_antes=not trimmed,
        blinds={name: units.coins(amount) for name, amount in blinds.items()},
        min_bet=units.coins(min_bet),
        holes={name: [] for name in names},
    )


# Fields.


def _required(fields: dict[str, Any], key: str) -> object:
    if key not in fields:
        slip = next((f" The file has {quoted(each)}." for each in fields if did_you_mean(each, [key])), "")
        raise Refusal(f"The field {key} is missing.{slip}")
    return fields[key]


def _list(fields: dict[str, Any], key: str) -> list[object]:
    values = _required(fields, key)
    if not isinstance(values, list):
        raise Refusal(f"{key} must be a list in square brackets.")
    return values


def _amount(key: str, value: object, least: int = 0) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Refusal(f"{key} has {quoted(str(value))} where a number, without quotes, should be.")
    if not least <= value <= MOST_GOLD:
        raise Refusal(f"{key} has {value}, but must be from {least:,} to {MOST_GOLD:,}.")
    return round(Decimal(str(value)), _MOST_PLACES)


def _positive(key: str, value: object) -> Decimal:
    if not (amount := _amount(key, value)):
        raise Refusal(f"{key} has {value}, but must be more than 0.")
    return amount


def _names(fields: dict[str, Any], count: int) -> list[str]:
    """The file's own names, if they tell the players apart."""
    given = fields.get("players")
    names = [printable(str(name)).strip() for name in given] if isinstance(given, list) else []
    if len(names) == len(set(names)) == count and all(names):
        return names
    return [f"p{number}" for number in range(1, count + 1)]


def _forced_bets(fields: dict[str, Any], key: str, names: list[str], least: int = 0) -> dict[str, Decimal]:
    amounts = [_amount(key, each, least) for each in _list(fields, key)]
    if len(amounts) != len(names):
        raise Refusal(f"{key} must have an amount for each of the {len(names)} players, not {len(amounts)}.")
    # With two players the format lists the button's first.
    return dict(zip(names[::-1] if len(names) == 2 else names, amounts, strict=True))


# Actions.


def _bet(word: str) -> Decimal:
    if not re.fullmatch(r"(\d{1,3}(,\d{3})+|\d+)(\.\d*)?|\.\d+", word, re.ASCII):
        raise Refusal(f"{quoted(word)} is not an amount. Write it like 50 or 2.75.")
    return _positive("The bet", float(word.replace(",", "")))


def _bets(actions: list[str]) -> list[Decimal]:
    """Those that can be read. The others are refused in their turn."""
    amounts = []
    for found in filter(None, map(_BET.match, actions)):
        with suppress(Refusal):
            amounts.append(_bet(found[1]))
    return amounts


def _read_action(record: Record, line: str, label: str) -> None:
    action, _, commentary = line.partition("#")
    if len(action.strip()) > _LONGEST_ACTION:
        raise Refusal("That is too long to be an action.")

    def move(player: str, command: BettingCommand | None) -> None:
        # A leaver's later fold is there for readers that know nothing of leaving.
        if (name := _player(record, player)) not in record.left:
            record.moves.append(Move(label, name, command, len(record.board)))

    match action.lower().split():
        case []:
            if leaver := re.fullmatch(rf"(p\d+) {LEAVES}", commentary.strip()):
                move(leaver[1], None)
                record.left.add(_player(record, leaver[1]))
        case ["d", "dh", player, *cards]:
            hole = record.holes[_player(record, player)]
            hole += _cards(cards)
            if len(hole) > 2:
                raise Refusal("A player is dealt only two cards.")
        case ["d", "db", *cards]:
            record.board += _cards(cards)
            if UNSEEN in record.board:
                raise Refusal("The shared cards cannot be unseen.")
        case [player, "f"]:
            move(player, Fold())
        case [player, "cc"]:
            move(player, Call())
        case [player, "cbr", amount]:
            move(player, RaiseTo(record.units.coins(_bet(amount))))
        case [player, "sm"]:
            record.mucked.append(_player(record, player))
        case [player, "sm", *cards]:
            _show(record, _player(record, player), [] if cards == ["-"] else _cards(cards))
        case _:
            raise Refusal(
                "Hold 'Em's actions are like d dh p1 AsKd, d db 2c7d9h, p1 f, p1 cc, p1 cbr 50 and p1 sm."
            )
    seen = record.seen_cards()
    if twice := next((card for card in seen if seen.count(card) > 1), None):
        raise Refusal(f"{twice} has already been dealt.")


def _player(record: Record, word: str) -> str:
    names = {f"p{number}": name for number, name in enumerate(record.stacks, 1)}
    if word not in names:
        raise Refusal(f"There is no player {quoted(word)}: they run from p1 to p{len(names)}.")
    return names[word]


def _cards(words: list[str]) -> list[str]:
    pieces = re.split(r"(\?\?)", " ".join(words))
    return [card for piece in pieces for card in ((UNSEEN,) if piece == UNSEEN else read_cards(piece))]


def _show(record: Record, name: str, cards: list[str]) -> None:
    hole = record.holes[name]
    for card in cards:
        if card not in (UNSEEN, *hole):
            if UNSEEN not in hole:
                raise Refusal(f"{name} was not dealt {card}.")
            hole[hole.index(UNSEEN)] = card
    record.showed.append(name)
