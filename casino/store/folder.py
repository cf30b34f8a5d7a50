"""The data folder: private to its owner, used by one server at a time, and kept at the current format."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

DATABASE = "casino.db"
_APPLICATION_ID = int.from_bytes(b"LUCK")


class CannotOpen(Exception):
    """Tells an operator why the data cannot be used."""


def claim(folder: Path) -> sqlite3.Connection:
    """Makes the folder if need be, and keeps other servers out until the result is closed."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        for name in ("lock", DATABASE):
            (folder / name).touch(mode=0o600)
        lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)
    except FileExistsError:
        raise CannotOpen(f"{folder} is a file, not a folder. Name a folder with --data.") from None
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot use the data folder {folder}: {error}.") from None
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise CannotOpen(
            f"Another server is already using the data folder {folder}. Stop it, or name another with --data."
        ) from None
    return lock


def connect(folder: Path) -> sqlite3.Connection:
    """Opens the database that `claim` or an earlier server made, and migrates it if it is older."""
    path = folder / DATABASE
    if not path.is_file():
        raise CannotOpen(f"There is no casino database in {folder}. Name the server's folder with --data.")
    try:
        connection = sqlite3.connect(path, isolation_level=None, cached_statements=256)
        try:
            _check_format(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA temp_store = MEMORY")
            migrate(connection)
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise CannotOpen(f"Cannot open {path}: {error}.") from None
    return connection


def _migrations() -> list[str]:
    scripts = sorted(files("casino.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts]


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    with closing(connection.execute(f"PRAGMA {name}")) as cursor:
        return int(cursor.fetchone()[0])


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    stored, known = _pragma(connection, "user_version"), len(_migrations())
    if _pragma(connection, "page_count") > 1 and _pragma(connection, "application_id") != _APPLICATION_ID:
        raise CannotOpen(f"{path} is some other program's database.")
    if stored > known:
        raise CannotOpen(
            f"{path} was written by a newer version (format {stored}; this one reads up to {known}). "
            "Upgrade the server. The database has not been changed."
        )


def migrate(connection: sqlite3.Connection) -> None:
    for number, script in enumerate(_migrations(), start=1):
        if number > _pragma(connection, "user_version"):
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}\n"
                f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
            )
