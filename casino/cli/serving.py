"""`casino serve` with its child `casino game`, `casino restart` and `casino check`."""

import os
import sys
from functools import partial
from pathlib import Path

import click

from casino.cli.common import PATH, data_option, explained
from casino.cli.logs import start_logging
from casino.text.words import counted

_LOOPBACK = ("127.0.0.1", "localhost", "::1")

_areas_option = click.option(
    "--areas", type=PATH, metavar="DIR", help="Area files that replace or extend the packaged ones."
)
_config_option = click.option("--config", type=PATH, metavar="FILE", help="A TOML file of settings.")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens the casino to others.")
@click.option("--port", type=click.IntRange(0, 65535), default=4000, show_default=True, help="For telnet.")
@data_option
@_areas_option
@_config_option
def serve(host: str, port: int, **paths: Path) -> None:
    """Run the casino."""
    from casino.gateway.game_process import GameFailed
    from casino.gateway.sockets import CannotListen
    from casino.server import gateway
    from casino.store.folder import CannotOpen

    start_logging(sys.stderr)
    # The game finds its code where this program did, and not in whatever folder it is run from.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [sys.path[0], os.environ.get("PYTHONPATH")]))
    options = [f"--{name}={path}" for name, path in paths.items() if path]
    command, data = [sys.executable, "-P", "-m", "casino", "game", *options], paths["data"]
    with explained(GameFailed, CannotOpen, CannotListen):
        gateway.serve(host, port, data, command, partial(_announce, host, data))


def _announce(host: str, data: Path, name: str, web_scheme: str, ports: dict[str, int]) -> None:
    shown = "localhost" if host in ("0.0.0.0", "::", "") else host
    in_url = f"[{shown}]" if ":" in shown else shown
    said = [
        f"{name} is open, and keeps its data in {data}.",
        f"  MUD client:  telnet {shown} {ports['telnet']}",
    ]
    if "tls" in ports:
        said.append(f"  With TLS:    port {ports['tls']}")
    if "ssh" in ports:
        said.append(f"  SSH:         ssh -p {ports['ssh']} {shown}")
    if "web" in ports:
        said.append(f"  Browser:     {web_scheme}://{in_url}:{ports['web']}/")
    if "metrics" in ports:
        said.append(f"  Metrics:     http://127.0.0.1:{ports['metrics']}/metrics")
    for name_of_port, carries in {"proxy": "telnet", "proxy_tls": "TLS", "proxy_ssh": "SSH"}.items():
        if name_of_port in ports:
            said.append(f"  For proxies: port {ports[name_of_port]}, {carries}")
    if host in _LOOPBACK:
        said.append("Only this machine can connect. To open it to others, add --host 0.0.0.0")
    click.echo("\n".join([*said, "Ctrl-C closes it."]))


@click.command(hidden=True)
@data_option
@_areas_option
@_config_option
@click.argument("channel", type=int)
def game(data: Path, areas: Path | None, config: Path | None, channel: int) -> None:
    """Run the game for a gateway, which may be an older release: keep these arguments as they are."""
    from casino.link.lifeline import end_with_the_gateway

    end_with_the_gateway()

    from casino.config.toml_files import BadFiles
    from casino.link.channel import CANNOT_STORE
    from casino.server.game import Halted, StoreFailed, play
    from casino.store.folder import CannotOpen

    start_logging(sys.stdout)
    try:
        play(channel, data, config, areas)
    except (BadFiles, CannotOpen, Halted) as error:
        click.echo(error, err=True)
        raise SystemExit(CANNOT_STORE if isinstance(error, StoreFailed) else 1) from None


@click.command()
@data_option
def restart(data: Path) -> None:
    """Start the game afresh from the installed code and files. No connection drops."""
    from casino.gateway.control import ask_for_restart

    restarted, report = ask_for_restart(data)
    if not restarted:
        raise click.ClickException(report)
    click.echo(report)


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
