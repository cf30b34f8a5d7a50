"""What a table stores between steps. A stored format: add fields with defaults."""

from typing import Any

from attrs import define, field

from casino.store.acquaintances import Acquaintance
from casino.store.scores import Score
from casino.store.standings import Standing


@define
class Seat:
    name: str
    number: int  # from 0, clockwise
    house: bool = False
    bought_in: int = 0
    top_up: int = 0  # asked for during a hand, and paid when it ends
    fresh: bool = True  # not dealt in since sitting down or sitting back in
    sitting_out: bool = False
    leaving: bool = False  # when the hand ends
    ready: bool = False  # for a game to one winner; once that is running, whether they are in it
    pictures: bool = True
    timeouts: int = 0  # in a row
    bank: float = 0  # seconds in reserve, for turns that run over
    choices: dict[str, str] = field(factory=dict)  # standing choices as they were typed, by subject
    score: Score = field(factory=Score)  # not yet added to the character's scores
    standing: Standing | None = None  # not yet added to the boards
    progress: dict[str, int] = field(factory=dict)  # not yet added to their achievements
    lost_to_house: int = 0  # this person's part of the table's figure
    met: dict[str, Acquaintance] = field(factory=dict)  # not yet added to what house players remember
    unlisted: list[int] = field(factory=list)  # finished hands, not yet listed under the character's name


@define
class Departure:
    """What someone left with, and must bring back if they return soon."""

    stack: int
    at: float


@define
class TableState:
    game: str
    options: Any
    carry: Any = None
    secret: str = ""  # the next hand's, in hex
    seats: dict[str, Seat] = field(factory=dict)
    hand: int | None = None  # the number of the open hand
    running: bool = False  # a game to one winner is under way
    hands_played: int = 0  # in that game
    closed: bool = False
    lost_to_house: int = 0  # people's gold that the house players now seated have won
    departures: dict[str, Departure] = field(factory=dict)
