from attrs import frozen

from casino.kit.betting.events import Anted
from casino.kit.events import Event, Voice
from casino.kit.hand import Deal, Hand, View
from casino.kit.offers import Offer
from casino.kit.options import TableOptions
from casino.text.styled import Text, gold, listed
from casino.text.syntax import Command, command

TOP = 6


@command("STEP <number>")
@frozen
class Step(Command):
    """Choose where to stand, in secret: 1 is the lowest step and 6 the highest."""

    number: int


@frozen
class Chose(Event):
    name: str

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "choose"), " a step.")


@frozen
class Tide(Event):
    die: int
    steps: dict[str, int]

    def narrate(self, voice: Voice) -> Text:
        places = listed(Text(voice.whom(name), f" on {step}") for name, step in self.steps.items())
        return Text("The lantern finds ", places, f". The tide leaves step {self.die} and up dry.")


@frozen
class Found(Event):
    name: str
    amount: int

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "find"), " ", gold(self.amount), " in the mud.")


@frozen
class Carry:
    """What one hand leaves to the next, such as a dealer's button. Here, nothing."""


class Mudlark(Hand[TableOptions, Carry]):
    def __init__(self, deal: Deal[TableOptions, Carry]) -> None:
        super().__init__(deal)
        self.stage, self.pot, self.live = "tide", 0, list(self.stacks)
        self.steps: dict[str, int] = {}
        self.tide: Tide | None = None

    def begin(self) -> None:
        # Nobody can win more from another than they put in themselves.
        ante = min(self.deal.min_bet, *self.stacks.values())
        for name in self.live:
            self.stacks[name] -= ante
            self.pot += ante
        self.tell(Anted(ante, {}))
        self.ask()

    def ask(self) -> None:
        self.steps, self.tide = {}, None
        self.wait_for(*self.live)

    def offers(self, name: str) -> list[Offer]:
        return [Offer(Step, str(number)) for number in range(1, TOP + 1)]

    def act(self, name: str, command: Command) -> None:
        self.require_turn(name)
        if not isinstance(command, Step) or not 1 <= command.number <= TOP:
            raise self.refuse(name, f"The steps go from 1 to {TOP}.")
        self.steps[name] = command.number
        del self.waiting[name]
        self.tell(Chose(name))
        if not self.waiting:
            self.roll()

    def time_out(self, name: str) -> None:
        # A step for each seat, or two absent players would share one for ever.
        self.act(name, Step(TOP - self.live.index(name)))

    def withdraw(self, name: str) -> None:
        self.live.remove(name)
        self.steps.pop(name, None)
        if len(self.live) == 1:
            self.pay(self.live[0])
        elif self.waiting.pop(name, None) and not self.waiting:
            self.roll()

    def roll(self) -> None:
        self.tide = Tide(self.deal.chance.roll(), dict(self.steps))
        self.tell(self.tide)
        taken = list(self.steps.values())
        alone = {step: name for name, step in self.steps.items() if taken.count(step) == 1}
        if dry := [step for step in alone if step >= self.tide.die]:
            self.pay(alone[min(dry)])
        else:
            self.pause_for(1, self.ask)

    def pay(self, name: str) -> None:
        self.tell(Found(name, self.pot))
        self.stacks[name] += self.pot
        self.pot = 0
        self.finish()

    def pot_size(self) -> int:
        return self.pot

    def public_view(self) -> View:
        return {"tide": self.tide and self.tide.die}

    def seat_view(self, name: str) -> View:
        return self.private_view(name) if self.tide else {}

    def private_view(self, name: str) -> View:
        return {"step": self.steps.get(name)}

    def describe_hand(self, name: str) -> Text:
        return Text(f"You are on step {self.steps[name]}." if name in self.steps else "You have not chosen.")
