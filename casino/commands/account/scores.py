"""How each player is doing, and who is doing best."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.goods.money import worth
from casino.commands.paging import page
from casino.kit.naming import game_called
from casino.store.scores import ALL_GAMES, Score
from casino.text.blocks import grid, hint
from casino.text.readers import Words
from casino.text.styled import Part, Text, gold, lines, person, styled
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, ordinal, series
from casino.world.character import Character

TOPIC = "Scores"

_PLACES = 10
_FIGURES = ("Hands", "Won", "Best win", "Winnings")


def _scores(player: Character, casino: Casino) -> dict[str, Score]:
    """What is stored, and what has gathered in their seat since."""
    scores, table = casino.scores.of(player.name), casino.tables.by_room.get(player.seated_at)
    if table and (fresh := table.seats[player.name].score) != Score():
        for game in (table.game.id, ALL_GAMES):
            scores[game] = scores.get(game, Score()) + fresh
    return scores


def _signed(net: int) -> Part:
    return styled("good" if net > 0 else "bad", f"{net:+,}") if net else "0"


def _figures(score: Score) -> tuple[Part, ...]:
    return f"{score.hands:,}", f"{score.wins:,}", gold(score.best), _signed(score.net)


@command("SCORE|SC", harmless=True)
@frozen
class ShowScore(WorldCommand):
    """See your gold, your winnings and your record with the house."""

    def run(self, me: Character, casino: Casino) -> None:
        total = _scores(me, casino).get(ALL_GAMES, Score())
        purse = casino.world.ledger.balance(me.purse)
        staked, since = worth(me, casino) - purse, age(casino.world.clock.now() - me.created)
        record = [f"{offence} ({counted(times, 'time')})" for offence, times in me.profile.offences.items()]
        rows: list[tuple[Part, Part]] = [
            (
                "Gold",
                Text(gold(purse), " in your purse", *((", ", gold(staked), " at the table") * (staked > 0))),
            ),
            ("Hands", f"{total.hands:,} played, {total.wins:,} won"),
            ("Winnings", _signed(total.net)),
            ("Best win", gold(total.best)),
            ("Record", styled("bad", series(record)) if record else "clean"),
        ]
        me.tell(
            lines(
                Text(person(me.name), f", a guest of the house for {since}."),
                grid(("", ""), rows),
                hint("STATS goes game by game, and TOP lists the biggest winners."),
            )
        )


@command("STATS [<name>]", harmless=True)
@frozen
class Stats(WorldCommand):
    """See your results at each game, or another player's. Only play for gold counts."""

    name: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        player = casino.world.people.named(self.name) if self.name else me
        scores = _scores(player, casino)
        if not scores:
            me.tell(
                *(["You have"] if player is me else [person(player.name), " has"]), " yet to play for gold."
            )
            return
        titles = {game.id: game.title for game in casino.games.values()}
        titles |= {game: game for game in scores if game and game not in titles} | {ALL_GAMES: "All games"}
        rows = [(title, *_figures(scores[game])) for game, title in titles.items() if game in scores]
        page(me, lines(Text(person(player.name), "'s results:"), grid(("Game", *_FIGURES), rows)))


@command("TOP [<game>]", "LEADERBOARD|LEADERS [<game>]", harmless=True)
@frozen
class Top(WorldCommand):
    """List the biggest winners, at all games together or at one: TOP HOLDEM.

    Only the house's own tables and tournaments count, not private ones. What you win from the dealer, or
    alone against the house players, counts in full. With other people in the hand, losses count in full, but
    winnings only up to half a starting purse in all, so no friend can lift you far. A tournament's winnings
    from the house are divided by the number of people in it. SCORE shows everything.
    """

    game: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        game = game_called(casino.games, self.game.lower()) if self.game else None
        fresh = {
            name: seat.standing
            for table in casino.tables.by_room.values()
            if game is None or table.game is game
            for name, seat in table.seats.items()
            if seat.standing
        }
        standings = casino.standings
        leaders = {
            name: Score(each.hands, each.wins, standings.points(each), each.best)
            for name, each in standings.leaders(game.id if game else ALL_GAMES, _PLACES, fresh).items()
        }
        title = game.title if game else "the tables"
        if not leaders:
            me.tell(f"Nobody is ahead at {title} yet.")
            return
        rows = [
            (ordinal(place), person(name), *_figures(score))
            for place, (name, score) in enumerate(leaders.items(), start=1)
        ]
        page(
            me, lines(styled("title", f"The biggest winners at {title}"), grid(("", "Name", *_FIGURES), rows))
        )
