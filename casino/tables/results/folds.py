"""What is kept of the stream of results: everything for SCORE, and what cannot be bought for TOP."""

from attrs import frozen

from casino.store.ledger import GOLD
from casino.store.scores import Score, Scores
from casino.store.standings import Standing, Standings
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


@frozen
class BoardFold(Fold):
    standings: Standings

    def count(self, result: Result, seat: Seat) -> None:
        if result.asset != GOLD or not result.official:
            return
        net, unaided = result.nets[seat.name], result.unaided.get(seat.name, 0)
        standing = seat.standing = seat.standing or Standing()
        standing.unaided += unaided
        standing.shared += net - unaided
        if result.kind == "hand":
            standing.hands += 1
            if net > 0:
                standing.wins += 1
                standing.best = max(standing.best, min(net, unaided + self.standings.most_shared))

    def store(self, seat: Seat, game: str) -> None:
        if seat.standing:
            self.standings.add(seat.name, game, seat.standing)
            seat.standing = None
