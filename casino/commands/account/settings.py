"""CONFIG: how the casino looks on one player's screen."""

from collections.abc import Callable
from typing import Any

from attrs import evolve, frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import SHORTEST_PAGE, fitting_length
from casino.text.actions import Action, Field, action
from casino.text.blocks import grid
from casino.text.output import Signal
from casino.text.panels import advice
from casino.text.readers import Words, read_number, read_switch
from casino.text.refusal import Refusal
from casino.text.styled import NARROWEST, WIDEST, Part, Text, lines, typed
from casino.text.syntax import command
from casino.text.times import read_zone
from casino.text.words import did_you_mean, quoted
from casino.world.character import Character

TOPIC = "Settings"

_NEEDED_MARKS = "'\",.:?#_-"


def _or_auto(read: Callable[[str], object]) -> Callable[[str], object]:
    return lambda word: None if word.lower() == "auto" else read(word)


_read_switch_or_auto = _or_auto(read_switch)


def _size(least: int, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        size = 0 if word.lower() == "off" else read_number(word)
        if size and not least <= size <= most:
            raise Refusal(f"Choose from {least} to {most}, or 0 for none.")
        return size

    return read


def _read_separator(word: str) -> str:
    if word.lower() in ("off", "none"):
        return ""
    if len(word) > 3 or any(letter.isalnum() or letter in _NEEDED_MARKS for letter in word):
        raise Refusal(
            f"A separator is one to three marks, such as ; or |, or OFF. Commands need these: {_NEEDED_MARKS}"
        )
    return word


@frozen
class _Setting:
    attribute: str
    read: Callable[[str], object]
    meaning: str


_SETTINGS = {
    "colour": _Setting("colour", _read_switch_or_auto, "ON, OFF or AUTO"),
    "utf8": _Setting("utf8", _read_switch_or_auto, "suit signs and line drawing: ON, OFF or AUTO"),
    "screenreader": _Setting("screen_reader", _read_switch_or_auto, "words in place of art: ON, OFF or AUTO"),
    "screenwidth": _Setting(
        "width", _or_auto(_size(NARROWEST, WIDEST)), "columns; 0 for no wrapping; or AUTO"
    ),
    "pagelength": _Setting(
        "page_length", _or_auto(_size(SHORTEST_PAGE, 200)), "lines before MORE; 0 for no paging; or AUTO"
    ),
    "prompt": _Setting("prompt", read_switch, "your gold before each command: ON or OFF"),
    "brief": _Setting("brief", read_switch, "half as much text at a table: ON or OFF"),
    "showcards": _Setting("show_cards", read_switch, "pictures of cards and dice: ON or OFF"),
    "bell": _Setting("bell", read_switch, "rings on your turn: ON or OFF"),
    "sound": _Setting("sound", read_switch, "sounds at the table, in Mudlet: ON or OFF"),
    "keepalive": _Setting("keepalive", read_switch, "holds an idle link open: ON or OFF"),
    "separator": _Setting("separator", _read_separator, "parts several commands on one line; or OFF"),
    "timezone": _Setting("timezone", read_zone, "for clock times, such as Europe/Paris"),
    "tournaments": _Setting("tournaments", read_switch, "word of those about to start: ON or OFF"),
}
# Those that matter in a browser.
_LABELS = {
    "timezone": "Time zone",
    "tournaments": "Word of tournaments that are about to start",
    "brief": "Less text at a table",
    "showcards": "Pictures of cards in the text",
    "screenreader": "Words for a screen reader",
}
_ALSO = {
    "beep": "bell",
    "tournament": "tournaments",
    "sounds": "sound",
    "color": "colour",
    "ansi": "colour",
    "unicode": "utf8",
    "width": "screenwidth",
    "page": "pagelength",
}


def _shown(me: Character, setting: _Setting) -> str:
    value = getattr(me.profile.settings, setting.attribute)
    if value is not None:
        return _worded(value)
    if setting.attribute == "page_length":
        return f"auto ({fitting_length(me)})"
    return f"auto ({_worded(getattr(me.client.capabilities, setting.attribute))})"


def _worded(value: object) -> str:
    return "on" if value is True else "off" if value is False or value == "" else str(value)


def _changing(name: str, me: Character) -> Action:
    setting = _SETTINGS[name]
    if setting.read is not read_switch:
        value = Field(name.capitalize(), required=True)
        if setting.read is _read_switch_or_auto:
            value = evolve(
                value, kind="choice", choices=tuple((each, each) for each in ("Auto", "On", "Off"))
            )
        return Action("Change", f"CONFIG {name}", (value,), setting.meaning)
    other = _worded(not getattr(me.profile.settings, setting.attribute))
    return action(Configure, f"Turn {other}", setting=name, value=other)


def for_the_page(me: Character) -> Part:
    rows = [(label, _shown(me, _SETTINGS[name]), _changing(name, me)) for name, label in _LABELS.items()]
    return grid(("", "", ""), rows)


def apply_settings(me: Character) -> None:
    me.fit_terminal()
    me.client.send(Signal.KEEPALIVE_ON if me.profile.settings.keepalive else Signal.KEEPALIVE_OFF)


def setting_pages() -> dict[str, Text]:
    """For HELP, by name."""
    return {
        name: Text(typed(f"CONFIG {name.upper()} <value>"), f": {each.meaning}")
        for name, each in _SETTINGS.items()
    }


@command("CONFIG [<setting>] [<value>]", harmless=True)
@frozen
class Configure(WorldCommand):
    """List your settings, or change one: CONFIG COLOUR OFF. AUTO follows what your client says of itself."""

    setting: Words = ""
    value: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        if not self.setting:
            rows = [
                (typed(name.upper()), _shown(me, each), each.meaning, _changing(name, me))
                for name, each in _SETTINGS.items()
            ]
            me.tell(
                lines(grid(("Setting", "Now", "", ""), rows), advice("CONFIG <setting> <value> changes one."))
            )
            return
        name = "".join(filter(str.isalnum, self.setting.lower()))
        name = _ALSO.get(name, name)
        if name not in _SETTINGS:
            suggestion = did_you_mean(name, map(str.upper, _SETTINGS))
            raise Refusal(f"There is no setting {quoted(self.setting)}.{suggestion} CONFIG lists them.")
        setting = _SETTINGS[name]
        if self.value:
            changed: dict[str, Any] = {setting.attribute: setting.read(self.value)}
            casino.world.people.change(me, settings=evolve(me.profile.settings, **changed))
            apply_settings(me)
        choices = "" if self.value else f" ({setting.meaning})"
        me.tell(typed(name.upper()), f" is {_shown(me, setting)}", choices, ".")
