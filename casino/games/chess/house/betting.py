"""Which bet to make: balanced play, left only so far as this table differs from those where it was learnt."""

from collections.abc import Generator, Iterator, Mapping
from math import copysign

from casino.games.chess.house.habits import Habits, Rival
from casino.games.chess.house.odds import grade_of, played_as
from casino.games.chess.house.spots import CHOICES, FOLD, RAISE, STAY, appeals, raise_by
from casino.games.chess.house.stakes import Stakes
from casino.games.chess.house.story import Story
from casino.games.chess.house.tempers import Temper
from casino.kit.betting.commands import Call, RaiseTo
from casino.kit.events import Event
from casino.kit.house import Situation
from casino.kit.wagers import fold_line, raise_line, stay_line

_RECKLESS = -0.6  # in pots: no habit is trusted enough for a raise that balanced play would punish so
_CLOSE = 0.3  # of its cost: how far `Stakes` may misjudge a call


def weigh_bets(
    situation: Situation, events: list[Event], habits: Mapping[str, Habits], temper: Temper
) -> Generator[None, None, tuple[Stakes, dict[str, float]]]:
    """The stakes, and how much each line appeals, in pots.

    The chart looks past this round, and `Stakes` does not. So that is asked only how much the rivals' habits
    and the cards on show change a bet's worth.
    """
    story, as_read, as_usual = Story(situation.view, situation.name), {}, {}
    yield from story.hear(events)
    for name in situation.view["order"]:
        if name != situation.name:
            as_read[name], as_usual[name] = Rival.read(story, name, habits[name]), Rival.as_usual(story, name)
            yield
    grade = grade_of(situation.seat["pieces"] + situation.view["community_pieces"])
    usual_grade = played_as(grade, story.handicap(situation.name))
    stakes = Stakes(situation, story, grade, as_read)
    usual = Stakes(situation, story, usual_grade, as_usual)
    balanced = appeals(story.spot(situation.name), usual_grade)
    appeal, pot = {}, stakes.pot(stakes.stay)
    if situation.offer(Call):
        yield
        appeal[fold_line(situation)] = balanced[FOLD] + temper.tastes[FOLD] - _plain_gain(stakes) / pot
    for choice, to in _bets(situation, stakes):
        if choice == STAY or balanced[choice] > _RECKLESS:
            yield
            worth = stakes.worth(to)
            yield
            change = (worth - usual.worth(to)) / pot
            line = stay_line(situation) if choice == STAY else raise_line(situation, to)
            appeal[line] = balanced[choice] + temper.tastes[choice] + change
    return stakes, appeal


def _plain_gain(stakes: Stakes) -> float:
    """What a call wins or loses beyond doubt. It counts beside the chart, which is rough in rare spots."""
    gain = stakes.worth(stakes.stay)
    return copysign(max(abs(gain) - _CLOSE * stakes.cost(stakes.stay), 0), gain)


def _bets(situation: Situation, stakes: Stakes) -> Iterator[tuple[int, int]]:
    """Each way to stay in, and what it would bring the bet to."""
    yield STAY, stakes.stay
    offer, most = situation.offer(RaiseTo), stakes.most - stakes.stay
    if offer and offer.min and most > 0:
        for choice in range(RAISE, CHOICES):
            if more := raise_by(choice, stakes.pot(stakes.stay), offer.min - stakes.stay, most):
                yield choice, stakes.stay + round(more)
