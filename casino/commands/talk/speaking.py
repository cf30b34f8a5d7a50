"""Speaking and gesturing to the room, and what all speech must pass."""

from collections.abc import Collection

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, person, symbol
from casino.text.syntax import command
from casino.text.words import duration, letters
from casino.world.character import Character
from casino.world.speech import SPEECH, Speech, as_gmcp, spoken

TOPIC = "Talking"

LONGEST_KEPT = 400  # characters, of words that are stored

# No line of the game's own starts with this, so an emote cannot pass for one.
GESTURE = symbol("speech", plain="* ", utf8="* ", spoken="Emote: ")


def require_may_speak(me: Character, casino: Casino, words: str = "") -> None:
    """Every way of addressing others passes through here, once, with any words of the player's own."""
    if mute := casino.world.sanctions.on("mute", me.name):
        raise Refusal(
            f"The staff have muted you for another {duration(mute.until - casino.world.clock.now())}."
        )
    casino.world.censor.check_words(words)
    if not me.client.trusted and (wait := casino.chat_rate.take(me.name)):
        raise Refusal(f"You are talking too fast. Draw breath for {duration(wait)}.")


def require_may_address(me: Character, other: Character, casino: Casino) -> None:
    """For whatever is addressed to one person."""
    if me.name in other.profile.ignoring:
        raise Refusal(f"{other.name} has chosen not to hear from you.")
    if other.room is me.room and other.seated_at and _is_unheard_by_players(me):
        raise Refusal("The rope is there so that the players are left in peace.")
    # Nobody can walk away from these, or be expected to ignore thirty characters one by one.
    if (address := me.profile.address) and (wait := casino.approaches_by_address.take((address, other.name))):
        raise Refusal(
            f"{other.name} has heard a great deal from your address. Try again in {duration(wait)}."
        )


def _is_unheard_by_players(me: Character) -> bool:
    return me.room.mutes_spectators and not me.seated_at


def require_short(words: str, what: str) -> None:
    if (length := len(letters(words))) > LONGEST_KEPT:
        raise Refusal(f"{what} may be at most {LONGEST_KEPT} characters long. That was {length:,}.")


def hear(listener: Character, speech: Speech) -> None:
    listener.client.send(speech.text)
    if listener.client.takes(SPEECH):
        listener.client.send(as_gmcp(speech))


def address_room(
    me: Character, casino: Casino, channel: str, mine: Text, theirs: Text, words: str = ""
) -> None:
    require_may_speak(me, casino, words)
    hear(me, Speech(me.name, channel, mine))
    people: Collection[Character] = me.room.people.values()
    if _is_unheard_by_players(me):
        people = [each for each in people if not each.seated_at]
    casino.world.speech.carry(Speech(me.name, channel, theirs, me.profile.address), people, but=me)


@command("SAY <words>", harmless=True)
@frozen
class Say(WorldCommand):
    """Speak to everyone in the room. A line that starts with a quotation mark does the same."""

    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        words = f'"{self.words}"'
        address_room(
            me,
            casino,
            "says",
            spoken("You say, ", words=words),
            spoken(person(me.name), " says, ", words=words),
            self.words,
        )


@command("EMOTE|POSE <action>", harmless=True)
@frozen
class Emote(WorldCommand):
    """Show the room what you do: EMOTE drums on the table. A line that starts with a colon does the same.

    Others see a star, your name and your words. HELP SOCIALS lists gestures that are ready made.
    """

    action: Words

    def run(self, me: Character, casino: Casino) -> None:
        gap = "" if self.action.startswith(("'s ", ", ")) else " "
        text = spoken(GESTURE, person(me.name), gap, words=self.action)
        address_room(me, casino, "emotes", text, text, self.action)
