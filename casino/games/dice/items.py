"""Kaedreni for a prize: each puts up an item, all agree, and one winner takes them."""

from casino.games.dice.commands import Accept, Pass, Stake
from casino.games.dice.events import Agreed, BowedOut, ItemStaked, NoGame, PrizeChanged, Replayed, WonPrize
from casino.games.dice.hand import FirstSeat
from casino.games.dice.kaedreni import ForHonour
from casino.games.dice.options import KaedreniOptions
from casino.games.dice.prompts import YOUR_TURN
from casino.kit.belongings import Hold, Item, Release
from casino.kit.betting.commands import BettingCommand, Call, Fold
from casino.kit.events import Voice
from casino.kit.hand import Deal, View
from casino.kit.offers import Offer
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, lines, listed, styled
from casino.text.syntax import Command


class ForItems(ForHonour):
    def __init__(self, deal: Deal[KaedreniOptions, FirstSeat]) -> None:
        super().__init__(deal)
        self.staked: dict[str, Item] = {}

    @property
    def bargaining(self) -> bool:
        """Until all have agreed, anyone may take their item back."""
        return self.stage in ("items", "agree") and not self.over

    def begin(self) -> None:
        self.stage = "items"
        self.wait_for(*self.live)

    def act(self, name: str, command: Command) -> None:
        if isinstance(command, Stake) and name in self.live:
            self._stake(name, command)
        else:
            super().act(name, command)

    def _stake(self, name: str, command: Stake) -> None:
        if name in self.staked and not self.over:
            raise self.refuse(name, f"You have already put up {self.staked[name].name}.")
        self.require_turn(name)
        item = self.staked[name] = command.belongings.find(command.item)
        self.effects.append(Hold(name, item.id))
        self.tell(ItemStaked(name, item.name))
        del self.waiting[name]
        self.move_on()

    def bet(self, name: str, command: BettingCommand) -> None:
        if isinstance(command, Fold) and self.bargaining:
            self._bow_out(name)
        elif isinstance(command, Call) and self.bargaining:
            self._agree(name)
        else:
            super().bet(name, command)

    def _agree(self, name: str) -> None:
        if self.stage == "items":
            raise self.refuse(name, "Everyone puts up an item before anyone agrees.")
        if name not in self.waiting:
            raise Refusal("You have already agreed.")
        self.tell(Agreed(name))
        del self.waiting[name]
        self.move_on()

    def _bow_out(self, name: str) -> None:
        self.tell(BowedOut(name))
        self.live.remove(name)
        self.waiting.pop(name, None)
        self._give_back(name)
        if len(self.live) < 2:
            self._give_back(self.live[0])
            self.tell(NoGame())
            self.finish()
        elif self.stage == "agree":
            self.tell(PrizeChanged())
            self.wait_for(*self.live)
        else:
            self.move_on()

    def _give_back(self, name: str) -> None:
        if item := self.staked.pop(name, None):
            self.effects.append(Release(name, item.id, name))

    def move_on(self) -> None:
        if not self.bargaining:
            super().move_on()
        elif self.stage == "items" and not self.waiting:
            self.stage = "agree"
            self.wait_for(*self.live)
        elif not self.waiting:
            self.start_rolls()

    def time_out(self, name: str) -> None:
        if self.bargaining:
            self._bow_out(name)
        else:
            super().time_out(name)

    def withdraw(self, name: str) -> None:
        if self.bargaining and name in self.live:
            self._bow_out(name)
        else:
            super().withdraw(name)

    def reward(self, winners: tuple[str, ...]) -> None:
        if len(winners) > 1:
            self.tell(Replayed(winners))
            self.live = list(winners)
            self.start_rolls()
            return
        self.effects += [Release(owner, item.id, winners[0]) for owner, item in self.staked.items()]
        self.tell(WonPrize(winners, tuple(item.name for item in self.staked.values())))
        self.finish()

    def offers(self, name: str) -> list[Offer]:
        if self.stage == "agree":
            return [Offer(Pass), Offer(Accept)]
        if self.stage == "items":
            carried = next(player.belongings.items for player in self.deal.players if player.name == name)
            names = dict.fromkeys(item.name for item in carried)
            return [Offer(Pass), *(Offer(Stake, each) for each in names)]
        return super().offers(name)

    def extras(self, name: str) -> list[Offer]:
        waits_for_others = self.bargaining and name in self.live and name not in self.waiting
        return [Offer(Pass)] if waits_for_others else []

    def at_stake(self, name: str) -> bool:
        return not (self.over or self.bargaining) and name in self.live

    def public_view(self) -> View:
        return super().public_view() | {"prize": [item.name for item in self.staked.values()]}

    def seat_view(self, name: str) -> View:
        return super().seat_view(name) | ({"item": self.staked[name].name} if name in self.staked else {})

    def describe_stake(self, name: str) -> Part:
        if name in self.live and name in self.staked:
            return f"stakes {self.staked[name].name}"
        return super().describe_stake(name)

    def describe_pot(self, voice: Voice) -> Text:
        if not self.staked:
            return Text("Nothing has been put up yet.")
        items = (
            Text(styled("gold", item.name), " from ", voice.whom(name)) for name, item in self.staked.items()
        )
        return Text("The prize is ", listed(items), ".")

    def describe_turn(self, name: str) -> Text:
        if self.stage == "agree":
            choice = hint(" ACCEPT to play, winner takes all, or PASS and keep your own.")
            return lines(self.describe_pot(Voice(name, self.house_players)), Text(YOUR_TURN, choice))
        if self.stage == "items":
            carried = [offer.words for offer in self.offers(name) if offer.kind is Stake]
            pockets = Text("You carry ", listed(carried or ["nothing to put up"]), ".")
            return lines(pockets, Text(YOUR_TURN, hint(" STAKE <item> to play for it, or PASS.")))
        return super().describe_turn(name)
