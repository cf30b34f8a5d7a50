"""What the house makes of somebody else's bet, placing or move."""

from collections.abc import Generator

from casino.games.chess.house.position import Position, Step
from casino.games.chess.house.prospects import likeliest
from casino.games.chess.house.search import Search
from casino.games.chess.house.sight import MIDDLE, SQUARE, WITHIN
from casino.games.chess.house.stakes import Stakes
from casino.games.chess.house.turns import line_for, position_after
from casino.games.chess.squares import CENTRE
from casino.kit.house import Judgement, Situation, Verdict
from casino.kit.wagers import fold_line, stake_after, stay_line
from casino.text.syntax import Command
from casino.text.words import series

_EFFORT = 6000
_SLIGHT, _CLEAR_ON_THE_BOARD = 0.05, 0.3  # of the pot
_CLEAR_IN_CALLING, _CLEAR_IN_RAISING = 0.12, 0.5  # of the pot, as it would be after a call
_STUBBORN = 0.05  # how much more often a bluff may be called than it would be in balanced play


def judge_bet(situation: Situation, move: Command, stakes: Stakes, appeal: dict[str, float]) -> Verdict:
    """To miss a bet is no clear mistake. To do much worse than a plain call or fold is."""
    to, chances, cost = stake_after(situation, move), stakes.chances(), stakes.cost(stakes.stay)
    is_beaten = chances < cost / stakes.pot(stakes.stay)
    # The house may raise with a beaten hand now and then, but that is no advice to give.
    line = max((fold_line(situation), stay_line(situation)) if is_beaten else appeal, key=appeal.__getitem__)
    prospect = f"Your cards and your place in the order promised about {chances:.0%} of the pot"
    if to is None and not cost:
        return Verdict(line, chances, f"{prospect}, and it cost nothing to stay in.", mistake=True)
    staying = stakes.worth(stakes.stay)
    if to is not None and to > stakes.stay:
        loss = max(staying, 0) - stakes.worth(to) + is_beaten * _STUBBORN * stakes.cost(to)
        if loss > _CLEAR_IN_RAISING * stakes.pot(stakes.stay):
            return Verdict(line, chances, f"{prospect}, and less against the hands that call so much.", True)
    if not cost or (to is not None and to > stakes.stay):
        return Verdict(line, chances, f"{prospect}.")
    pot = stakes.pot(stakes.stay)
    loss = (
        min(staying / pot, chances - cost / pot) if to is None else min(-staying / pot, cost / pot - chances)
    )
    why = f"{prospect}, and a call needed {cost / pot:.0%} to pay."
    return Verdict(line, chances, why, mistake=loss > _CLEAR_IN_CALLING)


def judge_turn(situation: Situation, move: Command) -> Judgement:
    position = Position.from_view(situation.view)
    step = yield from Search(position, _EFFORT).best(likeliest(position))
    ideal, played = position.after(step), position_after(move, position, situation)
    # Each is weighed again by itself, so that both are looked into equally far.
    best, worth = (
        (yield from _share(position, ideal, _EFFORT)),
        (yield from _share(position, played, _EFFORT)),
    )
    is_clear = best - worth >= _CLEAR_ON_THE_BOARD
    if len(position.owners) > 2:
        # A crowd's likely line is only one of many, so the position must look worse at a glance too.
        looks = (yield from _share(position, ideal, 0)), (yield from _share(position, played, 0))
        is_clear = is_clear and looks[0] - looks[1] >= _CLEAR_ON_THE_BOARD / 2
        best, worth = (best + looks[0]) / 2, (worth + looks[1]) / 2
    line = line_for(step, position, situation)
    if best - worth < _SLIGHT:
        return Verdict(line, worth, "Your move is about as good.")
    reason = _reason(step, position, ideal, played, situation.view["order"])
    why = f"{reason}: about {best:.0%} of the pot, where yours promised {worth:.0%}."
    return Verdict(line, best, why, mistake=is_clear)


def _share(position: Position, after: Position, effort: int) -> Generator[None, None, float]:
    return (yield from Search(position, effort).choose([after]))[1]


def _reason(step: Step, position: Position, ideal: Position, played: Position, order: list[str]) -> str:
    exposed = _attacked(played, position.turn) - _attacked(ideal, position.turn)
    safety = f"leaves no piece of yours under attack on {series(sorted(exposed), 'or')}"
    if not step:
        return f"Passing {safety if exposed else 'keeps your pieces where they do most'}"
    (start, kind, _), end, taken = step
    piece = f"Your {kind} on {SQUARE[end]}"
    if taken:
        victims = series(f"{order[man[2]]}'s {man[1]}" for man in position.men if man[0] & taken)
        return f"{piece} takes {victims}"
    if start and position.round < CENTRE and not start & WITHIN[position.round + 1]:
        return f"{piece} is off the ring that falls next"
    if end & MIDDLE and _at_the_centre(ideal) > _at_the_centre(played):
        return f"{piece} holds one of the four squares that never fall"
    strikes = [seen for man, _, (_, seen) in ideal.powers() if man[0] == end]
    targets = [SQUARE[man[0]] for man in ideal.men if any(man[0] & MIDDLE & seen for seen in strikes)]
    if targets:
        return f"{piece} bears on {series(sorted(targets))}"
    return f"{piece} {safety if exposed else 'leaves you better placed for the turns to come'}"


def _at_the_centre(position: Position) -> int:
    return sum(1 for man in position.men if man[0] & MIDDLE)


def _attacked(position: Position, owner: int) -> set[str]:
    strikes = [seen for man, _, (_, seen) in position.powers() if man[2] != owner]
    return {
        SQUARE[at] for at, _, whose in position.men if whose == owner and any(at & seen for seen in strikes)
    }
