"""The panels from which a table or a tournament is hosted, for friends or for a club."""

from casino.app import Casino
from casino.commands.hosting.fields import table_fields, tournament_fields
from casino.commands.panels.named import panel
from casino.kit.game import Game
from casino.kit.naming import game_called
from casino.text.actions import Action, opens
from casino.text.panels import buttons
from casino.text.refusal import objection
from casino.text.styled import Part, Text, lines, styled
from casino.world.character import Character

_ABOUT = (
    "At a table, friends come and go as they like, and play with their own gold.",
    "In a tournament, all pay one fee and start with the same chips. The last ones left take the prizes.",
)


@panel("/host")
def host_a_game(me: Character, casino: Casino, words: str) -> Part:
    """The games, or the ways to host one."""
    if words:
        game = game_called(casino.games, words)
        ways = (Text(about, form) for about, form in zip(_ABOUT, _forms(me, game), strict=False))
        return lines(styled("title", game.title), game.summary, *ways)
    own = (
        Text(f"You are hosting {hosted.title}.", opens("Link and guests", "LINK"))
        for hosted in casino.links.hosted_by(me.name).values()
    )
    return lines(
        styled("title", "Host a game"),
        *own,
        "Choose a game, and you will get a link to send to your friends.",
        buttons(*(opens(game.title, f"/host {game.id}") for game in casino.games.values())),
    )


def _forms(me: Character, game: Game) -> list[Action]:
    table = Action(
        "Open a table",
        f"TABLE CREATE {game.id}",
        tuple(table_fields(game.options)),
        f"{game.title}, in a room for you and your guests alone. Change only what you want to.",
        then="LINK",
    )
    if not game.options().plays_to_one_winner():
        return [table]
    tournament = Action(
        "Hold a tournament",
        f"TOURNAMENT CREATE {game.id}",
        tuple(tournament_fields(game.options, me.profile.settings.timezone)),
        f"{game.title}, played to one winner. You are entered at once, and pay the fee like everyone else.",
        then="LINK",
    )
    return [table, tournament]


@panel("/club-games")
def club_games(me: Character, casino: Casino, words: str) -> Part:
    leads = not objection(casino.clubs.led_by, me)
    return lines(
        *(
            Text(
                game.title,
                _club_table(game),
                _league_night(game, me) if leads and game.options().plays_to_one_winner() else "",
            )
            for game in casino.games.values()
        )
    )


def _club_table(game: Game) -> Action:
    terms = f"{game.title}, for your club alone. Change only what you want to."
    return Action("Open a table", f"CLUB TABLE {game.id}", tuple(table_fields(game.options)), terms)


def _league_night(game: Game, me: Character) -> Action:
    fields = tournament_fields(game.options, me.profile.settings.timezone)
    return Action(
        "Hold a league night",
        f"CLUB TOURNAMENT {game.id}",
        tuple(field for field in fields if field.value != "private"),  # it is for members in any case
        f"{game.title}, for the league. You are entered at once, and pay the fee like everyone else.",
    )
