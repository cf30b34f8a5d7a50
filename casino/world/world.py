"""The rooms, the people in them, and the services that everything above shares."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from casino.area_files.areas import Areas
from casino.config.addresses import address_group
from casino.config.rates import Rate
from casino.config.schema import Config
from casino.kit.belongings import Belongings
from casino.runtime.alarms import Alarms
from casino.runtime.clock import Clock
from casino.runtime.date_check import DAY, DateCheck
from casino.runtime.handover import Handover
from casino.runtime.host import Host
from casino.runtime.steps import Steps
from casino.runtime.sweep import Sweep
from casino.store.database import Database
from casino.store.ledger import MINT, Ledger
from casino.store.sanctions import Sanctions
from casino.store.staff_log import StaffLog
from casino.text.layout import plain
from casino.text.output import Gmcp
from casino.text.refusal import Refusal
from casino.text.styled import Text, person
from casino.text.times import when
from casino.world import gmcp
from casino.world.announcements import Topic, announce
from casino.world.censor import Censor
from casino.world.character import CROWD, Character, Room
from casino.world.client import Client
from casino.world.items import items_among
from casino.world.mail import Letter
from casino.world.map import set_coordinates
from casino.world.notices import Notices
from casino.world.people import People
from casino.world.shutdown import Countdown
from casino.world.speech import SpeechQueue

_HOUSE_SENDER = "An usher"  # no player's name has a space


class World:
    def __init__(self, config: Config, areas: Areas, database: Database, clock: Clock, host: Host) -> None:
        self.config = config
        self.database = database
        self.clock = clock
        self.dates = DateCheck(database, clock.now)
        self.steps = Steps(database, clock, host.halt, self._begin_turn)
        self.outbox = self.steps.outbox
        self.undo = self.steps.undo
        self.handover = Handover()
        self.sweep = Sweep(self.steps, clock.now)
        self.speech = SpeechQueue(self.steps)
        self.notices = Notices(self.outbox, clock.now)
        self.ledger = Ledger(database, clock.now, self._account_changed)
        self.nobody = Client(self.outbox, lambda outputs: None)
        self.sanctions = Sanctions(database, clock.now)
        self.sweep.add(self._forget_sanctions)
        self.people = People(database, self.sanctions, self.undo, self.nobody, self._room_or_start)
        self.censor = Censor(config.players, self.sanctions)
        self.staff_log = StaffLog(database, clock.now)
        self.shutdown = Countdown(
            Alarms(self.steps, clock), partial(self.tell_everyone, "closing"), host.shut_down
        )
        self.handover.add("replies", self.people)
        self.handover.add("shutdown", self.shutdown)
        self.rooms: dict[str, Room] = {}
        self.removed: set[str] = set()  # rooms that the area files have dropped, and that are being emptied
        self.areas = areas
        self.set_areas(areas)

    def _begin_turn(self) -> None:
        self.dates.mark()
        self.people.end_reset_logins()

    def _forget_sanctions(self) -> Iterator[None]:
        """Not the moment that they end, in case the date is a little wrong."""
        self.sanctions.forget_ended(before=self.dates.recent(2 * DAY)[0])
        yield

    def set_areas(self, areas: Areas) -> None:
        """Adds and updates rooms. One that the area files no longer have stays until `close_room`."""
        self.removed = (self.removed | self.areas.rooms.keys()) - areas.rooms.keys()
        self.areas = areas
        for room_id, plan in areas.rooms.items():
            room, area = self.rooms.get(room_id), areas.area_names[room_id]
            if room is None:
                self.rooms[room_id] = Room(room_id, plan, area, self.outbox)
            elif (room.plan, room.area) != (plan, area):
                room.set_plan(plan, area)
        self.start = self.rooms[areas.start]
        set_coordinates(self.rooms, self.start)

    def close_room(self, room: Room) -> None:
        assert not room.people, "a room was closed with someone in it"
        del self.rooms[room.id]
        self.removed.discard(room.id)

    def _room_or_start(self, room_id: str) -> Room:
        return self.start if room_id in self.removed else self.rooms.get(room_id, self.start)

    def rate(self, name: str, burst: int, seconds: float) -> Rate:
        """One whose counts outlast a restart."""
        return self.handover.add(f"rate of {name}", Rate(burst, seconds, self.clock.now))

    def tell_everyone(self, topic: Topic, text: Text) -> None:
        announce(self.outbox, [character.client for character in self.people.online.values()], topic, text)

    def notify(self, name: str, text: Text, subject: str = "") -> None:
        """A message from the casino to one person, which waits under MESSAGES if they are away."""
        if character := self.people.online.get(name.lower()):
            character.tell(text)
            return
        words = plain(text)
        letter = Letter(_HOUSE_SENDER, words if subject in words else f"{subject}: {words}", self.clock.now())
        with suppress(Refusal):  # a full mailbox must hold nothing up
            self.people.mail.leave(name, letter, self.config.limits.stored_messages)

    def when(self, wait: float, reader: str) -> str:
        return plain(self.countdown(wait, reader))

    def countdown(self, wait: float, reader: str) -> Text:
        """A wait, and the time at which it ends on this person's clock."""
        return when(wait, self.clock.now(), self.people.named(reader).profile.settings.timezone)

    def notice(self, about: Character | None, room: Room, text: Text) -> None:
        self.notices.post(about, room.id, room.people.values(), text)

    # Coming and going. None of these shows the room: that is for the caller.

    def create_character(self, name: str, password_hash: str) -> Character:
        character = self.people.create(name, password_hash, self.clock.now(), self.start)
        self.ledger.move(self.config.economy.starting_gold, MINT, character.purse, "new character")
        return character

    def make_present(self, character: Character, coming: str = "") -> None:
        if character.name.lower() not in self.people.present:
            self.people.present[character.name.lower()] = character
            self._enter(character, character.room, coming)

    def connect(self, character: Character, client: Client, coming: str) -> None:
        character.client, character.online = client, True
        self.people.online[character.name.lower()] = character
        if character.profile.address != (address := "" if client.trusted else address_group(client.address)):
            self.people.change(character, address=address)
        self.make_present(character, coming)
        character.room.people_changed()
        character.fit_terminal()

    def disconnect(self, character: Character) -> None:
        self.undo.add(partial(self.dismiss_if_gone, character))
        character.client, character.online = self.nobody, False
        del self.people.online[character.name.lower()]
        character.room.people_changed()
        self.people.change(character, last_seen=self.clock.now())
        self.dismiss_if_gone(character)

    def dismiss_if_gone(self, character: Character) -> None:
        present = self.people.present.get(character.name.lower()) is character
        if present and not (character.online or character.seated_at):
            del self.people.present[character.name.lower()]
            self._exit(character, "goes out into the night")
            self.ledger.forget(character.purse)

    def move(self, character: Character, room: Room, going: str = "leaves") -> None:
        """Checks no rule of entry, and works for someone who is not present too."""
        self.undo.add(partial(self._put, character, character.room, ""))
        self.people.accounts.set_room(character.name, room.id)
        self._put(character, room, going)

    def _put(self, character: Character, room: Room, going: str) -> None:
        if character.room.people.get(character.name) is character:  # not so for a copy of someone absent
            self._exit(character, going)
            self._enter(character, room, going and "arrives")
        character.room = room

    def _enter(self, character: Character, room: Room, coming: str) -> None:
        self._announce(room, character, coming, "Room.AddPlayer", gmcp.as_player(character))
        room.people[character.name] = character
        room.people_changed()

    def _exit(self, character: Character, going: str) -> None:
        room = character.room
        del room.people[character.name]
        room.people_changed()
        self._announce(room, character, going, "Room.RemovePlayer", character.name)

    def _announce(self, room: Room, character: Character, does: str, message: str, data: object) -> None:
        if does and 0 < len(room.people) <= CROWD:
            self.notice(character, room, Text(person(character.name), f" {does}."))
            self.outbox.post([each for each in room.clients if each.takes(message)], Gmcp(message, data))

    # What a character has.

    def belongings(self, character: Character) -> Belongings:
        items = items_among(self.ledger.holdings(character.purse), self.areas.items)
        return Belongings(tuple(items), dict(character.profile.skills))

    def _account_changed(self, account: str) -> None:
        kind, _, name = account.partition(":")
        if kind == "purse" and (character := self.people.online.get(name.lower())):
            gmcp.send_status(self.ledger, character)

    def ways_out(self, room: Room) -> dict[str, str]:
        return {way: beyond for way, beyond in room.plan.exits.items() if beyond in self.rooms}
