"""`casino backup` and `casino restore`."""

import time
from pathlib import Path

import click

from casino.cli.common import PATH, data_option, explained
from casino.store import backups
from casino.store.database import Database
from casino.store.folder import CannotOpen
from casino.store.staff_log import CONSOLE, StaffLog


@click.command()
@data_option
@click.argument("file", type=PATH)
def backup(data: Path, file: Path) -> None:
    """Copy the database to FILE, whether or not the server is running."""
    with explained(CannotOpen):
        backups.back_up(data, file)
    click.echo(f"Backed up to {file}. It holds password hashes and hidden cards, so keep it private.")


@click.command()
@data_option
@click.argument("file", type=PATH)
def restore(data: Path, file: Path) -> None:
    """Go back to the backup in FILE. The server must be stopped."""
    with explained(CannotOpen):
        kept = backups.restore(file, data, _prepare_for_play)
    click.echo(
        f"Restored {file} to {data}." + (f" The database that it replaced is in {kept}." if kept else "")
    )


def _prepare_for_play(database: Database) -> None:
    """Each table's next hand may have been played since the backup, so it must not be dealt again."""
    from casino.store.records import Records
    from casino.tables.state import TableState

    tables = Records(database, "table", TableState)
    for table, state in tables.all().items():
        state.secret = ""
        tables.put(table, state)
    StaffLog(database, time.time).add(CONSOLE, "restore from a backup")
