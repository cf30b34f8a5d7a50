"""How the house plays poker: it imagines showdowns, and takes the move that gains most on average."""

from abc import abstractmethod
from random import Random

from attrs import frozen

from casino.games.poker.commands import Discard
from casino.games.poker.discards import worth_keeping
from casino.games.poker.guesses import Slices, Trials, draw_trials, holdem_trials
from casino.games.poker.habits import Read, Watcher, by_size
from casino.games.poker.options import PokerOptions
from casino.kit.bets import Call, Check, Fold, RaiseTo
from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.house import HousePlayer, PlayStyle, Situation, Thought
from casino.kit.offers import Offer


@frozen
class Temper:
    margin: float  # the gain that it wants from each coin that it risks
    bluffing: float  # how often it takes a bluff that looks like paying
    trapping: float  # how often it only checks or calls with a hand that is worth a raise
    prejudice: float  # see Watcher


_TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(margin=0.12, bluffing=0.3, trapping=0.05, prejudice=6),
    "wild": Temper(margin=-0.02, bluffing=0.9, trapping=0.03, prejudice=6),
    "watchful": Temper(margin=0.06, bluffing=0.6, trapping=0.2, prejudice=3),
    "steady": Temper(margin=0.05, bluffing=0.5, trapping=0.08, prejudice=5),
}

# With betting still to come, a hand is often pushed out before the showdown, and more often if it acts
# first. Its chance of winning is raised to one of these powers.
_LAST_TO_ACT, _OUT_OF_POSITION = 1.05, 1.2
_RERAISE_RISK = 0.2  # of a raise, lost to a reraise by a hand with no chance
_DARING = 0.12  # of the pot, at most, that it gives up on a bet so as to be hard to read
_CALLING_STATION = 0.85  # who stays this often is offered bets larger than the pot


@frozen
class Prospect:
    """What comes of putting the bet at some level."""

    level: int
    gain: float
    chance: float  # of winning, if anyone stays


class PokerPlayer(HousePlayer[PokerOptions]):
    last_stage: str

    def __init__(self, name: str, style: PlayStyle, options: PokerOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = _TEMPERS[style]
        self.watcher = Watcher(self.temper.prejudice)

    def observe(self, event: Event) -> None:
        self.watcher.observe(event)

    @abstractmethod
    def imagine(self, situation: Situation, reads: dict[str, Read]) -> Slices[Trials]: ...

    def decide(self, situation: Situation) -> Thought:
        seats = situation.view["seats"]
        rivals = [seat for seat in seats if not seat["folded"] and seat["name"] != self.name]
        reads = {seat["name"]: self.watcher.reads[seat["name"]] for seat in rivals}
        trials = yield from self.imagine(situation, reads)
        staying = yield from self._weigh(situation, rivals, trials, situation.view["to_match"])
        if offer := situation.offer(RaiseTo):
            raises = []
            for level in self._sizes(situation, rivals, offer):
                raises.append((yield from self._weigh(situation, rivals, trials, level)))
            best = max(raises, key=lambda prospect: prospect.gain, default=staying)
            daring = self.rng.random() * self.temper.bluffing * _DARING * situation.view["pot"]
            worth_it = best is not staying and best.gain + daring > max(staying.gain, 0)
            if worth_it and self._feels_like(best, len(rivals), situation):
                return offer.line(best.level)
        choice = situation.offer(Check) or situation.offer(Call if staying.gain > 0 else Fold)
        assert choice is not None
        return choice.line()

    def _feels_like(self, prospect: Prospect, rivals: int, situation: Situation) -> bool:
        if situation.seat["stack"] < 12 * situation.view["min_bet"]:
            return True  # too short to be clever
        if prospect.chance < 0.3 + 0.1 / rivals:
            return self.rng.random() < self.temper.bluffing
        return situation.view["stage"] == self.last_stage or self.rng.random() >= self.temper.trapping

    def _sizes(self, situation: Situation, rivals: list[View], offer: Offer) -> list[int]:
        """A few bets in round numbers, as a person would choose them."""
        assert offer.min is not None and offer.max is not None
        view, level = situation.view, situation.view["to_match"]
        if all(seat["bet"] + seat["stack"] <= level for seat in rivals):
            return []
        pot = view["pot"] + level - situation.seat["bet"]
        pots = [0.5, 0.75, 1.0]
        if all(self._stays(seat, raised=True) > _CALLING_STATION for seat in rivals):
            pots += [2.0, 4.0]
        step = max(view["min_bet"] // 2, 1)
        sizes = {max(offer.min, round((level + share * pot) / step) * step) for share in pots}
        # A bet of more than half the stack commits the rest.
        return sorted({offer.max if 2 * size > offer.max else size for size in sizes})

    def _stays(self, rival: View, *, raised: bool) -> float:
        return self.watcher.stays(rival["name"], self.watcher.spot(rival["name"], raised_again=raised))

    def _weigh(
        self, situation: Situation, rivals: list[View], trials: Trials, level: int
    ) -> Slices[Prospect]:
        yield
        view, own = situation.view, situation.seat
        raising = level > view["to_match"]
        cost = min(level - own["bet"], own["stack"])
        stake = own["paid"] + cost
        pot = view["pot"] - sum(max(seat["paid"] - stake, 0) for seat in view["seats"])
        answers = []
        for seat in rivals:
            owed = min(level - seat["bet"], seat["stack"])
            price = owed / max(view["pot"] + cost - owed, 1)
            keen = by_size(self._stays(seat, raised=raising), price) if owed else 1.0
            matched = min(seat["paid"] + owed, stake)
            answers.append((trials.others[seat["name"]], keen, max(matched - seat["paid"], 0), matched))

        uncontested = contested = 0
        wins = winnings = risked = 0.0
        for trial, final in enumerate(trials.own):
            best = added = called = 0
            for guesses, keen, adds, matched in answers:
                if guesses[trial].standing < keen:
                    best, added, called = max(best, guesses[trial].final), added + adds, max(called, matched)
            if not best:
                uncontested += 1
                continue
            risk = max(called - own["paid"], 0)
            share = 1 if final > best else 0.5 if final == best else 0
            contested += 1
            wins += share
            winnings += share * (pot + added + risk)
            risked += risk

        chance = wins / contested if contested else 0
        more_betting = cost < own["stack"] and any(seat["bet"] + seat["stack"] > level for seat in rivals)
        if more_betting and view["stage"] != self.last_stage:
            winnings *= chance ** (self._handicap(view, rivals) - 1)
        gain = (uncontested * pot + winnings - risked * (1 + self.temper.margin)) / len(trials.own)
        if more_betting and raising:
            gain -= _RERAISE_RISK * cost * (1 - chance)
        return Prospect(level, gain, chance)

    def _handicap(self, view: View, rivals: list[View]) -> float:
        behind = view["order"][view["order"].index(self.name) + 1 :]
        return _OUT_OF_POSITION if any(seat["name"] in behind for seat in rivals) else _LAST_TO_ACT


class HoldemPlayer(PokerPlayer):
    last_stage = "river"

    def imagine(self, situation: Situation, reads: dict[str, Read]) -> Slices[Trials]:
        return holdem_trials(situation.seat["cards"], situation.view["community"], reads, self.rng)


class DrawPlayer(PokerPlayer):
    last_stage = "postdraw"

    def imagine(self, situation: Situation, reads: dict[str, Read]) -> Slices[Trials]:
        # Of the hands that reach the draw, about one in fifty needs no card.
        honesty = {name: min(0.04 / self.watcher.raises(name, "drawing"), 0.9) for name in reads}
        return draw_trials(situation.seat["cards"], "drew" in situation.seat, reads, honesty, self.rng)

    def decide(self, situation: Situation) -> Thought:
        offer = situation.offer(Discard)
        if offer is None:
            return (yield from super().decide(situation))
        cards = situation.seat["cards"]
        kept = worth_keeping(cards)
        places = [place for place, card in enumerate(cards, 1) if card not in kept]
        return offer.line(*places) if places else Offer(Discard, "NONE").line()
