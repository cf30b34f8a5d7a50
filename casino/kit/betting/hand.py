"""The part of an engine that every game with bets and a pot shares."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from casino.kit.betting.commands import AllIn, Bet, BettingCommand, Call, Check, Fold, Raise, RaiseBy, RaiseTo
from casino.kit.betting.events import Anted, Called, Checked, Folded, Posted, Raised, Returned, Won
from casino.kit.betting.pots import Pot, Stakes
from casino.kit.betting.round import BettingRound, Limits
from casino.kit.betting.sizes import RaiseOffer
from casino.kit.events import Voice
from casino.kit.hand import Carry, Deal, Hand, Options, View
from casino.kit.offers import Offer
from casino.kit.payouts import Payout, in_words
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, gold, lines, listed


def _no_raising(betting: BettingRound, name: str) -> Refusal:
    cost = betting.to_call(name)
    return Refusal(f"You may only {f'call {cost:,}' if cost else 'check'} or fold.")


class BettingHand(Hand[Options, Carry]):
    """A game calls `start_betting`, passes betting commands to `bet`, and ends with `award`.

    A hand that only one player is left in ends by itself.
    """

    # The game's own words for these, in offers and narration.
    check_command: ClassVar[type[Check]] = Check
    call_command: ClassVar[type[Call]] = Call
    fold_command: ClassVar[type[Fold]] = Fold

    def __init__(self, deal: Deal[Options, Carry]) -> None:
        super().__init__(deal)
        self.stakes = Stakes(self.stacks)
        self.live = list(self.stacks)  # those who can still win; a game may put them in playing order
        self.betting: BettingRound | None = None
        self.last_raiser: str | None = None  # of the latest finished round, among those still in
        self._after_betting: Callable[[], None] | None = None

    # Putting gold in.

    def put_in(self, name: str, amount: int) -> int:
        """Moves up to this much from a stack to the pot, and returns how much moved."""
        amount = min(amount, self.stacks[name])
        self.stacks[name] -= amount
        self.stakes.paid[name] += amount
        return amount

    def take_antes(self, amount: int) -> None:
        paid = {name: self.put_in(name, amount) for name in self.live}
        self.tell(Anted(amount, {name: part for name, part in paid.items() if part < amount}))

    def post(self, name: str, what: str, amount: int) -> int:
        paid = self.put_in(name, amount)
        if paid:
            self.tell(Posted(name, what, paid, not self.stacks[name]))
        return paid

    # A round of betting.

    def start_betting(
        self,
        order: Iterable[str],
        limits: Limits,
        then: Callable[[], None],
        *,
        bets: Mapping[str, int] | None = None,
        level: int = 0,
    ) -> None:
        """`bets` are already in the pot and count toward `level`: blinds, or a whole stake so far."""
        still_in = (name for name in order if name in self.live)
        self.betting = BettingRound(still_in, self.stacks, bets or {}, limits, level)
        self._after_betting = then
        self._next_bettor()

    def require_live(self, name: str) -> None:
        if name not in self.live and not self.over:
            raise Refusal("You are out of this hand.")

    def bet(self, name: str, command: BettingCommand) -> None:
        self.require_live(name)
        self.require_turn(name)
        betting = self.betting
        if betting is None:
            raise self.refuse(name, "There is no betting just now.")
        match command:
            case Fold():
                self._require_no_forced_bet(betting, name)
                self.tell(Folded(name, self.fold_command.syntax.name.lower()))
                self.drop_out(name)
                return
            case Check() if betting.to_call(name):
                raise self.refuse(name, f"You cannot check: it costs {betting.to_call(name):,} to stay in.")
            case Check() | Call():
                self._call(betting, name)
            case AllIn() if betting.reach(name) <= betting.level:
                self._call(betting, name)
            case AllIn():
                self._raise(betting, name, betting.reach(name))
            case RaiseTo() | RaiseBy() | Raise():
                self._raise(betting, name, self._amount_meant(betting, name, command))
        self._next_bettor()

    def time_out_of_betting(self, name: str) -> None:
        betting = self.betting
        assert betting is not None
        if span := self._forced_bet(betting, name):
            self.bet(name, RaiseTo(span[0]))
        else:
            self.bet(name, Fold() if betting.to_call(name) else Check())

    def betting_offers(self, name: str) -> list[Offer]:
        betting = self.betting
        assert betting is not None
        offers = []
        if not self._forced_bet(betting, name):
            cost = betting.to_call(name)
            stay = Offer(self.call_command, cost=cost) if cost else Offer(self.check_command)
            offers = [Offer(self.fold_command), stay]
        if raising := self._raise_offer(betting, name):
            offers.append(raising)
        return offers

    def _raise_offer(self, betting: BettingRound, name: str) -> RaiseOffer | None:
        if (span := betting.raise_range(name)) is None:
            return None
        level, pot = betting.level, self.pot_size() + betting.to_call(name)
        kind = RaiseTo if level else Bet
        return RaiseOffer(kind, min=span[0], max=span[1], level=level, pot=pot, blind=self.deal.min_bet)

    def _amount_meant(self, betting: BettingRound, name: str, command: RaiseTo | RaiseBy | Raise) -> int:
        """What to raise to."""
        offer, amount = self._raise_offer(betting, name), command.amount
        if offer is None:
            raise _no_raising(betting, name)
        to = offer.raise_to(amount, by=isinstance(command, RaiseBy))
        is_amount = isinstance(amount, int) or amount.unit == "blind"
        if isinstance(command, Raise) and betting.level and is_amount:
            raise Refusal(
                f"Do you mean RAISE TO {to:,}, or RAISE BY {to:,} (to {betting.level + to:,})? "
                "Nothing has been bet."
            )
        return to

    def _forced_bet(self, betting: BettingRound, name: str) -> tuple[int, int] | None:
        return betting.raise_range(name) if betting.limits.must_bet(betting, name) else None

    def _require_no_forced_bet(self, betting: BettingRound, name: str) -> None:
        if span := self._forced_bet(betting, name):
            raise Refusal(f"It falls to you to open the betting: BET {span[0]:,} or more.")

    def _call(self, betting: BettingRound, name: str) -> None:
        self._require_no_forced_bet(betting, name)
        cost = self.put_in(name, betting.to_call(name))
        betting.record(name, betting.bets[name] + cost)
        if cost:
            self.tell(Called(name, self.call_command.syntax.name.lower(), cost, not self.stacks[name]))
        else:
            self.tell(Checked(name, self.check_command.syntax.name.lower()))

    def _raise(self, betting: BettingRound, name: str, to: int) -> None:
        span = betting.raise_range(name)
        if span is None:
            raise _no_raising(betting, name)
        least, most = span
        what = "raise is to" if betting.level else "bet is"
        if to < least:
            raise Refusal(f"The smallest {what} {least:,}.")
        if to > most:
            cap = betting.limits.cap(betting)
            why = cap[1] if cap and most < betting.reach(name) else "all that you have"
            raise Refusal(f"The largest {what} {most:,}: {why}.")
        opening = not betting.level
        cost = self.put_in(name, to - betting.bets[name])
        betting.record(name, to)
        self.tell(Raised(name, to, cost, opening, not self.stacks[name]))

    def _next_bettor(self) -> None:
        assert self.betting is not None
        if name := self.betting.next_player():
            self.wait_for(name)
            return
        self.last_raiser = next((each for each in reversed(self.betting.raisers) if each in self.live), None)
        self.betting, self.waiting = None, {}
        self._settle_uncontested()
        assert self._after_betting is not None
        self._after_betting()

    # Taking gold out.

    def drop_out(self, name: str) -> None:
        """Takes a player out of every pot. Afterwards check `over`; an open round carries on by itself."""
        self._pay_beyond_reach(name)
        self.live.remove(name)
        if name == self.last_raiser:
            self.last_raiser = None
        if len(self.live) == 1:
            self.betting = None
            self.award_to_last_player()
        elif self.betting is None:
            self._settle_uncontested()
        else:
            self.betting.remove(name)
            if self.betting.next_player() not in self.waiting:
                self._next_bettor()

    def award_to_last_player(self) -> None:
        self.award(dict.fromkeys(self.live, 0))

    def award(self, strength: Mapping[str, Any], reason: Callable[[str], str] = lambda name: "") -> None:
        """Gives each pot to its strongest contenders, and ends the hand.

        `strength` holds comparable values for everyone still in. `reason` words a winner's claim, as in
        " with two pair".
        """
        self._settle_uncontested()
        for label, pot in reversed(self._labelled_pots()):
            best = max(strength[name] for name in pot.contenders)
            winners = tuple(name for name in pot.contenders if strength[name] == best)
            share, odd = divmod(pot.size, len(winners))
            for name in winners:
                self.stacks[name] += share
            self.house += odd
            self.tell(Won(winners, label, pot.size, reason(winners[0])))
        self.stakes.clear()
        self.finish()

    def finish(self) -> None:
        super().finish()
        self._after_betting = None  # a hand that refers to itself would wait for the garbage collector

    def pots(self) -> list[Pot]:
        return self.stakes.pots({name: self.stacks[name] for name in self.live})

    def _labelled_pots(self) -> list[tuple[str, Pot]]:
        pots = self.pots()
        if len(pots) < 3:
            labels = ["the pot"] if len(pots) == 1 else ["the main pot", "the side pot"]
        else:
            labels = ["the main pot", *(f"side pot {number}" for number in range(1, len(pots)))]
        return list(zip(labels, pots, strict=False))

    def _reach(self, name: str) -> int:
        return self.stakes.paid[name] + self.stacks[name]

    def _hand_back(self, level: int) -> None:
        for name, amount in self.stakes.skim(level).items():
            self.stacks[name] += amount
            self.tell(Returned(name, amount))

    def _pay_beyond_reach(self, name: str) -> None:
        """What no other contender could ever match is this player's at once."""
        paid = self.stakes.paid
        reach = max(self._reach(other) for other in self.live if other != name)
        if paid[name] <= reach:
            return
        self._hand_back(self._reach(name))  # a leaver's bet is forfeit only as far as it could be matched
        self._hand_back(max(reach, *(amount for other, amount in paid.items() if other != name)))
        if side_pot := sum(self.stakes.skim(reach).values()):
            self.stacks[name] += side_pot
            self.tell(Won((name,), "the side pot", side_pot, ""))

    def _settle_uncontested(self) -> None:
        """Hands back bets that nobody called, and pays a side pot that has one contender left."""
        paid = self.stakes.paid
        self._hand_back(max(map(self._reach, self.live)))
        leader = max(self.live, key=paid.__getitem__)
        called = max(amount for name, amount in paid.items() if name != leader)
        if paid[leader] > called:
            self._hand_back(called)
        if len(self.live) > 1:
            self._pay_beyond_reach(leader)

    # Showing it.

    def can_bet(self) -> list[str]:
        """Those still in who are not all in."""
        return [name for name in self.live if self.stacks[name]]

    def may_bet_again(self, name: str) -> bool:
        """Whether this or a later round of betting could give the player a turn."""
        return name in self.waiting or (name in self.can_bet() and len(self.can_bet()) > 1)

    def at_stake(self, name: str) -> bool:
        return not self.over and name in self.live

    def is_out(self, name: str) -> bool:
        return name not in self.live

    def pot_size(self) -> int:
        return self.stakes.total

    def payouts(self) -> list[Payout]:
        return [
            Payout(
                won.pot,
                won.size,
                won.names,
                in_words(won) + ("" if won.reason else " Nobody else was left in it."),
                self.shown_by(*won.names),
            )
            for won in reversed(self.told(Won))  # the main pot is paid last
        ]

    def public_view(self) -> View:
        return {"to_match": self.betting.level if self.betting else 0}

    def seat_view(self, name: str) -> View:
        bet = self.betting.bets.get(name, 0) if self.betting else 0
        return {"bet": bet, "paid": self.stakes.paid[name], "folded": name not in self.live}

    def describe_seat(self, name: str) -> Part:
        if name not in self.live:
            return "folded"
        bet = self.betting.bets[name] if self.betting else 0
        notes = [f"bet {bet:,}" if bet else "", "" if self.stacks[name] else "all in"]
        return ", ".join(filter(None, notes))

    def describe_pot(self, voice: Voice) -> Text:
        pots = self._labelled_pots()
        shares = [
            Text(
                f"  {label.capitalize()}: ", gold(pot.size), ", for ", listed(map(voice.whom, pot.contenders))
            )
            for label, pot in pots
            if len(pots) > 1
        ]
        level = self.betting.level if self.betting else 0
        to_match = Text(" The bet to match is ", gold(level), ".") if level else ""
        return lines(Text(super().describe_pot(voice), to_match), *shares)

    def describe_turn(self, name: str) -> Text:
        if self.betting is None:
            return super().describe_turn(name)
        return Text(super().describe_turn(name), " Pot ", gold(self.pot_size()), ".")
