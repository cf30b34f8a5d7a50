"""Copies of the database: taken while the server runs, and put back while it does not."""

import logging
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from casino import signals
from casino.store import folder
from casino.store.database import Database
from casino.store.folder import APPLICATION_ID, DATABASE, DATABASE_FILES, FORMAT_BACKUP, OWN_FILES, CannotOpen

log = logging.getLogger(__name__)

_DRAFT = ".unfinished-"
_ABANDONED_SECONDS = 3600
_PAGES_AT_ONCE = 4096


def back_up(data: Path, target: Path) -> None:
    """The target is replaced whole or not at all."""
    try:
        _check_target(data, target)
        with closing(folder.connect_as_it_is(data)) as source, _draft_beside(target) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                # In one transaction it reads one moment of the database, and holds up no writer.
                source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
                source.backup(copy, pages=_PAGES_AT_ONCE, progress=_let_signals_in)
                source.rollback()
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
                _check_sound(copy, data / DATABASE)
            _put_in_place(draft, target)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot back up to {target}: {_cause(error)}. Nothing was replaced.") from None


def back_up_before_migration(data: Path) -> None:
    """Since the release that wrote an older format cannot open it once it is migrated."""
    if stored := folder.older_format(data):
        target = data / f"{FORMAT_BACKUP}{stored}.db"
        back_up(data, target)
        log.info("The database is about to leave format %d. A backup is in %s.", stored, target)


def restore(backup: Path, data: Path, amend: Callable[[Database], None]) -> Path | None:
    """Returns the folder that now holds the database that was replaced, if there was one."""
    try:
        if not _is_backup(backup):
            raise CannotOpen(f"{backup} was not made by casino backup. Nothing was changed.")
        with closing(folder.claim(data)), _draft_beside(data / DATABASE) as draft:
            shutil.copyfile(backup, draft)
            with closing(Database(sqlite3.connect(draft, isolation_level=None))) as database:
                folder.check_format(database.connection, backup)
                _check_sound(database.connection, backup)
                folder.migrate(database.connection)
                amend(database)
                database.commit()
                database.connection.execute("PRAGMA journal_mode = WAL")  # no longer a backup
            with signals.uninterrupted():
                kept = _set_aside(data)
                _put_in_place(draft, data / DATABASE)
            return kept
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot restore {backup}: {_cause(error)}.") from None


def _let_signals_in(*_: int) -> None:
    """Python acts on a signal only while it runs its own code."""


def _check_target(data: Path, target: Path) -> None:
    real = target.resolve()
    if real.name.lower() in OWN_FILES and real.parent == data.resolve():
        raise CannotOpen(f"{target} is one of the server's own files. Give the backup another name.")
    if target.is_dir():
        raise CannotOpen(f"{target} is a folder. Name a file, such as {target / 'casino-backup.db'}.")
    if target.exists() and not (target.is_file() and (target.stat().st_size == 0 or _is_backup(target))):
        raise CannotOpen(f"{target} exists and is not an earlier backup, so it is left alone.")


def _is_backup(path: Path) -> bool:
    """Ours by SQLite's header, and not in WAL mode as every server's own database is."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:20] == b"\1\1" and header[68:] == APPLICATION_ID.to_bytes(4)


def _check_sound(connection: sqlite3.Connection, origin: Path) -> None:
    ((verdict,),) = connection.execute("PRAGMA quick_check(1)").fetchall()
    if verdict != "ok":
        raise CannotOpen(f"{origin} is damaged: {verdict.splitlines()[-1]}. Nothing was replaced.")


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    _clear_abandoned_drafts(target.parent)
    with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=target.parent) as scratch:
        draft = Path(scratch, DATABASE)
        draft.touch(mode=0o600)
        yield draft


def _clear_abandoned_drafts(place: Path) -> None:
    """`kill -9` or a power cut leaves one behind."""
    for draft in place.glob(f"{_DRAFT}*/{DATABASE}"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS and not draft.parent.is_symlink():
                for name in DATABASE_FILES:
                    draft.with_name(name).unlink(missing_ok=True)
                draft.parent.rmdir()


def _put_in_place(draft: Path, target: Path) -> None:
    _sync(draft, os.O_RDWR)
    draft.replace(target)
    _sync(target.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _set_aside(data: Path) -> Path | None:
    """The write-ahead log goes too: SQLite would otherwise play it into the restored file."""
    used = [data / name for name in DATABASE_FILES if (data / name).exists()]
    if not any(path.stat().st_size for path in used):
        return None
    kept = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y%m%d-"), dir=data))
    for path in used:
        path.replace(kept / path.name)
    return kept


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
