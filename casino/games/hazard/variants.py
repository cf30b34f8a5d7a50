"""The two games. They differ in their layouts, and in how the cup moves."""

from casino.games.hazard import turn_order
from casino.games.hazard.commands import Main, Yield
from casino.games.hazard.events import CupLost, CupYielded, MainCalled
from casino.games.hazard.hand import HazardHand
from casino.games.hazard.throws import MAINS
from casino.games.hazard.turn_order import Carry, HazardDeal
from casino.kit.hand import View
from casino.kit.offers import Offer
from casino.text.syntax import Command

MOST_LOSSES = 3


class KingsHand(HazardHand):
    """Setting is far better than casting, so everyone casts in turn, and casts before they set."""

    def __init__(self, deal: HazardDeal) -> None:
        super().__init__(deal, unproven=turn_order.newcomers(deal))

    def opening_offers(self) -> list[Offer]:
        return []

    def act_on_cup(self, name: str, command: Command) -> None:
        rule = "the main is always 7" if isinstance(command, Main) else "nobody may skip their cast"
        raise self.refuse(name, f"In King's Hazard {rule}.")

    def cup_after(self, gain: int | None) -> Carry:
        unproven = turn_order.newcomers(self.deal) - {self.caster}
        credit = (self.deal.carry.house_credit or 0) + turn_order.house_gain(
            self.deal, self.holder, self.setters
        )
        return Carry(
            may_set=tuple(name for name in self.stacks if name not in unproven),
            # One round's worth at most, so that nobody can draw on what was set long ago.
            house_credit=min(max(credit, 0), self.options.min_bet * self.options.seats),
        )


class OldHand(HazardHand):
    """The caster calls the main, and keeps the cup until three losses running."""

    def __init__(self, deal: HazardDeal) -> None:
        super().__init__(deal, unproven=set())
        self._losses = deal.carry.losses if turn_order.keeper(deal) else 0
        self._main_called = False

    def opening_offers(self) -> list[Offer]:
        offers = [] if self._main_called else [Offer(Main, min=MAINS[0], max=MAINS[-1])]
        return offers if self.offered else [*offers, Offer(Yield)]

    def act_on_cup(self, name: str, command: Command) -> None:
        self.require_cup(name)
        if isinstance(command, Main):
            self._call_main(command.number)
        elif self.stage != "wager" or self.offered:
            raise self.refuse(name, "You may give up the cup only between casts, before you wager or throw.")
        else:
            self.tell(CupYielded(name))
            self.wager.settle(0)
            self.close(None)

    def _call_main(self, main: int) -> None:
        if self.stage != "wager" or self._main_called:
            raise self.refuse(self.caster, f"The main is {self.layout.main} for the rest of this cast.")
        if main not in MAINS:
            raise self.refuse(self.caster, f"A main is from {MAINS[0]} to {MAINS[-1]}.")
        self.layout, self._main_called = self.options.layout(main), True
        self.tell(MainCalled(self.caster, main))
        self.wait_for(self.caster)

    def cup_after(self, gain: int | None) -> Carry:
        if gain is None or self.caster in self.gone:
            return Carry()
        losses = self._losses + 1 if gain < 0 else 0
        if losses < MOST_LOSSES:
            return Carry(keeper=self.caster, losses=losses)
        self.tell(CupLost(self.caster))
        return Carry()

    def public_view(self) -> View:
        return super().public_view() | {"losses": self._losses}
