"""What the subcommands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from casino.store import backups, folder
from casino.store.database import Database, is_store_failure

PATH = click.Path(path_type=Path)

data_option = click.option(
    "--data",
    type=PATH,
    default="casino-data",
    show_default=True,
    metavar="DIR",
    help="The server's data folder.",
)


@contextmanager
def explained(*kinds: type[Exception]) -> Iterator[None]:
    """Shows these errors as their message, with no traceback, and exits with 1."""
    try:
        yield
    except kinds as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def opened(data: Path) -> Iterator[Database]:
    """The database, which a server may be using meanwhile."""
    with explained(folder.CannotOpen):
        backups.back_up_before_migration(data)
    with explained(folder.CannotOpen), closing(Database(folder.visit(data))) as database:
        try:
            yield database
        except Exception as error:
            if is_store_failure(error):
                raise click.ClickException(f"The database in {data} cannot be used: {error}.") from None
            raise
