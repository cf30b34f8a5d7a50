"""Speaking to the room."""

from typing import TYPE_CHECKING

from attrs import frozen

from casino.commands.base import WorldCommand
from casino.text.output import Gmcp
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, person
from casino.text.syntax import command
from casino.text.words import duration
from casino.world.character import Character

if TYPE_CHECKING:
    from casino.commands.casino import Casino

TOPIC = "Talking"


def require_voice(me: Character, casino: "Casino") -> None:
    """Every way of putting words before others passes through here, once."""
    if me.profile.muted_until and (left := me.profile.muted_until - casino.world.clock.now()) > 0:
        raise Refusal(f"The staff have muted you for another {duration(left)}.")
    if not me.client.trusted and (wait := casino.chat_rate.take(me.name)):
        raise Refusal(f"You are talking too fast. Draw breath for {duration(wait)}.")


@command("SAY <words>", harmless=True)
@frozen
class Say(WorldCommand):
    """Speak to everyone in the room. A line that starts with a quotation mark does the same."""

    words: Words

    def run(self, me: Character, casino: "Casino") -> None:
        require_voice(me, casino)
        name, speech, post = me.name, f'"{self.words}"', casino.world.outbox.post
        hearers = [
            each.client
            for each in me.room.people.values()
            if each is not me and name not in each.profile.ignoring
        ]
        me.tell("You say, ", ("speech", speech))
        post(hearers, Text(person(name), " says, ", ("speech", speech)))
        if scripted := [client for client in (me.client, *hearers) if client.capabilities.gmcp]:
            post(
                scripted,
                Gmcp(
                    "Comm.Channel.Text", {"channel": "says", "talker": name, "text": f"{name} says, {speech}"}
                ),
            )
