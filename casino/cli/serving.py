"""`casino serve` and `casino check`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

import click

from casino.cli.common import PATH, data_option, explained
from casino.cli.logs import start_logging
from casino.text.words import counted

if TYPE_CHECKING:
    from casino.gateway.listeners import Listeners

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens the casino to others.")
@click.option("--port", type=click.IntRange(0, 65535), default=4000, show_default=True, help="For telnet.")
@data_option
@click.option("--areas", type=PATH, metavar="DIR", help="Area files to use in place of the packaged ones.")
@click.option("--config", type=PATH, metavar="FILE", help="A TOML file of settings.")
def serve(host: str, port: int, data: Path, areas: Path | None, config: Path | None) -> None:
    """Run the casino."""
    from casino import server
    from casino.area_files.areas import load_areas, packaged_areas
    from casino.config.schema import load_config
    from casino.config.toml_files import BadFiles
    from casino.games import GAMES
    from casino.gateway.listeners import CannotListen, network_faults
    from casino.store.folder import CannotOpen

    start_logging()
    with explained(BadFiles, CannotOpen, CannotListen, server.Halted):
        faults: list[str] = []
        try:
            settings = load_config(config, network_faults)
        except BadFiles as bad:
            faults = bad.faults
        try:
            loaded = load_areas(areas or packaged_areas(), GAMES)
        except BadFiles as bad:
            faults += bad.faults
        if faults:
            raise BadFiles(faults)
        for warning in loaded.warnings:
            logging.getLogger(__name__).warning("%s", warning)
        server.serve(
            host,
            port,
            data,
            settings,
            loaded,
            lambda listeners: _announce(settings.name, host, data, listeners),
        )


def _announce(name: str, host: str, data: Path, listeners: "Listeners") -> None:
    ports, shown = listeners.ports, "localhost" if host in ("0.0.0.0", "::", "") else host
    in_url = f"[{shown}]" if ":" in shown else shown
    said = [
        f"{name} is open, and keeps its data in {data}.",
        f"  MUD client:  telnet {shown} {ports['telnet']}",
    ]
    if "tls" in ports:
        said.append(f"  With TLS:    port {ports['tls']}")
    if "web" in ports:
        said.append(f"  Browser:     {listeners.web_scheme}://{in_url}:{ports['web']}/")
    if "metrics" in ports:
        said.append(f"  Metrics:     http://127.0.0.1:{ports['metrics']}/metrics")
    if host in _LOOPBACK:
        said.append("Only this machine can connect. To open it to others, add --host 0.0.0.0")
    click.echo("\n".join([*said, "Ctrl-C closes it."]))


@click.command()
@click.argument("folder", type=PATH, required=False, metavar="[DIR]")
def check(folder: Path | None) -> None:
    """Check a folder of area files, or the packaged ones."""
    from casino.area_files.areas import load_areas, packaged_areas
    from casino.config.toml_files import BadFiles
    from casino.games import GAMES

    try:
        loaded = load_areas(folder or packaged_areas(), GAMES)
    except BadFiles as bad:
        count = f"{counted(len(bad.faults), 'fault')} found."
        click.echo("\n".join([*bad.faults, *bad.warnings, count]), err=True)
        raise SystemExit(1) from None
    click.echo(f"No faults: {counted(len(loaded.rooms), 'room')} and {counted(len(loaded.tables), 'table')}.")
    for warning in loaded.warnings:
        click.echo(warning, err=True)
