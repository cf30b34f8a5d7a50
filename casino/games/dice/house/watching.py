"""Follows the betting on the dice. They are open, so every bet shows a habit, and every mistake its cost."""

from collections.abc import Mapping

from casino.games.dice.events import AllRolled, BowedOut, Forfeited, Rolled, StakeAgreed
from casino.games.dice.house.hands import number_of
from casino.games.dice.house.odds import Odds
from casino.games.dice.house.rivals import Look, Rival, look_of
from casino.kit.betting.events import Anted, Called, Checked, Folded, Raised
from casino.kit.events import Event

_CLOSE = 0.33  # if the third best dice have this chance against the best, duels do not show what is right
_BEHIND = 0.45  # with a lower chance against somebody, a raise is a gift


class Watch:
    """One hand, as seen by the player called `me`."""

    def __init__(self, me: str, odds: Odds, rivals: Mapping[str, Rival]) -> None:
        self._me, self._odds, self._rivals = me, odds, rivals
        self.stake = 0  # what each paid to roll
        self.stake_setter = ""
        self.raisers: list[str] = []  # since the roll
        self._places: dict[str, int] = {}  # of those still in, in playing order
        self._added: dict[str, int] = {}  # to the stake, by each who rolled
        self._all_in: set[str] = set()

    def observe(self, event: Event) -> None:
        match event:
            case Raised() | Called() | Checked() | Folded() if self._places:
                self._follow(event)
            case Raised():
                self.stake_setter = event.name
            case Anted():
                self.stake, self._all_in = event.amount, set(event.short)
            case StakeAgreed():
                self.stake = event.stake
                if self.stake_setter == self._me == event.names[-1]:
                    for name in event.names:
                        self._rivals[name].takes_doubles.note(1)
            case BowedOut() if self.stake_setter == self._me:
                self._rivals[event.name].takes_doubles.note(0)
            case Rolled():
                self._places[event.name], self._added[event.name] = number_of(event.dice), 0
            case AllRolled():
                self._places = {name: number_of(dice) for name, dice in event.hands.items()}
                self._added = dict.fromkeys(event.hands, 0)
            case Forfeited():
                self._places.pop(event.name, None)

    def _follow(self, bet: Raised | Called | Checked | Folded) -> None:
        if bet.name != self._me:
            self._learn(bet)
        if isinstance(bet, Folded):
            del self._places[bet.name]
        elif not isinstance(bet, Checked):
            self._added[bet.name] += bet.cost
            if bet.all_in:
                self._all_in.add(bet.name)
            if isinstance(bet, Raised):
                self.raisers.append(bet.name)

    def _learn(self, bet: Raised | Called | Checked | Folded) -> None:
        name, rival = bet.name, self._rivals[bet.name]
        names, places = list(self._places), list(self._places.values())
        me = names.index(name)
        duels = {other: self._odds.duel(places, me, at) for at, other in enumerate(names) if at != me}
        is_plain = len(places) < 3 or self._odds.duel(places, *_third_and_best(places)) < _CLOSE
        look = look_of(places[me], places[:me] + places[me + 1 :])
        pot = self.stake * len(self._added) + sum(self._added.values())
        cost = bet.cost if isinstance(bet, Called) else max(self._added.values()) - self._added[name]
        if cost and self.raisers[-1] in duels:
            pot -= max(self._added.values()) - self._added[name] - cost  # more than they could match
            chance, stayed = duels[self.raisers[-1]], not isinstance(bet, Folded)
            rival.note_answer(look, chance, cost / max(pot - cost, 1), stayed=stayed)
            gain = chance * (pot + cost) - cost
            if is_plain and (stayed or len(duels) == 1):  # a fold may have been for fear of the others
                rival.given += max(-gain if stayed else gain, 0)
        if not is_plain:
            return
        closest = min(duels, key=duels.__getitem__)
        if duels[closest] > 0.5:
            self._learn_of_favourite(bet, look, closest, 1 - duels[closest], pot + cost, cost)
        elif isinstance(bet, Raised) and duels[closest] < _BEHIND:
            rival.given += min(bet.cost - cost, pot) * (1 - 2 * duels[closest])

    def _learn_of_favourite(
        self,
        bet: Raised | Called | Checked | Folded,
        look: Look,
        closest: str,
        chance: float,
        pot: int,
        cost: int,
    ) -> None:
        """The closest rival has this chance, and the pot is as it would be after a call."""
        if isinstance(bet, Folded) or bet.name in self.raisers or closest in self._all_in or not chance:
            return
        more = bet.cost - cost if isinstance(bet, Raised) else 0
        owed = self._added[bet.name] + cost + more - self._added[closest]
        left = max(chance * (pot + more + owed) - owed, 0)
        rival = self._rivals[bet.name]
        if isinstance(bet, Checked) or not bet.all_in:
            rival.given += left
            rival.mercy(look, facing_a_raise=cost > 0).note(left / (chance * pot))


def _third_and_best(places: list[int]) -> tuple[int, int]:
    third, _, best = sorted(range(len(places)), key=places.__getitem__)[-3:]
    return third, best
