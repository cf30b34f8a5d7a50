"""Where cards and dice come from. docs/clients/proofs.md gives the construction."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

SALT_BYTES = 16
_WORD_RANGE = 1 << 32


class DealtCard(str):
    """A card that remembers which draw it was, so that a proof can open that draw and no other."""

    __slots__ = ("place",)
    place: tuple[int, int]  # which stock, and which draw from it


class Stock:
    """Shuffled cards, face down."""

    def __init__(self, number: int, size: int, order: Iterator[str], commitment: str = "") -> None:
        self.commitment = commitment
        self._number = number
        self._size = size
        self._order = order
        self._drawn = 0

    def __len__(self) -> int:
        return self._size - self._drawn

    def draw(self, count: int) -> tuple[str, ...]:
        assert count <= len(self), "the stock has run out"
        cards = []
        for _ in range(count):
            card = DealtCard(next(self._order))
            card.place = (self._number, self._drawn)
            self._drawn += 1
            cards.append(card)
        return tuple(cards)


class Chance(Protocol):
    def shuffle(self, cards: Sequence[str]) -> Stock: ...

    def roll(self, sides: int = 6) -> int: ...


class Stream:
    """Unbiased whole numbers, stretched from a key by HMAC-SHA-512 over a counter."""

    def __init__(self, key: bytes, label: bytes) -> None:
        self._key = key
        self._label = label
        self._blocks = 0
        self._unused = b""

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small numbers.
        fair_range = _WORD_RANGE - _WORD_RANGE % bound
        while True:
            if not self._unused:
                self._unused = hmac.digest(self._key, b"%b/%d" % (self._label, self._blocks), "sha512")
                self._blocks += 1
            word, self._unused = int.from_bytes(self._unused[:4]), self._unused[4:]
            if word < fair_range:
                return word % bound


def mix_seeds(seeds: Iterable[str]) -> bytes:
    """Sorted, so that the house cannot choose among their orders."""
    return hashlib.sha256("\n".join(sorted(seeds)).encode()).digest()


def seal(salt: bytes, card: str) -> bytes:
    return hashlib.sha256(salt + card.encode()).digest()


def commit_to_seals(seals: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(seals)).hexdigest()


def commit_to_secret(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def positions(mixed_seeds: bytes, stock: int, size: int) -> Iterator[int]:
    """The order in which a sealed deck is dealt: a Fisher-Yates shuffle that the seeds alone decide."""
    stream = Stream(mixed_seeds, b"positions/%d" % stock)
    order = list(range(size))
    for dealt in range(size):
        chosen = dealt + stream.below(size - dealt)
        order[dealt], order[chosen] = order[chosen], order[dealt]
        yield order[dealt]


def dice_stream(secret: bytes, mixed_seeds: bytes) -> Stream:
    return Stream(secret, b"dice/" + mixed_seeds)


class CommittedDeck:
    """Each card hashed under its own salt. Sorting by those hashes is the secret shuffle."""

    def __init__(self, secret: bytes, stock: int, cards: Sequence[str]) -> None:
        salts = hashlib.shake_256(b"%b/salts/%d" % (secret, stock)).digest(SALT_BYTES * len(cards))
        sealed = {}
        for index, card in enumerate(cards):
            salt = salts[index * SALT_BYTES : (index + 1) * SALT_BYTES]
            sealed[seal(salt, card)] = (salt, card)
        self.seals = sorted(sealed)
        self.commitment = commit_to_seals(self.seals)
        self._sealed = sealed

    def open(self, position: int) -> tuple[bytes, str]:
        """The salt and the card."""
        return self._sealed[self.seals[position]]


class Secret:
    """One hand's 32 bytes, and the commitment to them that the table publishes a hand ahead."""

    def __init__(self, value: bytes, deck: Sequence[str]) -> None:
        self.value = value
        self.deck = deck
        self.commitment = self.committed_deck.commitment if deck else commit_to_secret(value)

    @cached_property
    def committed_deck(self) -> CommittedDeck:
        return CommittedDeck(self.value, 0, self.deck)


class ProvableChance:
    """The only source of chance at a running table. It notes what a proof will need."""

    def __init__(self, secret: Secret, seeds: Iterable[str]) -> None:
        self.secret = secret
        self.reshuffled: list[tuple[str, ...]] = []
        self.rolls: list[tuple[int, int]] = []  # sides, result
        self._mixed = mix_seeds(seeds)
        self._dice = dice_stream(secret.value, self._mixed)
        self._stocks = 0

    def shuffle(self, cards: Sequence[str]) -> Stock:
        number = self._stocks
        self._stocks += 1
        if number == 0:
            assert cards == self.secret.deck, "a hand starts with the deck that was committed to"
            deck = self.secret.committed_deck
        else:
            self.reshuffled.append(tuple(cards))
            deck = CommittedDeck(self.secret.value, number, cards)
        order = (deck.open(position)[1] for position in positions(self._mixed, number, len(cards)))
        return Stock(number, len(cards), order, deck.commitment)

    def roll(self, sides: int = 6) -> int:
        result = 1 + self._dice.below(sides)
        self.rolls.append((sides, result))
        return result


class ScriptedChance:
    """Cards and rolls fixed beforehand, for recorded hands and tests.

    The first stock starts with `cards`; everything else stays in the order given.
    """

    def __init__(self, cards: Iterable[str] = (), rolls: Iterable[int] = ()) -> None:
        self.rolls = list(rolls)
        self._top = list(cards)
        self._stocks = 0

    def shuffle(self, cards: Sequence[str]) -> Stock:
        top, self._top = self._top, []
        rest = list(cards)
        for card in top:
            if card in rest:
                rest.remove(card)
        self._stocks += 1
        return Stock(self._stocks - 1, len(cards), iter(top + rest))

    def roll(self, sides: int = 6) -> int:
        return self.rolls.pop(0)
