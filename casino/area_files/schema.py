"""What an area file may say. docs/operators/areas.md describes each key."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from attrs import field, frozen

from casino.config.key_checks import Faults, one_line
from casino.kit.game import Game
from casino.kit.house import PlayStyle
from casino.kit.options import TableOptions
from casino.kit.proof import TABLE
from casino.kit.skills import MOST_SKILL, SKILLS
from casino.text.readers import MOST_GOLD
from casino.text.words import did_you_mean, series

NAME = re.compile(r"[A-Za-z]{3,16}")


@frozen
class TablePlan:
    game: Game
    options: TableOptions


@frozen(kw_only=True)
class ShopPlan:
    keeper: str
    look: str
    sells: dict[str, int] = field(factory=dict)  # prices, by item
    buys: dict[str, int] = field(factory=dict)

    def faults(self) -> Faults:
        yield from one_line("keeper", self.keeper)
        if not self.sells and not self.buys:
            yield "sells", "a shop must sell or buy something"
        for key, prices in (("sells", self.sells), ("buys", self.buys)):
            for item, price in prices.items():
                if not 1 <= price <= MOST_GOLD:
                    yield f"{key}.{item}", f"must be from 1 to {MOST_GOLD:,}"


@frozen(kw_only=True)
class TrainerPlan:
    name: str
    look: str
    skills: tuple[str, ...] = tuple(SKILLS)
    fee: int = 10
    most: int = MOST_SKILL

    def price(self, start: int, end: int) -> int:
        """Each level costs its number times the fee."""
        return self.fee * sum(range(start + 1, end + 1))

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        known = f"The skills are {series(SKILLS)}."
        if not self.skills:
            yield "skills", f"must name at least one. {known}"
        for skill in self.skills:
            if skill not in SKILLS:
                yield "skills", f'there is no skill "{skill}".{did_you_mean(skill, SKILLS)} {known}'
        for key, value, most in (("fee", self.fee, MOST_GOLD), ("most", self.most, MOST_SKILL)):
            if not 1 <= value <= most:
                yield key, f"must be from 1 to {most:,}"


@frozen(kw_only=True)
class NpcPlan:
    """A non-player character, who stays in one room and can be talked to."""

    name: str
    greeting: str
    topics: dict[str, str] = field(factory=dict)  # answers, by the words that ask for them: "gold|money"
    unsure: str = "I could not tell you about that."


@frozen(kw_only=True)
class RoomPlan:
    name: str
    description: str
    exits: dict[str, str] = field(factory=dict)
    details: dict[str, str] = field(factory=dict)  # things to look at, by their names: "lamp|lantern"
    table: dict[str, Any] | None = None  # read by its game
    shop: ShopPlan | None = None
    trainer: TrainerPlan | None = None
    wall: str = ""  # what it looks like, if the seasons' winners are named here
    keepers: dict[str, NpcPlan] = field(factory=dict)  # by the words that they answer to

    def npcs(self) -> dict[str, NpcPlan]:
        """Those under `keepers`, and a shopkeeper or trainer who has been given no words of their own."""
        others = {}
        if self.shop:
            others["shopkeeper"] = NpcPlan(name=self.shop.keeper, greeting="WARES shows my prices.")
        if self.trainer:
            others["trainer"] = NpcPlan(name=self.trainer.name, greeting="TRAIN shows my fees.")
        named = {npc.name for npc in self.keepers.values()}
        return self.keepers | {word: npc for word, npc in others.items() if npc.name not in named}

    def notices(self) -> Iterator[str]:
        """What the room offers, for LOOK to add to the description."""
        if self.shop:
            yield f"{self.shop.keeper} keeps shop here. WARES shows the prices."
        if self.trainer:
            yield f"{self.trainer.name} gives lessons here. TRAIN shows the fees."
        if self.wall:
            yield "Each season's winners are named here. LOOK WALL reads them."

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        for key, part in (("shop", self.shop), ("trainer", self.trainer)):
            if part:
                yield from ((f"{key}.{inner}", cause) for inner, cause in part.faults())
        for way in self.exits:
            if not (way.isascii() and way.isalpha()):
                yield f"exits.{way}", "an exit's name must be one word of letters"


@frozen(kw_only=True)
class ItemPlan:
    name: str  # as in a sentence: "a bone-handled knife"
    description: str
    traits: tuple[str, ...] = ()
    wearable: bool = False
    use: str = ""  # what the room sees, after the owner's name: "tips a hat."
    used_up: bool = False
    shaves_into: str = ""

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        if self.use:
            yield from one_line("use", self.use)
        elif self.used_up:
            yield "used_up", 'needs a "use" beside it'


@frozen(kw_only=True)
class Talk:
    greeting: tuple[str, ...] = ()
    win: tuple[str, ...] = ()
    loss: tuple[str, ...] = ()
    # On meeting someone again. {name} is theirs, and {amount} is the gold between them.
    ahead: tuple[str, ...] = ("I am {amount} up on you, {name}.", "{name}! I still have {amount} of yours.")
    behind: tuple[str, ...] = ("You have {amount} of mine, {name}.", "I am {amount} down to you, {name}.")
    level: tuple[str, ...] = ("We are all square, {name}.",)


@frozen(kw_only=True)
class Persona:
    """A house player."""

    name: str
    look: str
    style: PlayStyle = "steady"
    games: tuple[str, ...] = ()  # where they sit by preference
    table: str | None = None  # the room of the only table that they sit at
    talk: Talk = Talk()

    def faults(self) -> Faults:
        if not NAME.fullmatch(self.name):
            yield "name", "must be 3 to 16 letters"
        elif self.name == TABLE:
            yield "name", f'cannot be "{TABLE}", which in a proof means no player. Give it a capital'


@frozen(kw_only=True)
class AreaFile:
    """The entries of each section are read one by one, so that a fault in one hides none in another."""

    name: str
    extends: Literal["packaged"] | None = None
    start: str | None = None
    rooms: dict[str, Any] = field(factory=dict)
    items: dict[str, Any] = field(factory=dict)
    house: dict[str, Any] = field(factory=dict)
    tournaments: dict[str, Any] = field(factory=dict)
    achievements: dict[str, Any] = field(factory=dict)
    errands: dict[str, Any] = field(factory=dict)

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
