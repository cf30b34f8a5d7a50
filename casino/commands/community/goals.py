"""Achievements, and the day's errands (small tasks that pay gold)."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.community.goals import Attempt
from casino.text.blocks import grid, hint
from casino.text.panels import in_panel
from casino.text.styled import Part, Style, Text, lines, styled
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character

TOPIC = "Scores"


def _list(attempts: list[Attempt], casino: Casino) -> Part:
    rows = [_entry(each, casino) for each in attempts]
    return in_panel(
        grid(("", ""), [(Text(name, ": ", task), state) for name, task, state in rows]),
        otherwise=lines(*(Text("- ", name, ": ", task, state) for name, task, state in rows)),
    )


def _entry(attempt: Attempt, casino: Casino) -> tuple[Part, Part, Part]:
    goal, reward = attempt.goal, casino.goals.rewards.worth(attempt.goal.reward)
    notes = [
        f"{min(attempt.count, goal.times - 1):,} of {goal.times:,}" if goal.times > 1 else "",
        f"{reward:,} gold" if reward else "",
        "a title" if goal.title else "",
    ]
    to_do = ", ".join(filter(None, notes))
    style: Style = "good" if attempt.done else "faint"
    words = "done" if attempt.done else to_do
    state = in_panel(styled(style, words), otherwise=styled(style, f" ({words})")) if words else ""
    return styled("title", goal.name), hint(goal.task), state


@command("ACHIEVEMENTS|FEATS", harmless=True)
@frozen
class Achievements(WorldCommand):
    """See what you have achieved, and what is left to try. Play at any table counts.

    Each pays a little gold, once, and some bring a TITLE. HELP DAILY says when rewards are paid.
    """

    def run(self, me: Character, casino: Casino) -> None:
        attempts = casino.goals.achievements_of(me.name, casino.seat_held_by(me))
        done = sum(each.done for each in attempts)
        entries = _list(sorted(attempts, key=lambda each: each.done), casino)
        total = f"You have {done} of {counted(len(attempts), 'achievement')}."
        page(me, lines(entries, total, casino.goals.rewards.describe_owed(me)))


@command("DAILY", "ERRANDS|QUESTS")
@frozen
class Daily(WorldCommand):
    """See today's errands, and collect any rewards that are due.

    There are three a day, the same for everyone. Just do them: there is nothing to sign up for.

    The cashier keeps a new character's rewards for about a day, and pays one address only so much a day.
    The rest waits for a later visit. Rewards count on no board.
    """

    def run(self, me: Character, casino: Casino) -> None:
        casino.goals.rewards.pay(me)
        owed = casino.goals.rewards.describe_owed(me)
        errands, now = casino.goals.errands_of(me.name), casino.world.clock.now()
        if not errands:
            me.tell(lines(hint("Nobody here has any errands. ACHIEVEMENTS may have work."), owed))
            return
        day = casino.calendar.day(now)
        me.tell(
            lines(
                styled("title", f"Errands for {day.name}"),
                _list(errands, casino),
                f"New ones come {casino.world.when(day.end - now, me.name)}.",
                owed,
            )
        )


def mention_goals(me: Character, casino: Casino) -> None:
    """To someone who has come back."""
    casino.seasons.congratulate(me)
    casino.goals.rewards.pay(me)
    if left := sum(not each.done for each in casino.goals.errands_of(me.name)):
        me.tell(hint(f"DAILY has {counted(left, 'errand')} for you today."))
