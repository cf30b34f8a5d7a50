"""Private messages to one player, connected or not, and IGNORE."""

from attrs import evolve, frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.talk.speaking import hear, require_may_address, require_may_speak, require_short
from casino.text.blocks import hint
from casino.text.panels import advice, in_panel
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, listed, person, styled
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, quoted
from casino.world.character import Character
from casino.world.mail import Letter
from casino.world.speech import Speech, spoken
from casino.world.tell_log import KeptTell

TOPIC = "Talking"

_READ_AT_ONCE = 10
_MOST_IGNORED = 100


def _player(name: str, casino: Casino) -> Character:
    name, people = name.rstrip(",:"), casino.world.people
    if other := people.find(name):
        return other
    if persona := casino.tables.services.persona(name):
        raise Refusal(f"{persona.name} plays for the house, and keeps all talk to the table.")
    return people.named(name)


def _tell(me: Character, other: Character, words: str, casino: Casino) -> None:
    if other is me:
        raise Refusal("You know that already. TELL <name> <words> is for someone else.")
    if other.name in me.profile.ignoring:
        raise Refusal(
            f"You are ignoring {other.name}, who could not answer. UNIGNORE {other.name} ends that."
        )
    require_may_address(me, other, casino)
    require_may_speak(me, casino, words)
    said, people, now = f'"{words}"', casino.world.people, casino.world.clock.now()
    if other.online:
        other.reply_to = me.name
        hear(other, Speech(me.name, f"tell {me.name}", spoken(person(me.name), " tells you, ", words=said)))
    else:
        require_short(words, "A message for someone who is away")
        people.mail.leave(
            other.name,
            Letter(me.name, words, now, address=me.profile.address),
            casino.config.limits.stored_messages,
        )
    kept = KeptTell(me.name, other.name, words, now)
    people.tells.add(me.name, kept)
    people.tells.add(other.name, evolve(kept, in_doubt=other.online))
    hear(me, Speech(me.name, f"tell {other.name}", spoken("You tell ", person(other.name), ", ", words=said)))
    if not other.online:
        me.tell(person(other.name), " is away. Your message will be waiting.")


def mention_messages(me: Character, casino: Casino) -> None:
    if waiting := casino.world.people.mail.waiting(me.name):
        me.tell(styled("turn", f"You have {counted(waiting, 'unread message')}."), hint(" Type MESSAGES."))
    in_doubt = casino.world.people.tells.in_doubt(me.name)
    if missed := [tell for tell in in_doubt if not casino.world.censor.hides(tell.sender, me)]:
        me.reply_to = missed[-1].sender
        notice = f"You may have missed {counted(len(missed), 'tell')} at the end of your last visit."
        me.tell(styled("turn", notice), hint(" Type TELLS."))


@command("TELL|MSG|PAGE <name> <words>", harmless=True)
@frozen
class Tell(WorldCommand):
    """Speak to one player, wherever they are. If they are away, it waits for them under MESSAGES."""

    name: str
    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        _tell(me, _player(self.name, casino), self.words, casino)


@command("REPLY <words>", harmless=True)
@frozen
class Reply(WorldCommand):
    """Answer the last tell or message that you read."""

    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        if not me.reply_to:
            raise Refusal("There is nobody to reply to. TELL <name> <words> starts a conversation.")
        _tell(me, casino.world.people.named(me.reply_to), self.words, casino)


@command("TELLS", harmless=True)
@frozen
class Tells(WorldCommand):
    """Read your latest tells again, sent and received."""

    def run(self, me: Character, casino: Casino) -> None:
        now, rows = casino.world.clock.now(), []
        for tell in casino.world.people.tells.latest(me.name):
            if tell.sender == me.name:
                who = Text("You told ", person(tell.receiver))
            elif casino.world.censor.hides(tell.sender, me):
                continue
            else:
                who, me.reply_to = Text(person(tell.sender), " told you"), tell.sender
            rows.append(spoken(who, f", {age(now - tell.at)} ago: ", words=f'"{tell.words}"'))
        typing = hint("You have no tells. TELL <name> <words> sends one.")
        page(me, lines(*rows) if rows else Text(in_panel("Nobody has written.", otherwise=typing)))


@command("MESSAGES", "MAIL", harmless=True)
@frozen
class Messages(WorldCommand):
    """Read what you were told while you were away. With nothing new, it shows the latest again."""

    def run(self, me: Character, casino: Casino) -> None:
        letters, now = casino.world.people.mail.read(me.name, _READ_AT_ONCE), casino.world.clock.now()
        if not letters:
            me.tell("You have no messages.", advice(" TELL leaves one for a player who is away."))
            return
        rows = (
            spoken(person(each.sender), f", {age(now - each.at)} ago: ", words=f'"{each.words}"')
            for each in letters
        )
        replying = None
        if player := casino.world.people.accounts.find(letters[-1].sender):
            me.reply_to = player.name
            replying = in_panel(otherwise=Text(hint("REPLY answers "), person(player.name), "."))
        page(me, lines(*rows, replying))
        mention_messages(me, casino)


@command("IGNORE [<name>]", harmless=True)
@frozen
class Ignore(WorldCommand):
    """Stop hearing from a player, or list those whom you ignore.

    It covers their speech, emotes, tells, channel talk, description, gifts, invitations, comings and
    goings, and throws away any messages from them. You still see their moves in a hand.
    """

    name: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        ignoring = me.profile.ignoring
        if not self.name:
            me.tell("You are ignoring ", listed(map(person, sorted(ignoring))) if ignoring else "nobody", ".")
            return
        other = _player(self.name, casino)
        if other is me:
            raise Refusal("You cannot ignore yourself.")
        if other.name in ignoring:
            raise Refusal(f"You are already ignoring {other.name}. UNIGNORE {other.name} ends that.")
        if len(ignoring) >= _MOST_IGNORED:
            raise Refusal(f"You may ignore at most {_MOST_IGNORED} players. UNIGNORE <name> makes room.")
        casino.world.people.change(me, ignoring=[*ignoring, other.name])
        casino.world.people.mail.discard_from(me.name, other.name)
        me.tell("You will hear nothing more from ", person(other.name), hint(". UNIGNORE ends that."))


@command("UNIGNORE <name>", harmless=True)
@frozen
class Unignore(WorldCommand):
    """Hear from a player again."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        name = next((each for each in me.profile.ignoring if each.lower() == self.name.lower()), None)
        if name is None:
            raise Refusal(f"You are not ignoring {quoted(self.name)}. IGNORE lists those whom you are.")
        casino.world.people.change(me, ignoring=[each for each in me.profile.ignoring if each != name])
        me.tell("You will hear from ", person(name), " again.")
