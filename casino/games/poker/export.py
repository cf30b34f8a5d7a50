"""Writes a finished Hold 'Em hand as PHH, from the events that one person saw and nothing else."""

from collections.abc import Sequence

import orjson

from casino.games.poker.blinds import BIG_BLIND, ENTRY_BLIND
from casino.games.poker.events import (
    Abandoned,
    BoardDealt,
    ButtonPlaced,
    Dealt,
    Mucked,
    Revealed,
)
from casino.games.poker.options import PokerOptions
from casino.games.poker.phh import ENTRY_BLINDS, LEAVES, UNSEEN
from casino.kit.betting.events import Called, Checked, Folded, Posted, Raised, Returned, Won
from casino.kit.betting.round import BettingRound, Limits
from casino.kit.events import Event, Told
from casino.kit.hand import Player
from casino.kit.options import rise

_LONGEST_LINE = 40


def export_phh(options: PokerOptions, level: int, players: Sequence[Player], seen: Sequence[Told]) -> str:
    events = [event for event, _ in seen]
    placed = next(event for event in events if isinstance(event, ButtonPlaced))
    order, started_with = placed.order, {player.name: player.stack for player in players}
    min_bet, ante = options.min_bet * rise(level), options.ante_at(level)
    entering = _entry_blinds(placed, min_bet)
    writer = _Writer({name: started_with[name] for name in order}, min_bet, ante, entering, events)
    for event in events:
        writer.note(event)
    blinds = {blind.name: blind.amount for blind in placed.blinds if blind.name not in entering}
    posting_order = order[::-1] if len(order) == 2 else order
    fields = {
        "variant": "NT",
        "ante_trimming_status": not writer.forfeited,
        "antes": [ante + writer.forfeited.get(name, 0) for name in posting_order],
        "blinds_or_straddles": [blinds.get(name, 0) for name in posting_order],
        "min_bet": min_bet,
        "starting_stacks": [started_with[name] for name in order],
        "actions": writer.actions(),
        "players": order,
        "finishing_stacks": list(map(writer.finishing_stack, order)),
    }
    if entering:
        fields[ENTRY_BLINDS] = [entering.get(name, 0) for name in posting_order]
    return "".join(f"{_assignment(key, value)}\n" for key, value in fields.items())


def _entry_blinds(placed: ButtonPlaced, min_bet: int) -> dict[str, int]:
    """Those that readers would take for the big blind. With two players, so is a small blind of its size."""
    return {
        blind.name: blind.amount
        for blind in placed.blinds
        if blind.what == ENTRY_BLIND
        or (len(placed.order) == 2 and blind.what != BIG_BLIND and blind.amount == min_bet)
    }


def _forfeited(entering: dict[str, int], events: Sequence[Event]) -> dict[str, int]:
    """Of those who gave up the hand at their first move."""
    first_moves: dict[str, Event] = {}
    for event in events:
        if isinstance(event, Checked | Called | Raised | Folded | Abandoned):
            first_moves.setdefault(event.name, event)
    return {
        event.name: event.amount
        for event in events
        if isinstance(event, Posted) and event.name in entering and not event.all_in
        if isinstance(first_moves.get(event.name), Folded | Abandoned)
    }


def _assignment(key: str, value: object) -> str:
    """In short lines, since a string that a screen has wrapped is no longer TOML."""
    # These values are spelled alike in JSON and TOML.
    line = f"{key} = {orjson.dumps(value).decode()}"
    if len(line) <= _LONGEST_LINE:
        return line
    return f"{key} = {orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()}"


class _Writer:
    """PHH knows no moves out of turn, so this follows the turns, and a leaver folds when theirs comes.

    Nor does it know entry blinds: among the blinds, one would be a straddle and change who acts first.
    So it is paid with its player's first call or raise, or as an ante if they fold instead.
    """

    def __init__(
        self,
        stacks: dict[str, int],
        min_bet: int,
        ante: int,
        entering: dict[str, int],
        events: Sequence[Event],
    ) -> None:
        self.stacks = {name: max(stack - ante, 0) for name, stack in stacks.items()}
        self.won = dict.fromkeys(stacks, 0)  # kept apart, as it gives nobody another turn
        self.limits = Limits(min_bet)
        self.labels = {name: f"p{number}" for number, name in enumerate(stacks, 1)}
        self.big_blind = ""
        self.entering = entering
        self.forfeited = _forfeited(entering, events)
        self.anyone_leaves = any(isinstance(event, Abandoned) for event in events)
        self.unpaid: dict[str, int] = {}  # entry blinds that the actions have yet to pay
        self.holes = dict.fromkeys(stacks, UNSEEN * 2)
        self.live = list(stacks)
        self.leavers: list[str] = []
        self.posted: dict[str, int] = {}
        self.board_size = 0
        self.lines: list[str] = []
        self.showing: dict[str, str] = {}  # the cards shown, or nothing for a muck, until it is written
        self.shown: set[str] = set()
        self.round: BettingRound | None = None

    def actions(self) -> list[str]:
        self._catch_up(closing=self.board_size == 5)
        for name in self.leavers:
            self._show(name, "")
        if self.board_size == 5:
            self._write_showdown()
        return [f"d dh {self.labels[name]} {cards}" for name, cards in self.holes.items()] + self.lines

    def finishing_stack(self, name: str) -> int:
        return self.stacks[name] + self.won[name] - self.unpaid.get(name, 0)

    def note(self, event: Event) -> None:
        match event:
            case ButtonPlaced():
                self.big_blind = next(blind.name for blind in event.blinds if blind.what == BIG_BLIND)
            case Posted() if event.name in self.entering and event.name not in self.forfeited:
                self.unpaid[event.name] = event.amount
            case Posted():
                self.posted[event.name] = 0 if event.name in self.forfeited else event.amount
                self.stacks[event.name] -= event.amount
            case Dealt():
                self.holes[event.name] = "".join(event.cards)
            case Checked() | Called() | Raised() | Folded():
                self._bet(event)
            case Abandoned():
                self.leavers.append(event.name)
                self.lines.append(f"# {self.labels[event.name]} {LEAVES}")
            case BoardDealt():
                self._catch_up(closing=True)
                if not self.anyone_leaves:  # a hand that is shown could not be given up later
                    self._write_showdown()
                self.lines.append(f"d db {''.join(event.cards)}")
                self.board_size += len(event.cards)
                self.round = BettingRound(self.live, self.stacks, {}, self.limits, 0)
            case Revealed():
                self.holes[event.name] = "".join(event.cards)
                self._show(event.name, self.holes[event.name])
            case Mucked():
                self._show(event.name, "")
            case Returned():
                self.stacks[event.name] += event.amount
            case Won():
                for name in event.names:
                    self.won[name] += event.size // len(event.names)

    def _betting(self) -> BettingRound:
        if self.round is None:
            first = self.live.index(self.big_blind) + 1
            order = self.live[first:] + self.live[:first]
            self.round = BettingRound(order, self.stacks, self.posted, self.limits, self.limits.min_bet)
        return self.round

    def _bet(self, event: Checked | Called | Raised | Folded) -> None:
        self._catch_up(event.name)
        betting, name = self._betting(), event.name
        if isinstance(event, Folded):
            self._fold(name)
            return
        # Readers refuse a raise that nobody could call, which comes to the same as a call.
        answerable = any(betting.reach(other) > betting.level for other in betting.order if other != name)
        move = f"cbr {event.to}" if isinstance(event, Raised) and answerable else "cc"
        self._pay(name, move, 0 if isinstance(event, Checked) else event.cost)

    def _pay(self, name: str, move: str, cost: int) -> None:
        betting = self._betting()
        self.lines.append(f"{self.labels[name]} {move}")
        cost += self.unpaid.pop(name, 0)
        self.stacks[name] -= cost
        betting.record(name, betting.bets[name] + cost)

    def _fold(self, name: str) -> None:
        self.lines.append(f"{self.labels[name]} f")
        self._betting().remove(name)
        self.live.remove(name)

    def _catch_up(self, mover: str | None = None, *, closing: bool = False) -> None:
        """Writes the turns that PHH gives and the table did not, up to the mover's."""
        betting = self._betting()
        while (due := betting.next_player()) and due != mover:
            if due in self.leavers and due not in self.unpaid:
                self._fold(due)
            elif closing or due in self.unpaid or not betting.to_call(due):
                self._pay(due, "cc", 0)
            else:
                return

    def _show(self, name: str, cards: str) -> None:
        """A hand's first showing counts, unless its player then leaves."""
        if name in self.leavers:
            self.showing[name] = ""
        elif name not in self.shown:
            self.showing[name] = cards
        self.shown.add(name)

    def _write_showdown(self) -> None:
        if len(self.live) > 1 and not self._betting().next_player():
            for name, cards in self.showing.items():
                if name in self.live:
                    self.lines.append(f"{self.labels[name]} sm {cards}".rstrip())
        self.showing.clear()
