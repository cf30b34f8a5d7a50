"""Finds leaks by playing a hand again with other secrets: whoever was not told them must see no change."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeAlias, cast

import attrs

from casino.kit.chance import DealtCard, Stock
from casino.kit.events import Event, Shown
from casino.kit.game import Game, Query
from casino.kit.offers import Offer
from casino.kit.testing.play import Play, random_line
from casino.kit.testing.random_play import SCREENS, Step, apply, everything_shown, random_steps, table_of
from casino.text.layout import plain
from casino.text.refusal import Refusal

# An index, who moves, their move, and their turn if the move is one of `secret_moves`.
_Choice: TypeAlias = tuple[int, str, Step, int | None]

_OTHER_CHOICES = 3  # tried in place of each move that may hold a secret


class Leak(AssertionError):
    pass


class _Die(int):
    """A face that remembers which roll it was, as a DealtCard does its draw."""

    place: tuple[str, int]


class _Luck:
    """Random cards and dice, except in the places that `kept` fills."""

    def __init__(self, seed: float, kept: Mapping[Any, Any] | None = None) -> None:
        self.rolled: list[tuple[str, int]] = []
        self._rng, self._kept, self._stocks = random.Random(seed), kept or {}, 0

    def shuffle(self, cards: Sequence[str]) -> Stock:
        number, self._stocks = self._stocks, self._stocks + 1
        kept = {at: str(card) for (stock, at), card in self._kept.items() if stock == number}
        if Counter(kept.values()) - Counter(cards):
            raise Refusal("These are not the cards that were reshuffled.")
        rest = list((Counter(cards) - Counter(kept.values())).elements())
        self._rng.shuffle(rest)
        return Stock(number, len(cards), iter([kept.get(at) or rest.pop() for at in range(len(cards))]))

    def roll(self, sides: int = 6) -> int:
        place = ("dice", len(self.rolled))
        die = _Die(self._kept.get(place) or self._rng.randint(1, sides))
        die.place = place
        self.rolled.append(place)
        return die


def _dice_in(value: object) -> Iterator[_Die]:
    if isinstance(value, _Die):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _dice_in(item)


def _known(play: Play, viewer: str | None) -> dict[object, object]:
    """The cards and dice that events have shown the viewer, by place. Only Shown opens another's cards."""
    known: dict[object, object] = {}
    owners: dict[object, str | None] = {}
    for event, audience in play.hand.events:
        for card in getattr(event, "cards", ()):
            if isinstance(card, DealtCard):
                owner = owners.setdefault(card.place, audience)
                if audience in (None, viewer) and (owner in (None, viewer) or isinstance(event, Shown)):
                    known[card.place] = card
        if audience in (None, viewer) and cast(_Luck, play.hand.deal.chance).rolled:
            known |= {die.place: die for die in _dice_in(attrs.astuple(cast(Any, event), recurse=False))}
    return known


def _answers(play: Play, viewer: str) -> Iterator[str]:
    """To each question that needs no more words than its name."""
    for kind in play.game.commands:
        if issubclass(kind, Query) and not play.hand.over:
            try:
                query = cast(Query, play.game.grammar.parse(kind.syntax.name)[0])
                answer = query.answer(viewer, play.options, play.hand)
                yield plain(answer or "", SCREENS[0])
            except Refusal as refusal:
                yield str(refusal)


def _sight(play: Play, viewer: str | None, since: int) -> tuple[object, ...]:
    pause = play.hand.pause and play.hand.pause.beats
    return *everything_shown(play, viewer, since), pause, list(_answers(play, viewer or "Onlooker"))


def _moments(play: Play, steps: Sequence[Step | None]) -> Iterator[int]:
    """Stops after the deal and each step, giving where its events start. Ends at a refusal."""
    yield 0
    with suppress(Refusal):
        for step in steps:
            since = len(play.hand.events)
            if step:
                apply(play, step)
            yield since


@attrs.frozen
class _Moment:
    told: list[Event]
    known: dict[object, object]
    sight: tuple[object, ...]


class _Witness:
    """What one viewer got of a hand, to compare with hands that differ only in what was kept from them."""

    def __init__(
        self, start: Callable[..., Play], seed: int, steps: Sequence[Step | None], viewer: str | None
    ) -> None:
        self.start, self.seed, self.steps, self.viewer = start, seed, steps, viewer
        play = start(_Luck(seed))
        self.moments = [
            _Moment(play.events(viewer, since), _known(play, viewer), _sight(play, viewer, since))
            for since in _moments(play, steps)
        ]

    def _compare(self, at: int, twin: Play, since: int, secret: str) -> None:
        for real, other in zip(self.moments[at].sight, _sight(twin, self.viewer, since), strict=True):
            if real != other:
                who = self.viewer or "an onlooker"
                raise Leak(f"After {self.steps[:at]}, what {who} gets depends on {secret}:\n{real}\n{other}")

    def vary_luck(self, rng: random.Random) -> None:
        """Deals again every card and die that the viewer has not been shown, each time that they see more."""
        for known, indices in groupby(range(len(self.moments)), lambda at: self.moments[at].known):
            run, luck = list(indices), _Luck(rng.random(), known)
            twin = self.start(luck)
            for at, since in enumerate(_moments(twin, self.steps[: run[-1]])):
                differs = twin.events(self.viewer, since) != self.moments[at].told
                # Other luck may turn up other cards, and a hidden roll may decide something in the open.
                if differs and (
                    _known(twin, self.viewer) != self.moments[at].known or set(luck.rolled) - known.keys()
                ):
                    break
                if differs or at in run:
                    self._compare(at, twin, since, "hidden cards or dice")

    def vary_choice(self, index: int, other_step: Step, sealed_turn: int | None) -> None:
        """Follows another move until the viewer is told of it, which must wait for a sealed turn to end."""
        twin = self.start(_Luck(self.seed))
        steps = [*self.steps[:index], other_step, *self.steps[index + 1 :]]
        for at, since in enumerate(_moments(twin, steps)):
            if at > index:
                differs = twin.events(self.viewer, since) != self.moments[at].told
                if differs and sealed_turn not in twin.hand.waiting.values():
                    break
                self._compare(at, twin, since, f"whether {self.steps[index]} was {other_step}")


def _with_other_choices(
    play: Play, steps: Sequence[Step], rng: random.Random
) -> tuple[list[Step | None], list[_Choice]]:
    """The steps, with None wherever someone could have slipped in a move, and what might have been."""
    hand, secret_moves = play.hand, play.game.secret_moves
    padded: list[Step | None] = []
    choices: list[_Choice] = []

    def might_have(name: str, offer: Offer, sealed_turn: int | None = None) -> None:
        choices.append((len(padded), name, ("line", name, random_line(offer, rng)), sealed_turn))

    for step in steps:
        if extras := {name: hand.extras(name) for name in hand.stacks if name not in hand.gone}:
            name = rng.choice(list(extras))
            if extras[name]:
                might_have(name, rng.choice(extras[name]))
                padded.append(None)
        (kind, name, line), since = step, len(hand.events)
        turn = hand.waiting.get(name)
        offers = hand.offers(name) if turn and kind == "line" else []
        apply(play, step)
        sealed = offers and isinstance(play.game.grammar.parse(line)[0], secret_moves)
        if sealed:
            offers = [offer for offer in offers if issubclass(offer.kind, secret_moves)]
        if offers and (sealed or any(audience == name for _, audience in hand.events[since:])):
            for offer in rng.choices(offers, k=_OTHER_CHOICES):
                might_have(name, offer, turn if sealed else None)
        padded.append(step)
    return padded, choices


def look_for_leaks(game: Game, options: Mapping[str, Any], seed: int) -> None:
    """Plays one random hand, and raises Leak if an onlooker or a player gets what is not theirs to know."""
    rng, start = table_of(game, options, seed)
    play = start(_Luck(seed))
    steps, choices = _with_other_choices(start(_Luck(seed)), list(random_steps(play, rng, wild=0)), rng)
    for viewer in (None, rng.choice(list(play.hand.stacks))):
        witness = _Witness(start, seed, steps, viewer)
        witness.vary_luck(rng)
        for index, chooser, other_step, sealed_turn in choices:
            if chooser != viewer:
                witness.vary_choice(index, other_step, sealed_turn)
