"""How each player is doing."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.goods.money import worth
from casino.commands.paging import page
from casino.store.scores import ALL_GAMES, Score
from casino.store.standings import TOURNAMENTS
from casino.text.actions import opens, query
from casino.text.blocks import grid, hint
from casino.text.panels import buttons
from casino.text.styled import Part, Text, gold, lines, person, styled
from casino.text.syntax import command
from casino.text.times import age
from casino.text.words import counted, series
from casino.world.character import Character

TOPIC = "Scores"

FIGURES = ("Hands", "Won", "Best win", "Winnings")


def _scores(player: Character, casino: Casino) -> dict[str, Score]:
    """What is stored, and what has gathered in their seat since."""
    scores, table = casino.scores.of(player.name), casino.tables.by_room.get(player.seated_at)
    if table and (fresh := table.seats[player.name].score) != Score():
        for game in (table.game.id, ALL_GAMES):
            scores[game] = scores.get(game, Score()) + fresh
    return scores


def _signed(net: int) -> Part:
    return styled("good" if net > 0 else "bad", f"{net:+,}") if net else "0"


def figures(score: Score) -> tuple[Part, ...]:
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
                Text(me.with_title, f", a guest of the house for {since}."),
                grid(("", ""), rows),
                buttons(
                    query(Stats, "Game by game", name=None),
                    opens("Titles", "TITLE"),
                    otherwise=hint("STATS goes game by game, and TOP lists the biggest winners."),
                ),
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
        record = casino.standings.of(player.name).get(TOURNAMENTS)
        if not (scores or record):
            me.tell(
                *(["You have"] if player is me else [person(player.name), " has"]), " yet to play for gold."
            )
            return
        titles = {game.id: game.title for game in casino.games.values()}
        titles |= {game: game for game in scores if game and game not in titles} | {ALL_GAMES: "All games"}
        rows = [(title, *figures(scores[game])) for game, title in titles.items() if game in scores]
        tournaments = f"House tournaments: {record.hands:,} played, {record.wins:,} won." if record else None
        whose = Text(person(player.name), "'s results:")
        page(me, lines(whose, grid(("Game", *FIGURES), rows) if rows else None, tournaments))
