"""The `casino` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

from importlib import import_module

import click

from casino import __version__

_MODULES = {
    "admin": "admin",
    "audit": "auditing",
    "backup": "backups",
    "check": "serving",
    "game": "serving",
    "replay": "hands",
    "restart": "serving",
    "restore": "backups",
    "serve": "serving",
    "verify": "hands",
}


class _Subcommands(click.Group):
    """Loads only the one that is asked for, since a server keeps whatever it has imported."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Click suggests the nearest of those that it holds.
        for name in [cmd_name] if cmd_name in _MODULES else _MODULES:
            self.add_command(getattr(import_module(f"casino.cli.{_MODULES[name]}"), name))
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="casino")
def main() -> None:
    """Lost Luck Casino: a MUD-style casino server, for play money only."""
