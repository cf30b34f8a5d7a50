"""One hand of Dragon-Deck: the ante, seven cards, a bet, the draw, another bet and the showdown."""

from collections.abc import Callable

from attrs import frozen

from casino.games.dragon import events, explain
from casino.games.dragon.commands import Ante, Discard, Pass
from casino.games.dragon.deck import DECK, HAND_SIZE, MOST_DISCARDS, NAMES, in_order
from casino.games.dragon.limits import GentlemensLimits
from casino.games.dragon.options import DragonOptions
from casino.games.dragon.scoring import Score, bits_of, score, scoring_cards
from casino.kit.betting.commands import BettingCommand, Call, Fold
from casino.kit.betting.hand import BettingHand
from casino.kit.events import Voice
from casino.kit.hand import Deal, View
from casino.kit.offers import Offer
from casino.text.blocks import hint, preface
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, joined, lines, styled
from casino.text.syntax import Command
from casino.text.words import series

ANTE, FIRST_BETS, DRAW, SECOND_BETS, SHOWDOWN = "ante", "first betting", "draw", "second betting", "showdown"


@frozen
class LastDealer:
    seat: int = -1


class DragonHand(BettingHand[DragonOptions, LastDealer]):
    check_command = Pass

    def __init__(self, deal: Deal[DragonOptions, LastDealer]) -> None:
        super().__init__(deal)
        self.dealer = deal.left_of(deal.carry.seat)[0]
        self.carry = LastDealer(self.dealer.seat)
        self.order = [player.name for player in deal.left_of(self.dealer.seat)]
        self.live = list(self.order)
        self.ante = 0
        self.stock = deal.chance.shuffle(DECK)
        self.cards: dict[str, tuple[str, ...]] = {}
        self.replaced: dict[str, int] = {}
        self.shown: list[str] = []
        self.first_to_show: str | None = None

    def begin(self) -> None:
        self.stage = ANTE
        usual = self.options.usual_ante(self.deal.level)
        chosen = next((each.amount for each in self.dealer.choices if isinstance(each, Ante)), usual)
        wanted = max(chosen, self.options.least_ante(self.deal.level))
        self.ante = min(wanted, *self.stacks.values())
        optional = self.ante > usual
        self.tell(events.AnteSet(self.dealer.name, self.ante, self.ante < wanted, optional))
        if optional:
            self.put_in(self.dealer.name, self.ante)
            self.wait_for(*self.order[:-1])
            return
        for name in self.live:
            self.put_in(name, self.ante)
        self._deal()

    def act(self, name: str, command: Command) -> None:
        self.require_live(name)
        self.require_turn(name)
        match command:
            case Call() | Fold() if self.stage == ANTE:
                self._answer_ante(name, accepted=isinstance(command, Call))
            case _ if self.stage == ANTE:
                raise self.refuse(name, f"First say whether you will pay the ante of {self.ante:,}.")
            case Discard() if self.stage == DRAW:
                self._discard(name, command)
            case BettingCommand() if self.betting:
                self.bet(name, command)
            case _ if self.betting:
                raise self.refuse(name, "Cards are replaced between the two rounds of betting.")
            case _:
                raise Refusal("This is the draw: DISCARD up to three positions, or DISCARD NONE.")

    def time_out(self, name: str) -> None:
        if self.stage == ANTE:
            self._answer_ante(name, accepted=False)
        elif self.stage == DRAW:
            self._discard(name, Discard(("none",)))
        else:
            self.time_out_of_betting(name)

    def withdraw(self, name: str) -> None:
        if name not in self.live:
            return
        if self.stage == ANTE:
            self.live.remove(name)
            self._count_takers(name)
            return
        if self.betting and not self.betting.level and self.betting.queue == [name]:
            self.betting.queue.append(self.betting.order[-2])  # the duty to bet falls back one seat
        self.drop_out(name)
        if self.stage == DRAW and name in self.waiting:
            self._next_to_draw()

    def at_stake(self, name: str) -> bool:
        return super().at_stake(name) and self.stakes.paid[name] > 0

    def has_choices(self, name: str) -> bool:
        return name not in self.replaced or self.may_bet_again(name)

    # The ante, where the dealer has set it above the usual.

    def _answer_ante(self, name: str, *, accepted: bool) -> None:
        self.tell(events.AnteAnswered(name, accepted))
        if accepted:
            self.put_in(name, self.ante)
        else:
            self.live.remove(name)
        self._count_takers(name)

    def _count_takers(self, answered: str) -> None:
        self.waiting.pop(answered, None)
        if len(self.live) < 2:
            for name, ante in self.stakes.skim(0).items():
                self.stacks[name] += ante
            self.tell(events.DealPassed())
            self.finish()
        elif not self.waiting:
            self._deal()

    # The cards and the bets.

    def score_of(self, name: str) -> Score:
        return score(bits_of(self.cards[name]), self.options.weapons_reach_cross)

    def _verdict(self, name: str) -> str:
        return explain.verdict(self.score_of(name))

    def _deal(self) -> None:
        for name in self.live:
            self.cards[name] = in_order(self.stock.draw(HAND_SIZE))
            self.tell(events.Dealt(self.cards[name], self._verdict(name)), to=name)
        self._bet_then(FIRST_BETS, self._open_draw)

    def _open(self, stage: str) -> None:
        self.first_to_show = self.last_raiser or self.first_to_show
        self.stage = stage
        self.tell(events.StageOpened(stage, self.pot_size()))

    def _bet_then(self, stage: str, then: Callable[[], None]) -> None:
        if broke := tuple(name for name in self.live if not self.stacks[name]):
            self.tell(events.BettingFrozen(broke))
            then()
        else:
            self._open(stage)
            self.start_betting(self.order, GentlemensLimits(self.options.min_bet), then)

    def _open_draw(self) -> None:
        self._open(DRAW)
        self._next_to_draw()

    def _next_to_draw(self) -> None:
        if name := next((name for name in self.live if name not in self.replaced), None):
            self.wait_for(name)
        else:
            self._bet_then(SECOND_BETS, self._show_down)

    def _discard(self, name: str, command: Discard) -> None:
        cards = self.cards[name]
        positions = command.indices(cards)
        self.replaced[name] = len(positions)
        self.tell(events.Discarded(name, len(positions)))
        if drawn := self.stock.draw(len(positions)):
            kept = (card for position, card in enumerate(cards) if position not in positions)
            self.cards[name] = in_order((*kept, *drawn))
            self.tell(events.Drew(drawn, self.cards[name], self._verdict(name)), to=name)
        self._next_to_draw()

    # The showdown.

    def _show_down(self) -> None:
        self._open(SHOWDOWN)
        start = self.order.index(self.first_to_show or self.live[0])
        best, *challengers = (name for name in self.order[start:] + self.order[:start] if name in self.live)
        scores = {name: self.score_of(name) for name in self.live}
        self._show(best)
        for name in challengers:
            if scores[name].strength > scores[best].strength:
                self._show(name, best, explain.why_better(scores[name], scores[best]))
                best = name
            else:
                self.tell(events.Conceded(name))
                why = explain.why_better(scores[best], scores[name])
                self.tell(events.FellShort(explain.title(scores[name]), why), to=name)
        strengths = {name: scored.strength for name, scored in scores.items()}
        self.award(strengths, lambda name: f" with {explain.title(scores[name])}")

    def _show(self, name: str, beaten: str | None = None, why: str = "") -> None:
        self.shown.append(name)
        self.tell(events.Revealed(name, self.cards[name], self._verdict(name), beaten, why))

    # What may be done, and what is seen.

    def offers(self, name: str) -> list[Offer]:
        if self.stage == ANTE:
            return [Offer(Fold), Offer(Call, cost=self.ante)]
        if self.stage == DRAW:
            return [Offer(Discard, pick=HAND_SIZE, most=MOST_DISCARDS), Offer(Discard, "NONE")]
        return self.betting_offers(name)

    def extras(self, name: str) -> list[Offer]:
        """ANTE can be typed at any time; it is put before whoever deals next."""
        least = self.options.least_ante(self.deal.level)
        deals_next = name == self.order[0] and self.stacks[name] > least
        return [Offer(Ante, min=least, max=self.stacks[name])] if deals_next else []

    def public_view(self) -> View:
        return super().public_view() | {
            "button": self.dealer.name,
            "order": list(self.live),
            "ante": self.ante,
            "least_ante": self.options.least_ante(self.deal.level),
            "min_bet": self.options.min_bet,  # only the ante rises
        }

    def seat_view(self, name: str) -> View:
        view = super().seat_view(name)
        view["card_count"] = HAND_SIZE if name in self.cards and name in self.live else 0
        if name in self.replaced:
            view["replaced"] = self.replaced[name]
        return view | self.private_view(name) if name in self.shown else view

    def face_up_hand(self, name: str) -> View:
        cards = self.cards[name]
        return {"cards": cards, "best": scoring_cards(cards)} if name in self.shown else {}

    def private_view(self, name: str) -> View:
        if name not in self.cards:
            return {}
        cards = self.cards[name]
        return {
            "cards": list(cards),
            "card_names": [NAMES[card] for card in cards],
            "makes": self._verdict(name),
        }

    def describe_hand(self, name: str) -> Text:
        if name not in self.cards:
            return Text(
                "The cards come after the ante." if name in self.live else "You are out of this hand."
            )
        held = events.holding(self.cards[name], self._verdict(name))
        if name not in self.live:
            return lines(held, "You have folded.")
        return held if name in self.replaced else lines(held, self._prospects(name))

    def _prospects(self, name: str) -> str | None:
        prospects = explain.prospects(bits_of(self.cards[name]))
        return f"You are one card from {series(prospects, 'or')}." if prospects else None

    def describe_seat(self, name: str) -> Part:
        if name not in self.live:
            doing: Part = "folded" if name in self.cards else "out of this hand"
        else:
            doing = super().describe_seat(name)
        notes = (
            "dealer" if name == self.dealer.name else "",
            f"replaced {self.replaced[name]}" if name in self.replaced else "",
            doing,
        )
        return joined(", ", filter(None, notes))

    def describe_table(self, voice: Voice) -> Part:
        return Text("The ante for this hand is ", gold(self.ante), ".")

    def describe_turn(self, name: str) -> Text:
        your_turn = Text(styled("turn", "Your turn:"), " ")
        if self.stage == ANTE:
            return Text(
                your_turn, hint(f"CALL to pay the ante of {self.ante:,}, or FOLD to sit this hand out.")
            )
        if self.stage == DRAW:
            choice = hint("DISCARD up to three positions, as in DISCARD 5 6 7, or DISCARD NONE.")
            held = events.holding(self.cards[name], self._verdict(name), pictured=False)
            return Text(preface(lines(held, self._prospects(name))), your_turn, choice)
        assert self.betting is not None
        duty = " Nobody has bet, so you must." if self.betting.limits.must_bet(self.betting, name) else ""
        return Text(
            preface(f"You have {explain.title(self.score_of(name))}.{duty}"), super().describe_turn(name)
        )
