"""Every game passes the shipped suite. CONFORMANCE_HANDS sets how many hands each check plays."""

import os

import pytest

from casino.games import GAMES
from casino.kit.testing import check_game
from tests.support.variants import variants


@pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param(game, options, id="-".join([game.id, *(f"{key}={options[key]}" for key in options)]))
        for game in GAMES.values()
        for options in variants(game)
    ],
)
def test_the_game_conforms(game, options):
    check_game(game, hands=int(os.environ.get("CONFORMANCE_HANDS", "12")), **options)
