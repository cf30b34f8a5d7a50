"""Who is doing best, and who did in past seasons."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.community.scores import FIGURES, figures
from casino.commands.paging import page
from casino.community.seasons import fewest_to_win, title_for
from casino.kit.naming import game_called
from casino.store.scores import ALL_GAMES, Score
from casino.store.standings import TOURNAMENTS, Standing
from casino.text.actions import query
from casino.text.blocks import grid, hint, prose
from casino.text.panels import advice, buttons, heading
from casino.text.readers import Words
from casino.text.styled import Part, Text, joined, lines, person, styled
from casino.text.syntax import command
from casino.text.words import counted, ordinal
from casino.world.character import Character

TOPIC = "Scores"

_SPANS = {
    **dict.fromkeys(("week", "weekly"), "week"),
    **dict.fromkeys(("season", "month", "monthly"), "season"),
    **dict.fromkeys(("all", "all-time", "alltime", "ever"), ""),
}
_FILLERS = ("this", "time")  # "this week", "all time"


def board_called(casino: Casino, words: str) -> tuple[str, str]:
    """Its key, and where its gold is won."""
    if not words:
        return ALL_GAMES, "the casino"
    if words.lower() in ("tournament", "tournaments", "tourney", "tourneys"):
        return TOURNAMENTS, "the tournaments"
    game = game_called(casino.games, words.lower())
    return game.id, game.title


@command("TOP [<game>] [<span:WEEK|SEASON|ALL>]", "LEADERBOARD|LEADERS [<game>]", harmless=True)
@frozen
class Top(WorldCommand):
    """List the biggest winners, at all games or at one, and ever or lately: TOP HOLDEM WEEK.

    TOP TOURNAMENTS has a board too. A week starts on Monday, and a season is a calendar month. The winner of
    each of a season's boards gets a TITLE, and a place on the wall.

    Only the house's own tables and tournaments count, not private or gentle ones. What you win from the
    dealer, or alone against the house players, counts in full. With other people in the hand, losses count in
    full, but winnings only up to half a starting purse on each board, so no friend can lift you far. A
    tournament's winnings from the house are divided by the number of people in it. SCORE shows everything.

    A tie goes to whoever won more from the house alone, then to more hands won, then to who was there first.
    """

    game: Words = ""
    span: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        words = [word for word in f"{self.game} {self.span}".lower().split() if word not in _FILLERS]
        span = next((_SPANS[word] for word in words if word in _SPANS), "")
        key, place = board_called(casino, " ".join(word for word in words if word not in _SPANS))
        now, calendar = casino.world.clock.now(), casino.calendar
        period = {"week": calendar.week(now), "season": calendar.season(now)}.get(span)
        board = casino.boards.read(key, period, casino.tables.by_room.values(), me.name)

        def row(rank: str, name: str, standing: Standing) -> tuple[Part, ...]:
            score = Score(standing.hands, standing.wins, casino.standings.points(standing), standing.best)
            return rank, person(name), *figures(score)

        rows = [row(ordinal(rank), *leader) for rank, leader in enumerate(board.leaders.items(), start=1)]
        during = f" in {period.name}" if period else ""
        footer = f"This {span} ends {casino.world.when(period.end - now, me.name)}." if period else ""
        if span == "season":
            least = counted(fewest_to_win(key), "tournament" if key == TOURNAMENTS else "hand")
            footer += f" The highest with {least} played becomes {title_for(key, casino.games)}."
        if not rows:
            me.tell(
                lines(f"Nobody is ahead at {place}{during} yet.", footer or None), _others(key, span, casino)
            )
            return
        if board.own and me.name not in board.leaders:
            rows.append(row("You", me.name, board.own))
        headings = ("", "Name", "Played" if key == TOURNAMENTS else FIGURES[0], *FIGURES[1:])
        ending = footer or advice("Add WEEK or SEASON for a board that starts afresh.")
        title = styled("title", f"The biggest winners at {place}{during}")
        page(me, Text(lines(title, grid(headings, rows), ending), _others(key, span, casino)))


def _others(key: str, span: str, casino: Casino) -> Text:
    """The same board over another time, and the other boards."""
    key = "tournaments" if key == TOURNAMENTS else key  # as it is typed
    boards = {ALL_GAMES: "All games", "tournaments": "Tournaments"} | {
        id: game.title for id, game in casino.games.items()
    }
    spans = {"week": "This week", "season": "This season", "": "All time"}
    return Text(
        buttons(*(query(Top, name, game=key, span=each) for each, name in spans.items() if each != span)),
        heading("Other boards"),
        buttons(*(query(Top, name, game=each, span=span) for each, name in boards.items() if each != key)),
    )


def describe_wall(description: str, casino: Casino) -> Text:
    seasons = [
        Text(
            styled("title", f"{season.name}: "),
            joined(
                "; ",
                (Text(person(each.name), f", {title_for(each.board, casino.games)}") for each in champions),
            ),
            ".",
        )
        for season, champions in casino.seasons.latest_winners().items()
    ]
    blank = hint("No name is on it yet. TOP SEASON shows who is in the running.")
    return lines(prose(description), *seasons or [blank])
