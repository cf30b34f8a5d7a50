"""The data folder: private to its owner, used by one server at a time, and kept at the current format."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, nullcontext
from importlib.resources import files
from pathlib import Path

DATABASE = "casino.db"
DATABASE_FILES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal")
SSH_HOST_KEY = "ssh_host_key"
OWN_FILES = ("lock", "control", SSH_HOST_KEY, *DATABASE_FILES)
FORMAT_BACKUP = "backup-of-format-"
APPLICATION_ID = int.from_bytes(b"LUCK")

# `casino admin` writes for a moment beside the server. Each waits for the other, on however slow a disk.
_PATIENCE_SECONDS = 120


class CannotOpen(Exception):
    """Tells an operator why the data cannot be used."""


def claim(folder: Path) -> sqlite3.Connection:
    """Makes the folder if need be, and keeps other servers out until the result is closed."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in ("lock", DATABASE):
            (folder / name).touch(mode=0o600)
        _make_private(folder)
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


def _make_private(folder: Path) -> None:
    """A folder that holds other things too, such as /tmp, is not ours to lock; our files in it are."""
    contents = list(folder.iterdir())
    own = [path for path in contents if path.name in OWN_FILES or path.name.startswith(FORMAT_BACKUP)]
    for path in own:
        path.chmod(0o600)
    if len(own) == len(contents):
        folder.chmod(0o700)


def connect(folder: Path) -> sqlite3.Connection:
    """For whoever has claimed the folder. Makes the database, or migrates it if it is older."""
    return _open(folder, _make_current)


def connect_as_it_is(folder: Path) -> sqlite3.Connection:
    def check_used(connection: sqlite3.Connection) -> None:
        if not _pragma(connection, "user_version"):
            raise _no_database(folder)

    return _open(folder, check_used)


def visit(folder: Path) -> sqlite3.Connection:
    """For a tool. It migrates an older database only while no server is using it."""
    connect_as_it_is(folder).close()
    with closing(claim(folder)) if older_format(folder) else nullcontext():
        return connect(folder)


def older_format(folder: Path) -> int:
    """The stored format if it needs migrating, or else 0."""
    with closing(_open(folder, lambda connection: None)) as connection:
        stored = _pragma(connection, "user_version")
    return stored if stored < len(_migrations()) else 0


def _open(folder: Path, prepare: Callable[[sqlite3.Connection], None]) -> sqlite3.Connection:
    path = folder / DATABASE
    try:
        if not path.is_file():
            raise _no_database(folder)
        connection = sqlite3.connect(
            path, timeout=_PATIENCE_SECONDS, isolation_level=None, cached_statements=256
        )
        try:
            check_format(connection, path)
            prepare(connection)
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot open {path}: {error}.") from None
    return connection


def _no_database(folder: Path) -> CannotOpen:
    return CannotOpen(f"There is no casino database in {folder}. Name the server's folder with --data.")


def _make_current(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA wal_autocheckpoint = 250")  # pages: the usual 1,000 hold the loop for 8 ms
    connection.execute("PRAGMA cache_size = -16384")  # KiB: the open hands of 1,500 tables
    connection.execute("PRAGMA foreign_keys = ON")
    migrate(connection)
    connection.execute("PRAGMA temp_store = MEMORY")  # only now, as a migration may sort a whole table


def _migrations() -> list[str]:
    scripts = sorted(files("casino.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts]


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    with closing(connection.execute(f"PRAGMA {name}")) as cursor:
        return int(cursor.fetchone()[0])


def check_format(connection: sqlite3.Connection, path: Path) -> None:
    stored, known = _pragma(connection, "user_version"), len(_migrations())
    if _pragma(connection, "page_count") > 1 and _pragma(connection, "application_id") != APPLICATION_ID:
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
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
            )
