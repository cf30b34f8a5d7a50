"""`casino replay` and `casino verify`."""

import json
import re
from pathlib import Path
from typing import BinaryIO

import click

from casino.cli.common import PATH, explained
from casino.kit.proof import Proof, describe_proof, find_proofs, read_proof
from casino.kit.proof_checks import check_proof
from casino.text.layout import plain
from casino.text.refusal import Refusal
from casino.text.styled import terminal
from casino.text.words import did_you_mean, printable, quoted, series

_MOST_PROOF_BYTES = 16 << 20


@click.command(short_help="Play recorded Hold 'Em hands through the engine.")
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print each hand's finishing stacks, a line a hand.")
@click.option("--game", default="holdem", show_default=True, metavar="ID", help="The game that was recorded.")
def replay(files: tuple[Path, ...], as_json: bool, game: str) -> None:
    """Play recorded hands through the table's own engine. Hold 'Em reads .phh and .phhs files."""
    from casino.games import GAMES

    readers = {each.id: each.replay for each in GAMES.values() if each.replay}
    if not (replay_file := readers.get(game.lower())):
        raise click.BadParameter(f"only {series(readers)} can be replayed.", param_hint="--game")
    screen, failed = terminal(width=0, pictures=False), False
    for hand in (hand for path in files for hand in replay_file(path)):
        failed |= hand.error is not None
        if as_json:
            outcome = {"finishing_stacks": hand.finishing_stacks, "house": hand.house}
            if hand.unfinished:
                outcome |= {"unfinished": True, "pot": hand.pot}
            click.echo(json.dumps({"error": hand.error} if hand.error else outcome))
        else:
            click.echo("\n".join(plain(text, screen) for text in hand.story))
            click.echo(f"Error: {printable(hand.error)}" if hand.error else "", err=bool(hand.error))
    raise SystemExit(int(failed))


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--commitment", metavar="HEX", help="The one you saw before the hand, or its first 32 digits.")
@click.option("--seed", "seeds", multiple=True, metavar="NAME:SEED", help="A seed that must be in the proof.")
@click.option("--no-other-seeds", is_flag=True, help="Fail a proof with any seed that --seed does not give.")
def verify(file: BinaryIO, commitment: str | None, seeds: tuple[str, ...], no_other_seeds: bool) -> None:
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
    verdicts = [_judge(body, commitment, seeds, no_other_seeds) for body in bodies]
    raise SystemExit(int(not all(verdicts)))


def _judge(body: str, commitment: str | None, seeds: tuple[str, ...], no_other_seeds: bool) -> bool:
    from casino.games import GAMES

    subject = "The proof"
    try:
        proof = read_proof(body)
        subject = f"The proof of hand {proof.hand}"
        if proof.game not in GAMES:
            raise Refusal(f"There is no game {quoted(proof.game)}.{did_you_mean(proof.game, GAMES)}")
        check_proof(proof, GAMES[proof.game])
        others = _compare(proof, commitment, seeds)
        if others and no_other_seeds:
            raise Refusal(f"It mixes in more than you gave: {series(others)}.")
    except Refusal as fault:
        click.echo(f"{subject} FAILS. {fault}", err=True)
        return False
    click.echo("\n".join((f"{subject} ({GAMES[proof.game].title}) holds.", *describe_proof(proof))))
    if seeds and others:
        click.echo(f"You did not give {series(others)}. A seed that came after yours could choose the deal.")
    click.echo("That counts only if these are what you saw at the table, so compare them.")
    return True


def _compare(proof: Proof, commitment: str | None, seeds: tuple[str, ...]) -> list[str]:
    """With what the player saw at the table. Returns the seeds that they did not give."""
    if commitment and not proof.commitment.startswith(commitment):
        raise Refusal(f"It is for the commitment {proof.commitment}, not the one that you gave.")
    given = [
        f"{name.strip().capitalize()}:{'-'.join(words.split())}"
        for name, _, words in (each.partition(":") for each in seeds)
    ]
    for seed in given:
        if seed not in proof.seeds:
            raise Refusal(f"The seed {quoted(seed)} was not mixed into it.")
    return [seed for seed in proof.seeds if seed not in given]
