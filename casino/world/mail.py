"""Messages kept for those who were away."""

from collections.abc import Callable

from attrs import define

from casino.store.database import Database
from casino.store.records import ListRecords
from casino.text.refusal import Refusal
from casino.text.words import counted
from casino.world.shares import require_share, share_of


@define
class Letter:
    sender: str
    words: str
    at: float
    read: bool = False
    address: str = ""  # whose share it counts against


class Mail:
    def __init__(self, database: Database, is_silenced: Callable[[str], bool]) -> None:
        self._is_silenced = is_silenced
        self._boxes = ListRecords(database, "letterbox", "letters", Letter)  # the oldest first

    def _shown(self, box: list[Letter]) -> list[Letter]:
        """A mute or ban hides its sender's letters for as long as it lasts."""
        hidden = set(filter(self._is_silenced, {letter.sender for letter in box}))
        return [letter for letter in box if letter.sender not in hidden]

    def _unread(self, box: list[Letter]) -> list[Letter]:
        return [letter for letter in self._shown(box) if not letter.read]

    def waiting(self, name: str) -> int:
        return len(self._unread(self._boxes.get(name)))

    def leave(self, name: str, letter: Letter, capacity: int) -> None:
        """Only a letter that has been read, or is hidden, ever makes way for a new one."""
        box = self._boxes.get(name)
        unread, share = self._unread(box), share_of(capacity)
        if len(unread) >= capacity:
            raise Refusal(f"{name} is away, and has no room for a message.")
        if sum(each.sender == letter.sender for each in unread) >= share:
            raise Refusal(f"{name} is away, and has yet to read {counted(share, 'message')} from you.")
        addresses = (each.address for each in unread)
        require_share(letter.address, addresses, capacity, f"messages for {name}", least=2 * share)
        spare = [each for each in box if each not in unread]
        for each in spare[: max(0, len(box) + 1 - capacity)]:
            box.remove(each)
        self._boxes.put(name, [*box, letter])

    def read(self, name: str, most: int) -> list[Letter]:
        """The oldest unread letters, or else the latest again."""
        box = self._boxes.get(name)
        fresh = self._unread(box)[:most]
        for letter in fresh:
            letter.read = True
        if fresh:
            self._boxes.put(name, box)
        return fresh or self._shown(box)[-most:]

    def discard_from(self, name: str, sender: str) -> None:
        if box := self._boxes.get(name):
            self._boxes.put(name, [letter for letter in box if letter.sender != sender])
