"""The games that the casino offers. Each folder exports GAMES; naming it here registers them."""

from importlib import import_module

from casino.kit.game import Game

_FOLDERS = (
    "poker",
    "dice",
    "hazard",
    "dragon",
    "chess",
    "blackjack",
)

GAMES: dict[str, Game] = {
    game.id: game for folder in _FOLDERS for game in import_module(f"{__name__}.{folder}").GAMES
}
