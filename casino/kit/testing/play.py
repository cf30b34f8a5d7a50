"""Plays an engine with no server round it, by typing lines and reading what each player is told."""

import itertools
from collections.abc import Generator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar, cast

import attrs

from casino.kit.belongings import Belongings, Hold, Release
from casino.kit.chance import Chance, ProvableChance, ScriptedChance, Secret
from casino.kit.events import Event, Voice
from casino.kit.game import Game, Query, Reference, Standing
from casino.kit.hand import Deal, Player, View
from casino.kit.house import HousePlayer, Situation
from casino.kit.offers import Offer
from casino.kit.views import public_view, with_secrets
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import Terminal, terminal

T = TypeVar("T")

NAMES: tuple[str, ...] = (
    "Ann",
    "Bob",
    "Cat",
    "Dan",
    "Eve",
    "Fay",
    "Gus",
    "Hal",
    "Ida",
    "Jon",
    "Kit",
    "Lee",
    "Max",
    "Nan",
)
NAMES += ("Oli", "Pam")
WORDS_ONLY = terminal(width=0, pictures=False)


def seeded_chance(game: Game, seed: int) -> Chance:
    return ProvableChance(Secret(seed.to_bytes(32), game.deck), ())


def seated(*stacks: int) -> tuple[Player, ...]:
    return tuple(Player(NAMES[seat], seat, stack) for seat, stack in enumerate(stacks))


class Play:
    """One hand. `players` are stacks, for Ann, Bob and so on, or Player objects."""

    def __init__(
        self,
        game: Game,
        *players: Any,
        cards: str | Sequence[str] = (),
        rolls: Sequence[int] = (),
        chance: Chance | None = None,
        carry: object = None,
        level: int = 0,
        pauses: bool = False,
        **options: Any,
    ) -> None:
        self.game = game
        self.pauses = pauses  # whether to stop at a pause until `resume`
        players = players if isinstance(players[0], Player) else seated(*players)
        chance = chance or ScriptedChance(cards.split() if isinstance(cards, str) else cards, rolls)
        self.options = game.options(**options)
        self.hand = game.hand(Deal(self.options, players, chance, carry or game.carry(), level))
        self.hand.begin()
        self._skip_pauses()

    def types(self, name: str, line: str) -> str:
        """What the player is told in reply. Raises Refusal."""
        command, _ = self.game.grammar.parse(line)
        if hasattr(command, "belongings"):
            command = attrs.evolve(cast(Any, command), belongings=self.belongings(name))
        if isinstance(command, Reference):
            return plain(command.answer(), WORDS_ONLY)
        if isinstance(command, Standing):
            return plain(command.accept(self.options), WORDS_ONLY)
        if isinstance(command, Query) and (answer := command.answer(name, self.options, self.hand)):
            return plain(answer, WORDS_ONLY)
        before = len(self.hand.events)
        self.hand.act(name, command)
        self._skip_pauses()
        return self.heard(name, since=before)

    def plays(self, script: str) -> None:
        """Several lines: "Ann raise to 20; Bob call"."""
        for step in script.split(";"):
            self.types(*step.split(maxsplit=1))

    def refusal(self, name: str, line: str) -> str:
        try:
            reply = self.types(name, line)
        except Refusal as refusal:
            return str(refusal)
        raise AssertionError(f"{line!r} was accepted: {reply}")

    def times_out(self, name: str) -> None:
        self.hand.time_out(name)
        self._skip_pauses()

    def leaves(self, name: str) -> int:
        taken = self.hand.leave(name)
        self._skip_pauses()
        return taken

    def resume(self) -> None:
        self.hand.resume()

    def _skip_pauses(self) -> None:
        while self.hand.pause and not self.pauses:
            self.hand.resume()

    def belongings(self, name: str) -> Belongings:
        own = next(player.belongings for player in self.hand.deal.players if player.name == name)
        items = list(own.items)
        for effect in self.hand.effects:
            if isinstance(effect, Hold) and effect.owner == name:
                items.remove(next(item for item in items if item.id == effect.item))
            elif isinstance(effect, Release) and effect.owner == effect.to == name:
                items.append(next(item for item in own.items if item.id == effect.item))
        return Belongings(tuple(items), own.skills)

    def events(self, viewer: str | None = None, since: int = 0) -> list[Event]:
        return [event for event, audience in self.hand.events[since:] if audience in (None, viewer)]

    def heard(self, viewer: str | None = None, since: int = 0, screen: Terminal = WORDS_ONLY) -> str:
        voice = Voice(viewer, self.hand.house_players)
        return "\n".join(plain(event.narrate(voice), screen) for event in self.events(viewer, since))

    def view(self, viewer: str | None = None) -> View:
        return with_secrets(public_view(self.hand), self.hand, viewer or "")

    def offered(self, name: str) -> list[dict[str, object]]:
        return [offer.as_json(self.game.verb) for offer in self.hand.offers(name)]

    def situation(self, name: str) -> Situation:
        return Situation(name, self.view(name), self.hand.offers(name))

    @property
    def due(self) -> list[str]:
        return list(self.hand.waiting)

    @property
    def stacks(self) -> list[int]:
        """In seat order, counting what leavers took with them."""
        return [stack + self.hand.gone.get(name, 0) for name, stack in self.hand.stacks.items()]

    def play_out(self, minds: Mapping[str, HousePlayer[Any]]) -> None:
        """Lets HousePlayers, by name, play the hand to its end. Needs `pauses=True` if they volunteer."""
        for mind in minds.values():
            mind.new_hand()
        told = 0
        for _ in range(10_000):
            for (event, audience), mind in itertools.product(self.hand.events[told:], minds.values()):
                if audience in (None, mind.name):
                    mind.observe(event)
            told = len(self.hand.events)
            if self.hand.over:
                return
            if any(self._volunteers(mind) for mind in minds.values()):
                continue
            if self.due:
                name = self.due[0]
                self.types(name, think(minds[name].decide(self.situation(name))))
            else:
                self.resume()
        raise AssertionError("the hand never ended")

    def _volunteers(self, mind: HousePlayer[Any]) -> bool:
        extras = self.hand.extras(mind.name)
        line = extras and mind.volunteer(Situation(mind.name, self.view(mind.name), extras))
        if line:
            self.types(mind.name, line)
        return bool(line)


def think(thought: Generator[None, None, T]) -> T:
    """Runs a house player's decision to its end."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            return cast(T, done.value)


def random_line(offer: Offer, rng: Random) -> str:
    """A legal way to take an offer, leaning toward the ends of its range."""
    if offer.min is not None and offer.max is not None:
        small = rng.randint(offer.min, min(offer.max, 3 * offer.min))
        return offer.line(rng.choice([offer.min, offer.max, small, small, rng.randint(offer.min, offer.max)]))
    if offer.pick is not None and offer.most is not None:
        return offer.line(*rng.sample(range(1, offer.pick + 1), rng.randint(1, offer.most)))
    return offer.line()
