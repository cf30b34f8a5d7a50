import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from casino.store.folder import DATABASE


def test_honest_books_balance_in_the_middle_of_a_hand(house, casino):
    house.seat("Ann", "Bob")
    house.wait(3)
    result = casino("audit", "--data", house.data)
    assert (result.exit_code, result.output) == (0, "The books balance.\n")


_PEAK = r"""
import re, sys
from casino.cli import main
main(sys.argv[1:], standalone_mode=False)
print(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("command", "table", "row"),
    [
        (["audit"], "entries", "0, '', printf('stack:%0500d:Ann', n / 2), 'gold', 1 - n % 2 * 2"),
        (["admin", "log"], "staff_log", "0, 'Ann', printf('%0500d', n)"),
    ],
)
def test_a_long_history_takes_no_more_memory_than_sqlites_cache(house, tmp_path, command, table, row):
    def peak_mib():
        arguments = [sys.executable, "-c", _PEAK, *command, "--data", tmp_path / "copy"]
        run = subprocess.run(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return int(run.stderr) / 1024

    shutil.copytree(house.data, tmp_path / "copy")
    new = peak_mib()
    with closing(sqlite3.connect(tmp_path / "copy" / DATABASE)) as connection, connection:
        connection.execute(
            f"INSERT INTO {table} WITH RECURSIVE numbers(n) AS "
            f"(SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT 60000) SELECT {row} FROM numbers"
        )
    assert peak_mib() < new + 25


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
