import sqlite3

import pytest

from casino.store.accounts import Account, Accounts
from casino.store.hands import Hands
from casino.store.scores import ALL_GAMES, Score, Scores


def test_a_name_is_found_and_taken_in_any_letter_case(database):
    accounts = Accounts(database)
    accounts.create(Account("Ann", 1.0, "foyer", b"{}"), "hash")
    accounts.set_room("ANN", "green")
    assert (accounts.find("aNN"), accounts.password_hash("ann")) == (
        Account("Ann", 1.0, "green", b"{}"),
        "hash",
    )
    with pytest.raises(sqlite3.IntegrityError):
        accounts.create(Account("ANN", 2.0, "foyer", b"{}"), "other")


def test_nobody_starts_as_staff(database):
    accounts = Accounts(database)
    for name in ("Ann", "Bob"):
        accounts.create(Account(name, 1.0, "foyer", b"{}"), "hash")
    accounts.set_staff("bob", True)
    assert [accounts.is_staff(name) for name in ("Ann", "Bob", "Nobody")] == [False, True, False]


def test_scores_add_up_for_each_game_and_for_all(database):
    scores = Scores(database)
    scores.add("Ann", "holdem", Score(hands=2, wins=1, net=30, best=40))
    scores.add("Ann", "chess", Score(hands=1, wins=0, net=-10))
    assert scores.of("Ann")[ALL_GAMES] == Score(hands=3, wins=1, net=20, best=40)


@pytest.mark.parametrize(
    "end", [lambda hands, n: None, lambda hands, n: hands.finish(n, 1.0, b""), Hands.discard]
)
def test_a_hands_number_is_not_used_again_after_a_restart_whether_open_finished_or_void(database, end):
    hands = Hands(database)
    number = hands.next_number()
    hands.append(number, 0, b"start")
    end(hands, number)
    assert Hands(database).next_number() == number + 1
