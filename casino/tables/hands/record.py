"""A finished hand as it is stored, and the parts of it that one player may be shown."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import orjson
from attrs import astuple, frozen

from casino.kit.chance import CommittedDeck, DealtCard, Secret, mix_seeds, positions
from casino.kit.codec import events_from_data, to_json
from casino.kit.events import Told, Voice
from casino.kit.hand import Player
from casino.kit.proof import TABLE, Draw, Opening, Proof, ProvenStock

# Which stock, which draw from it, the card, whom it went to, and who saw it (None is everyone).
Sighting: TypeAlias = tuple[int, int, str, str, list[str | None]]

# A record is a few kilobytes, so zlib's usual tables would cost more to clear than to use.
_WINDOW_BITS, _MEMORY_LEVEL = -12, 4


def sightings(events: Iterable[Told]) -> list[Sighting]:
    found: dict[tuple[int, int], Sighting] = {}
    for event, audience in events:
        for card in getattr(event, "cards", ()):
            if isinstance(card, DealtCard):
                if card.place in found:
                    found[card.place][-1].append(audience)
                else:
                    to = audience or getattr(event, "name", TABLE)
                    found[card.place] = (*card.place, card, to, [audience])
    return list(found.values())


@frozen
class Record:
    """It holds every secret, so show a reader only what `seen_by` and `proof_for` give them.

    A stored format, by position: add fields at the end, with defaults.
    """

    room: str  # its name
    game: str
    options: Any
    level: int
    asset: str
    entrants: Sequence[tuple[str, int, int, bool]]  # name, seat, stack, and whether they play for the house
    net: dict[str, int]
    events: Sequence[Sequence[Any]]  # as kit.codec.events_as_data makes them
    secret: str  # in hex; empty where no proof may be given
    seeds: Sequence[str]
    sightings: Sequence[Sighting]
    reshuffled: Sequence[Sequence[str]]
    rolls: Sequence[tuple[int, int]]  # sides, result
    start: Any = None  # with `inputs`, the hand's journal, from which it can be played again
    inputs: Sequence[Sequence[Any]] = ()

    def pack(self) -> bytes:
        deflater = zlib.compressobj(1, zlib.DEFLATED, _WINDOW_BITS, _MEMORY_LEVEL)
        return deflater.compress(to_json(astuple(self, recurse=False))) + deflater.flush()

    @classmethod
    def unpack(cls, packed: bytes) -> "Record":
        return cls(*orjson.loads(zlib.decompress(packed, _WINDOW_BITS)))

    @property
    def players(self) -> list[Player]:
        return [Player(*entrant) for entrant in self.entrants]

    def voice_for(self, name: str) -> Voice:
        return Voice(name, [each.name for each in self.players if each.house])

    def seen_by(self, name: str) -> list[Told]:
        return events_from_data(row for row in self.events if row[1] in (None, name))

    def proof_for(self, name: str, number: int, deck: Sequence[str]) -> Proof:
        assert self.secret, "this hand has no proof"
        secret = Secret(bytes.fromhex(self.secret), deck)
        proof = Proof(number, self.game, sorted(self.seeds), mix_seeds(self.seeds), secret.commitment)
        if deck:
            later = (
                CommittedDeck(secret.value, stock, cards) for stock, cards in enumerate(self.reshuffled, 1)
            )
            proof.stocks = [
                self._open(name, stock, committed, proof.mix)
                for stock, committed in enumerate((secret.committed_deck, *later))
            ]
        else:
            proof.secret, proof.rolls = secret.value, [(sides, face) for sides, face in self.rolls]
        return proof

    def _open(self, name: str, stock: int, committed: CommittedDeck, mix: bytes) -> ProvenStock:
        drawn = {each[1]: each[2:] for each in self.sightings if each[0] == stock}
        proven = ProvenStock(committed.commitment, committed.seals)
        order = positions(mix, stock, len(committed.seals))
        for place in range(max(drawn, default=-1) + 1):
            position = next(order)
            card, to, audiences = drawn.get(place, ("", TABLE, []))
            # The card is the one that was told, so a deal that strayed from the seals would not check.
            opening = Opening(card, position, committed.open(position)[0])
            proven.draws.append(Draw(to, opening if name in audiences or None in audiences else None))
        return proven
