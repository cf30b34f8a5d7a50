"""Random play, legal and not, for the suite that every game must pass."""

import random
import re
from collections.abc import Callable, Iterator, Mapping
from types import GeneratorType, MethodType
from typing import Any, TypeAlias

import attrs

from casino.kit.belongings import Belongings, Item
from casino.kit.betting.commands import Fold
from casino.kit.chance import Chance
from casino.kit.events import Event, Voice
from casino.kit.game import Game, Standing
from casino.kit.hand import Player, View
from casino.kit.offers import Offer
from casino.kit.options import TableOptions
from casino.kit.testing.play import NAMES, Play, random_line
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import Part, terminal

Step: TypeAlias = tuple[str, str, str]  # its kind, who takes it, and the line that they type

MOST_STEPS = 3000
SCREENS = (terminal(utf8=True, colour=True), terminal(screen_reader=True))
_FILLERS = ("0", "1", "2", "1 1", "3 5", "6", "7", "10", "25", "99999", "-1", "none", "all", "e4", "c3", "x")

POCKETS = Belongings(
    (
        Item("ring", "a tin ring"),
        Item("bristled-dice/3 4", "bristled dice (3 and 4)", ("dice", "crooked", "bristled"), "3 4"),
        Item("loaded-dice/2 2", "loaded dice (2 and 2)", ("dice", "crooked", "loaded"), "2 2"),
        Item("shaved-dice/high", "shaved dice (high)", ("dice", "crooked", "shaved"), "high"),
    ),
    {"gaming": 10, "sleight": 12},
)


def random_players(options: TableOptions, rng: random.Random) -> tuple[Player, ...]:
    seats = sorted(rng.sample(range(options.seats), rng.randint(options.fewest_players, options.seats)))
    least, unit = options.least_stack(), options.min_bet
    return tuple(
        Player(
            NAMES[seat],
            seat,
            least and least + rng.randrange(rng.choice([2, 3 * unit, 20 * unit, 100 * unit])),
            house=rng.random() < 0.2,
            fresh=rng.random() < 0.2,
            belongings=POCKETS,
        )
        for seat in seats
    )


def wild_line(game: Game, rng: random.Random) -> str:
    """One of the game's commands with any old words in it."""
    usage = rng.choice([usage for kind in game.commands for usage in kind.syntax.usages])
    usage = re.sub(r"\[([^\]]*)\]", lambda match: rng.choice([match[1], ""]), usage)
    words = [rng.choice(token.split("|")) for token in usage.split()]
    return " ".join(rng.choice(_FILLERS) if word.startswith("<") else word for word in words)


def snapshot(value: Any, seen: tuple[int, ...] = ()) -> object:
    """Everything reachable from an engine, in a form that can be compared."""
    if isinstance(value, str | bytes | int | float | type | None):
        return value
    if id(value) in seen or isinstance(value, MethodType | GeneratorType) or callable(value):
        return None
    seen = (*seen, id(value))
    if isinstance(value, dict):
        return [(key, snapshot(item, seen)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [snapshot(item, seen) for item in value]
    if attrs.has(type(value)):
        return snapshot(attrs.asdict(value, recurse=False), seen)
    if hasattr(value, "__dict__"):
        return snapshot({**vars(value), "events": len(getattr(value, "events", ()))}, seen)
    return repr(value)


def apply(play: Play, step: Step) -> None:
    kind, name, line = step
    match kind:
        case "line":
            play.types(name, line)
        case "timeout":
            play.times_out(name)
        case "leave":
            play.leaves(name)
        case "resume":
            play.resume()


def legal_step(play: Play, rng: random.Random) -> Step:
    hand = play.hand
    present = [name for name in hand.stacks if name not in hand.gone]
    luck = rng.random()
    if present and luck < 0.015:
        return ("leave", rng.choice(present), "")
    if present and luck < 0.25 and (extras := hand.extras(name := rng.choice(present))):
        return ("line", name, random_line(rng.choice(extras), rng))
    if not hand.waiting:
        return ("resume", "", "")
    name = rng.choice(play.due)
    if luck > 0.95:
        return ("timeout", name, "")
    offers = hand.offers(name)
    weights = [0.3 if issubclass(offer.kind, Fold) or offer.min else 1 for offer in offers]
    return ("line", name, random_line(rng.choices(offers, weights)[0], rng))


def try_wild_line(play: Play, rng: random.Random) -> Step | None:
    """The step, if it turned out to be legal. Otherwise checks that it changed nothing."""
    present = [name for name in play.hand.stacks if name not in play.hand.gone]
    if not present:
        return None
    step = ("line", rng.choice(play.due + present), wild_line(play.game, rng))
    before = snapshot(play.hand)
    try:
        if isinstance(play.game.grammar.parse(step[2])[0], Standing):
            return None
        apply(play, step)
    except Refusal as refusal:
        assert str(refusal).endswith((".", "?")), f"a refusal must be a sentence: {refusal}"
        assert snapshot(play.hand) == before, f"refusing {step} changed the hand"
        return None
    return step


def random_steps(play: Play, rng: random.Random, wild: float = 0.15) -> Iterator[Step]:
    """Plays a hand to its end, yielding each step that was accepted."""
    for _ in range(MOST_STEPS):
        if play.hand.over:
            return
        assert play.hand.waiting or play.hand.pause, "the hand is stuck"
        assert not set(play.hand.waiting) & set(play.hand.gone), "waiting for someone who has left"
        if rng.random() < wild:
            step = try_wild_line(play, rng)
        else:
            apply(play, step := legal_step(play, rng))
        if step:
            yield step
    raise AssertionError("the hand never ended")


def everything_shown(
    play: Play, viewer: str | None, since: int
) -> tuple[list[str], View, list[Offer], list[Event]]:
    """All that the viewer is sent, or could ask to see, at this moment."""
    hand, voice = play.hand, Voice(viewer)
    parts: list[Part] = [event.narrate(voice) for event in play.events(viewer, since)]
    parts += map(repr, hand.payouts() if hand.over else ())
    offers = []
    if not hand.over:
        parts += [
            hand.describe_pot(voice),
            hand.describe_table(voice) or "",
            *map(hand.describe_seat, hand.stacks),
        ]
        if viewer and viewer in hand.stacks and viewer not in hand.gone:
            parts.append(hand.describe_hand(viewer))
            offers += hand.extras(viewer)
        if viewer and viewer in hand.waiting:
            parts.append(hand.describe_turn(viewer))
            offers += hand.offers(viewer)
    texts = [plain(part, screen) for part in parts for screen in SCREENS]
    return texts, play.view(viewer), offers, play.events(viewer, since)


def table_of(game: Game, options: Mapping[str, Any], seed: int) -> tuple[random.Random, Callable[..., Play]]:
    """A seeded generator, and a way to start the same hand any number of times."""
    rng = random.Random(seed)
    table_options = game.options(**options)
    players = random_players(table_options, rng)
    level = rng.choice([0, 0, 3]) if table_options.plays_to_one_winner() else 0

    def start(chance: Chance, carry: object = None) -> Play:
        return Play(game, *players, chance=chance, carry=carry, level=level, pauses=True, **options)

    return rng, start
