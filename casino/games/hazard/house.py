"""A house player. No choice moves the dice, so its craft is to refuse bad bargains and to notice cheats."""

from collections import Counter
from fractions import Fraction
from random import Random

from attrs import frozen

from casino.games.hazard.commands import (
    Bet,
    Cast,
    CastOn,
    Cover,
    Inspect,
    Pass,
    Split,
    Take,
    Trial,
    Wager,
    Yield,
)
from casino.games.hazard.events import Settled
from casino.games.hazard.options import HazardOptions
from casino.games.hazard.suspicion import Suspicion
from casino.games.hazard.throws import true_odds
from casino.games.hazard.verdicts import judge_side_wager
from casino.games.hazard.wagers import asking_rate
from casino.kit.events import Event
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought
from casino.text.syntax import Command


@frozen
class Temper:
    risk: Fraction  # the part of its gold that it will have on one cast
    casts: int  # how long it keeps the cup at Old Hazard
    trust: int  # the suspicion at which it challenges
    offers: float  # how often it offers a side wager of its own
    bold: bool = False  # raises its wager, and cuts dice open


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(Fraction(1, 10), casts=1, trust=4, offers=0),
    "watchful": Temper(Fraction(1, 8), casts=2, trust=3, offers=0.1),
    "steady": Temper(Fraction(1, 6), casts=3, trust=5, offers=0.25),
    "wild": Temper(Fraction(1, 3), casts=4, trust=6, offers=0.5, bold=True),
}
BACK_ROOM_WAGERS = 3  # the most minimum wagers that it has on a cast where the dice may be crooked


class HazardPlayer(HousePlayer[HazardOptions]):
    def __init__(self, name: str, style: PlayStyle, options: HazardOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self._temper = TEMPERS[style]
        self._suspicion = Suspicion(name, options.min_bet)
        self._set_less_cast: Counter[str] = Counter()  # gold, by player
        self._colleagues: set[str] = set()
        self._casts_running = 0
        self._means_to_bet = False

    def new_hand(self) -> None:
        self._means_to_bet = not self.options.cheating and self.rng.random() < self._temper.offers

    def observe(self, event: Event) -> None:
        if self.options.cheating:
            self._suspicion.observe(event)
        if isinstance(event, Settled):
            self._set_less_cast.update(event.covers)
            self._set_less_cast[event.caster] -= sum(event.covers.values())
            self._casts_running = self._casts_running + 1 if event.caster == self.name else 0

    def decide(self, situation: Situation) -> Thought:
        yield
        if situation.offer(Pass):
            amount = min(self._room(situation), situation.view["uncovered"])
            return f"{Cover.syntax.name} {amount}" if amount else Pass.syntax.name
        if situation.offer(Yield) and (line := self._instead_of_casting(situation)):
            return line
        return (Cast if situation.view["chance"] is None else CastOn).syntax.name

    def volunteer(self, situation: Situation) -> str | None:
        if situation.view["stage"] == "challenge":
            return self._challenge(situation)
        if situation.view["stage"] != "chance":
            return None
        odds = true_odds(self.options.layout(situation.view["main"]), situation.view["chance"])
        return self._take_side_wager(situation, odds) or self._offer_side_wager(situation, odds)

    def judge(self, situation: Situation, move: Command) -> Judgement:
        if isinstance(move, Bet | Take):
            return judge_side_wager(situation.view, move, self.options)
        return (yield from super().judge(situation, move))

    def _room(self, situation: Situation) -> int:
        """How much more it will stake on this cast."""
        stack, staked = int(situation.seat["stack"]), int(situation.seat["bet"])
        limit = int((stack + staked) * self._temper.risk)
        if self.options.cheating:
            limit = 0 if self._suspects(situation) else min(limit, BACK_ROOM_WAGERS * self.options.min_bet)
        return max(0, limit - staked)

    def _suspects(self, situation: Situation, times: int = 1) -> bool:
        return self._suspicion.of(situation.view["caster"]) >= times * self._temper.trust

    def _instead_of_casting(self, situation: Situation) -> str | None:
        """Casting has the worse of it, so the house casts against people for no more than they have."""
        view = situation.view
        self._colleagues |= {seat["name"] for seat in view["seats"] if seat["house"]}
        credit = max(0, sum(self._set_less_cast[name] for name in self._colleagues))
        against_people = sum(
            amount for name, amount in view["covers"].items() if name not in self._colleagues
        )
        if against_people > credit or self._casts_running >= (self._temper.casts if against_people else 1):
            self._casts_running = 0
            return Yield.syntax.name
        least, wager = self.options.min_bet, situation.offer(Wager)
        if wager and self._temper.bold and min(credit - against_people, self._room(situation)) >= least:
            return wager.line(2 * least)
        return None

    def _take_side_wager(self, situation: Situation, odds: Fraction) -> str | None:
        on_offer = {offer.words: offer for offer in situation.offers if offer.kind is Take}
        for wager in situation.view["offers"]:
            fair_price = wager["stake"] * asking_rate(wager["on"], odds)
            offer = on_offer.get(str(wager["number"]))
            if offer and wager["asks"] <= min(fair_price, self._room(situation)):
                return offer.line()
        return None

    def _offer_side_wager(self, situation: Situation, odds: Fraction) -> str | None:
        if not self._means_to_bet or situation.view["offers"]:
            return None
        self._means_to_bet = False
        side = self.rng.choice(("win", "lose"))
        # A multiple of the denominator, since the taker's stake is rounded down.
        step = asking_rate(side, odds).denominator
        stake = step * max(1, self.options.min_bet // (2 * step))
        return f"{Bet.syntax.name} {stake} ON {side.upper()}" if stake <= self._room(situation) else None

    def _challenge(self, situation: Situation) -> str | None:
        if not (self._suspicion.stung and self._suspects(situation)):
            return None
        kinds = [Inspect, Trial]
        if self._temper.bold and self._suspects(situation, times=2) and self._suspicion.same_dice:
            kinds = [Split, *kinds]
        return next((offer.line() for kind in kinds if (offer := situation.offer(kind))), None)
