"""Goes back over a hand's events to weigh one move. It knows nobody's habits, and takes all for balanced."""

from collections import defaultdict

from casino.games.poker.commands import Discard
from casino.games.poker.events import ButtonPlaced, Discarded
from casino.games.poker.house.book import Book
from casino.games.poker.house.discards import DISGUISED, PAT, USUAL, WAYS, keep
from casino.games.poker.house.guesses import Deed, Showdowns, Slices
from casino.games.poker.house.leaning import shift
from casino.games.poker.house.lines import bet_line, draw_line
from casino.games.poker.house.spots import CALL, FOLD, RAISES, SMALL
from casino.games.poker.house.story import Act, Story
from casino.games.poker.house.verdicts import RARE, Decision
from casino.kit.betting.commands import AllIn, Call, Check, Raise, RaiseBy, RaiseTo
from casino.kit.betting.sizes import RaiseOffer
from casino.kit.cards import read_cards
from casino.kit.events import Event
from casino.kit.house import Judgement, Situation, Verdict
from casino.kit.picks import picked
from casino.text.syntax import Command

_POOR_DRAW = 0.12  # the chances that a draw must give up to be a clear mistake
_WHY_DRAW = {
    USUAL: "Keeping {} makes the most of these cards.",
    DISGUISED: "Keeping {} costs a little, and hides what you hold.",
    PAT: "Keeping all five cards lets a bet pass for a made hand.",
}


def showdowns(book: Book, events: list[Event], now: Story, situation: Situation) -> Slices[Showdowns]:
    start, *later = events
    assert isinstance(start, ButtonPlaced)
    story, deeds = Story(start, now.stacks), defaultdict(list)
    for event in later:
        if isinstance(event, Act | Discarded):
            move = event.count if isinstance(event, Discarded) else story.move_of(event)
            deeds[event.name].append(Deed(story.stage, story.spot(event.name, 0.5), move))
        story.follow(event)
    board = situation.view.get("community")
    imagined = Showdowns(book, situation.seat["cards"], None if board is None else tuple(board))
    for name in now.rivals(situation.name):
        yield from imagined.add_rival(deeds[name])
    return imagined


def _bet_after(move: Command, situation: Situation, story: Story) -> int | None:
    """What the move brings the player's bet to, or None for a fold."""
    offer = situation.offer(RaiseTo)
    match move:
        case Check() | Call():
            return story.level
        case AllIn():
            return story.reach(situation.name)
        case RaiseTo() | RaiseBy() | Raise() if isinstance(offer, RaiseOffer):
            return offer.raise_to(move.amount, by=isinstance(move, RaiseBy))
    return None


def judge_bet(
    move: Command, situation: Situation, odds: list[float], imagined: Showdowns, story: Story
) -> Judgement:
    name, stage, cards = situation.name, situation.view["stage"], tuple(situation.seat["cards"])
    chances = yield from imagined.chances(keep(cards, USUAL) if stage == "predraw" else cards)
    matched = story.most_matched(name)
    if not situation.offer(RaiseTo) or matched <= story.level:
        shift(odds, RAISES, CALL, 1)
    final = stage in ("river", "postdraw") and story.closing
    decision = Decision(odds, chances, *story.price(name), situation.view["min_bet"], final)
    to = _bet_after(move, situation, story)
    made = FOLD if to is None else SMALL if min(to, matched) > story.level else CALL
    blunder = decision.blunder(made, min(to or 0, matched) - story.bets[name])
    line = bet_line(situation, story, decision.best)
    return Verdict(line, chances, blunder or decision.reason(), mistake=bool(blunder))


def judge_draw(move: Discard, situation: Situation, odds: list[float], imagined: Showdowns) -> Judgement:
    cards = tuple(situation.seat["cards"])
    thrown = picked(move.positions, len(cards), lambda word: [cards.index(card) for card in read_cards(word)])
    kept, plain = tuple(card for place, card in enumerate(cards) if place not in thrown), keep(cards, USUAL)
    chances = yield from imagined.chances(plain)
    left = yield from imagined.chances(kept)
    known = any(set(kept) == set(keep(cards, way)) for way in WAYS if odds[way] > RARE)
    if not known and left < chances - _POOR_DRAW:
        why = f"Keeping {' '.join(plain)} wins about {chances:.0%} of the time, and your draw {left:.0%}."
        return Verdict(draw_line(situation, USUAL), chances, why, mistake=True)
    way = odds.index(max(odds))
    why = _WHY_DRAW[USUAL if keep(cards, way) == plain else way].format(" ".join(keep(cards, way)))
    return Verdict(draw_line(situation, way), chances, why)
