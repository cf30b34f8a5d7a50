"""What a tournament stores between steps. A stored format: add fields with defaults."""

from typing import Literal

from attrs import define, field

from casino.area_files.tournament_schema import TournamentPlan

CHIPS = "chips:"  # and a tournament's number: no chip is good in another
RECORDS = "tournament"


@define
class Entry:
    name: str
    house: bool = False
    eager: bool = False  # would start without waiting for more players
    chips: int = 0  # held while they wait for a seat
    place: int = 0  # once they are out, or have won
    prize: int = 0
    address: str = ""  # that they entered from
    rebuys: int = 0
    gave_up: bool = False

    @property
    def stacks_bought(self) -> int:
        return 1 + self.rebuys


@define
class TournamentState:
    number: int  # 0 until it is stored
    source: str  # in lower case: its id in the area files, or its host's name
    plan: TournamentPlan  # as it was at the first entry, whatever the area files say since
    host: str = ""  # the player who created it
    phase: Literal["open", "running", "finished", "cancelled"] = "open"
    opened: float = 0
    due: float | None = None  # when it starts
    entries: dict[str, Entry] = field(factory=dict)
    draw: list[list[str]] = field(factory=list)  # this round's tables that are still to be seated
    tables: dict[str, str] = field(factory=dict)  # the names of its rooms, by id
    dealt_chips: int = 0  # made for each stack bought, and unmade when the last table closes
    address: str = ""  # its host's, whose share it counts against
    private: bool = False  # for those whom its host invites
    group: str = ""  # for this group's members
    link: str = ""  # the code that makes a guest of whoever has it
    booked: bool = False  # by its host, for a set time. It stands even with no entries.
    weekly: bool = False  # its start books the next
    unplayed: int = 0  # weeks in a row, before this one
    ended: float = 0
    heralded: bool = False  # its start has been announced
    played: int = 0  # seconds, counted only if its levels or late entry need them
    clocked_at: float = 0  # when it had been played for that long
    last_call: float = 0  # in seconds played: until when a lone survivor waits for a rebuy

    @classmethod
    def new(cls, source: str, plan: TournamentPlan, now: float) -> "TournamentState":
        return cls(0, source.lower(), plan, opened=now, due=plan.next_start(now))

    @property
    def asset(self) -> str:
        return f"{CHIPS}{self.number}"

    @property
    def pool(self) -> str:
        """The account of the entry fees."""
        return f"prizes:{self.number}"

    @property
    def reserve(self) -> str:
        """The account of the chips that are at no table."""
        return f"rack:{self.number}"

    @property
    def is_public(self) -> bool:
        return not (self.private or self.group)

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= self.plan.players

    @property
    def is_over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def stacks_bought(self) -> int:
        return sum(entry.stacks_bought for entry in self.entries.values())

    @property
    def fees(self) -> int:
        return self.plan.fee * self.stacks_bought

    def paid_by(self, entry: Entry) -> int:
        return self.plan.fee * entry.stacks_bought

    @property
    def house_fees(self) -> int:
        """What the house has paid into it and may yet lose."""
        return self.fees - sum(map(self.paid_by, self.people())) if self.phase == "running" else 0

    @property
    def places_for_the_house(self) -> int:
        """How many house players it would take, if it started now."""
        return min(self.plan.house_players, self.plan.players - len(self.entries))

    @property
    def winner(self) -> Entry:
        return min(self.entries.values(), key=lambda entry: entry.place)

    @property
    def timed_level(self) -> int:
        return self.played // (self.plan.level_minutes * 60) if self.plan.level_minutes else 0

    @property
    def takes_late_entries(self) -> bool:
        """Where several places are paid, a fresh stack near the prizes would be worth more than its fee."""
        if self.phase != "running" or self.played >= self.plan.late_minutes * 60:
            return False
        places = len(self.plan.prizes)
        return places == 1 or len(self.standing()) > max(places, len(self.entries) / 2)

    def why_not_late(self, name: str) -> str | None:
        """Why this person may not buy a stack, now that it has started."""
        plan, entry = self.plan, self.entries.get(name)
        if self.has(name):
            return f"You are still in {plan.name}."
        if entry and not plan.rebuys:
            return f"{plan.name} has no rebuys."
        if not self.takes_late_entries:
            what = "rebuys" if entry else "entries"
            shut = f"takes no more {what}" if plan.late_minutes else "has already started"
            return f"{plan.name} {shut}. TOURNAMENT LIST shows what is open."
        if entry is None:
            return f"{plan.name} is full, at {plan.players} players." if self.is_full else None
        if entry.house:
            return f"A house player called {name} is in it."
        if entry.gave_up:
            return f"You left {plan.name}, and a rebuy is only for those who are beaten."
        return f"You have had every rebuy that {plan.name} allows." if entry.rebuys >= plan.rebuys else None

    def may_join(self, name: str) -> bool:
        """Whether to offer this person a way in."""
        return not self.has(name) if self.phase == "open" else not self.why_not_late(name)

    def is_due(self, now: float) -> bool:
        """Whether it is to start as soon as its entrants are free."""
        return self.phase == "open" and self.due is not None and self.due <= now

    def people(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if not entry.house]

    def standing(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if not entry.place]

    def has(self, name: str) -> bool:
        """Whether this person is entered and not yet out."""
        entry = self.entries.get(name)
        return entry is not None and not (entry.house or entry.place or self.is_over)
