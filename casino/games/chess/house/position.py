"""The board as the search needs it: small and quick, with the turns and the falling rings built in."""

from typing import TypeAlias

from casino.games.chess.house.sight import BIT, MIDDLE, WITHIN, bits, in_view, jumps, sight
from casino.games.chess.pieces import BORROWERS, at_its_best
from casino.games.chess.squares import CENTRE, ROUNDS
from casino.kit.hand import View

PLACING, OVER = -1, ROUNDS  # the rounds before the first and after the last
IN_HAND = 0  # the square of a piece that is yet to be placed
_SITES = 14  # how many of the empty squares nearest the centre are worth placing on

Man: TypeAlias = tuple[int, str, int]  # square, kind, and owner's place in the order
Step: TypeAlias = tuple[Man, int, int] | None  # who goes, where to, and the squares taken; or a pass
Power: TypeAlias = tuple[Man, str, tuple[int, int]]  # a piece, a kind that it moves as, and its `sight`


class Position:
    __slots__ = ("_powers", "men", "owners", "round", "turn")

    def __init__(self, men: list[Man], round: int, turn: int, owners: list[int]) -> None:
        self.men = men
        self.round = round
        self.turn = turn
        self.owners = owners  # those still in, in playing order
        self._powers: list[Power] | None = None

    @classmethod
    def from_view(cls, view: View) -> "Position":
        order = view["order"]
        men = [(BIT[at], each["piece"], order.index(each["owner"])) for at, each in view["board"].items()]
        in_hand = [
            (IN_HAND, at_its_best(kind), order.index(seat["name"]))
            for seat in view["seats"]
            for kind in seat.get("unplaced", ())
        ]
        round = PLACING if in_hand else view["ring"]
        return cls(men + in_hand, round, order.index(view["turn"][0]), list(range(len(order))))

    def powers(self) -> list[Power]:
        """Of every piece on the board."""
        if self._powers is None:
            ring, occupied, borrowers = max(self.round, 0), 0, []
            for man in self.men:
                occupied |= man[0]
                if man[1] in BORROWERS:
                    borrowers.append(man)
            self._powers = powers = [
                (man, kind, sight(kind, square, ring, occupied & in_view(kind, square, ring)))
                for man in self.men
                if (square := man[0]) and (kind := man[1]) not in BORROWERS
            ]
            # The list grows as it is read, so borrowed powers are passed on.
            for lender, kind, (_, strikes) in powers if borrowers else ():
                for man in borrowers:
                    square = man[0]
                    if square & strikes and (man[2] == lender[2]) == (man[1] == "friend"):
                        power = man, kind, sight(kind, square, ring, occupied & in_view(kind, square, ring))
                        if power not in powers:
                            powers.append(power)
        return self._powers

    def steps(self) -> list[Step]:
        """Those with any point to them: a pass, captures, and placings and moves toward the centre."""
        occupied = enemies = 0
        for square, _, owner in self.men:
            occupied |= square
            if owner != self.turn:
                enemies |= square
        if self.round == PLACING:
            # A square at the centre is always worth having: nothing else lasts to the end.
            sites = list(bits(MIDDLE & ~occupied or WITHIN[0] & ~occupied))[:_SITES]
            held = dict.fromkeys(man for man in self.men if not man[0] and man[2] == self.turn)
            return [(man, site, 0) for site in sites for man in held]
        steps: list[Step] = [None]
        lasting, near = WITHIN[min(self.round + 1, CENTRE)], WITHIN[CENTRE - 1]
        for man, kind, (walks, strikes) in self.powers():
            if man[2] != self.turn:
                continue
            ends = walks & lasting
            steps += [(man, end, 0) for end in bits(ends & near or (0 if man[0] & near else ends))]
            if kind == "checker":
                steps += [(man, *jump) for jump in jumps(man[0], self.round, enemies, occupied ^ man[0])]
            else:
                steps += [(man, end, end) for end in bits(strikes & enemies)]
        return list(dict.fromkeys(steps))

    def lasts(self, owner: int) -> bool:
        """Whether a player who has just had a turn would be in after the next ring fell."""
        if self.round in (PLACING, OVER) or self.turn <= owner:
            return owner in self.owners
        return any(man[2] == owner and man[0] & WITHIN[min(self.round + 1, CENTRE)] for man in self.men)

    def after(self, step: Step) -> "Position":
        men, owners, round = self.men, self.owners, self.round
        if step:
            mover, end, taken = step
            men = [man for man in men if not man[0] & taken] if taken else men.copy()
            men[men.index(mover)] = end, mover[1], mover[2]
            if taken:
                owners = _owners(men)
        if len(owners) > 1 and self.turn != owners[-1]:
            return Position(men, round, owners[owners.index(self.turn) + 1], owners)
        if round == PLACING:
            return Position(men, 0 if all(man[0] for man in men) else PLACING, owners[0], owners)
        if len(owners) > 1 and round < CENTRE:
            men = [man for man in men if man[0] & WITHIN[round + 1]]
            owners = _owners(men) or owners  # if a ring takes everyone, they share
        return Position(men, round + 1 if men and len(owners) > 1 else OVER, owners[0], owners)


def _owners(men: list[Man]) -> list[int]:
    return sorted({man[2] for man in men})
