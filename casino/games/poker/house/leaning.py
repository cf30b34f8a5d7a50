"""Ways to leave balanced play: for a style, against an opponent's habits, or to be gentle."""

from bisect import bisect_left

from attrs import frozen

from casino.games.poker.house.discards import DISGUISED, PAT, USUAL
from casino.games.poker.house.grades import KINDS, TOPS
from casino.games.poker.house.habits import Habits
from casino.games.poker.house.spots import CALL, FOLD, LARGE, MEDIUM, RAISES, SMALL
from casino.games.poker.house.story import Story
from casino.kit.house import PlayStyle

_MIDDLES = tuple((low + high) / 2 for low, high in zip((0, *TOPS), TOPS, strict=False))
_STRONG, _WEAK = 0.2, 0.45  # as shares of hands that are better
_KEENNESS = 6  # who folds a sixth more often than is sound is bluffed at every chance
_TRIAL = 0.3  # how often a worthless hand stands pat, until the rival has answered that


@frozen
class Temper:
    """A style chooses among moves that are worth about the same, so it costs little."""

    hope: float  # by how much it overrates a hand when the pot is still unraised
    taste: tuple[float, ...]  # for each move
    doubt: float  # see Habits


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(0.8, (1.6, 1, 0.8, 0.8, 0.8, 0.8), 0.8),
    "wild": Temper(1.25, (0.8, 0.8, 1.3, 1.6, 2, 1.3), 0.8),
    "watchful": Temper(1, (1, 2.5, 0.8, 0.8, 0.7, 0.7), 0.5),
    "steady": Temper(1, (1, 1, 1, 1, 1, 1), 0.8),
}


def better_share(grade: int) -> float:
    return _MIDDLES[grade // KINDS]


def overrated(grade: int, times: float) -> int:
    """A grade of the same kind that this many times fewer hands beat. The best stay the best."""
    if grade < KINDS:
        return grade
    return bisect_left(TOPS, min(better_share(grade) / times, 1)) * KINDS + grade % KINDS


def is_weak(grade: int) -> bool:
    return better_share(grade) > _WEAK


def shift(odds: list[float], sources: tuple[int, ...], target: int, share: float) -> None:
    for source in sources:
        moved = odds[source] * min(share, 1)
        odds[source] -= moved
        odds[target] += moved


def press(odds: list[float], grade: int, story: Story, rivals: list[Habits]) -> None:
    """Bluffs opponents who all fold too much. If one folds too little, it bluffs less and bets more."""
    small, large = (min(each.timidity(story, size) for each in rivals) for size in (SMALL, MEDIUM))
    idle = FOLD if odds[FOLD] or story.raises else CALL
    if is_weak(grade):
        shift(odds, (SMALL,), idle, -_KEENNESS * min(small, 0))
        shift(odds, RAISES[1:], idle, -_KEENNESS * min(large, 0))
        if max(small, large) > 0 and story.raises < 2:
            shift(odds, (FOLD, CALL), SMALL if small > large else MEDIUM, _KEENNESS * max(small, large))
    elif large < 0 and better_share(grade) < _STRONG and not story.raises:
        shift(odds, (CALL, SMALL, MEDIUM), LARGE, -_KEENNESS / 2 * large)


def feign_pat(odds: list[float], grade: int, story: Story, rival: Habits) -> None:
    """Keeps five worthless cards as far as the rival believes it. It finds that out in the smallest pots."""
    if is_weak(grade) and not grade % KINDS and rival.is_familiar():
        trial = 0 if story.narrow else _TRIAL
        shift(odds, (USUAL, DISGUISED), PAT, max(trial + _KEENNESS * rival.fear_of_pat(), 0))


def soften(odds: list[float], grade: int, story: Story) -> None:
    """A beginner's faults: paying to see, seldom bluffing, and only calling with good hands."""
    shift(odds, RAISES, CALL, 0.9 if is_weak(grade) else 0.7)
    if story.pots < 1.1 and story.raises < 2:
        shift(odds, (FOLD,), CALL, 0.45)
