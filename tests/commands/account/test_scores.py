import random

import pytest

from casino.store.scores import ALL_GAMES
from casino.store.standings import ALL_TIME, Standing
from tests.support.house import one_table


def squeezed(text):
    return " ".join(text.split())


@pytest.fixture
def after_one_hand(open_house):
    """The loser has folded a small blind of 5 and an ante of 1."""
    house = open_house(one_table())
    players = house.seat("Ann", "Bob")
    house.wait(3)
    loser, winner = sorted(players, key=lambda player: not player.is_due)
    loser.types("fold")
    return house, winner, loser


def test_scores_are_current_while_seated_and_the_same_after_leaving(after_one_hand):
    _, winner, loser = after_one_hand
    for _ in ("seated", "standing"):
        assert "Hands 1 played, 1 won Winnings +6 Best win 6" in squeezed(winner.types("score"))
        assert "Hold 'Em 1 0 0 -6 All games 1 0 0 -6" in squeezed(winner.types(f"stats {loser.name}"))
        for board in ("top", "top holdem", "leaderboard HOLD"):
            assert f"1st {winner.name} 1 1 6 +6 You {loser.name} 1 0 0 -6" in squeezed(loser.types(board))
        assert loser.types("top draw") == "Nobody is ahead at Draw Poker yet."
        winner.types("leave"), loser.types("leave")


def test_gifts_are_not_winnings(after_one_hand):
    house, winner, loser = after_one_hand
    house.give(loser.name, 1_000_000)
    assert loser.name not in winner.types("top")
    assert "Winnings -6" in squeezed(loser.types("score"))


def test_a_cheats_record_is_on_their_score(after_one_hand):
    _, winner, _ = after_one_hand
    winner.session.character.profile.offences["cheating at Hazard"] = 2
    assert "Record cheating at Hazard (2 times)" in squeezed(winner.types("score"))


def test_an_unclear_game_or_player_is_explained(open_house):
    ann = open_house(one_table()).guest("Ann")
    assert ann.types("top poker").startswith("Which game: holdem or draw?")
    assert "Did you mean blackjack?" in ann.types("top blakjack")
    assert 'Nobody called "zed"' in ann.types("stats zed")
    assert ann.types("stats") == "You have yet to play for gold."


@pytest.mark.parametrize(("stored_spread", "fresh_spread"), [(10**6, 100), (100, 10**6), (10**6, 10**6)])
@pytest.mark.parametrize("players", [5, 300])
def test_the_leaders_are_those_of_a_full_count(open_house, players, stored_spread, fresh_spread):
    house, rng = open_house(one_table()), random.Random(players)
    boards, names = house.casino.standings, [f"P{number}" for number in range(players)]
    stored, fresh = (
        {
            name: Standing(1, 0, 0, rng.randint(-spread, spread), rng.randint(-spread, spread))
            for name in names
            if rng.random() < 0.7
        }
        for spread in (stored_spread, fresh_spread)
    )
    for name in names:
        house.do(house.world.create_character, name, "")
    for name, standing in stored.items():
        house.do(boards.add, name, "holdem", standing)
    totals = {name: stored.get(name, Standing()) + fresh.get(name, Standing()) for name in names}
    ahead = sorted(
        (each for each in totals.items() if boards.points(each[1]) > 0),
        key=lambda each: (-boards.points(each[1]), -each[1].unaided, each[0]),
    )
    assert list(boards.leaders(ALL_GAMES, ALL_TIME, 10, fresh).items()) == ahead[:10]
