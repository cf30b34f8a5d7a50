"""Cheating and being caught at it. An honest table has no BackRoom, so nothing there can touch the dice."""

import weakref

from attrs import evolve

from casino.games.hazard import back_room_events as told
from casino.games.hazard.base import BaseHand
from casino.games.hazard.commands import (
    CHALLENGES,
    BackRoomCommand,
    Challenge,
    Inspect,
    Split,
    Swap,
    SwapBack,
    Trial,
)
from casino.games.hazard.crooked import flaw_of, throw
from casino.games.hazard.throws import Dice
from casino.games.hazard.turn_order import Carry
from casino.kit.belongings import Bar, Belongings, Hold, Item, Release
from casino.kit.offers import Offer
from casino.kit.skills import CHECK_DIE, passing_faces
from casino.text.refusal import Refusal

BARRED_SECONDS = 600
MOST_ALIKE = 3
TRIAL_THROWS = 3
HOUSE_SKILL = 12  # of a house player who was given none


class BackRoom:
    def __init__(self, hand: BaseHand, pockets: Belongings) -> None:
        self.crooked: Item | None = None  # what is in the cup, if not the house's dice
        self._hand: BaseHand = weakref.proxy(hand)  # so that a finished hand frees itself
        self._sleeve = [item for item in dict.fromkeys(pockets.items) if flaw_of(item)]
        self._alike = hand.carry.alike
        self._challenged: list[tuple[str, type[Challenge]]] = []  # since the last throw
        self._checks: dict[tuple[str, str], bool] = {}  # each player's one try a cast, by what it was for

    # The dice in the cup.

    def keep_dice(self, item_id: str | None) -> None:
        """Takes up again what the caster left in the cup after the cast before."""
        if item := next((item for item in self._sleeve if item.id == item_id), None):
            self._put_in_cup(item)
            self._hand.tell(told.StillInCup(item.name), self._hand.caster)

    def throw(self) -> Dice:
        dice = throw(self._hand.deal.chance, self.crooked)
        faces = min(dice), max(dice)
        self._alike = (*self._alike, faces) if faces in self._alike else (faces,)
        self._challenged.clear()
        return dice

    def change_tired_dice(self) -> None:
        if len(self._alike) >= MOST_ALIKE:
            self._alike = ()
            self._hand.tell(told.FreshDice())
            self._pocket()

    def close(self, carry: Carry) -> Carry:
        if carry.keeper is None:
            self._pocket()
        return evolve(carry, alike=self._alike, crooked=self.crooked.id if self.crooked else None)

    def _put_in_cup(self, item: Item) -> None:
        self._hand.effects.append(Hold(self._hand.caster, item.id))
        self.crooked = item

    def _empty_cup(self, to: str | None) -> None:
        if self.crooked:
            self._hand.effects.append(Release(self._hand.caster, self.crooked.id, to))
            self.crooked = None

    def _pocket(self) -> None:
        if self.crooked:
            self._hand.tell(told.Pocketed(self.crooked.name), self._hand.caster)
            self._empty_cup(to=self._hand.caster)

    # Commands.

    def extras(self, name: str) -> list[Offer]:
        if name == self._hand.caster:
            swaps = [Offer(Swap, item.name) for item in self._sleeve if item != self.crooked]
            return [*swaps, Offer(SwapBack)] if self.crooked else swaps
        price = self._hand.options.dice_price
        return [
            Offer(kind, cost=price if kind is Split else None)
            for kind in CHALLENGES
            if self._objection(name, kind) is None
        ]

    def act(self, name: str, command: BackRoomCommand) -> None:
        if isinstance(command, Challenge):
            self._challenge(name, command)
        elif name != self._hand.caster:
            raise Refusal(f"Only the caster can swap the dice, and {self._hand.caster} holds the cup.")
        elif isinstance(command, Swap):
            self._swap(_crooked_dice(command, self.crooked), command.belongings)
        elif self.crooked is None:
            raise Refusal("The house's dice are already in the cup.")
        else:
            self._swap(None, command.belongings)

    def reckon_odds(self, name: str, belongings: Belongings) -> None:
        hand = self._hand
        assert hand.chance is not None
        layout = hand.layout if self._one_try(name, belongings, "odds") else None
        hand.tell(told.OddsReckoned(hand.chance, layout), name)

    def _swap(self, item: Item | None, belongings: Belongings) -> None:
        """Success must change nothing that another player could see: no turn, no pause, no public view."""
        caster = self._hand.caster
        unseen = self._check(caster, belongings, "sleight")
        self._empty_cup(to=caster if unseen else None)
        if item:
            self._put_in_cup(item)
        if unseen:
            self._hand.tell(told.Swapped(item.name if item else None), caster)
        else:
            self._hand.tell(told.Fumbled(caster))
            self._convict()

    def _objection(self, name: str, kind: type[Challenge]) -> str | None:
        hand = self._hand
        if name == hand.caster:
            return "You hold the cup. Only the others may challenge the dice."
        if not hand.at_stake(name):
            return "Only a player with a stake in this cast may challenge the dice."
        if (name, kind) in self._challenged:
            return f"You have tried that already. You may {kind.syntax.name} again after the next throw."
        if kind is Split and hand.stacks[name] < hand.options.dice_price:
            return (
                f"You need {hand.options.dice_price:,} in your stack, to pay for the dice if they are clean."
            )
        return None

    def _challenge(self, name: str, command: Challenge) -> None:
        if objection := self._objection(name, type(command)):
            raise Refusal(objection)
        self._challenged.append((name, type(command)))
        match command:
            case Inspect():
                found = self._inspect(name, command.belongings)
            case Trial():
                found = self._test(name)
            case _:
                found = self._split(name)
        if found:
            self._convict()

    def _inspect(self, name: str, belongings: Belongings) -> bool:
        flaw = flaw_of(self.crooked)
        found = flaw == "bristled" or (flaw == "shaved" and self._one_try(name, belongings, "edges"))
        self._hand.tell(told.Inspected(name, flaw if found else None))
        return found

    def _test(self, name: str) -> bool:
        found = flaw_of(self.crooked) in ("bristled", "loaded")
        throws: list[Dice] = []
        # Dice that roll freely are thrown until they show it, so that luck convicts nobody.
        while len(throws) < TRIAL_THROWS or (not found and len(set(map(frozenset, throws))) == 1):
            throws.append(throw(self._hand.deal.chance, self.crooked))
        self._hand.tell(told.Tried(name, tuple(throws), found))
        return found

    def _split(self, name: str) -> bool:
        hand, flaw = self._hand, flaw_of(self.crooked)
        found = flaw in ("bristled", "loaded")
        price = 0 if found else hand.options.dice_price
        hand.stacks[name] -= price
        hand.house += price
        hand.tell(told.CutOpen(name, flaw if found else None, price))
        self._empty_cup(to=None)
        self._alike = ()
        return found

    def _convict(self) -> None:
        hand = self._hand
        self._empty_cup(to=None)
        self._alike = ()
        hand.effects.append(Bar(hand.caster, BARRED_SECONDS, "cheating at Hazard"))
        hand.tell(told.Caught(hand.caster, BARRED_SECONDS))
        hand.forfeit()

    def _one_try(self, name: str, belongings: Belongings, purpose: str) -> bool:
        if (name, purpose) not in self._checks:
            self._checks[name, purpose] = self._check(name, belongings, "gaming")
        return self._checks[name, purpose]

    def _check(self, name: str, belongings: Belongings, skill: str) -> bool:
        untrained = HOUSE_SKILL if name in self._hand.house_players else 0
        return self._hand.deal.chance.roll(CHECK_DIE) <= passing_faces(
            belongings.skills.get(skill, untrained)
        )


def _crooked_dice(swap: Swap, in_cup: Item | None) -> Item:
    crooked = tuple(item for item in swap.belongings.items if flaw_of(item))
    if any(item.answers_to(swap.dice) for item in crooked):
        return Belongings(crooked).find(swap.dice)
    if in_cup and in_cup.answers_to(swap.dice):
        raise Refusal(f"You already have {in_cup.name} in the cup. SWAP BACK returns the house's dice.")
    other = swap.belongings.find(swap.dice)
    raise Refusal(f"Only crooked dice are worth swapping in, not {other.name}.")
