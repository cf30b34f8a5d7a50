"""Which achievements and errands there are on one day, and what each of them counts."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import Any

from attrs import frozen

from casino.area_files.areas import Areas
from casino.area_files.goal_schema import ErrandPlan, GoalPlan, Verb
from casino.community.calendar import Period
from casino.kit.game import Game

_ERRANDS_A_DAY = 3
_AT_TABLES = ("play", "win", "enter", "triumph")


@frozen
class Deed:
    """Something that a player has just done."""

    verb: Verb
    room: str = ""
    thing: str = ""
    game: str = ""
    gold: int = 0


@frozen
class Goal:
    key: str  # as stored
    plan: GoalPlan
    day: str = ""  # an errand's

    def counts(self, deed: Deed) -> bool:
        plan = self.plan
        return (
            plan.game in ("", deed.game)
            and plan.room in ("", deed.room)
            and plan.thing in ("", deed.thing)
            and plan.gold <= deed.gold
        )


class GoalList:
    def __init__(self, areas: Areas, games: Mapping[str, Game], day: Period) -> None:
        self.areas = areas
        self.day = day
        self.errands = [
            Goal(f"errand:{key}", areas.errands[key], day.key) for key in _errands(areas.errands, day)
        ]
        self.achievements = {key: Goal(key, plan) for key, plan in areas.achievements.items()}
        self.by_verb: dict[Verb | None, list[Goal]] = {}
        for goal in (*self.errands, *self.achievements.values()):
            self.by_verb.setdefault(goal.plan.deed, []).append(goal)
        # Each game's own, with the tests that judge its hands.
        self.by_game: dict[str, list[tuple[Goal, Callable[[Any, str], bool]]]] = {}
        for game in games.values():
            for each in game.achievements:
                plan = GoalPlan(name=each.name, task=each.task, reward=each.reward, title=each.title)
                key = f"{game.verb.lower()}:{each.id}"
                goal = self.achievements.setdefault(key, Goal(key, plan))
                self.by_game.setdefault(game.id, []).append((goal, each.earned))


def _errands(plans: Mapping[str, ErrandPlan], day: Period) -> Iterator[str]:
    """One away from the tables and two at them, if there are such. They rotate, the same for everyone."""
    shuffled = sorted(plans, key=lambda key: zlib.crc32(key.encode()))
    playing = [key for key in shuffled if plans[key].deed in _AT_TABLES]
    walking = [key for key in shuffled if key not in playing]
    walks = min(len(walking), max(1, _ERRANDS_A_DAY - len(playing)))
    turn = date.fromisoformat(day.key).toordinal()
    for keys, count in ((walking, walks), (playing, min(len(playing), _ERRANDS_A_DAY - walks))):
        yield from (keys[(turn * count + index) % len(keys)] for index in range(count))
