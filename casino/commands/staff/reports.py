"""The queue of reports."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import StaffCommand
from casino.commands.paging import page
from casino.store.reports import Report
from casino.text.blocks import grid, hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, person
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, quoted
from casino.world.character import Character
from casino.world.speech import spoken

TOPIC = "Staff"

_LISTED = 20
_GONE = "(deleted)"


def _report(number: int, casino: Casino) -> Report:
    if report := casino.reports.find(number):
        return report
    raise Refusal(f"Report {number} is not in the queue. REPORTS lists those that are.")


@command("REPORTS [AFTER <number>]")
@frozen
class ListReports(StaffCommand):
    """List the reports that are waiting, the oldest first."""

    logged = False

    number: int = 0

    def run(self, me: Character, casino: Casino) -> None:
        reports, now = casino.reports.oldest(_LISTED, self.number), casino.world.clock.now()
        if not reports:
            me.tell("No later report is waiting." if self.number else "No report is waiting.")
            return
        rows = [
            (str(number), age(now - each.at), each.reporter or _GONE, each.suspect, quoted(each.words))
            for number, each in reports.items()
        ]
        more = f" REPORTS AFTER {max(reports)} goes on." if casino.reports.oldest(1, max(reports)) else ""
        waiting = counted(casino.reports.count(), "report")
        advice = hint(f"{waiting} in all. REPORTS {min(reports)} shows one, and RESOLVE closes it.{more}")
        page(me, lines(grid(("Report", "Age", "From", "About", "Words"), rows), advice))


@command("REPORTS <number>")
@frozen
class ShowReport(StaffCommand):
    """Read a report, with the tells that came with it."""

    number: int

    def run(self, me: Character, casino: Casino) -> None:
        report = _report(self.number, casino)
        suspect, ago = person(report.suspect), age(casino.world.clock.now() - report.at)
        where = f", from {report.suspect_address}" if report.suspect_address else ""
        gone = (
            "" if casino.world.people.accounts.find(report.suspect) else " That character has been deleted."
        )
        page(
            me,
            lines(
                Text(f"Report {self.number}, {ago} ago, is about ", suspect, f"{where}.{gone}"),
                spoken(person(report.reporter or _GONE), " writes: ", words=report.words),
                *(spoken(suspect, " told them: ", words=tell) for tell in report.tells.splitlines()),
                hint(f"RESOLVE {self.number} [<answer>] closes it."),
            ),
        )


@command("RESOLVE <number> [<answer>]")
@frozen
class Resolve(StaffCommand):
    """Take a report off the queue. Whoever made it is told, with any answer that you give."""

    number: int
    answer: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        world, report = casino.world, _report(self.number, casino)
        if report.suspect == me.name and world.people.accounts.staff() != [me.name]:
            raise Refusal("That report is about you, so it is for another of the staff to resolve.")
        casino.reports.delete(self.number)
        world.staff_log.add(me.name, f"closed report {self.number}, on {report.suspect}: {report.words}")
        if report.reporter:
            news = f"The staff have resolved your report on {report.suspect}. {self.answer}"
            world.notify(report.reporter, Text(news.strip()))
        me.tell(f"Report {self.number} is resolved. The queue holds {casino.reports.count()} more.")
