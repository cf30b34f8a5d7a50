"""`casino replay` and `casino verify`."""

import json
import re
from pathlib import Path
from typing import BinaryIO

import click

from casino.cli.common import PATH, explained
from casino.kit.proof import Proof, check_proof, describe_proof, find_proofs, read_proof
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import terminal
from casino.text.words import did_you_mean, harmless, quoted

_MOST_PROOF_BYTES = 16 << 20


@click.command(short_help="Play recorded Hold 'Em hands through the engine.")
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


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--commitment", metavar="HEX", help="The one you saw before the hand, or its first 32 digits.")
@click.option("--seed", "seeds", multiple=True, metavar="NAME:SEED", help="A seed that must be in the proof.")
def verify(file: BinaryIO, commitment: str | None, seeds: tuple[str, ...]) -> None:
    """Check the proofs that VERIFY printed. The file may be a whole session's log."""
    if commitment is not None:
        commitment = "".join(commitment.split()).lower()
        if not re.fullmatch("[0-9a-f]{32,64}", commitment):
            raise click.BadParameter("give 32 to 64 of its digits, 0-9 and a-f.", param_hint="--commitment")
    if not all(":" in seed for seed in seeds):
        raise click.BadParameter("give the player's name too, as in Ann:blue-owl.", param_hint="--seed")
    content = file.read(_MOST_PROOF_BYTES + 1)
    if len(content) > _MOST_PROOF_BYTES:
        raise click.ClickException(
            f"The file is over {_MOST_PROOF_BYTES >> 20} MiB. Copy the proof out of it."
        )
    with explained(Refusal):
        bodies = find_proofs(content.decode(errors="replace"))
    verdicts = [_judge(body, commitment, seeds) for body in bodies]
    raise SystemExit(int(not all(verdicts)))


def _judge(body: str, commitment: str | None, seeds: tuple[str, ...]) -> bool:
    from casino.games import GAMES

    subject = "The proof"
    try:
        proof = read_proof(body)
        subject = f"The proof of hand {proof.hand}"
        if proof.game not in GAMES:
            raise Refusal(f"There is no game {quoted(proof.game)}.{did_you_mean(proof.game, GAMES)}")
        check_proof(proof, GAMES[proof.game].deck)
        _compare(proof, commitment, seeds)
    except Refusal as fault:
        click.echo(f"{subject} FAILS. {fault}", err=True)
        return False
    click.echo("\n".join((f"{subject} ({GAMES[proof.game].title}) holds.", *describe_proof(proof))))
    click.echo("That counts only if these are what you saw at the table, so compare them.")
    return True


def _compare(proof: Proof, commitment: str | None, seeds: tuple[str, ...]) -> None:
    """With what the player saw at the table."""
    if commitment and not proof.commitment.startswith(commitment):
        raise Refusal(f"It is for the commitment {proof.commitment}, not the one that you gave.")
    mixed = {(name.lower(), seed) for name, _, seed in (each.partition(":") for each in proof.seeds)}
    for name, _, words in (each.partition(":") for each in seeds):
        if (name.strip().lower(), "-".join(words.split())) not in mixed:
            raise Refusal(f"The seed {quoted(f'{name}:{words}')} was not mixed into it.")
