"""What is saved with a character, outside the ledger. A stored format: add fields with defaults."""

from collections.abc import Mapping

from attrs import field, frozen


@frozen
class Settings:
    """CONFIG. None follows what the client says of itself."""

    colour: bool | None = None
    utf8: bool | None = None
    screen_reader: bool | None = None
    width: int | None = None
    page_length: int | None = 0
    prompt: bool = True
    show_cards: bool = True
    keepalive: bool = True
    bell: bool = False
    sound: bool = True
    separator: str = ";;"
    timezone: str = "UTC"
    tournaments: bool = True  # word of those about to start
    brief: bool = False


@frozen
class Profile:
    """`People.change` is the one way to alter it."""

    settings: Settings = field(factory=Settings)
    aliases: Mapping[str, str] = field(factory=dict)
    description: str = ""
    title: str = ""  # the one that they wear
    ignoring: tuple[str, ...] = field(default=(), converter=tuple)
    channels_off: tuple[str, ...] = field(default=(), converter=tuple)
    lesson: str = ""  # of the tutorial, while it runs
    wearing: tuple[str, ...] = field(default=(), converter=tuple)  # item ids
    skills: Mapping[str, int] = field(factory=dict)
    barred: Mapping[str, float] = field(factory=dict)  # by table, until when
    offences: Mapping[str, int] = field(factory=dict)  # and how often
    seed: str = ""
    staked_at: float = 0  # by the cashier
    gave_at: float = 0  # when they last gave gold away
    last_seen: float = 0
    address: str = ""  # of their last login, as the limits count it; empty if it was trusted
