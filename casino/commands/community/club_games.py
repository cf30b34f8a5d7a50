"""A club's tables, tournaments and league."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.tournament.hosting import hold_tournament
from casino.community.calendar import Period
from casino.kit.naming import game_and_rest
from casino.tables.requests import table_request
from casino.tables.table import Table
from casino.text.actions import Action
from casino.text.blocks import grid, hint
from casino.text.panels import in_panel
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, listed, person, styled, typed
from casino.text.syntax import command
from casino.text.words import ordinal, quoted
from casino.tournaments.describe import summary
from casino.world.character import Character

TOPIC = "Friends and clubs"

_MOST_TABLES_MENTIONED = 5
_WINNERS_SHOWN = 3


def _directions(table: Table) -> Text:
    way = f"GOTO {table.id}"
    return Text(
        f"{table.game.title} for the club. ",
        in_panel(Action("Go there", way), otherwise=Text(typed(way), " takes you there.")),
    )


def club_games(me: Character, casino: Casino) -> list[Text]:
    """What their club has on."""
    club, tournaments = casino.clubs.store.of(me.name), casino.tournaments
    if club is None:
        return []
    coming = [each.state for each in tournaments.held_for(club.group) if each.state.phase == "open"]
    tables = casino.private_tables.held_for(club.group, casino.clubs.store.members(club))
    return [
        *(summary(tournaments, state, me.name) for state in coming),
        *(Text("There is ", _directions(table)) for table in tables[:_MOST_TABLES_MENTIONED]),
    ]


@command("CLUB TABLE <game> [<options>]", "CLUB TABLE CREATE <game> [<options>]")
@frozen
class OpenClubTable(WorldCommand):
    """Open a private table for members alone. It takes the options of TABLE CREATE."""

    game: Words
    options: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        club = casino.clubs.of(me)
        game, options = game_and_rest(casino.games, f"{self.game} {self.options}")
        table = casino.private_tables.create(me, table_request(casino.world, game, options), club.group)
        me.tell(hint("The room is open to your club. TONIGHT shows who is up and down."))
        casino.clubs.notice(club, me, " opens a table of ", _directions(table))


@command("CLUB TOURNAMENT <game> [<options>]", "CLUB TOURNAMENT CREATE <game> [<options>]")
@frozen
class HoldClubTournament(WorldCommand):
    """As leader, hold a tournament that counts for the league. It takes the options of TOURNAMENT CREATE.

    For example: CLUB TOURNAMENT holdem fee 50 every Friday at 20:00 Paris

    Only members see it. They enter with TOURNAMENT JOIN LEAGUE, and TOURNAMENT CANCEL ends it.
    One at a set time has a place for every member, unless you give a number of players.
    """

    game: Words
    options: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        club = casino.clubs.led_by(me)
        tournament = hold_tournament(me, casino, f"{self.game} {self.options}", club.group, "League")
        if tournament.state.private:
            raise Refusal("A club's tournament is for its members alone, so leave out PRIVATE.")
        casino.clubs.notice(club, me, hint(" holds a tournament for the league. CLUB tells more."))


@command("CLUB STANDINGS [<season>]", "CLUB LEAGUE [<season>]", harmless=True)
@frozen
class ShowLeague(WorldCommand):
    """See the league table. CLUB STANDINGS LAST, or MARCH, shows an earlier season's.

    Each of the club's tournaments gives a point for playing, and one for each person whom you outlast. It
    takes two people, and house players do not count. Those level on points rank by wins. A season is a
    calendar month, and a tournament counts in the one in which it ends.
    """

    season: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        club, now, calendar = casino.clubs.of(me), casino.world.clock.now(), casino.calendar
        present = calendar.season(now)
        past = [
            calendar.season_keyed(key) for key in casino.leagues.seasons(club.number) if key < present.key
        ]
        season = self._meant(present, past)
        rows = [
            (ordinal(row.place), person(row.name), str(row.points), str(row.played), str(row.wins))
            for row in casino.leagues.table(club.number, season.key)
        ]
        state = f"It ends {casino.world.when(season.end - now, me.name)}." if season is present else "Final."
        winners = [
            Text(
                f"{each.name} went to ",
                listed(
                    person(row.name) for row in casino.leagues.table(club.number, each.key) if row.place == 1
                ),
                ".",
            )
            for each in past[: _WINNERS_SHOWN if season is present else 0]
        ]
        nothing = hint("Nothing has been played. The leader's CLUB TOURNAMENT holds a league night.")
        table = grid(("", "Member", "Points", "Played", "Won"), rows) if rows else nothing
        heading = Text(styled("title", f"{casino.clubs.title(club)}, {season.name}."), f" {state}")
        page(me, lines(heading, table, *winners))

    def _meant(self, present: Period, past: list[Period]) -> Period:
        wanted = self.season.lower()
        if wanted == "last" and past:
            return past[0]
        for season in (present, *past):
            month, year = season.name.lower().split()
            if wanted in ("", season.key, month, month[:3], f"{month} {year}", f"{month[:3]} {year}"):
                return season
        example = f" Name a month, such as {past[0].name}." if past else " This is its first season."
        raise Refusal(f"The league has no table for {quoted(self.season)}.{example}")
