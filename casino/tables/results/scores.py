"""What SCORE keeps of the stream of results: all gold that is won or lost."""

from attrs import frozen

from casino.store.ledger import GOLD
from casino.store.scores import Score, Scores
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat


@frozen
class ScoreFold(Fold):
    scores: Scores

    def count(self, result: Result, seat: Seat) -> None:
        if result.asset != GOLD:
            return
        if result.kind == "hand":
            seat.score.count(result.nets[seat.name])
        else:
            seat.score.net += result.nets[seat.name]

    def store(self, seat: Seat, game: str) -> None:
        if seat.score != Score():
            self.scores.add(seat.name, game, seat.score)
            seat.score = Score()
