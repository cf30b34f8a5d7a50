"""Achievements, and errands (daily tasks). Each is a goal: an action to be done some number of times."""

from collections.abc import Iterable, Mapping

from attrs import evolve, frozen

from casino.area_files.goal_schema import GoalPlan
from casino.community.calendar import Calendar
from casino.community.goal_list import Deed, Goal, GoalList
from casino.community.rewards import Rewards
from casino.kit.game import Game
from casino.store.ledger import GOLD
from casino.store.progress import Progress, ProgressStore
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat
from casino.text.blocks import hint
from casino.text.styled import Text, lines, styled
from casino.world.character import Character
from casino.world.world import World

_NOT_BEGUN = Progress()


@frozen
class Attempt:
    """A goal, and how one player stands with it."""

    goal: GoalPlan
    count: int
    done: bool


class Goals(Fold):
    def __init__(self, world: World, games: Mapping[str, Game], calendar: Calendar) -> None:
        self._world = world
        self._games = games
        self._calendar = calendar
        self._store = ProgressStore(world.database)
        self._cache: dict[str, dict[str, Progress]] = world.database.new_cache()  # of those who are online
        self._list = GoalList(world.areas, games, calendar.day(world.clock.now()))
        self.rewards = Rewards(world, calendar)

    def _today(self) -> GoalList:
        now, areas = self._world.clock.now(), self._world.areas
        if now not in self._list.day or areas is not self._list.areas:
            self._list = GoalList(areas, self._games, self._calendar.day(now))
        return self._list

    def _progress_of(self, name: str) -> dict[str, Progress]:
        progress = self._cache.get(name)
        if progress is None:
            progress = self._store.of(name)
            if name.lower() in self._world.people.online:
                self._cache[name] = progress
        return progress

    def _progress(self, name: str, goal: Goal) -> Progress:
        progress = self._progress_of(name).get(goal.key, _NOT_BEGUN)
        return progress if progress.day == goal.day else Progress(goal.day)

    def _put(self, name: str, key: str, progress: Progress) -> None:
        self._store.put(name, key, progress)
        if name in self._cache:
            self._cache[name][key] = progress

    def forget(self, name: str) -> None:
        """Frees the memory of someone who has logged out."""
        self._cache.pop(name, None)

    # Reading. A seat holds some of its player's progress.

    def errands_of(self, name: str) -> list[Attempt]:
        return self._attempts(name, self._today().errands, None)

    def achievements_of(self, name: str, seat: Seat | None = None) -> list[Attempt]:
        return self._attempts(name, self._today().achievements.values(), seat)

    def _attempts(self, name: str, goals: Iterable[Goal], seat: Seat | None) -> list[Attempt]:
        fresh, stored = seat.progress if seat else {}, [(goal, self._progress(name, goal)) for goal in goals]
        return [Attempt(goal.plan, each.count + fresh.get(goal.key, 0), each.done) for goal, each in stored]

    # Counting.

    def note(self, me: Character, deed: Deed) -> None:
        """For what is done away from play."""
        self._advance(me.name, deed, None)

    def count(self, result: Result, seat: Seat) -> None:
        name, net = seat.name, result.nets[seat.name]
        if result.kind == "tournament":
            self._advance(name, Deed("enter", game=result.game), seat)
            if result.places[name] == 1:
                self._advance(name, Deed("triumph", game=result.game), seat)
        elif result.kind == "hand":
            self._advance(name, Deed("play", result.where, game=result.game), seat)
            if net > 0:
                won = net if result.asset == GOLD else 0
                self._advance(name, Deed("win", result.where, game=result.game, gold=won), seat)
                self._judge(result, name)

    def store(self, seat: Seat, game: str) -> None:
        for key, count in seat.progress.items():
            progress = self._progress_of(seat.name).get(key, _NOT_BEGUN)
            self._put(seat.name, key, evolve(progress, count=progress.count + count))
        seat.progress = {}

    def _judge(self, result: Result, name: str) -> None:
        for goal, earned in self._today().by_game.get(result.game, ()) if result.hand else ():
            try:
                is_earned = not self._progress(name, goal).done and earned(result.hand, name)
            except Exception as error:  # a game's slip here must not void its hand
                self._world.steps.note_failure(error, "An achievement's test")
                continue
            if is_earned:
                self._finish(name, goal, 1)

    def _advance(self, name: str, deed: Deed, seat: Seat | None) -> None:
        for goal in self._today().by_verb.get(deed.verb, ()):
            if not goal.counts(deed) or (progress := self._progress(name, goal)).done:
                continue
            plan = goal.plan
            marks = (getattr(deed, plan.different),) if plan.different else ()
            if marks and marks[0] in progress.marks:
                continue
            fresh = 1 + (seat.progress.pop(goal.key, 0) if seat else 0)
            if progress.count + fresh >= plan.times:
                self._finish(name, goal, plan.times)
            elif seat and not (goal.day or marks):  # a long count would cost a write a hand
                seat.progress[goal.key] = fresh
            else:
                self._put(name, goal.key, Progress(goal.day, progress.count + fresh, progress.marks + marks))

    def _finish(self, name: str, goal: Goal, count: int) -> None:
        me, plan = self._world.people.find(name), goal.plan
        if me is None:  # they left the hand, and deleted their character
            return
        self._put(name, goal.key, Progress(goal.day, count, done=True))
        news = styled("good", f"{'Errand done' if goal.day else 'Achievement'}: {plan.name}.")
        title = hint(f'It brings the title "{plan.title}", which TITLE puts on.') if plan.title else None
        me.tell(lines(Text(news, " ", hint(plan.done or plan.task)), title))
        self.rewards.earn(me, plan.reward)
        if goal.day:
            self.note(me, Deed("errand"))
