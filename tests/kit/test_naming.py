import pytest

from casino.games import GAMES
from casino.kit.naming import game_called, games_called
from casino.text.refusal import Refusal


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("Hold'em", ["holdem"]),
        ("hold em", ["holdem"]),
        ("King's Hazard", ["kings-hazard"]),
        ("dragon-deck", ["dragon"]),
        ("black", ["blackjack"]),
        ("POKER", ["holdem", "draw"]),
    ],
)
def test_a_game_is_found_by_whatever_people_call_it(words, ids):
    assert [game.id for game in games_called(GAMES, words)] == ids


@pytest.mark.parametrize(
    ("words", "cause"), [("hazard", "kings-hazard or old-hazard"), ("holdm", "Did you mean holdem")]
)
def test_a_name_that_fits_no_one_game_is_refused(words, cause):
    with pytest.raises(Refusal, match=cause):
        game_called(GAMES, words)
