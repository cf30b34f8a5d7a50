"""What a house player types for a move."""

from casino.games.poker.commands import Discard
from casino.games.poker.house.discards import keep
from casino.games.poker.house.spots import CALL, FOLD, raise_to
from casino.games.poker.house.story import Story
from casino.kit.betting.commands import Call, Check, Fold, RaiseTo
from casino.kit.house import Situation
from casino.kit.offers import Offer


def draw_line(situation: Situation, way: int) -> str:
    cards = situation.seat["cards"]
    kept = keep(cards, way)
    places = [place for place, card in enumerate(cards, 1) if card not in kept]
    return Offer(Discard, "" if places else "NONE").line(*places)


def bet_line(situation: Situation, story: Story, move: int) -> str:
    """A raise that is not allowed, or that nobody could answer, is a call."""
    if move > CALL and (offer := situation.offer(RaiseTo)):
        assert offer.min is not None and offer.max is not None
        most = min(offer.max, story.most_matched(situation.name))
        if most > story.level:
            wanted = raise_to(move, story.level, sum(story.price(situation.name)), most)
            step = max(situation.view["min_bet"] // 5, 1)  # for round numbers
            rounded = min(round(wanted / step) * step, most) if wanted < most else most
            return offer.line(max(offer.min, rounded))
    choice = situation.offer(Check) or situation.offer(Fold if move == FOLD else Call)
    assert choice is not None
    return choice.line()
