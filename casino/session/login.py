"""From the first prompt to a character in the world."""

import logging
import re
from collections.abc import Callable
from functools import partial

from casino.commands.account.arrival import carry_on, log_in
from casino.commands.account.profile import ask_first_password
from casino.community.identities import as_name
from casino.config.addresses import address_group
from casino.session import mssp
from casino.session.banner import banner
from casino.session.record import Record
from casino.session.services import Services
from casino.text.refusal import Refusal
from casino.text.styled import Text
from casino.text.words import duration
from casino.world import passwords, tickets
from casino.world.bans import ban_notice, ban_on_address
from casino.world.character import Character
from casino.world.client import Client
from casino.world.follow_ups import AskAgain, FollowUp, Question, SlowWork
from casino.world.new_password import ask_new_password
from casino.world.people import PASSWORD_WAS_RESET
from casino.world.ssh_keys import NOBODY, SshKeys

log = logging.getLogger(__name__)

_LONGEST_WAIT = 60

# Clients log in by themselves, in the words of whichever kind of server they were set up for.
_CONNECTING = frozenset({"connect", "conn", "con", "co", "c", "login", "logon"})
_QUOTED_NAME = re.compile(r'(\S+)\s+"(\S+)"\s*(?:"(.*)"|(.*))')


class Login:
    def __init__(self, services: Services, client: Client, logged_in: Callable[[Character], None]) -> None:
        self._casino = casino = services.casino
        self._client = client
        self._services = services
        self._logged_in = logged_in
        self._world = casino.world
        self._people = casino.world.people
        self._registration = casino.config.players.registration
        self._address_group = address_group(client.address)
        self._hidden_tries = 0  # passwords given at the prompt

    def begin(self) -> None:
        self._client.send(banner(self._casino.config.name, self._registration))

    def greet(self, ssh_user: str) -> None:
        """The banner; or, for an SSH key that opens a character, the way straight in."""
        keys, key = SshKeys(self._world), self._client.ssh_key
        if not (key and (name := keys.opened_by(key, ssh_user))):
            self.begin()
            return
        character = self._people.named(name)
        if not keys.is_proved(key, name):
            self._client.send(
                Text(
                    f"Your SSH key was pasted in by {character.name}. "
                    f"If that is not you, QUIT, and connect as ssh {NOBODY}@<host>."
                )
            )
        tickets.revoke(self._world, name)
        self._enter(character, self._people.accounts.password_hash(name) or "", is_new=False)

    def ask_name(self) -> Question:
        return Question("Name: ", self._first_line)

    def _first_line(self, line: str) -> FollowUp:
        verb, name, password = [*line.split(maxsplit=2), "", "", ""][:3]
        if quoted := _QUOTED_NAME.fullmatch(line):
            verb, name, password = quoted[1], quoted[2], quoted[3] or quoted[4]
        match verb.lower():
            case "create" | "cr" if name:
                return self._create(name, password)
            case word if name and word in _CONNECTING:
                return self.connect(name, password)
            case "resume" if name:
                return self._resume(name, password)
            case "quit" | "qq":
                self._client.close(Text("Goodbye."))
            case "help" | "?" | "look" | "new" | "create" | "connect" | "who":
                self.begin()
            case "mssp-request":
                mssp.answer_in_text(self._client, mssp.status(self._casino, self._services.ports))
            case _ if self._people.accounts.find(self._now_called(verb)):
                return self.connect(verb, line.removeprefix(verb).lstrip())
            case _ if name:
                raise Refusal(
                    "Type just your name; or CREATE <name> <password>; or CONNECT <name> <password>."
                )
            case _ if verb:
                return self._create(verb, "")
        return None

    # A new character.

    def _check_new(self, name: str) -> None:
        if self._registration == "closed":
            raise Refusal("This casino is taking no new characters. If you have one, give its name.")
        way = 'choose "I have played here"' if self._client.clicks else f"type CONNECT {name} <password>"
        self._casino.identities.check_free(name, if_taken=f" If it is yours, {way}.")
        if not self._client.trusted and (wait := self._services.new_accounts.wait(self._address_group)):
            raise Refusal(
                f"Too many characters have been made from your address. Try again in {duration(wait)}."
            )

    def _create(self, name: str, password: str) -> FollowUp:
        self._check_new(name := as_name(name))
        if self._registration == "invitation":
            if password:
                return self._invited(name, password)
            self._client.send(
                Text(f"Nobody here is called {name} yet. Give your code, or press Enter to go back.")
            )
            return Question("Invitation code: ", partial(self._invited, name), hidden=True)
        if password:
            passwords.check_choice(password)
            return SlowWork(partial(passwords.hash_password, password), partial(self._created, name))
        self._client.send(
            Text(f"Nobody here is called {name} yet. Choose a password, or press Enter to go back.")
        )
        return ask_new_password(partial(self._create, name), self.ask_name)

    def _invited(self, name: str, words: str) -> FollowUp:
        """The words are a code; or a code with no spaces in it, and then a password."""
        if not words:
            return None
        code, _, password = words.partition(" ")
        if not (password and self._casino.invitations.is_good(code)):
            return self._redeem(name, words, passwords.unset_hash())
        passwords.check_choice(password := password.strip())
        return SlowWork(partial(passwords.hash_password, password), partial(self._redeem, name, code))

    def _redeem(self, name: str, code: str, password_hash: str) -> FollowUp:
        if not self._casino.invitations.is_good(code):
            typing = " Give your code in place of a password. You choose a password once you are in."
            raise Refusal(
                "New characters come by invitation, and that is not a code that is still good."
                + ("" if self._client.clicks else typing)
            )
        self._casino.invitations.spend(code)
        return self._created(name, password_hash)

    def _created(self, name: str, password_hash: str) -> FollowUp:
        self._check_new(name)  # again, since others have had time
        if self._turned_away(name):
            return None
        self._services.new_accounts.spend(self._address_group)
        return self._enter(self._world.create_character(name, password_hash), password_hash, is_new=True)

    # A returning one.

    def _now_called(self, name: str) -> str:
        """Someone whom the staff have renamed may not know it yet."""
        former = self._people.former_names.find(name)
        return (former and former.now) or name

    def connect(self, name: str, password: str, *, is_hidden: bool = False) -> FollowUp:
        name = self._now_called(name)
        stored = self._people.accounts.password_hash(name)
        if stored is None:
            way = '"I am new"' if self._client.clicks else "CREATE <name> <password>"
            raise Refusal(f"There is no character of that name. {way} makes one.")
        if not password:
            return self._ask_password(name)
        # Guesses are slowed by their address, never by the name that they try, so none locks an owner out.
        guesses = self._services.failed_logins
        wait = 0 if self._client.trusted else guesses.wait(self._address_group)
        if wait > _LONGEST_WAIT:
            raise Refusal(
                f"Too many wrong passwords have come from your address. Try again in {duration(wait)}."
            )
        if wait:
            self._client.send(
                Text(f"After so many wrong passwords from your address, this takes {duration(wait)}.")
            )
        guesses.spend(self._address_group)
        check = partial(passwords.matches, stored, password)
        return SlowWork(check, partial(self._checked, name, stored, is_hidden), wait)

    def _ask_password(self, name: str) -> Question:
        return Question("Password: ", partial(self._given, name), hidden=True)

    def _given(self, name: str, password: str) -> FollowUp:
        if not password:
            return None
        self._hidden_tries += 1
        return self.connect(name, password, is_hidden=True)

    def _wrong_password(self, name: str, is_hidden: bool) -> Refusal:
        # Mudlet stops masking at the fifth quick switch of echo, so from the second try it stays off.
        if is_hidden and self._hidden_tries > 1:
            advice = "Try again, or press Enter to give another name."
            return AskAgain(f"That is the wrong password. {advice}", self._ask_password(name))
        advice = "" if self._client.clicks else " Give your name again."
        return AskAgain(f"That is the wrong password.{advice}", self.ask_name())

    def _checked(self, name: str, stored: str, is_hidden: bool, right: bool) -> FollowUp:
        if not right or stored != self._people.accounts.password_hash(name):
            self._services.counts["wrong_passwords"] += 1
            log.info("Wrong password for %s from %s.", name.capitalize(), self._client.address)
            raise self._wrong_password(name, is_hidden)
        self._services.failed_logins.refund(self._address_group)
        if (since := passwords.one_time_since(stored)) is not None:
            if abs(self._world.clock.now() - since) > passwords.ONE_TIME_SECONDS:
                raise Refusal("That password has run out. Ask the staff for another.")
            if self._turned_away(name):  # before it is used up
                return None
            self._people.accounts.set_password_hash(name, stored := passwords.unset_hash())
        tickets.revoke(self._world, name)  # so that a page left open elsewhere cannot take over again
        return self._enter(self._people.named(name), stored, is_new=False)

    def _resume(self, name: str, ticket: str) -> FollowUp:
        stored = self._people.accounts.password_hash(name) or ""
        return self._enter(tickets.redeem(self._world, name, stored, ticket), stored, is_new=False)

    def take_over(self, record: Record, *, after_crash: bool) -> None:
        """For someone who logged in to an earlier game on this connection."""
        stored = self._people.accounts.password_hash(record.name) or ""
        if passwords.digest(stored) != record.password:
            self._client.close(PASSWORD_WAS_RESET)
        elif not self._turned_away(record.name):
            character = self._people.named(record.name)
            self._begin(character, stored)
            carry_on(character, self._client, self._casino, after_crash=after_crash)

    # Either.

    def _turned_away(self, name: str) -> bool:
        """The address is checked again, since it may have been banned since they connected."""
        sanctions, address = self._world.sanctions, self._client.address
        ban = sanctions.on("ban", name) or ban_on_address(sanctions, address)
        if ban:
            self._client.close(ban_notice(ban, self._world.clock.now()))
            self._services.counts["turned_away"] += 1
            log.info("%s was turned away from %s by a ban.", name, address)
        return ban is not None

    def _enter(self, character: Character, password_hash: str, *, is_new: bool) -> FollowUp:
        if self._turned_away(character.name):
            return None
        self._begin(character, password_hash)
        log_in(character, self._client, self._casino, is_new=is_new)
        if self._world.shutdown.is_set:
            character.tell(self._world.shutdown.warning())
        self._services.counts["logins"] += 1
        log.info(
            "%s %s from %s.", character.name, "was created" if is_new else "logged in", self._client.address
        )
        return ask_first_password(character, self._casino) if passwords.is_unset(password_hash) else None

    def _begin(self, character: Character, password_hash: str) -> None:
        self._world.undo.add(partial(self._undo_login, character))
        self._client.password_hash = password_hash
        self._logged_in(character)

    def _undo_login(self, character: Character) -> None:
        """A login that fails half-way must leave nobody in."""
        self._client.close(Text("The house has fumbled your arrival. Nothing is lost: please connect again."))
        if character.client is self._client:
            self._casino.log_out(character)
