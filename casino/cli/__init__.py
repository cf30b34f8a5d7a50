"""The `casino` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import click

from casino import __version__
from casino.cli.admin import admin
from casino.cli.auditing import audit
from casino.cli.backups import backup, restore
from casino.cli.hands import replay, verify
from casino.cli.serving import check, game, restart, serve


@click.group(
    commands=[serve, restart, game, check, audit, replay, verify, admin, backup, restore],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="casino")
def main() -> None:
    """Lost Luck Casino: a MUD-style casino server, for play money only."""
