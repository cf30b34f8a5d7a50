"""How much a lone player reads, and how long they wait, at the packaged tables. The clock is simulated."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from attrs import define, field

from benchmark import report
from benchmark.players import choose
from casino.games import GAMES
from tests.support.house import Guest, House

ROOMS = {
    "holdem": "penny", "draw": "draw", "blackjack": "blackjack", "leng": "leng", "kaedreni": "kaedreni",
    "kings-hazard": "kings", "old-hazard": "hazard", "dragon": "dragon", "chess": "chess",
}  # fmt: skip
_THINKING_SECONDS = 2
_HANDS_A_SITTING = 10  # then a new casino, so that no game to one winner is watched to its end


@define
class Sitting:
    """One player at one table. Each list has a figure for each hand, or each fold."""

    house: House
    guest: Guest
    rng: Random
    screen: list[str] = field(factory=list)
    lines: list[int] = field(factory=list)
    seconds: list[float] = field(factory=list)
    after_folds: list[float] = field(factory=list)

    def _read(self) -> None:
        self.screen += [line for text in self.guest.unread for line in text.split("\n")]
        self.guest.unread = []

    def _type(self, line: str) -> None:
        self._read()
        answer = self.guest.types(line)
        self.guest.unread = [text for text in (answer, self.guest.prompts[-1]) if text]

    def _view(self) -> dict:
        return next(data for name, data in reversed(self.guest.gmcp) if name == "Casino.Table")

    def play(self, hands: int) -> None:
        clock, me = self.house.clock, self.guest.name
        number = first_line = 0
        began, folded = 0.0, None
        while len(self.lines) < hands and clock.tick(inf):
            self.house.settle()
            view = self._view()
            if view["hand"] not in (0, number):
                if number:
                    self.lines.append(len(self.screen) - first_line)
                    self.seconds.append(clock.now() - began)
                    self.after_folds += [clock.now() - folded] if folded else []
                number, first_line, began, folded = view["hand"], len(self.screen), clock.now(), None
                if not any(seat["name"] == me and seat["playing"] for seat in view["seats"]):
                    return
            self._read()
            while self.guest.is_due:
                self.house.wait(_THINKING_SECONDS)
                if self.guest.is_due:
                    folded = clock.now() if self._move() else folded
                if self._view()["hand"] != number:
                    break
            for option in self._view()["seating"] + self._view()["extras"]:
                if option["command"].endswith(("BUYIN", "READY")):
                    self._type(option["command"])

    def _move(self) -> bool:
        """Returns whether it was a fold."""
        options = self.guest.last("Casino.Turn")["options"]
        moves = {option["command"].split()[1]: option["command"] for option in options}
        if "FOLD" in moves and "CHECK" not in moves and self.rng.random() < 0.25:
            line = moves["FOLD"]
        else:
            line = choose(options, self.rng)
        self._type(line)
        return line.endswith("FOLD")


def sit(game: str, hands: int, settings: Sequence[str]) -> list[Sitting]:
    sittings: list[Sitting] = []
    while (left := hands - sum(len(each.lines) for each in sittings)) > 0:
        with TemporaryDirectory() as folder, closing(House(Path(folder), seed=len(sittings))) as house:
            guest = house.guest("Ann", width=80, utf8=True)
            house.give("Ann", 100_000)
            for line in (*settings, f"goto {ROOMS[game]}", "buyin"):
                guest.types(line)
            sittings.append(Sitting(house, guest, Random(len(sittings))))
            sittings[-1].play(min(left, _HANDS_A_SITTING))
    return sittings


async def main(options: Namespace) -> None:
    rows = []
    for game in options.only:
        usual, brief = sit(game, options.hands, []), sit(game, options.hands, ["config brief on"])
        if options.show:
            print(*usual[0].screen, "", *brief[0].screen, sep="\n")
        lines, few = ([count for each in way for count in each.lines] for way in (usual, brief))
        seconds = [figure for each in usual for figure in each.seconds]
        waits = [figure for each in usual for figure in each.after_folds]
        wait = f"{mean(waits):.1f}, at most {max(waits):.1f}" if waits else ""
        rows.append((GAMES[game].title, *(f"{mean(each):.1f}" for each in (lines, few, seconds)), wait))
    report.table(("Game", "Lines a hand", "With BRIEF", "Seconds a hand", "From a fold to a deal"), rows)
