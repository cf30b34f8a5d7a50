"""`casino replay`."""

import json
from pathlib import Path

import click

from casino.cli.common import PATH
from casino.text.layout import plain
from casino.text.styled import terminal
from casino.text.words import harmless


@click.command()
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print each hand's finishing stacks, a line a hand.")
def replay(files: tuple[Path, ...], as_json: bool) -> None:
    """Play recorded Hold 'Em hands (.phh, .phhs) through the table's own engine."""
    from casino.games.poker.replay import replay_file

    screen, failed = terminal(width=0, pictures=False), False
    for hand in (hand for path in files for hand in replay_file(path)):
        failed |= hand.error is not None
        if as_json:
            outcome = {"finishing_stacks": hand.finishing_stacks, "house": hand.house}
            click.echo(json.dumps({"error": hand.error} if hand.error else outcome))
        else:
            click.echo("\n".join(plain(text, screen) for text in hand.story))
            click.echo(f"Error: {harmless(hand.error)}" if hand.error else "", err=bool(hand.error))
    raise SystemExit(int(failed))
