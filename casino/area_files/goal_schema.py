"""What an area file may say of an achievement or an errand. docs/operators/goals.md describes each key."""

from typing import Literal, TypeAlias

from attrs import frozen

from casino.area_files.schema import RoomPlan
from casino.config.key_checks import Faults, one_line, whole

Verb: TypeAlias = Literal["play", "win", "enter", "triumph", "visit", "look", "buy", "use", "errand"]

_LONGEST_TITLE = 24
# The keys that can narrow each deed.
_KEYS: dict[Verb, tuple[str, ...]] = {
    "play": ("game", "room"),
    "win": ("game", "room", "gold"),
    "enter": ("game",),
    "triumph": ("game",),
    "visit": ("room",),
    "look": ("room", "thing"),
    "buy": ("room", "thing"),
    "use": ("room", "thing"),
    "errand": (),
}


@frozen(kw_only=True)
class GoalPlan:
    name: str
    task: str
    deed: Verb | None = None  # none for a game's own achievement, which the game judges
    game: str = ""
    room: str = ""
    thing: str = ""  # a detail of the room, or an item
    gold: int = whole(0, least=0)  # the least that the hand must gain
    times: int = whole(1, most=1_000_000)
    different: Literal["game", "room", "thing"] | None = None  # counts each of these once
    reward: int = whole(20, least=0, most=1_000_000)
    done: str = ""  # said when it is done
    title: str = ""

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        yield from one_line("task", self.task)
        if self.title and not (self.title.isprintable() and len(self.title) <= _LONGEST_TITLE):
            yield "title", f"must be one line of up to {_LONGEST_TITLE} characters"
        if self.deed is None:
            yield "deed", "is missing"
            return
        for key in ("game", "room", "thing", "gold"):
            if getattr(self, key) and key not in _KEYS[self.deed]:
                yield key, f'does not go with the deed "{self.deed}"'
        if self.different and (self.different not in _KEYS[self.deed] or getattr(self, self.different)):
            yield "different", f'this deed cannot be done with more than one "{self.different}"'
        if self.deed == "look" and self.thing and not self.room:
            yield "thing", 'needs a "room" beside it'

    def faults_in(self, room: RoomPlan) -> Faults:
        """Why it could never be done in its room."""
        details = [names.partition("|")[0] for names in room.details]
        if self.deed == "look" and self.thing and self.thing not in details:
            yield "thing", f"must be the first name of one of the room's details ({', '.join(details)})"
        if self.deed in ("play", "win") and room.table is None:
            yield "room", f"{self.room} has no table"
        elif self.game and room.table and room.table.get("game") != self.game:
            yield "game", f"is not played in {self.room}"
        if self.deed == "buy" and not (room.shop and self.thing in ("", *room.shop.sells)):
            yield "room", f"{self.room} does not sell {self.thing or 'anything'}"


@frozen(kw_only=True)
class ErrandPlan(GoalPlan):
    def faults(self) -> Faults:
        yield from super().faults()
        if self.title:
            yield "title", "only an achievement can give one"
        if self.deed == "errand":
            yield "deed", "only an achievement can count errands"
