"""What an area file may say about a Chess Poker table."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from attrs import field, frozen

from casino.games.chess.pieces import KINDS, read_piece
from casino.games.chess.variant import (
    DEALS,
    RANK_LABELS,
    USUAL_PIECES,
    Variant,
    read_deal,
    read_rank,
    read_wild,
)
from casino.kit.cards import RANKS
from casino.kit.options import TableOptions, rise
from casino.text.refusal import Refusal


@frozen(kw_only=True)
class ChessOptions(TableOptions):
    most_seats: ClassVar[int] = 16
    wordings: ClassVar[dict[str, str]] = {"ante {}": "min_bet {}"}
    labels: ClassVar[dict[str, str]] = {
        "min_bet": "Ante",
        "wild": "Wild rank",
        "dealers_choice": "Dealer's choice",
        **{f"pieces.{rank}": f"{label} give" for rank, label in RANK_LABELS.items()},
    }
    choices: ClassVar[dict[str, tuple[str, ...]]] = {
        "deal": tuple(DEALS),
        "wild": ("none", *RANKS),
        **{f"pieces.{rank}": tuple(dict.fromkeys((usual, *KINDS))) for rank, usual in USUAL_PIECES.items()},
    }

    seats: int = 7
    deal: str = "closed"
    wild: str = "none"
    pieces: dict[str, str] = field(factory=dict, hash=False)
    dealers_choice: bool = False

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        readings: list[tuple[str, Callable[[str], str], str]] = [
            ("deal", read_deal, self.deal),
            ("wild", read_wild, self.wild),
            *(("pieces", read_rank, rank) for rank in self.pieces),
            *(("pieces", read_piece, kind) for kind in self.pieces.values()),
        ]
        ranks = set()
        for key, read, word in readings:
            try:
                meaning = read(word)
            except Refusal as refusal:
                yield key, str(refusal)
                continue
            if read is read_rank:
                if meaning in ranks:
                    yield key, f"names the rank {word} twice"
                ranks.add(meaning)

    def variant(self) -> Variant:
        assigned = {read_rank(rank): read_piece(kind) for rank, kind in self.pieces.items()}
        return Variant(read_deal(self.deal), read_wild(self.wild), assigned)

    def describe_stakes(self, level: int = 0) -> str:
        return f"ante {self.min_bet * rise(level):,}"

    def plays_to_one_winner(self) -> bool:
        return True
