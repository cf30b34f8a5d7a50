"""A proof of one hand's deal: writing, reading and describing it. docs/clients/proofs.md has the format."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import define, field, frozen

from casino.kit.chance import SALT_BYTES
from casino.text.refusal import Refusal
from casino.text.words import printable, quoted

SEED = re.compile(r"[A-Za-z0-9-]{1,32}")
BEGIN, END = "BEGIN PROOF 1;", "END PROOF;"
TABLE = "table"  # where a card goes that is no one player's

_NUMBER, _WORD, _HASH = r"([0-9]{1,12})", r"([A-Za-z0-9_'-]{1,40})", r"([0-9a-fA-F]{64})"
_OPENED = rf"{_WORD},{_NUMBER},([0-9a-fA-F]{{{2 * SALT_BYTES}}})"
_SHAPES = {
    "hand": f"{_NUMBER},{_WORD}",
    "seed": rf"([\w'-]{{1,40}}),({SEED.pattern})",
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
    _, *pieces = printable("".join(text.split())).split(begin)
    if not pieces:
        raise Refusal(f'The file holds no proof. Copy what VERIFY prints, from "{BEGIN}" to "{END}".')
    # Someone in a log may just have said the opening words.
    if end not in pieces[-1] or any(piece.startswith("hand:") and end not in piece for piece in pieces):
        raise Refusal(f'The proof is cut short. Copy it down to "{END}".')
    return [piece.partition(end)[0] for piece in pieces if end in piece]


def read_proof(body: str) -> Proof:
    proof, keys = Proof(), set()
    for line in body.removesuffix(";").split(";"):
        key, _, rest = line.partition(":")
        if key in keys and key in ("hand", "mix", "commitment", "secret"):
            raise Refusal(f'The proof has two "{key}" lines.')
        keys.add(key)
        match = re.fullmatch(_SHAPES[key], rest) if key in _SHAPES else None
        if match is None:
            raise Refusal(f"The line {quoted(line)} is damaged, or is no part of a proof.")
        _read_line(proof, key, match.groups())
    for key in ("hand", "mix", "commitment"):
        if key not in keys:
            raise Refusal(f'The proof has no "{key}" line.')
    return proof


def _read_line(proof: Proof, key: str, values: Sequence[str]) -> None:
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
