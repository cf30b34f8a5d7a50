"""What a player asks for after TOURNAMENT CREATE <game>: the terms, when it starts, and who it is for."""

import re
from typing import Any

from attrs import evolve, frozen

from casino.area_files.tournament_schema import TournamentPlan
from casino.kit.game import Game
from casino.runtime.date_check import DAY
from casino.tables.requests import (
    BOUNDS,
    SAFE_FOR_THE_HOUSE,
    checked,
    option_kinds,
    read_options,
    read_whole,
    require_usual,
)
from casino.text.refusal import Refusal
from casino.text.typed_times import take_appointment
from casino.world.character import Character
from casino.world.world import World

MOST_DAYS_AHEAD = 28

_MOST_HOUSE_ENTRIES = 15  # their thinking is the server's work
_KEYS: dict[str, Any] = {
    "players": int,
    "house_players": int,
    "fee": int,
    "chips": int,
    "prizes": tuple,
    "format": str,
    "minutes": int,
    "level_minutes": int,
    "late_minutes": int,
    "rebuys": int,
}
_WORDINGS = {
    r"late(?:[ _-](?:entry|minutes))?[ =]+(\d+)(?: ?m(?:ins?|inutes)?\b(?![ =]+\d))?": r"late_minutes \1",
    r"level(?:s|[ _-]minutes)?[ =]+(\d+) ?m(?:ins?|inutes)?\b(?![ =]+\d)": r"level_minutes \1",
    "(?<!per )levels": "level_minutes",
}
_WAIT = re.compile(
    r"\bin(?= (?:\d+|an?) ?[dhm])(?: (\d+|a) ?d(?:ays?)?)?(?: (\d+|an) ?h(?:ours?)?)?"
    r"(?: (\d+) ?m(?:ins?|inutes?)?)?\b(?<!\bin)",
    re.IGNORECASE | re.ASCII,
)
_PRIVATE = re.compile(r"\bprivate\b(?:[ =]+(?:(off|no(?! [a-z]*ante)|false)|yes|true)\b)?", re.IGNORECASE)


@frozen
class Request:
    plan: TournamentPlan
    due: float | None = None  # of a booking
    weekly: bool = False
    private: bool = False  # for those whom its host invites
    group: str = ""  # for this group's members


def read_request(world: World, game: Game, host: Character, words: str, group_size: int = 0) -> Request:
    """A group's booking has a place for every member, since it does not wait to fill."""
    now, asked = world.clock.now(), _PRIVATE.search(words)
    private = bool(asked and not asked[1])
    start, terms = take_appointment(_PRIVATE.sub("", words), now, host.profile.settings.timezone)
    plan = _read_plan(world, game, host.name, terms, group_size if start else 0)
    if start is None:
        return Request(plan, private=private)
    if plan.wait_seconds:
        raise Refusal("Give a time to start at, or minutes until the start, but not both.")
    if start.at - now > MOST_DAYS_AHEAD * DAY:
        raise Refusal(f"A tournament can be booked at most {MOST_DAYS_AHEAD} days ahead.")
    plan = evolve(plan, starts=(str(start.slot),), timezone=start.zone)
    return Request(plan, start.at, start.weekly, private)


def _read_plan(world: World, game: Game, host: str, words: str, players: int = 0) -> TournamentPlan:
    """`players` replaces the usual number, unless the words give one."""
    if not game.options().plays_to_one_winner():
        raise Refusal(f"{game.title} cannot be played to one winner, so it has no tournaments.")
    table_kinds = option_kinds(game.options, but=TournamentPlan.decides)
    for wording, meant in _WORDINGS.items():
        words = re.sub(rf"\b{wording}\b", meant, words, flags=re.IGNORECASE)
    keys = read_options(_WAIT.sub(_in_minutes, words), game, table_kinds | _KEYS)
    table = {key: value for key, value in keys.items() if key in table_kinds}
    own = {key: value for key, value in keys.items() if key not in table and key != "minutes"}
    if players:
        own.setdefault("players", players)
    own |= {
        "name": f"{host}'s tournament",
        "hall": world.start.id,
        "wait_seconds": 60 * keys.get("minutes", 0),
    }
    plan = checked(own | {"table": table | {"game": game.id}}, TournamentPlan)
    checked({key: value for key, value in plan.table_keys().items() if key != "game"}, game.options)
    if plan.house_players > _MOST_HOUSE_ENTRIES:
        raise Refusal(f"house_players: must be at most {_MOST_HOUSE_ENTRIES}.")
    if plan.house_players:
        require_usual(
            game,
            keys,
            (*SAFE_FOR_THE_HOUSE, "players", "fee", "format", "minutes", "late_minutes", "rebuys"),
        )
        most = world.config.economy.house_loss_each
        if plan.fee * min(plan.house_players, plan.players - 1) > most:
            raise Refusal(
                f"The house pays at most {most:,} in fees. Ask for a lower fee or fewer house_players."
            )
    return plan


def _in_minutes(wait: re.Match[str]) -> str:
    """As waits are printed: `in 1 hour 30 minutes`."""
    days, hours, minutes = (
        1 if each.isalpha() else read_whole("in", each) for each in wait.groups(default="0")
    )
    if (total := (24 * days + hours) * 60 + minutes) > (most := BOUNDS["minutes"][1]):
        raise Refusal(
            f"For a start more than {most} minutes away, give its time, such as: tomorrow at 20:00."
        )
    return f"minutes {total}"
