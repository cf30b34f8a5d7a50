"""An engine with the journal that can rebuild it, and the record that is kept when it ends."""

from collections import Counter
from typing import Any, Literal, TypeAlias

from attrs import define, evolve

from casino.kit.belongings import Belongings
from casino.kit.chance import ProvableChance, Secret
from casino.kit.codec import events_as_data, from_data, from_json
from casino.kit.events import Weight
from casino.kit.game import Game
from casino.kit.hand import NOTHING, Deal, Hand, Pause, Player
from casino.kit.house import Situation
from casino.kit.offers import Offer
from casino.kit.options import TableOptions
from casino.kit.views import public_view, with_secrets
from casino.tables.hands.record import Record, sightings
from casino.text.syntax import Command

# What happened, to whom, the line that they typed, and a copy of what they had if the command needed it.
Input: TypeAlias = tuple[Literal["act", "time_out", "leave", "resume"], str, str, Belongings | None]

_MOST_HELD = 8  # events


@define
class Entrant:
    name: str
    seat: int
    stack: int
    house: bool = False
    fresh: bool = False
    choices: tuple[str, ...] = ()
    belongings: Belongings | None = None


@define
class Start:
    """A journal's first entry."""

    table: str
    room: str  # its name
    game: str
    version: int
    options: Any
    carry: Any
    level: int
    asset: str
    players: list[Entrant]
    secret: str  # in hex
    seeds: list[str]  # each "name:seed"


class LiveHand:
    def __init__(
        self, number: int, start: Start, game: Game, options: TableOptions, carry: object, secret: Secret
    ):
        self.number = number
        self.start = start
        self.game = game
        self.chance = ProvableChance(secret, start.seeds)
        self.journal: list[Input] = []
        self.timed_pause: Pause | None = None  # the one that the table has set an alarm for
        self.offered: dict[str, object] = {}  # the options last sent to each player's client
        self.acted: set[str] = set()
        self.asides: Counter[str] = Counter()  # each player's commands that ended no turn
        players = tuple(self._player(entrant) for entrant in start.players)
        self.engine: Hand[Any, Any] = game.hand(Deal(options, players, self.chance, carry, start.level))
        self.engine.begin()
        self.events_observed = self.events_told = self.effects_applied = 0
        self.events_due = len(self.engine.events)  # those after these are held back, to share a line
        self.hurried = False  # every person is out, and nobody else is watching

    @property
    def inputs(self) -> int:
        return len(self.journal)

    @classmethod
    def begin(cls, number: int, start: Start, game: Game) -> "LiveHand":
        if (start.game, start.version) != (game.id, game.version):
            raise ValueError("the rules have changed since this hand began")
        options, carry = from_data(start.options, game.options), from_data(start.carry, game.carry)
        return cls(number, start, game, options, carry, Secret(bytes.fromhex(start.secret), game.deck))

    @classmethod
    def replay(cls, number: int, journal: list[bytes], game: Game) -> "LiveHand":
        """Raises whatever stops it, if the hand cannot be rebuilt."""
        rebuilt = cls.begin(number, from_json(journal[0], Start), game)
        for entry in journal[1:]:
            rebuilt.apply(from_json(entry, Input))  # type: ignore[arg-type]
        rebuilt.events_observed, rebuilt.events_told = len(rebuilt.engine.events), rebuilt.events_due
        rebuilt.effects_applied = len(rebuilt.engine.effects)
        return rebuilt

    def _player(self, entrant: Entrant) -> Player:
        choices = tuple(self.game.grammar.parse(line)[0] for line in entrant.choices)
        belongings = entrant.belongings or NOTHING
        return Player(
            entrant.name, entrant.seat, entrant.stack, entrant.house, entrant.fresh, choices, belongings
        )

    def apply(self, entry: Input, command: Command | None = None) -> None:
        """`command` saves parsing the line again."""
        kind, name, line, belongings = entry
        turns = dict(self.engine.waiting) if name in self.engine.house_players else None
        if kind == "act":
            command = command or self.game.grammar.parse(line)[0]
            turn = self.engine.waiting.get(name)
            self.engine.act(name, evolve(command, belongings=belongings) if belongings else command)  # type: ignore[misc]
            self.acted.add(name)
            if self.engine.waiting.get(name) == turn:
                self.asides[name] += 1
        elif kind == "time_out":
            self.engine.time_out(name)
        elif kind == "leave":
            self.engine.leave(name)
        else:
            self.engine.resume()
        self.journal.append(entry)
        if turns is None or not self._may_hold_back(turns):
            self.events_due = len(self.engine.events)

    def _may_hold_back(self, turns_before: dict[str, int]) -> bool:
        """A house player's routine move is told with the next one's, unless it begins a person's turn."""
        engine = self.engine
        house, held = engine.house_players, engine.events[self.events_due :]
        return (
            len(held) < _MOST_HELD
            and not house.isdisjoint(engine.waiting)
            and all(name in house or turns_before.get(name) == turn for name, turn in engine.waiting.items())
            and all(audience in house or event.weight < Weight.NEWS for event, audience in held)
        )

    def plays(self, name: str) -> bool:
        return name in self.engine.stacks and name not in self.engine.gone

    def situation(self, name: str, offers: list[Offer]) -> Situation:
        """All that a house player in this seat may go by."""
        return Situation(name, with_secrets(public_view(self.engine), self.engine, name), offers)

    def record(self) -> bytes:
        hand, start, chance = self.engine, self.start, self.chance
        # Where players may cheat, the secret would show which throws were crooked, so it is not kept.
        provable = hand.options.provable()
        return Record(
            room=start.room,
            game=start.game,
            options=start.options,
            level=start.level,
            asset=start.asset,
            entrants=[(each.name, each.seat, each.stack, each.house) for each in start.players],
            net=hand.net(),
            events=events_as_data(hand.events),
            secret=start.secret if provable else "",
            seeds=start.seeds,
            sightings=sightings(hand.events),
            reshuffled=chance.reshuffled,
            rolls=chance.rolls if provable else (),
            start=start if provable else None,
            inputs=self.journal if provable else (),
        ).pack()
