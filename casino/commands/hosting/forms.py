"""The panel from which a game is hosted: a form for a table, and one for a tournament, of each game."""

from casino.app import Casino
from casino.commands.hosting.fields import table_fields, tournament_fields
from casino.commands.panels.named import panel
from casino.kit.game import Game
from casino.text.actions import Action, opens
from casino.text.styled import Part, Text, lines, styled
from casino.world.character import Character


@panel("/host")
def host_a_game(me: Character, casino: Casino, words: str) -> Part:
    own = (
        Text(f"You are hosting {hosted.title}.", opens("Link and guests", "LINK"))
        for hosted in casino.links.hosted_by(me.name).values()
    )
    games = (
        Text(styled("name", game.title), f". {game.summary}", *_forms(me, game))
        for game in casino.games.values()
    )
    return lines(
        styled("title", "Host a game"),
        *own,
        "Choose a game, and get a link to send to your friends. At a table they come and go as they like. "
        "A tournament is played to one winner.",
        *games,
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
