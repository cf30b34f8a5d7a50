"""What an area file may say about a tournament. docs/operators/tournaments.md describes each key."""

from typing import Any, ClassVar, Literal

from attrs import Factory, field, frozen
from attrs.validators import ge, le

from casino.config.key_checks import Faults, one_line, whole
from casino.runtime.date_check import DAY
from casino.text.readers import MOST_GOLD
from casino.text.schedules import Slot, read_slot
from casino.text.times import zones
from casino.text.words import did_you_mean

MOST_PLAYERS = 128


@frozen(kw_only=True)
class ItemBan:
    """Keeps certain items out of a tournament's hall and away from its tables."""

    keeper: str = "The doorkeeper"  # who is said to refuse them
    bars: tuple[str, ...]  # traits of items
    cloakroom: str  # the room where they can be deposited


@frozen(kw_only=True)
class TournamentPlan:
    # The keys of a table that a tournament sets itself.
    decides: ClassVar[tuple[str, ...]] = ("freezeout", "house_players", "min_buyin", "max_buyin")

    name: str
    hall: str  # the room that its tables lead out to
    table: dict[str, Any]  # read by its game
    scene: str = "One of the tournament's tables, with standing room around it."
    players: int = whole(6, 2, MOST_PLAYERS)
    house_players: int = whole(0, 0, MOST_PLAYERS)
    fee: int = whole(100, 0, MOST_GOLD // MOST_PLAYERS)
    chips: int = whole(1000, 1, MOST_GOLD // MOST_PLAYERS)
    prizes: tuple[int, ...] = (100,)  # per cent of the fees, from first place down
    format: Literal["balanced", "advance"] = "balanced"
    starts: tuple[str, ...] = ()  # times of day, or of the week
    timezone: str = "UTC"  # of `starts`
    every_minutes: int = whole(0, 0, DAY // 60)
    wait_seconds: int = whole(0, 0, DAY)  # from the first entry
    level_minutes: int = whole(0, 0, 120)  # in place of the table's hands_per_level
    rebuys: int = whole(0, 0, 5)  # for each player
    late_minutes: int = field(  # of play, in which late entries and rebuys are taken
        default=Factory(lambda self: 20 if self.rebuys else 0, takes_self=True), validator=[ge(0), le(120)]
    )
    rope: bool = False  # players do not hear spectators
    door: ItemBan | None = None

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        if sum(self.prizes) != 100 or min(self.prizes) < 1:
            yield "prizes", "must be shares of at least 1 that add up to 100"
        elif list(self.prizes) != sorted(self.prizes, reverse=True):
            yield "prizes", "must run from the largest share to the smallest"
        elif len(self.prizes) > self.players:
            yield "prizes", f"pays more places than there are players ({self.players})"
        for time in self.starts:
            if not read_slot(time):
                yield (
                    "starts",
                    f'"{time}" is not a time of day, such as "08:30", or a day and time, "Fri 20:00"',
                )
        if self.timezone.lower() not in zones():
            like = did_you_mean(self.timezone, zones().values())
            yield "timezone", f'"{self.timezone}" is not a time zone, such as "Europe/Paris".{like}'
        if self.is_scheduled and self.wait_seconds:
            yield "wait_seconds", "cannot be used with starts or every_minutes"
        if self.rebuys and not self.late_minutes:
            yield "rebuys", "are taken during late_minutes, which cannot then be 0"
        if self.late_minutes and self.format != "balanced":
            yield "rebuys" if self.rebuys else "late_minutes", 'can be used only with the format "balanced"'
        if self.level_minutes and "hands_per_level" in self.table:
            yield "level_minutes", "cannot be used with hands_per_level"
        for key in self.decides:
            if key in self.table:
                yield f"table.{key}", "has no meaning at a tournament's table"
        if self.door and self.door.cloakroom == self.hall:
            yield "door.cloakroom", "must be outside the hall, or nobody could reach it"

    def table_keys(self) -> dict[str, Any]:
        """As an ordinary table would give them."""
        return self.table | {"freezeout": True, "min_buyin": self.chips, "max_buyin": self.chips}

    def rooms(self) -> Faults:
        """Each key that names a room, and that room."""
        yield "hall", self.hall
        if self.door:
            yield "door.cloakroom", self.door.cloakroom

    @property
    def game(self) -> str:
        return str(self.table["game"])

    @property
    def is_scheduled(self) -> bool:
        return bool(self.starts or self.every_minutes)

    @property
    def slots(self) -> list[Slot]:
        return list(filter(None, map(read_slot, self.starts)))

    @property
    def zone(self) -> str:
        return zones().get(self.timezone.lower(), "UTC")

    def next_start(self, now: float) -> float | None:
        """For a first entry made now. None means that it waits until it is full."""
        if not self.is_scheduled:
            return now + self.wait_seconds if self.wait_seconds else None
        times = [slot.next_after(now, self.zone) for slot in self.slots]
        if self.every_minutes:
            midnight, step = now - now % DAY, self.every_minutes * 60
            times.append(midnight + min((now % DAY // step + 1) * step, DAY))
        return min(times)
