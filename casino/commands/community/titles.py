"""The titles that a player has won, and the one that they wear."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.community.seasons import title_for
from casino.text.actions import action
from casino.text.blocks import grid, hint
from casino.text.panels import buttons
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.styled import lines
from casino.text.syntax import command
from casino.text.words import quoted, series
from casino.world.character import Character

TOPIC = "Scores"

_NONE_YET = "You have no title yet. Win a board of TOP SEASON, or one of the harder ACHIEVEMENTS."


def titles_of(player: Character, casino: Casino) -> dict[str, list[str]]:
    """Each, with what it was won for."""
    titles: dict[str, list[str]] = {}
    for won in casino.seasons.champions.won_by(player.name):
        season = casino.calendar.season_keyed(won.season)
        titles.setdefault(title_for(won.board, casino.games), []).append(season.name)
    for each in casino.goals.achievements_of(player.name):
        if each.done and each.goal.title:
            titles.setdefault(each.goal.title, []).append(each.goal.name)
    return titles


@command("TITLE|TITLES [<title>]", harmless=True)
@frozen
class Title(WorldCommand):
    """List your titles, or wear one by its name or number. TITLE NONE takes it off.

    It shows in WHO, LOOK and SCORE. Titles go to each season's winners, and come with some ACHIEVEMENTS.
    """

    title: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        titles = titles_of(me, casino)
        if self.title.lower() in ("none", "off", "clear"):
            casino.world.people.change(me, title="")
            me.tell("You wear no title.")
        elif not titles:
            me.tell(hint(_NONE_YET))
        elif self.title:
            casino.world.people.change(me, title=self._choose(list(titles)))
            me.tell(f"You are now {me.name}, {me.profile.title}.")
        else:
            rows = [
                (
                    str(number),
                    title + " (worn)" * (comparable(title) == comparable(me.profile.title)),
                    series(reasons),
                    action(Title, "Wear", title=number),
                )
                for number, (title, reasons) in enumerate(titles.items(), start=1)
            ]
            typing = hint("TITLE <number> wears one, and TITLE NONE takes it off.")
            advice = buttons(action(Title, "Wear none", title="NONE"), otherwise=typing)
            page(me, lines(grid(("", "Title", "For", ""), rows), advice))

    def _choose(self, titles: list[str]) -> str:
        wanted = comparable(self.title) or self.title
        exactly = [each for number, each in enumerate(titles, 1) if wanted in (str(number), comparable(each))]
        matches = exactly or [each for each in titles if wanted in comparable(each)]
        if not matches:
            raise Refusal(f"You have won no title like {quoted(self.title)}. TITLE lists yours.")
        if len(matches) > 1:
            raise Refusal(f"Which title: {series(matches, 'or')}?")
        return matches[0]
