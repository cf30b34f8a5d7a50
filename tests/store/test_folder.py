import sqlite3
from contextlib import closing

import pytest

from casino.store import folder
from casino.store.accounts import Account, Accounts
from casino.store.database import Database

ANN = Account("Ann", 1.0, "foyer", b"{}")


@pytest.fixture
def stored(database, tmp_path):
    """A closed data folder of today's format, with one character in it."""
    Accounts(database).create(ANN, "hash")
    database.commit()
    database.close()
    return tmp_path


def upgrade(monkeypatch, *scripts):
    """As if the server were a later version, with these further migrations. Returns today's format."""
    known = folder._migrations()
    monkeypatch.setattr(folder, "_migrations", lambda: [*known, *scripts])
    return len(known)


def test_an_older_database_is_migrated_once_and_keeps_what_it_held(stored, monkeypatch):
    today = upgrade(
        monkeypatch, "CREATE TABLE pets (owner);", "INSERT INTO pets SELECT name FROM characters;"
    )
    for _ in range(2):
        with closing(Database(folder.connect(stored))) as database:
            assert database.value("PRAGMA user_version") == today + 2
            assert database.rows("SELECT owner FROM pets") == [("Ann",)]
            assert Accounts(database).find("ann") == ANN


def test_a_migration_that_fails_changes_nothing(stored, monkeypatch):
    today = upgrade(monkeypatch, "DELETE FROM characters; DELETE FROM nowhere;")
    with pytest.raises(folder.CannotOpen, match="no such table"):
        folder.connect(stored)
    monkeypatch.undo()
    with closing(Database(folder.connect(stored))) as database:
        assert (database.value("PRAGMA user_version"), Accounts(database).names()) == (today, {"Ann"})


def test_a_newer_database_is_refused_untouched(stored, monkeypatch):
    upgrade(monkeypatch, "CREATE TABLE pets (owner);")
    folder.connect(stored).close()
    monkeypatch.undo()
    before = (stored / folder.DATABASE).read_bytes()
    with pytest.raises(folder.CannotOpen, match="newer version"):
        folder.connect(stored)
    assert (stored / folder.DATABASE).read_bytes() == before


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / folder.DATABASE)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    with pytest.raises(folder.CannotOpen, match="other program"):
        folder.connect(tmp_path)


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / folder.DATABASE).write_text("Dear diary. " * 100)
    with pytest.raises(folder.CannotOpen, match="not a database"):
        folder.connect(tmp_path)


def test_one_server_at_a_time_has_the_folder(tmp_path):
    with closing(folder.claim(tmp_path)), pytest.raises(folder.CannotOpen, match="Another server"):
        folder.claim(tmp_path)
    folder.claim(tmp_path).close()


def test_the_folder_and_all_in_it_are_private_to_their_owner(database, tmp_path):
    Accounts(database).create(ANN, "hash")
    database.commit()
    assert {path.stat().st_mode & 0o077 for path in [tmp_path, *tmp_path.iterdir()]} == {0}
