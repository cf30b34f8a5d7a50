"""Reads no-limit Hold 'Em in the Poker Hand History format: https://phh.readthedocs.io."""

import re
from pathlib import Path
from typing import Any

from attrs import define, field, frozen

from casino.kit.bets import BettingCommand, Call, Fold, RaiseTo
from casino.kit.cards import read_cards
from casino.text.readers import MOST_GOLD, read_gold
from casino.text.refusal import Refusal
from casino.text.toml import parse_toml
from casino.text.words import did_you_mean, harmless, quoted

UNSEEN = "??"
MOST_BYTES = 64 << 20
MOST_PLAYERS = 10
_LONGEST_ACTION = 100


@frozen
class Move:
    label: str  # which action of the file, for complaints
    name: str
    command: BettingCommand
    board_size: int  # how many shared cards had been dealt


@define
class Record:
    """One hand as a file gives it. Players are in order from the left of the button."""

    stacks: dict[str, int]
    antes: dict[str, int]
    dead_antes: bool  # they go to the main pot whole, whoever can match them
    blinds: dict[str, int]  # negative for one posted to enter the game
    min_bet: int
    holes: dict[str, list[str]] = field(factory=dict)
    board: list[str] = field(factory=list)
    moves: list[Move] = field(factory=list)
    showed: list[str] = field(factory=list)
    mucked: list[str] = field(factory=list)

    def seen_cards(self) -> list[str]:
        return [card for cards in (*self.holes.values(), self.board) for card in cards if card != UNSEEN]


def read_file(path: Path) -> dict[str, Any]:
    """The fields of each hand, by its heading. A file of one hand has the heading ""."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise Refusal(f"The file is over {MOST_BYTES >> 20} MiB. Split it.")
        # A hand that was copied from the screen may have prompts round it.
        copied = text.partition("# BEGIN PHH")[2].partition("# END PHH")[0]
        document = parse_toml(copied if text.count("# BEGIN PHH") == 1 else text)
    except OSError as error:
        raise Refusal(f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal("The file is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise Refusal(f"The file is not valid TOML, which PHH is written in: {error}.") from None
    if not document:
        raise Refusal("The file holds no hands.")
    several = "variant" not in document and any(isinstance(value, dict) for value in document.values())
    return document if several else {"": document}


def read_hand(fields: object) -> Record:
    if not isinstance(fields, dict):
        raise Refusal("This is a lone value, where a heading such as [1] and a hand's fields should be.")
    variant = _required(fields, "variant")
    if str(variant).strip().upper() != "NT":
        raise Refusal(f"The variant is {quoted(str(variant))}; only NT, no-limit Hold 'Em, can be replayed.")
    stacks = [_amount("starting_stacks", each, least=1) for each in _list(fields, "starting_stacks")]
    if not 2 <= len(stacks) <= MOST_PLAYERS:
        raise Refusal(f"starting_stacks must list 2 to {MOST_PLAYERS} players, not {len(stacks)}.")
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Refusal("ante_trimming_status must be true or false, without quotes.")
    names = _names(fields, len(stacks))
    record = Record(
        stacks=dict(zip(names, stacks, strict=True)),
        antes=_forced_bets(fields, "antes", names, least=0),
        dead_antes=not trimmed,
        blinds=_forced_bets(fields, "blinds_or_straddles", names, least=-MOST_GOLD),
        min_bet=_amount("min_bet", _required(fields, "min_bet"), least=1),
    )
    for number, action in enumerate(_list(fields, "actions"), 1):
        label = f"Action {number}, {quoted(str(action))}"
        try:
            _read_action(record, str(action).partition("#")[0].strip(), label)
        except Refusal as refusal:
            raise Refusal(f"{label}: {refusal}") from None
    if undealt := [name for name in names if len(record.holes.get(name, ())) != 2]:
        raise Refusal(f"{undealt[0]} is not dealt two cards. Write unseen ones as ????.")
    return record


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


def _amount(key: str, value: object, *, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Refusal(f"{key} has {quoted(str(value))} where a number, without quotes, should be.")
    if not least <= value <= MOST_GOLD or value % 1:
        raise Refusal(f"{key} has {value}, but must be in whole coins from {least:,} to {MOST_GOLD:,}.")
    return int(value)


def _names(fields: dict[str, Any], count: int) -> list[str]:
    """The file's own names, if they tell the players apart."""
    given = fields.get("players")
    names = [harmless(str(name)).strip() for name in given] if isinstance(given, list) else []
    if len(names) == len(set(names)) == count and all(names):
        return names
    return [f"p{number}" for number in range(1, count + 1)]


def _forced_bets(fields: dict[str, Any], key: str, names: list[str], *, least: int) -> dict[str, int]:
    amounts = [_amount(key, each, least=least) for each in _list(fields, key)]
    if len(amounts) != len(names):
        raise Refusal(f"{key} must have an amount for each of the {len(names)} players, not {len(amounts)}.")
    # With two players the format lists the button's first.
    return dict(zip(names[::-1] if len(names) == 2 else names, amounts, strict=True))


# Actions.


def _read_action(record: Record, action: str, label: str) -> None:
    if len(action) > _LONGEST_ACTION:
        raise Refusal("That is too long to be an action.")

    def move(player: str, command: BettingCommand) -> None:
        record.moves.append(Move(label, _player(record, player), command, len(record.board)))

    match action.lower().split():
        case []:
            pass
        case ["d", "dh", player, *cards]:
            record.holes.setdefault(_player(record, player), []).extend(_cards(cards))
        case ["d", "db", *cards]:
            record.board += _cards(cards)
            if UNSEEN in record.board:
                raise Refusal("The shared cards cannot be unseen.")
        case [player, "f"]:
            move(player, Fold())
        case [player, "cc"]:
            move(player, Call())
        case [player, "cbr", amount]:
            move(player, RaiseTo(read_gold(amount)))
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
    hole = record.holes.get(name, [])
    for card in cards:
        if card not in (UNSEEN, *hole):
            if UNSEEN not in hole:
                raise Refusal(f"{name} was not dealt {card}.")
            hole[hole.index(UNSEEN)] = card
    record.showed.append(name)
