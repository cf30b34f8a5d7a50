"""Characters: making, finding and saving them, and which of them are in the casino."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from attrs import evolve

from casino.kit.codec import from_json, to_json
from casino.runtime.undo import Undo
from casino.store.accounts import Account, Accounts
from casino.store.database import Database
from casino.store.former_names import FormerNames
from casino.store.sanctions import Sanctions
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text
from casino.text.words import quoted
from casino.world.channel_log import ChannelLog
from casino.world.character import Character, Room
from casino.world.client import Client
from casino.world.mail import Mail
from casino.world.profile import Profile
from casino.world.tell_log import TellLog

PASSWORD_WAS_RESET = Text("Your password was reset, so this connection is closed.")


class People:
    def __init__(
        self,
        database: Database,
        sanctions: Sanctions,
        undo: Undo,
        nobody: Client,
        room_or_start: Callable[[str], Room],
    ) -> None:
        self.accounts = Accounts(database)
        self.former_names = FormerNames(database)
        self.channels = ChannelLog(database)
        self.mail = Mail(database, sanctions.silences)
        self.tells = TellLog(database)
        self.present: dict[str, Character] = {}  # connected or seated, by name in lower case
        self.online: dict[str, Character] = {}  # likewise
        self._undo = undo
        self._nobody = nobody
        self._room_or_start = room_or_start

    def find(self, name: str) -> Character | None:
        """Anyone with an account. Who is not present comes as a copy, good for one step only."""
        if present := self.present.get(name.lower()):
            return present
        account = self.accounts.find(name)
        if account is None:
            return None
        profile = from_json(account.profile, Profile)
        return Character(
            account.name, account.created, profile, self._room_or_start(account.room), self._nobody
        )

    def named(self, name: str) -> Character:
        character = self.find(name)
        if character is None:
            if self.former_names.find(name):
                raise Refusal(f"Nobody is called {quoted(name)} any more. WHO lists who is in.")
            raise Refusal(f"Nobody called {quoted(name)} has ever played here. WHO lists who is in.")
        return character

    def online_among(self, names: Iterable[str]) -> list[Character]:
        return [self.online[name] for name in map(str.lower, names) if name in self.online]

    def tell(self, name: str, *parts: Part) -> None:
        """Only if they are connected. `World.notify` keeps the words for someone who is not."""
        if character := self.online.get(name.lower()):
            character.tell(*parts)

    def beside(self, character: Character, name: str) -> Character | None:
        """Whoever has that name, if they are in the same room."""
        other = self.present.get(name.lower())
        return other if other and other.room is character.room else None

    def has_lost_room(self, character: Character) -> bool:
        """Whether the room that they are stored in has closed, so that they were found in another."""
        account = self.accounts.find(character.name)
        return account is not None and account.room != character.room.id

    def create(self, name: str, password_hash: str, now: float, room: Room) -> Character:
        self.accounts.create(Account(name, now, room.id, to_json(Profile())), password_hash)
        return self.named(name)

    def end_reset_logins(self) -> None:
        """Closes every connection that came in under a password that has since been replaced."""
        for name in self.accounts.take_new_passwords():
            character = self.online.get(name)
            if character and character.client.password_hash != self.accounts.password_hash(name):
                character.client.close(PASSWORD_WAS_RESET)

    def hand_over(self) -> dict[str, str]:
        return {name: each.reply_to for name, each in self.online.items() if each.reply_to}

    def take_over(self, handed: dict[str, str] | None) -> None:
        for name, reply_to in (handed or {}).items():
            if name in self.online:
                self.online[name].reply_to = reply_to

    def change(self, character: Character, **fields: Any) -> None:
        """Gives their profile these values, and stores it."""
        self._undo.add(partial(setattr, character, "profile", character.profile))
        character.profile = evolve(character.profile, **fields)
        self.accounts.set_profile(character.name, to_json(character.profile))
