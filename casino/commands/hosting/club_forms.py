"""Forms for a club's tables and league nights."""

from casino.app import Casino
from casino.commands.hosting.fields import table_fields, tournament_fields
from casino.commands.panels.named import panel
from casino.kit.game import Game
from casino.text.actions import Action
from casino.text.refusal import objection
from casino.text.styled import Part, Text, lines
from casino.world.character import Character


@panel("/club-games")
def club_games(me: Character, casino: Casino, words: str) -> Part:
    leads = not objection(casino.clubs.led_by, me)
    return lines(
        *(
            Text(
                game.title,
                _table(game),
                _league_night(game, me) if leads and game.options().plays_to_one_winner() else "",
            )
            for game in casino.games.values()
        )
    )


def _table(game: Game) -> Action:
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
