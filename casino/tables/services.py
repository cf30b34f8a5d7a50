"""What all tables share: the games, the stores, the stream of results and the house players."""

import itertools
import secrets
from collections.abc import Callable, Container, Mapping
from random import Random

from casino.area_files.schema import Persona, TablePlan
from casino.kit.game import Game
from casino.store.hands import Hands
from casino.store.records import Records
from casino.tables.hands.history import History
from casino.tables.results.losses import HouseLosses
from casino.tables.results.memory import HouseMemory
from casino.tables.results.stream import Results
from casino.tables.state import TableState
from casino.world.world import World


def true_entropy() -> bytes:
    return secrets.token_bytes(32)


class TableServices:
    def __init__(
        self,
        world: World,
        games: Mapping[str, Game],
        entropy: Callable[[], bytes],
        results: Results,
        losses: HouseLosses,
        memory: HouseMemory,
        check_free: Callable[[str], None],
    ) -> None:
        """`check_free` refuses a player who is needed elsewhere, and so may take no seat."""
        self.world = world
        self.games = games
        self.entropy = entropy
        self.results = results
        self.losses = losses
        self.memory = memory
        self.check_free = check_free
        self.rng = Random(entropy())  # for house players' choices and timing; never a card or a die
        self.states = Records(world.database, "table", TableState)
        self.hands = Hands(world.database)
        self.history = History(world, self.hands)
        # Each sitting may bring house players, and their ledger entries.
        self.sittings = world.rate("sittings", 60, 600)

    def plan_for_paying_out(self) -> TablePlan:
        """For a stored table whose own plan is lost. It will only be closed, so any game will do."""
        game = next(iter(self.games.values()))
        return TablePlan(game, game.options())

    def persona(self, name: str) -> Persona | None:
        """The house player of that name, in any case."""
        wanted = name.lower()
        return next((each for each in self.world.areas.house.values() if each.name.lower() == wanted), None)

    def available_personas(
        self, game: str, taken: Container[str], most: int, room: str | None = None
    ) -> list[Persona]:
        """This room's own come first, then those who like the game. None shares a name with a player."""
        house = self.world.areas.house.values()
        personas = [each for each in house if each.name not in taken and each.table in (None, room)]
        self.rng.shuffle(personas)
        personas.sort(key=lambda persona: (not persona.table, game not in persona.games, bool(persona.games)))
        free = (each for each in personas if self.world.people.accounts.find(each.name) is None)
        return list(itertools.islice(free, most))
