"""What house players remember of each person, and say of it."""

from random import Random

from attrs import frozen

from casino.area_files.schema import Persona
from casino.store.acquaintances import Acquaintance, Acquaintances
from casino.store.ledger import GOLD
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat


@frozen
class HouseMemory(Fold):
    acquaintances: Acquaintances

    def count(self, result: Result, seat: Seat) -> None:
        """A person's gain is taken from each loser, and a loss goes to each winner, in proportion."""
        if result.kind != "hand" or result.asset != GOLD or not result.house_nets:
            return
        net, everyone = result.nets[seat.name], [*result.nets.values(), *result.house_nets.values()]
        opposite = sum(each for each in everyone if each * net < 0)
        for house_player, theirs in result.house_nets.items():
            met = seat.met.setdefault(house_player, Acquaintance())
            met.hands += 1
            if theirs * net < 0 and not sum(everyone):  # otherwise they each played the dealer
                met.net += round(net * theirs / opposite)

    def store(self, seat: Seat, game: str) -> None:
        if seat.met:
            self.acquaintances.add(seat.name, seat.met)
            seat.met = {}

    def remark(self, persona: Persona, name: str, seat: Seat | None, rng: Random) -> str | None:
        """How things stand, in the house player's words; None if they have never played."""
        stored = self.acquaintances.between(name, persona.name)
        lately = (seat and seat.met.get(persona.name)) or Acquaintance()
        hands, net, talk = stored.hands + lately.hands, stored.net + lately.net, persona.talk
        remarks = talk.behind if net > 0 else talk.ahead if net < 0 else talk.level
        if not (hands and remarks):
            return None
        return rng.choice(remarks).replace("{name}", name).replace("{amount}", f"{abs(net):,}")
