"""Chooses a bet: the balanced one, bent toward what the rivals' tallies say they do."""

from math import prod
from random import Random

from casino.games.dragon.house.hands import GRADE_FLOORS
from casino.games.dragon.house.rivals import Habits, balanced_stays, size_class
from casino.games.dragon.house.spots import ALL_IN, FIRST_RAISE, FOLD, MOVES, SIZES, STAY, Turn
from casino.games.dragon.house.story import Story
from casino.games.dragon.house.strategy import Advice, rough_chance
from casino.games.dragon.house.styles import Temper
from casino.kit.betting.commands import RaiseTo
from casino.kit.house import Situation
from casino.kit.wagers import fold_line, raise_line, stay_line

_STEAL, _POT = FIRST_RAISE + 1, FIRST_RAISE + 2
_SHARPNESS = 2  # favours a crowd's likelier moves, since its rarer ones are partly noise
_RESPECT = 0.85  # the charts for a deep crowd call large bets more lightly than pays against a careful player
_WEAK = 0.3  # a bet with less chance than this is a bluff


def choose(
    turn: Turn,
    advice: Advice | None,
    grade: int,
    story: Story,
    rivals: list[Habits],
    temper: Temper,
    rng: Random,
) -> int:
    chance = advice.chance(grade) if advice else rough_chance(turn, grade)
    if turn.raises:
        chance = _against_the_raiser(turn, chance, story.habits(story.raiser), story.size, grade)
    if advice is None or (not turn.depth and chance != advice.chance(grade)):
        return by_the_odds(turn, chance)
    sharpness = 1 if advice.is_solved else _SHARPNESS
    weights = [each**sharpness for each in advice.weights(advice.grade_with(chance, grade))]
    weights[FOLD] *= temper.folds
    weights[STAY] /= temper.raises
    move = rng.choices(range(MOVES), weights)[0]
    if move == FOLD and not advice.is_solved and chance > 1.7 * turn.price / (1 + 2 * turn.price):
        return STAY  # the chart's nearest price was far from the real one
    if move == ALL_IN and not advice.is_solved and turn.depth > 2.5:
        move = _POT  # in a crowd, self-play has not settled on when to stake everything
    if not turn.depth or turn.raises > 1:
        return move
    if move < FIRST_RAISE:
        return _STEAL if _steal_pays(turn, chance, rivals) else move
    if chance < _WEAK and max(rival.stays[turn.raises].ratio for rival in rivals) > 1.25:
        return by_the_odds(turn, chance)
    return move


def _against_the_raiser(turn: Turn, chance: float, raiser: Habits, size: float, grade: int) -> float:
    """Who bets more often than balance allows holds less; but never less than any hand would."""
    ratio = (raiser.bets[size_class(size)] if turn.raises == 1 else raiser.reraises).ratio
    # A player with fewer sizes than self-play uses each more often, so that alone shows little.
    ratio = max((ratio / 2.5) ** 2, min(ratio, 1)) * raiser.bluffs[size_class(size)].ratio
    ratio = 1 if 0.8 < ratio < 1.25 else ratio
    if turn.dealt > 2 and size_class(size) == 2 and turn.depth > 0.5:
        ratio *= _RESPECT
    if ratio == 1:
        return chance
    bent = chance * ratio / (chance * ratio + 1 - chance)
    return min(bent, max(chance, _against_any_hands(turn, grade)))


def _steal_pays(turn: Turn, chance: float, rivals: list[Habits]) -> bool:
    """Whether a bluff that loses whenever it is called would still beat staying in or folding."""
    size = SIZES[_STEAL - FIRST_RAISE]
    stays = balanced_stays(size, turn.rivals)
    all_fold = prod(max(1 - stays * rival.stays[turn.raises].ratio, 0) for rival in rivals)
    pot = 1 + 2 * turn.price
    bluff = all_fold * pot - (1 - all_fold) * size * pot - turn.price
    return bluff > max(chance * pot - turn.price, 0) + 0.1 * pot


def _against_any_hands(turn: Turn, grade: int) -> float:
    place = sum((0, *GRADE_FLOORS, 1)[grade : grade + 2]) / 2
    return (place if turn.drawn else 0.22 + 0.72 * place**1.5) ** turn.rivals


def by_the_odds(turn: Turn, chance: float) -> int:
    if chance > 0.8 and turn.depth:
        return _POT
    return STAY if chance >= turn.price / (1 + 2 * turn.price) or turn.price < 0.03 else FOLD


def line_for(situation: Situation, move: int) -> str:
    if move < FIRST_RAISE or not (offer := situation.offer(RaiseTo)):
        return fold_line(situation) if move == FOLD else stay_line(situation)
    view = situation.view
    pot = view["pot"] + view["to_match"] - situation.seat["bet"]
    # More than the least, which would be taken for the bet that the last player must make.
    return raise_line(
        situation, max(view["to_match"] + round(SIZES[move - FIRST_RAISE] * pot), (offer.min or 0) + 1)
    )
