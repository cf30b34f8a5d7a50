"""`casino audit`."""

from pathlib import Path

import click

from casino.cli.common import data_option, opened
from casino.text.words import counted, printable


@click.command(short_help="Check that the books balance.")
@data_option
def audit(data: Path) -> None:
    """Check that the ledger balances, and agrees with every purse, stack and open hand."""
    from casino.audit import audit as find_faults
    from casino.games import GAMES

    with opened(data) as database, database.snapshot():
        faults = list(find_faults(database, GAMES))
    if faults:
        click.echo("\n".join([*map(printable, faults), f"{counted(len(faults), 'fault')} found."]), err=True)
        raise SystemExit(1)
    click.echo("The books balance.")
