"""One cast, from the taking of the cup to the paying of the wagers."""

from abc import abstractmethod
from fractions import Fraction

from attrs import evolve

from casino.games.hazard import crooked, events, turn_order
from casino.games.hazard.back_room import BackRoom
from casino.games.hazard.back_room_events import PaymentHeld
from casino.games.hazard.commands import (
    BackRoomCommand,
    Bet,
    Cast,
    CastOn,
    Cover,
    Odds,
    Pass,
    Swap,
    Take,
    Wager,
)
from casino.games.hazard.display import ShownHand
from casino.games.hazard.payouts import payouts_of
from casino.games.hazard.throws import DECIDING, WINNING, true_odds
from casino.games.hazard.turn_order import Carry, HazardDeal
from casino.games.hazard.wagers import CastersWager, SideWagers
from casino.kit.betting.sizes import within
from casino.kit.events import Event
from casino.kit.offers import Offer
from casino.kit.payouts import Payout
from casino.text.refusal import Refusal
from casino.text.syntax import Command

SIDE_WAGER_BEATS = 1.5
CHALLENGE_BEATS = 2
THROW_BEATS = 0.4


class HazardHand(ShownHand):
    """The stages are "wager", "cover" if the caster offers more, "chance", and a back room's "challenge"."""

    leaving_forfeits = False

    def __init__(self, deal: HazardDeal, unproven: set[str]) -> None:
        super().__init__(deal)
        self.holder, self.setters = turn_order.caster_and_setters(deal, unproven)
        self.caster = self.holder.name
        self.layout = self.options.layout()
        self.wager = CastersWager(self.stacks, self.caster)
        self.side_wagers = SideWagers(self.stacks, self.events)
        self.back_room = BackRoom(self, self.holder.belongings) if self.options.cheating else None
        self.chance = None
        self.dice = None
        self.verdict = None
        self.offered = 0  # what the caster put up beyond the minimum
        self._throws_on = False
        self._dealer_throws = False

    # Where the two games differ.

    @abstractmethod
    def opening_offers(self) -> list[Offer]:
        """What else the caster may do before the first throw."""

    @abstractmethod
    def act_on_cup(self, name: str, command: Command) -> None:
        """MAIN or YIELD."""

    @abstractmethod
    def cup_after(self, gain: int | None) -> Carry:
        """Where the cup goes after a cast that brought this many wagers, or was never played out."""

    # Play.

    def begin(self) -> None:
        self.stage = "wager"
        duties = turn_order.duties(self.setters, self.options)
        self.wager.add(self.options.min_bet)
        for name, amount in duties.items():
            self.wager.cover(name, amount)
        kept = turn_order.keeper(self.deal) is not None
        self.tell(events.CupTaken(self.caster, duties, kept))
        for player in self.deal.players:
            if player.fresh and player.name not in (self.caster, *self.setters):
                self.tell(events.MustCastFirst(), player.name)
        if self.back_room and kept:
            self.back_room.keep_dice(self.carry.crooked)
        self.wait_for(self.caster)

    def act(self, name: str, command: Command) -> None:
        if self.over:
            raise Refusal("The cast is over.")
        match command:
            case Cast():
                self.require_cup(name)
                self._throws_on = isinstance(command, CastOn)
                self._throw()
            case Wager():
                self._raise_wager(name, within(self, name, Wager, command.amount))
            case Cover():
                self._cover(name, within(self, name, Cover, command.amount) if command.amount else None)
            case Pass():
                self._require_cover_turn(name)
                self._pass(name)
            case Bet():
                self.side_wagers.offer(name, command, self._require_chance(), advise=not self.back_room)
                if self.pause:  # the dice must not run on before anyone can take it
                    self.pause_for(SIDE_WAGER_BEATS, self._next_throw)
            case Take():
                self._require_chance()
                self.side_wagers.take(name, command.number)
            case Odds():
                self._require_back_room().reckon_odds(name, command.belongings)
            case BackRoomCommand():
                self._require_back_room().act(name, command)
            case _:
                self.act_on_cup(name, command)

    def caution(self, name: str, command: Command) -> str | None:
        is_swapping = name == self.caster and isinstance(command, Swap)
        pockets = self.holder.belongings
        is_doomed = not pockets.skills.get("sleight") and any(map(crooked.flaw_of, pockets.items))
        if self.back_room and is_swapping and is_doomed:
            return "With no Sleight of Hand at all, you are certain to be caught."
        return None

    def time_out(self, name: str) -> None:
        if name == self.caster:
            self._dealer_throws = True
            self._throw()
        else:
            self._pass(name)

    def withdraw(self, name: str) -> None:
        self.side_wagers.withdraw_offers(name)
        if name in self.waiting:
            self.time_out(name)
        elif name == self.caster:
            self._dealer_throws = True

    def require_cup(self, name: str) -> None:
        if name != self.caster:
            raise self.refuse(name, f"It is not your turn to cast: {self.caster} holds the cup.")
        if self.stage == "chance" and self.pause:
            if self._throws_on or self._dealer_throws:
                raise Refusal("The dice will now be thrown until the cast is decided.")
            raise Refusal("The table has a moment for side wagers. You throw again after it.")
        self.require_turn(name)

    def _require_chance(self) -> Fraction:
        if self.chance is None and self.verdict is None:
            raise Refusal("Side wagers open once the caster's first throw has set a chance.")
        if self.chance is None or self.stage != "chance":
            raise Refusal("It is too late for side wagers: the cast is decided.")
        return true_odds(self.layout, self.chance)

    def _require_back_room(self) -> BackRoom:
        if self.back_room is None:
            raise Refusal(
                "This is an honest table: only the house's dice are thrown, and only the dealer checks them."
            )
        return self.back_room

    # The wager.

    def _backers(self) -> list[str]:
        return [name for name in self.setters if self.stacks[name] and name not in self.gone]

    def _raise_wager(self, name: str, amount: int) -> None:
        self.require_cup(name)
        least = self.options.min_bet
        most = least + self.stacks[name]
        if self.stage != "wager" or self.offered:
            raise self.refuse(name, f"The wager is fixed at {self.wager.covered:,}.")
        if amount <= least:
            raise Refusal(f"You are casting for {least:,} already. WAGER more than that, or just CAST.")
        if amount > most:
            raise Refusal(f"You cannot wager {amount:,}: you have {most:,} at the table.")
        if not self._backers():
            raise self.refuse(name, "Nobody could cover any more.")
        self.stage, self.offered = "cover", amount - least
        self.wager.add(self.offered)
        self.tell(events.Wagered(name, amount, self.offered))
        self.wait_for(*self._backers())

    def _require_cover_turn(self, name: str) -> None:
        if self.stage != "cover":
            raise self.refuse(name, "There is no offer to cover just now.")
        if name == self.caster:
            raise Refusal("It is your own wager. The others are deciding whether to cover it.")
        if name not in self.setters:
            raise Refusal("You are new to the table, so you must cast once before you may set.")
        self.require_turn(name)

    def _cover(self, name: str, amount: int | None) -> None:
        self._require_cover_turn(name)
        stack, uncovered = self.stacks[name], self.wager.uncovered
        if not stack:
            raise self.refuse(name, "You have no gold left to cover with.")
        if amount and amount > self.offered:
            raise Refusal(f"Only {uncovered:,} is open. COVER by itself takes as much of it as you can.")
        if amount and amount > stack:
            raise Refusal(f"You cannot cover {amount:,}: your stack is {stack:,}.")
        # Everyone answers at once, so whoever comes second gets what is left rather than a refusal.
        amount = min(amount or stack, uncovered)
        self.wager.cover(name, amount)
        self.tell(events.Covered(name, amount, self.wager.uncovered))
        self._answered(name)

    def _pass(self, name: str) -> None:
        self.tell(events.Passed(name))
        self._answered(name)

    def _answered(self, name: str) -> None:
        del self.waiting[name]
        if not (self.waiting and self.wager.uncovered):
            self.tell(events.WagerStands(self.caster, self.wager.covered, self.wager.uncovered))
            self.wager.return_uncovered()
            self.stage = "wager"
            self._next_throw()

    # The dice.

    def _next_throw(self) -> None:
        if self._throws_on or self._dealer_throws:
            self._throw()
        else:
            self.wait_for(self.caster)

    def _throw(self) -> None:
        self.dice = self.back_room.throw() if self.back_room else crooked.throw(self.deal.chance)
        self.verdict = self.layout.judge(sum(self.dice), self.chance)
        self.tell(events.Thrown(self.caster, self.dice, self.verdict, self._dealer_throws))
        if self.verdict in DECIDING:
            self._decided()
            return
        if self.back_room:
            self.back_room.change_tired_dice()
        if self.verdict == "chance":
            self._set_chance(sum(self.dice))
        elif self._throws_on or self._dealer_throws:
            self.pause_for(THROW_BEATS, self._throw)
        else:
            self.wait_for(self.caster)

    def _set_chance(self, chance: int) -> None:
        self.stage, self.chance = "chance", chance
        layout = self.layout
        self.tell(
            events.ChanceSet(self.caster, chance, layout.losers, layout.chance_pays, self.quoted_odds())
        )
        self.pause_for(SIDE_WAGER_BEATS, self._next_throw)

    # The end.

    def _decided(self) -> None:
        if self.back_room:
            self.stage = "challenge"
            self.tell(PaymentHeld(self.caster))
            self.pause_for(CHALLENGE_BEATS, self._pay)
        else:
            self._pay()

    def _pay(self) -> None:
        assert self.verdict is not None
        gain = self.layout.gain(self.verdict)
        self._settle_wager(gain)
        self.side_wagers.settle("win" if self.verdict in WINNING else "lose")
        if self.back_room:
            self.back_room.change_tired_dice()
        self.close(gain)

    def forfeit(self) -> None:
        self._settle_wager(-1)
        self.side_wagers.forfeit(self.caster)
        self.close(None)

    def _settle_wager(self, gain: int) -> None:
        self.tell(events.Settled(self.caster, dict(self.wager.covers), gain))
        self.wager.settle(gain)

    def close(self, gain: int | None) -> None:
        carry = evolve(self.cup_after(gain), seat=self.holder.seat)
        self.carry = self.back_room.close(carry) if self.back_room else carry
        self.finish()

    # What may be done, and what is seen.

    def offers(self, name: str) -> list[Offer]:
        stack, least = self.stacks[name], self.options.min_bet
        if self.stage == "cover":
            most = min(stack, self.wager.uncovered)
            covers = [Offer(Cover, cost=most), Offer(Cover, min=1, max=most)] if most else []
            return [*covers, Offer(Pass)]
        offers = [Offer(Cast), Offer(CastOn)]
        if self.stage == "wager":
            if stack and not self.offered and self._backers():
                offers.append(Offer(Wager, min=least + 1, max=least + stack))
            offers += self.opening_offers()
        return offers

    def extras(self, name: str) -> list[Offer]:
        if self.over:
            return []
        extras = self.back_room.extras(name) if self.back_room else []
        if self.chance and self.stage == "chance":
            return self.side_wagers.extras(name, true_odds(self.layout, self.chance)) + extras
        return extras

    def at_stake(self, name: str) -> bool:
        return super().at_stake(name) and bool(self.wager.stake_of(name) or self.side_wagers.is_bound(name))

    def is_out(self, name: str) -> bool:
        return not (self.at_stake(name) or self.has_choices(name))

    def has_choices(self, name: str) -> bool:
        holds_cup = name == self.caster and not (self._throws_on or self._dealer_throws)
        return holds_cup or name in self.waiting or self.back_room is not None

    def payouts(self) -> list[Payout]:
        return list(payouts_of(self.told(Event)))

    def pot_size(self) -> int:
        return 2 * self.wager.covered + self.wager.uncovered + self.side_wagers.total()
