import shutil
import sqlite3
from contextlib import closing

import pytest

from casino.store.folder import DATABASE


def test_honest_books_balance_in_the_middle_of_a_hand(house, casino):
    house.seat("Ann", "Bob")
    house.wait(3)
    result = casino("audit", "--data", house.data)
    assert (result.exit_code, result.output) == (0, "The books balance.\n")


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE balances SET amount = amount + 1 WHERE account = 'purse:Ann'", "purse:Ann holds 601 gold"),
        ("DELETE FROM entries WHERE account = 'mint'", "not to zero"),
        ("DELETE FROM characters WHERE name = 'Bob'", "belongs to no character"),
        ("DELETE FROM journal", "cannot be replayed"),
    ],
)
def test_tampered_books_do_not(house, casino, tmp_path, tampering, fault):
    house.seat("Ann", "Bob")
    house.wait(3)
    shutil.copytree(house.data, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy" / DATABASE)) as connection, connection:
        connection.execute(tampering)
    result = casino("audit", "--data", tmp_path / "copy")
    assert result.exit_code == 1 and fault in result.stderr
