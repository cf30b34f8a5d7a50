"""The form of the game that one hand is played in: how it is dealt, and which piece each card gives."""

from attrs import field, frozen

from casino.games.chess.pieces import KINDS, WILD, a_piece
from casino.kit.cards import RANK_NAMES, RANKS
from casino.text.refusal import Refusal
from casino.text.words import quoted, series

USUAL_PIECES = dict(zip(reversed(RANKS), KINDS, strict=True))
DEALS = {
    "closed": "all three cards come face down",
    "stud": "the second and third cards come face up",
    "community": "the third card is shared, and gives everyone that piece",
}


def ranks_named(rank: str) -> str:
    return "sixes" if rank == "6" else RANK_NAMES[rank] + "s"


RANK_LABELS = {rank: ranks_named(rank).capitalize() for rank in USUAL_PIECES}
_SPELLINGS = {word: rank for rank in RANKS for word in (rank.lower(), RANK_NAMES[rank], ranks_named(rank))}
_SPELLINGS["10"] = "T"


def read_rank(word: str) -> str:
    if word.lower() not in _SPELLINGS:
        raise Refusal(f"{quoted(word)} is not a rank. The ranks are 2 to 10, J, Q, K and A.")
    return _SPELLINGS[word.lower()]


def read_wild(word: str) -> str:
    """A rank, or nothing for NONE."""
    return "" if word.lower() in ("", "none") else read_rank(word)


def read_deal(word: str) -> str:
    if word.lower() not in DEALS:
        raise Refusal(f"{quoted(word)} is not a way to deal. The ways are {series(DEALS)}.")
    return word.lower()


@frozen
class Variant:
    deal: str = "closed"
    wild: str = ""
    assigned: dict[str, str] = field(factory=dict)  # by rank, in place of the usual pieces

    def piece_for(self, card: str) -> str:
        """Takes a card, or a bare rank."""
        rank = card[0]
        return WILD if rank == self.wild else self.assigned.get(rank, USUAL_PIECES[rank])

    def pieces(self) -> dict[str, str]:
        return {rank: self.piece_for(rank) for rank in USUAL_PIECES}

    def describe(self) -> str:
        changes = [
            f"{ranks_named(rank)} {'are wild' if kind == WILD else f'give {a_piece(kind)}'}"
            for rank, kind in self.pieces().items()
            if kind != USUAL_PIECES[rank]
        ]
        return f"The deal is {self.deal}: {DEALS[self.deal]}." + (
            f" {series(changes).capitalize()}." if changes else ""
        )
