"""Reporting a player to the staff, and listing the staff."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand, is_for_staff, registered
from casino.commands.paging import page
from casino.commands.talk.speaking import require_short
from casino.store.reports import Report
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, listed, person, styled, typed
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character
from casino.world.shares import require_share

TOPIC = "Talking"

_MOST_WAITING, _MOST_EACH = 500, 5
_TELLS_ATTACHED, _LONGEST_ATTACHED = 5, 400


def mention_reports(me: Character, casino: Casino) -> None:
    if casino.world.people.accounts.is_staff(me.name) and (waiting := casino.reports.count()):
        me.tell(styled("turn", f"The queue holds {counted(waiting, 'report')}."), hint(" Type REPORTS."))


@command("REPORT <name> <words>")
@frozen
class MakeReport(WorldCommand):
    """Tell the staff of a player who cheats or gives offence: REPORT Bob passed chips to Cy in hand 812.

    Their latest tells to you go with it, and they are not told. It works even if you are muted.
    """

    name: str
    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        world, people = casino.world, casino.world.people
        suspect = people.named(self.name.rstrip(",:"))
        require_short(self.words, "A report")
        _check_room(me, casino)
        tells = [
            each.words[:_LONGEST_ATTACHED]
            for each in people.tells.latest(me.name)
            if each.sender == suspect.name
        ][-_TELLS_ATTACHED:]
        parties = me.name, me.profile.address, suspect.name, suspect.profile.address
        number = casino.reports.add(Report(world.clock.now(), *parties, self.words, "\n".join(tells)))
        news = Text(styled("turn", f"[Report {number}] "), person(me.name), " reports ", person(suspect.name))
        readers = [each for each in people.online_among(people.accounts.staff()) if each is not suspect]
        world.notices.post(me, "reports", readers, Text(news, ".", hint(f" REPORTS {number} shows it.")))
        attached = f", with {counted(len(tells), 'tell')} of theirs" if tells else ""
        me.tell(f"Your report on {suspect.name} has gone to the staff{attached}. You will hear back.")


def _check_room(me: Character, casino: Casino) -> None:
    if len(casino.reports.made_by(me.name)) >= _MOST_EACH:
        raise Refusal(f"The staff have yet to resolve {_MOST_EACH} reports of yours, which is the most.")
    if len(addresses := casino.reports.addresses()) >= _MOST_WAITING:
        raise Refusal(f"The staff have {_MOST_WAITING} reports waiting, and can take no more for now.")
    require_share(me.profile.address, addresses, _MOST_WAITING, "waiting reports")


@command("STAFF")
@frozen
class ListStaff(WorldCommand):
    """List the staff, and which of them are in. To staff it also lists their commands."""

    def run(self, me: Character, casino: Casino) -> None:
        people = casino.world.people
        staff = people.accounts.staff()
        names = [Text(person(name), " (in)" if name.lower() in people.online else "") for name in staff]
        roll = Text("The staff: ", listed(names), ".") if staff else "This casino has no staff yet."
        if me.name not in staff:
            me.tell(lines(roll, hint("REPORT <name> <words> reaches them, in or out.") if staff else None))
            return
        usages = (typed(kind.syntax.usages[0]) for kind in registered() if is_for_staff(kind))
        advice = hint("HELP <command> explains one. A term is written like 30m, 2h or 7d.")
        page(me, lines(roll, *usages, advice))
