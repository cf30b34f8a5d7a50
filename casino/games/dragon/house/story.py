"""Follows the betting of a hand from its events, and keeps the tallies on each rival."""

from collections import defaultdict

from casino.games.dragon.deck import MOST_DISCARDS
from casino.games.dragon.events import AnteSet, Discarded, Revealed, StageOpened
from casino.games.dragon.hand import FIRST_BETS, SECOND_BETS
from casino.games.dragon.house.duels import OWN_KEEP, RIVALS_KEEP, Move
from casino.games.dragon.house.hands import standing
from casino.games.dragon.house.rivals import BETS, KEEPS_MORE, RERAISES, Habits, balanced_stays, size_class
from casino.games.dragon.house.spots import BET, CALLED, PASSED, QUIET, RAISED, RERAISED, SILENT, TOKEN, Turn
from casino.games.dragon.scoring import bits_of
from casino.kit.betting.events import Called, Checked, Folded, Raised
from casino.kit.events import Event
from casino.kit.house import Situation

_BLUFF = 0.5  # a hand that stands lower was bet as a bluff
_TOO_OFTEN = 1.6  # times as often as in balanced play


class Story:
    def __init__(self, me: str, min_bet: int, doubt: float) -> None:
        self.me, self.min_bet = me, min_bet
        self._habits: defaultdict[tuple[str, bool], Habits] = defaultdict(lambda: Habits(doubt))
        self.ante = self.dealt = self.live = self.pot = 0
        self.leader, self.opening, self.opening_size = "", QUIET, 0.0  # of the betting before the draw
        self.moves: tuple[Move, ...] = ()
        self._keepers: frozenset[str] = frozenset()
        self._open_round(drawn=False)

    def _open_round(self, *, drawn: bool) -> None:
        self.drawn = drawn
        self.level = self.raises = 0
        self.parts: dict[str, int] = {}
        self.raiser, self.size, self.defenders = "", 0.0, 1  # of the latest raise

    def habits(self, name: str) -> Habits:
        return self._habits[name, self.drawn]

    @property
    def kept_more(self) -> int:
        """Of those who are still in, as `Duel.kept_more`."""
        return OWN_KEEP * (self.me in self._keepers) + RIVALS_KEEP * bool(self._keepers - {self.me})

    def observe(self, event: Event) -> None:
        if isinstance(event, Raised):
            self._note_raise(event)
        elif isinstance(event, Called | Checked | Folded):
            self._note_move(event.name, 0, stayed=not isinstance(event, Folded))
            self.moves += (Move(self.drawn, 0),)
            self.pot += event.cost if isinstance(event, Called) else 0
        elif isinstance(event, StageOpened) and event.stage in (FIRST_BETS, SECOND_BETS):
            self.pot = event.pot
            if event.stage == FIRST_BETS:
                self.dealt = self.live = event.pot // self.ante
            self._open_round(drawn=event.stage == SECOND_BETS)
        elif isinstance(event, AnteSet):
            self.ante, self.moves, self._keepers = event.amount, (), frozenset()
            self.leader, self.opening, self.opening_size = "", QUIET, 0.0
            self._open_round(drawn=False)
        elif isinstance(event, Discarded):
            self._note_draw(event.name, kept_more=event.count < MOST_DISCARDS)
        elif isinstance(event, Revealed) and self.drawn and event.name == self.raiser != self.me:
            expected = self.size / (1 + 2 * self.size) / self.defenders
            self.habits(event.name).bluffs[size_class(self.size)].note(
                standing(bits_of(event.cards)) < _BLUFF, expected
            )

    def _note_draw(self, name: str, *, kept_more: bool) -> None:
        """Keeping more than four cards tells nothing of someone who does it much too often."""
        tally = self.habits(name).keeps_more
        if kept_more and (name == self.me or tally.ratio < _TOO_OFTEN):
            self._keepers |= {name}
        tally.note(kept_more, KEEPS_MORE)

    def _note_raise(self, event: Raised) -> None:
        by = event.to - self.level
        size = by / (self.pot + event.cost - by)
        forced = event.to <= self.min_bet and len(self.parts) >= self.live - 1
        raised = size >= TOKEN and not forced
        self.pot, self.level = self.pot + event.cost, event.to
        self.moves += (Move(self.drawn, 0 if forced and not self.raises else size),)
        if raised and not self.drawn:
            self.leader, self.opening_size = event.name, size
            self.opening = RERAISED if self.raises else BET
        self._note_move(event.name, size if raised else 0, stayed=True)
        if raised:
            self.raises += 1
            self.raiser, self.size, self.defenders = event.name, size, max(self.live - 1, 1)

    def _note_move(self, name: str, size: float, *, stayed: bool) -> None:
        """`size` is 0 for anything but a real bet or raise."""
        if name != self.me:
            self._tally(self.habits(name), size, stayed=stayed, has_spoken=name in self.parts)
        if stayed:
            part = RAISED if size else CALLED if self.raises else PASSED
            self.parts[name] = max(self.parts.get(name, SILENT), part)
        else:
            self.parts.pop(name, None)
            self._keepers -= {name}
            self.live -= 1

    def _tally(self, habits: Habits, size: float, *, stayed: bool, has_spoken: bool) -> None:
        if self.raises:
            stays = balanced_stays(self.size, self.defenders)
            habits.stays[self.raises > 1].note(stayed, stays)
            habits.reraises.note(size > 0, RERAISES * stays)
        elif size or not has_spoken:
            made = size_class(size) if size else None
            for number, tally in enumerate(habits.bets):
                tally.note(number == made, 0 if has_spoken else BETS[number] * 2 / self.live)

    def kitty(self, situation: Situation) -> float:
        """Between two: what the poorer had left after the ante, in antes."""
        seats = [seat for seat in situation.view["seats"] if not seat["folded"]]
        staked = (situation.view["pot"] - sum(seat["bet"] for seat in seats)) / 2
        return float((min(seat["bet"] + seat["stack"] for seat in seats) + staked) / self.ante - 1)

    def turn(self, situation: Situation) -> Turn:
        view, me = situation.view, self.me
        order, level = view["order"], view["to_match"]
        seats = [seat for seat in view["seats"] if not seat["folded"]]
        cost = level - situation.seat["bet"]
        part, after = self.parts.get(me, SILENT), len(order) - 1 - order.index(me)
        matched = sum(seat["bet"] == level for seat in seats if seat["name"] != me)
        return Turn(
            dealt=max(self.dealt, len(order)),
            drawn=self.drawn,
            rivals=len(order) - 1,
            behind=len(order) - 1 - matched if self.raises or part != SILENT else after,
            last=not after,
            raises=self.raises,
            part=part,
            led=self.drawn and self.leader == me,
            called=self.raises > 0 and matched > 1,
            price=cost / (view["pot"] - cost),
            depth=(min(seat["bet"] + seat["stack"] for seat in seats) - level) / (view["pot"] + cost),
            opening=self.opening if self.drawn else QUIET,
            opening_size=self.opening_size if self.drawn else 0,
        )
