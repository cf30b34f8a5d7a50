"""A player's own description and password."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import require_may_speak, require_short
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import styled
from casino.text.syntax import command
from casino.world import passwords
from casino.world.character import Character
from casino.world.follow_ups import FollowUp, Question, SlowWork
from casino.world.new_password import ask_new_password
from casino.world.speech import spoken
from casino.world.ssh_keys import SshKeys

TOPIC = "Settings"

_UNCHANGED = "Your password has not been changed."
_GUESS_SECONDS = 1  # slows a stranger at an unattended screen, and shares the hashing thread


@command("DESCRIBE|DESC [<words>]", harmless=True)
@frozen
class Describe(WorldCommand):
    """Choose what others see when they LOOK at you. DESCRIBE NONE removes it."""

    words: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        if self.words.lower() in ("none", "off", "clear"):
            casino.world.people.change(me, description="")
        elif self.words:
            require_short(self.words, "A description")
            require_may_speak(me, casino, self.words)
            casino.world.people.change(me, description=self.words)
        if me.profile.description:
            me.tell(spoken("Those who look at you see: ", words=me.profile.description))
        else:
            me.tell(hint("You have no description. DESCRIBE <words> gives you one."))


@command("PASSWORD")
@frozen
class Password(WorldCommand):
    """Change your password. It asks for the old one and then the new, and hides what you type."""

    def run(self, me: Character, casino: Casino) -> Question:
        if passwords.is_unset(me.client.password_hash):
            return ask_first_password(me, casino)
        me.tell("An empty line at any point leaves your password as it is.")
        ask_new = partial(ask_new_password, partial(_change_password, me, casino), _abandon)
        return ask_own_password(me, "Old password: ", _UNCHANGED, ask_new)


def ask_own_password(me: Character, prompt: str, otherwise: str, then: Callable[[], FollowUp]) -> Question:
    def typed(password: str) -> SlowWork:
        if not password:
            raise Refusal(otherwise)
        work = partial(passwords.matches, me.client.password_hash, password)
        return SlowWork(work, checked, 0 if me.client.trusted else _GUESS_SECONDS)

    def checked(right: bool) -> FollowUp:
        if not right:
            raise Refusal(f"That is not your password. {otherwise}")
        return then()

    return Question(prompt, typed, hidden=True)


def ask_first_password(me: Character, casino: Casino) -> Question:
    """For someone who has come in by a code. They could not come back without one, so it insists."""
    me.tell(styled("turn", "Your code is used up. Choose a password now, or you cannot come back."))
    return ask_new_password(partial(_change_password, me, casino), partial(ask_first_password, me, casino))


def _change_password(me: Character, casino: Casino, new: str) -> SlowWork:
    def store(new_hash: str) -> None:
        accounts = casino.world.people.accounts
        if accounts.password_hash(me.name) != me.client.password_hash:
            raise Refusal("Your password was reset while you were typing, and that one stands.")
        had_keys = SshKeys(casino.world).of(me.name)
        accounts.set_password_hash(me.name, new_hash)
        me.client.password_hash = new_hash
        me.tell("Your password has been changed.")
        if had_keys:
            me.tell(hint("That has removed your SSH keys. SSHKEY ADD puts one back."))

    return SlowWork(partial(passwords.hash_password, new), store)


def _abandon() -> None:
    raise Refusal(_UNCHANGED)
