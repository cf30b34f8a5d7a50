"""The options that players type for a table of their own, and what they may not ask for."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar, get_origin

import attrs

from casino.area_files.schema import TablePlan
from casino.config.shapes import structure
from casino.kit.game import Game
from casino.kit.options import TableOptions
from casino.text.readers import read_gold, read_switch
from casino.text.refusal import Refusal
from casino.text.words import did_you_mean, quoted, series
from casino.world.world import World

T = TypeVar("T")

_WORD = re.compile(r"(?:[^\s=,:]|(?<=\d),(?=\d))+")
_AMOUNT = r"(\d(?:[\d.,]*\d)?[km]?)\+?"
# As the head of any table shows them. Each game adds its own.
_WORDINGS = {
    "buy-in {}-{}": "min_buyin {} max_buyin {}",
    "buy-in {}": "min_buyin {0} max_buyin {0}",
    "buy-in none": "",
    "minimum bet {}": "min_bet {}",
}

# Narrower than an area file's, so that no table is unplayable, spins, or never ends.
BOUNDS = {
    "turn_seconds": (10, 300),
    "bank_seconds": (0, 300),
    "pause_seconds": (1, 10),
    "hands_per_level": (1, 50),
    "minutes": (1, 120),
}
# With the house's gold at stake every other key keeps its default, those of games to come included:
# house players are only known to play well, and the house's edge only holds, under the usual rules.
SAFE_FOR_THE_HOUSE = ("seats", "house_players", "turn_seconds", "bank_seconds", "pause_seconds")


def table_request(world: World, game: Game, words: str) -> TablePlan:
    keys = read_options(words, game, option_kinds(game.options))
    options = checked(keys, game.options)
    if _stakes_house_gold(options):
        require_usual(game, keys, (*SAFE_FOR_THE_HOUSE, "min_bet", "freezeout"))
        public = [plan.options for plan in world.areas.tables.values() if plan.game is game]
        most = max(each.min_bet for each in (game.options(), *filter(_stakes_house_gold, public)))
        if options.min_bet > most:
            raise Refusal(f"The house plays {game.title} for a min_bet of {most:,} at most.")
    return TablePlan(game, options)


def _stakes_house_gold(options: TableOptions) -> bool:
    """Where one can play alone, it is against the house."""
    return options.fewest_players == 1 or bool(options.house_players and options.least_stack())


def require_usual(game: Game, keys: Mapping[str, Any], free: tuple[str, ...]) -> None:
    usual = game.options(
        **{key: keys[key] for key in free if key in keys and key in option_kinds(game.options)}
    )
    if others := [key for key in keys if key not in free and keys[key] != getattr(usual, key, None)]:
        raise Refusal(
            f"The house plays only on its usual terms, so you cannot set {series(others, 'or')}. "
            f"You can set {series(free)}."
        )


def checked(keys: dict[str, Any], shape: type[T]) -> T:
    value, faults = structure(keys, shape)
    if value is None or faults:
        raise Refusal(
            " ".join(f"{key}: {cause}" + ("" if cause[-1] in ".?" else ".") for key, cause in faults)
        )
    return value


def option_kinds(shape: type[TableOptions], but: Iterable[str] = ()) -> dict[str, Any]:
    """The keys that a player may set, each with its type."""
    fields = attrs.fields(attrs.resolve_types(shape))
    but = {*but, "house_skill"}  # only an area file can make the house gentle
    return {field.name: get_origin(field.type) or field.type for field in fields if field.name not in but}


def _reworded(line: str, game: Game) -> str:
    """With keys in place of the words in which tables are described: `blinds 5/10, no ante`."""
    line = line.lower().removesuffix(".").replace("=", " ")
    wordings = _WORDINGS | game.options.wordings
    for wording, keys in wordings.items():
        pattern = re.sub(r"\\?([-/])", r" ?\1 ?", re.escape(wording)).replace(r"\{\}", _AMOUNT)
        amounts = (rf"\g<{number + 1}>" for number in range(wording.count("{}")))
        line = re.sub(rf"\b{pattern}", keys.format(*amounts), line)
    if botched := next((each for each in wordings if "{}" in each and each.split()[0] in line.split()), None):
        raise Refusal(f"Give that option as {botched.replace('{}', '<amount>')}.")
    return line


def read_options(line: str, game: Game, kinds: Mapping[str, Any]) -> dict[str, Any]:
    """`seats 4 min_bet=20 freezeout`, as an area file would give it."""
    words: list[str] = _WORD.findall(_reworded(line, game))
    keys: dict[str, Any] = {}
    while words:
        if len(words) > 1 and "_".join(words[:2]) in kinds:
            words[:2] = ["_".join(words[:2])]
        word, _, entry = words.pop(0).partition(".")
        key = _find_key(word, kinds)
        kind = kinds[key]
        if kind is bool and not (words and words[0] in ("on", "off", "yes", "no", "true", "false")):
            keys[key] = True
        elif not words or (kind is dict) != bool(entry):
            form = f"{key}.<name> <value>" if kind is dict else f"{key} <value>"
            raise Refusal(f"Give that option as {form}.")
        elif kind is dict:
            keys.setdefault(key, {})[entry] = words.pop(0)
        else:
            keys[key] = _read_value(key, kind, words.pop(0))
    return keys


def _find_key(word: str, kinds: Mapping[str, Any]) -> str:
    wanted = "house_players" if word == "house" else word.replace("-", "_")
    matches = [wanted] if wanted in kinds else [key for key in kinds if key.startswith(wanted)]
    if len(matches) != 1:
        raise Refusal(
            f"There is no option {quoted(word)}.{did_you_mean(wanted, kinds)} You can set {series(kinds)}."
        )
    return matches[0]


def _read_value(key: str, kind: object, word: str) -> object:
    if kind is bool:
        return read_switch(word)
    if kind is tuple:
        return [read_whole(key, each) for each in re.split("[/,]", word.replace("%", ""))]
    return word if kind in (str, Literal) else read_whole(key, word)


def read_whole(key: str, word: str) -> int:
    try:
        number = 0 if word == "0" else read_gold(word)
    except Refusal:
        raise Refusal(f"{key}: {quoted(word)} is not a whole number of a usable size.") from None
    least, most = BOUNDS.get(key, (number, number))
    if not least <= number <= most:
        raise Refusal(f"{key}: must be from {least} to {most}.")
    return number
