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
    ShowdownBegan,
)
from casino.games.poker.options import PokerOptions
from casino.games.poker.phh import UNSEEN
from casino.kit.bet_events import Called, Checked, Folded, Posted, Raised, Returned, Won
from casino.kit.betting_round import BettingRound, Limits
from casino.kit.events import Event, Told
from casino.kit.hand import Player
from casino.kit.options import rise

_LONGEST_LINE = 40


def export_phh(options: PokerOptions, level: int, players: Sequence[Player], seen: Sequence[Told]) -> str:
    events = [event for event, _ in seen]
    order = next(event.order for event in events if isinstance(event, ButtonPlaced))
    started_with = {player.name: player.stack for player in players}
    min_bet, ante = options.min_bet * rise(level), options.ante_at(level)
    writer = _Writer({name: started_with[name] for name in order}, min_bet, ante)
    for event in events:
        writer.note(event)
    blinds = list(writer.blinds.values())
    if len(blinds) == 2 and blinds[0] == blinds[1]:
        blinds[1] *= -1  # as a post, or readers would take the button's for the big blind
    fields = {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [ante] * len(order),
        "blinds_or_straddles": blinds[::-1] if len(order) == 2 else blinds,
        "min_bet": min_bet,
        "starting_stacks": [started_with[name] for name in order],
        "actions": writer.actions(),
        "players": order,
        "finishing_stacks": list(writer.stacks.values()),
    }
    return "".join(f"{_assignment(key, value)}\n" for key, value in fields.items())


def _assignment(key: str, value: object) -> str:
    """In short lines, since a string that a screen has wrapped is no longer TOML."""
    # These values are spelled alike in JSON and TOML.
    line = f"{key} = {orjson.dumps(value).decode()}"
    if len(line) <= _LONGEST_LINE:
        return line
    return f"{key} = {orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()}"


class _Writer:
    """PHH knows no moves out of turn, so this follows the turns, and a leaver folds when theirs comes."""

    def __init__(self, stacks: dict[str, int], min_bet: int, ante: int) -> None:
        self.stacks = {name: max(stack - ante, 0) for name, stack in stacks.items()}
        self.limits = Limits(min_bet)
        self.labels = {name: f"p{number}" for number, name in enumerate(stacks, 1)}
        self.blinds = dict.fromkeys(stacks, 0)
        self.big_blind = ""
        self.holes = dict.fromkeys(stacks, UNSEEN * 2)
        self.live = list(stacks)
        self.leavers: list[str] = []
        self.posted: dict[str, int] = {}
        self.lines: list[str] = []
        self.showing: list[str] = []  # who has shown or mucked
        self.round: BettingRound | None = None

    def actions(self) -> list[str]:
        return [f"d dh {self.labels[name]} {cards}" for name, cards in self.holes.items()] + self.lines

    def note(self, event: Event) -> None:
        match event:
            case ButtonPlaced():
                self.big_blind = next(blind.name for blind in event.blinds if blind.what == BIG_BLIND)
                for blind in event.blinds:
                    self.blinds[blind.name] = -blind.amount if blind.what == ENTRY_BLIND else blind.amount
            case Posted():
                self.posted[event.name] = event.amount
                self.stacks[event.name] -= event.amount
            case Dealt():
                self.holes[event.name] = "".join(event.cards)
            case Checked() | Called() | Raised() | Folded():
                self._bet(event)
            case Abandoned():
                self.leavers.append(event.name)
                self.lines.append(f"# {self.labels[event.name]} leaves the table")
            case BoardDealt():
                self._fold_leavers()
                self.lines.append(f"d db {''.join(event.cards)}")
                self.round = BettingRound(self.live, self.stacks, {}, self.limits, 0)
            case ShowdownBegan():
                self._fold_leavers()
                for name in self.leavers:
                    self._show(name, "")
            case Revealed():
                self.holes[event.name] = "".join(event.cards)
                self._show(event.name, self.holes[event.name])
            case Mucked():
                self._show(event.name, "")
            case Returned():
                self.stacks[event.name] += event.amount
            case Won():
                self._fold_leavers()
                for name in event.names:
                    self.stacks[name] += event.size // len(event.names)

    def _betting(self) -> BettingRound:
        if self.round is None:
            first = self.live.index(self.big_blind) + 1
            order = self.live[first:] + self.live[:first]
            self.round = BettingRound(order, self.stacks, self.posted, self.limits, self.limits.min_bet)
        return self.round

    def _bet(self, event: Checked | Called | Raised | Folded) -> None:
        self._fold_leavers()
        betting, name = self._betting(), event.name
        if isinstance(event, Folded):
            self._fold(name)
            return
        # Readers refuse a raise that nobody could call, which comes to the same as a call.
        answerable = any(betting.reach(other) > betting.level for other in betting.order if other != name)
        move = f"cbr {event.to}" if isinstance(event, Raised) and answerable else "cc"
        self.lines.append(f"{self.labels[name]} {move}")
        cost = 0 if isinstance(event, Checked) else event.cost
        self.stacks[name] -= cost
        betting.record(name, betting.bets[name] + cost)

    def _fold(self, name: str) -> None:
        self.lines.append(f"{self.labels[name]} f")
        self._betting().remove(name)
        self.live.remove(name)

    def _fold_leavers(self) -> None:
        while (due := self._betting().next_player()) in self.leavers:
            self._fold(due)

    def _show(self, name: str, cards: str) -> None:
        if name in self.live and len(self.live) > 1 and name not in self.showing:
            self.showing.append(name)
            self.lines.append(f"{self.labels[name]} sm {cards}".rstrip())
