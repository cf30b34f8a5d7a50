"""What a player asks for after TOURNAMENT CREATE <game>: the terms, when it starts, and who it is for."""

import re

from attrs import evolve, frozen

from casino.area_files.tournament_schema import TournamentPlan
from casino.kit.game import Game
from casino.runtime.date_check import DAY
from casino.tables.requests import tournament_request
from casino.text.refusal import Refusal
from casino.text.typed_times import take_appointment
from casino.world.character import Character
from casino.world.world import World

MOST_DAYS_AHEAD = 28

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
    plan = tournament_request(world, game, host.name, terms, group_size if start else 0)
    if start is None:
        return Request(plan, private=private)
    if plan.wait_seconds:
        raise Refusal("Give a time to start at, or minutes until the start, but not both.")
    if start.at - now > MOST_DAYS_AHEAD * DAY:
        raise Refusal(f"A tournament can be booked at most {MOST_DAYS_AHEAD} days ahead.")
    plan = evolve(plan, starts=(str(start.slot),), timezone=start.zone)
    return Request(plan, start.at, start.weekly, private)
