"""A hand against three house players, beside a hand among four people."""

from argparse import Namespace

from benchmark import cast, report
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.workloads import Playing, take_turns
from benchmark.worlds import Room, table_of
from casino.games import GAMES

_TABLES = 3


class PlayingHands(Playing):
    """Its costs are for a hand. One in which no person has a turn is paid for, but not counted."""

    async def round(self, seconds: float) -> None:
        commands, hands = self.commands, self._hands()
        await super().round(seconds)
        self.costs[-1] *= (self.commands - commands) / max(self._hands() - hands, 1)

    def _hands(self) -> int:
        return sum(len(table.hands) for table in self.tables)


async def main(options: Namespace) -> None:
    rows = []
    for game in options.only:
        rooms = [
            {
                room: Room(people, table_of(game, 4, house_players=house))
                for room, people in cast.rooms_of(4 - house, _TABLES, initial).items()
            }
            for house, initial in ((0, "A"), (3, "B"))
        ]
        async with Casino(rooms[0] | rooms[1]) as server:
            people, house = [PlayingHands(server, await seat(server, each)) for each in rooms]
            await take_turns([people, house], options.rounds, options.seconds)
            await server.audit()
        times = report.ratio(house.costs, people.costs)
        rows.append(
            (GAMES[game].title, report.spread(people.costs), report.spread(house.costs), f"{times:.1f}")
        )
    report.table(("Game", "Four people", "One and three house players", "Times"), rows)
