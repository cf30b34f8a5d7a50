"""Talk that the whole casino hears, or a whole club."""

from collections.abc import Collection
from typing import ClassVar

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.talk.speaking import hear, require_may_speak, require_short
from casino.text.actions import action, primary
from casino.text.blocks import grid
from casino.text.panels import Live, advice, buttons
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, person, styled, typed
from casino.text.syntax import command
from casino.text.times import age
from casino.world.channel_log import Remark
from casino.world.character import Character
from casino.world.speech import Speech, spoken

TOPIC = "Talking"


def tune(me: Character, casino: Casino, channel: str, switch: str) -> None:
    others = [each for each in me.profile.channels_off if each != channel]
    casino.world.people.change(me, channels_off=others if switch == "on" else [*others, channel])


@frozen
class _Channel(WorldCommand):
    channel: ClassVar[str]
    purpose: ClassVar[str]

    words: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        match self.words.lower():
            case "":
                self._recall(me, casino)
            case "on" | "off" as switch:
                tune(me, casino, self.channel, switch)
                me.tell(typed(self.syntax.name), f" is {switch}.")
            case _:
                self._speak(me, casino)

    def _reach(self, me: Character, casino: Casino) -> tuple[str, Collection[Character]]:
        """The key of its history, and who may hear it."""
        return self.channel, casino.world.people.online.values()

    def _line(self, remark: Remark, note: str = "") -> Text:
        label = styled("faint", f"[{self.channel}{note}] ")
        return spoken(label, person(remark.speaker), ": ", words=remark.words)

    def _recall(self, me: Character, casino: Casino) -> None:
        key, _ = self._reach(me, casino)
        remarks, now = casino.world.people.channels.latest(key), casino.world.clock.now()
        rows = [
            self._line(each, f", {age(now - each.at)} ago")
            for each in remarks
            if not casino.world.censor.hides(each.speaker, me)
        ]
        nothing = Text(
            f"Nothing has been said on {self.channel}.", advice(f" {self.syntax.name} <words> speaks.")
        )
        switch = "ON" if self.channel in me.profile.channels_off else "OFF"
        tuning = action(type(self), f"Turn {switch.lower()}", words=switch)
        offers = buttons(primary(action(type(self), "Speak", "")), tuning)
        page(me, Text(lines(*rows) if rows else nothing, offers, Live(channel=self.channel)))

    def _speak(self, me: Character, casino: Casino) -> None:
        if self.channel in me.profile.channels_off:
            raise Refusal(f"You have turned that channel off. {self.syntax.name} ON brings it back.")
        key, hearers = self._reach(me, casino)
        require_short(self.words, "A line on a channel")
        require_may_speak(me, casino, self.words)
        world = casino.world
        remark = Remark(me.name, self.words, world.clock.now())
        world.people.channels.add(key, remark)
        speech = Speech(me.name, self.channel, self._line(remark), me.profile.address)
        hear(me, speech)
        world.speech.carry(speech, hearers, but=me)


@command("CHAT [<words>]", "CHAT <words:ON|OFF>", harmless=True)
@frozen
class Chat(_Channel):
    """Talk to the whole casino. By itself it shows the latest lines."""

    channel = "chat"
    purpose = "anything at all, and finding a game"


@command("NEWBIE [<words>]", "NEWBIE <words:ON|OFF>", harmless=True)
@frozen
class Newbie(_Channel):
    """Ask the whole casino a question, or answer one. By itself it shows the latest lines."""

    channel = "newbie"
    purpose = "questions and answers"


@command(
    "CLUB SAY [<words>]", "CLUB SAY <words:ON|OFF>", "CLUB CHAT [<words>]", "CT [<words>]", harmless=True
)
@frozen
class ClubSay(_Channel):
    """Talk to your club, as CT does. By itself it shows the latest lines."""

    channel = "club"
    purpose = "the members of your club"

    def _reach(self, me: Character, casino: Casino) -> tuple[str, Collection[Character]]:
        club = casino.clubs.of(me)
        return club.channel, casino.clubs.online(club)


@command("CHANNELS", harmless=True)
@frozen
class Channels(WorldCommand):
    """List the channels, and whether you hear each."""

    def run(self, me: Character, casino: Casino) -> None:
        rows = [
            (
                typed(each.syntax.name),
                "off" if each.channel in me.profile.channels_off else "on",
                each.purpose,
            )
            for each in (Chat, Newbie, ClubSay)
        ]
        typing = "CHAT <words> speaks, CHAT by itself shows the latest lines, and CHAT OFF quiets it."
        me.tell(lines(grid(("Channel", "Now", "For"), rows), advice(typing)))
