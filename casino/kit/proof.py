"""A proof of one hand's deal: writing, reading and checking it. docs/fairness.md has the format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import define, field, frozen

from casino.kit.chance import (
    SALT_BYTES,
    commit_to_seals,
    commit_to_secret,
    dice_stream,
    mix_seeds,
    positions,
    seal,
)
from casino.text.refusal import Refusal
from casino.text.words import counted, harmless, quoted

SEED = re.compile(r"[A-Za-z0-9-]{1,32}")
BEGIN, END = "BEGIN PROOF 1;", "END PROOF;"

_NUMBER, _WORD, _HASH = r"([0-9]{1,12})", r"([\w'-]{1,40})", r"([0-9a-fA-F]{64})"
_OPENED = rf"{_WORD},{_NUMBER},([0-9a-fA-F]{{{2 * SALT_BYTES}}})"
_SHAPES = {
    "hand": f"{_NUMBER},{_WORD}",
    "seed": f"{_WORD},({SEED.pattern})",
    "mix": _HASH,
    "commitment": _HASH,
    "reshuffle": _HASH,
    "seal": f"{_NUMBER},{_HASH}",
    "draw": f"{_NUMBER},{_WORD}(?:,{_OPENED})?",
    "secret": _HASH,
    "roll": rf"{_NUMBER},d([1-9][0-9]{{0,2}}),{_NUMBER}",
}


@frozen
class Opening:
    card: str
    position: int  # among the seals
    salt: bytes


@frozen
class Draw:
    to: str
    opening: Opening | None  # None if the asker did not see the card


@define
class ProvenStock:
    commitment: str
    seals: list[bytes] = field(factory=list)
    # Every draw, seen or not. With gaps allowed, the house could pick a player's cards from the whole deck.
    draws: list[Draw] = field(factory=list)


@define
class Proof:
    hand: int = 0
    game: str = ""
    seeds: list[str] = field(factory=list)  # each "name:seed"
    mix: bytes = b""
    commitment: str = ""  # the one that was published a hand ahead
    stocks: list[ProvenStock] = field(factory=list)
    secret: bytes = b""  # only for dice
    rolls: list[tuple[int, int]] = field(factory=list)  # sides, result


def write_proof(proof: Proof) -> str:
    return "\n".join((BEGIN, *(f"{line};" for line in _lines(proof)), END))


def _lines(proof: Proof) -> Iterator[str]:
    yield f"hand: {proof.hand}, {proof.game}"
    yield from (f"seed: {seed.replace(':', ', ')}" for seed in proof.seeds)
    yield f"mix: {proof.mix.hex()}"
    yield f"commitment: {proof.commitment}"
    for number, stock in enumerate(proof.stocks):
        if number:
            yield f"reshuffle: {stock.commitment}"
        yield from (f"seal: {position}, {each.hex()}" for position, each in enumerate(stock.seals))
        for place, draw in enumerate(stock.draws, 1):
            seen = draw.opening
            opened = f", {seen.card}, {seen.position}, {seen.salt.hex()}" if seen else ""
            yield f"draw: {place}, {draw.to}{opened}"
    if proof.secret:
        yield f"secret: {proof.secret.hex()}"
    yield from (f"roll: {place}, d{sides}, {face}" for place, (sides, face) in enumerate(proof.rolls, 1))


def find_proofs(text: str) -> list[str]:
    """What lies between each pair of markers. White space means nothing, so wrapping does no harm."""
    begin, end = BEGIN.replace(" ", ""), END.replace(" ", "")
    _, *pieces = harmless("".join(text.split())).split(begin)
    if not pieces:
        raise Refusal(f'The file holds no proof. Copy what VERIFY prints, from "{BEGIN}" to "{END}".')
    if end not in pieces[-1]:
        raise Refusal(f'The proof is cut short. Copy it down to "{END}".')
    return [piece.partition(end)[0] for piece in pieces if end in piece]


def read_proof(body: str) -> Proof:
    proof = Proof()
    for line in body.removesuffix(";").split(";"):
        key, _, rest = line.partition(":")
        match = re.fullmatch(_SHAPES[key], rest) if key in _SHAPES else None
        if match is None:
            raise Refusal(f"The line {quoted(line)} is damaged, or is no part of a proof.")
        _read_line(proof, key, match.groups())
    for key in ("hand", "mix", "commitment"):
        if not getattr(proof, key):
            raise Refusal(f'The proof has no "{key}" line.')
    return proof


def _read_line(proof: Proof, key: str, values: Sequence[str]) -> None:
    if key in ("hand", "mix", "commitment", "secret") and getattr(proof, key):
        raise Refusal(f'The proof has two "{key}" lines.')
    if key in ("seal", "draw", "reshuffle") and not proof.stocks:
        proof.stocks.append(ProvenStock(proof.commitment))
    match key, *values:
        case "hand", number, game:
            proof.hand, proof.game = int(number), game
        case "seed", name, seed:
            proof.seeds.append(f"{name}:{seed}")
        case "mix", mix:
            proof.mix = bytes.fromhex(mix)
        case "commitment", commitment:
            proof.commitment = commitment.lower()
        case "reshuffle", commitment:
            proof.stocks.append(ProvenStock(commitment.lower()))
        case "seal", number, sealed:
            _require_next(key, number, len(proof.stocks[-1].seals))
            proof.stocks[-1].seals.append(bytes.fromhex(sealed))
        case "draw", number, to, card, position, salt:
            _require_next(key, number, len(proof.stocks[-1].draws) + 1)
            opening = Opening(card, int(position), bytes.fromhex(salt)) if card else None
            proof.stocks[-1].draws.append(Draw(to, opening))
        case "secret", secret:
            proof.secret = bytes.fromhex(secret)
        case "roll", number, sides, face:
            _require_next(key, number, len(proof.rolls) + 1)
            proof.rolls.append((int(sides), int(face)))


def _require_next(key: str, number: str, expected: int) -> None:
    if int(number) != expected:
        raise Refusal(f"There is {key} {number} where {key} {expected} should be.")


def check_proof(proof: Proof, deck: Sequence[str]) -> None:
    """Refuses, naming the first thing that is wrong. `deck` is the game's, and empty for dice."""
    if mix_seeds(proof.seeds) != proof.mix:
        raise Refusal("The seeds do not give the mix: a seed, or the mix, has been changed.")
    if not deck:
        _check_dice(proof)
        return
    if proof.secret or proof.rolls:
        raise Refusal("It has rolls or a secret, but the game is played with cards.")
    sealed = len(proof.stocks[0].seals) if proof.stocks else 0
    if sealed != len(deck):
        raise Refusal(f"It has {counted(sealed, 'seal')}, but the game has {len(deck)} cards.")
    for number, stock in enumerate(proof.stocks):
        try:
            _check_stock(stock, positions(proof.mix, number, len(stock.seals)), deck)
        except Refusal as fault:
            raise Refusal(f"{fault} That is in the reshuffled stock." if number else str(fault)) from None


def _check_dice(proof: Proof) -> None:
    if proof.stocks:
        raise Refusal("It has cards, but the game is played with dice.")
    if commit_to_secret(proof.secret) != proof.commitment:
        raise Refusal("The secret does not give the commitment: one of them has been changed.")
    stream = dice_stream(proof.secret, proof.mix)
    for place, (sides, face) in enumerate(proof.rolls, 1):
        if face != (due := 1 + stream.below(sides)):
            raise Refusal(f"Roll {place} is given as {face}, but the secret and seeds make it {due}.")


def _check_stock(stock: ProvenStock, order: Iterator[int], deck: Sequence[str]) -> None:
    if commit_to_seals(stock.seals) != stock.commitment:
        raise Refusal("The seals do not give the commitment: a seal, or the commitment, has been changed.")
    if len(stock.draws) > len(stock.seals):
        raise Refusal("It has more draws than there are seals.")
    left = Counter(deck)
    for place, (draw, position) in enumerate(zip(stock.draws, order, strict=False), 1):
        if (seen := draw.opening) is None:
            continue
        if seen.position != position:
            raise Refusal(
                f"Draw {place} is given from position {seen.position}, but the seeds take it from {position}."
            )
        if seal(seen.salt, seen.card) != stock.seals[position]:
            for card in left:
                if seal(seen.salt, card) == stock.seals[position]:
                    raise Refusal(f"Draw {place} is given as {seen.card}, but the sealed card is {card}.")
            raise Refusal(f"The salt of draw {place} does not open its seal.")
        left[seen.card] -= 1
        if left[seen.card] < 0:
            raise Refusal(f"Draw {place} is one {seen.card} more than the game's deck holds.")


def describe_proof(proof: Proof) -> Iterator[str]:
    """What a proof claims, for the reader to compare with what they saw."""
    yield f"Commitment: {proof.commitment}"
    yield f"Seeds: {', '.join(seed.replace(':', ' ') for seed in proof.seeds) or 'none'}."
    for number, stock in enumerate(proof.stocks):
        if number:
            yield f"Reshuffle: {stock.commitment}"
        runs = (
            " ".join((to, *(draw.opening.card if draw.opening else "??" for draw in draws)))
            for to, draws in groupby(stock.draws, lambda draw: draw.to)
        )
        yield f"Cards, as dealt: {'; '.join(runs) or 'none'}."
    if proof.secret:
        yield f"Dice, as thrown: {' '.join(str(face) for _, face in proof.rolls) or 'none'}."
    if len(proof.stocks) > 1:
        yield "The reshuffled stock was sealed after the seeds were known: its order is taken on trust."
