"""Whether a proof holds. Whatever the house could choose once it knows the seeds would be a way to cheat."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from casino.kit.chance import commit_to_seals, commit_to_secret, dice_stream, mix_seeds, positions, seal
from casino.kit.dealing import Dealing, Round
from casino.kit.game import Game
from casino.kit.proof import TABLE, Draw, Proof, ProvenStock
from casino.text.refusal import Refusal
from casino.text.words import counted

_STORED_NAME = re.compile("[A-Z][a-z]{2,15}")


def check_proof(proof: Proof, game: Game) -> None:
    """Refuses, naming the first thing that is wrong."""
    _check_seeds(proof)
    if game.deck:
        _check_cards(proof, game.deck, game.dealing)
    else:
        _check_dice(proof, game.dealing)


def _owners(proof: Proof) -> list[str]:
    return [seed.partition(":")[0] for seed in proof.seeds]


def _check_seeds(proof: Proof) -> None:
    # Each way to spell or repeat the seeds would be another mix to choose from.
    for owner, count in Counter(_owners(proof)).items():
        if not _STORED_NAME.fullmatch(owner):
            raise Refusal(
                f"A seed's owner is spelt {owner!a}, but a name is a capital and small letters, A to Z."
            )
        if count > 1:
            raise Refusal(f"It has {count} seeds from {owner}, but a player has one.")
    if mix_seeds(proof.seeds) != proof.mix:
        raise Refusal("The seeds do not give the mix: a seed, or the mix, has been changed.")


def _check_dice(proof: Proof, dealing: Dealing) -> None:
    if proof.stocks:
        raise Refusal("It has cards, but the game is played with dice.")
    if not proof.secret:
        raise Refusal('The proof has no "secret" line.')
    if commit_to_secret(proof.secret) != proof.commitment:
        raise Refusal("The secret does not give the commitment: one of them has been changed.")
    stream = dice_stream(proof.secret, proof.mix)
    for place, (sides, face) in enumerate(proof.rolls, 1):
        if sides != dealing.sides:
            raise Refusal(f"Roll {place} is of a d{sides}, but the game's dice have {dealing.sides} sides.")
        if face != (due := 1 + stream.below(sides)):
            raise Refusal(f"Roll {place} is given as {face}, but the secret and seeds make it {due}.")
    if len(proof.rolls) % dealing.dice_a_throw:
        rolls = counted(len(proof.rolls), "roll")
        raise Refusal(f"It has {rolls}, but the game throws {dealing.dice_a_throw} dice at a time.")


def _check_cards(proof: Proof, deck: Sequence[str], dealing: Dealing) -> None:
    if proof.secret or proof.rolls:
        raise Refusal("It has rolls or a secret, but the game is played with cards.")
    sealed = len(proof.stocks[0].seals) if proof.stocks else 0
    if sealed != len(deck):
        raise Refusal(f"It has {counted(sealed, 'seal')}, but the game has {len(deck)} cards.")
    if len(proof.stocks) > 1:
        _check_reshuffle(proof.stocks, dealing)
    for number, stock in enumerate(proof.stocks):
        try:
            _check_stock(stock, positions(proof.mix, number, len(stock.seals)), deck)
        except Refusal as fault:
            raise Refusal(f"{fault} That is in the reshuffled stock." if number else str(fault)) from None
    draws = [draw for stock in proof.stocks for draw in stock.draws]
    if draws:
        _check_order(draws, dealing.rounds)
    for owner in _owners(proof):
        if dealing.deals_to_all and owner not in _players(draws):
            raise Refusal(f"It has a seed from {owner}, who was dealt no cards.")


def _check_stock(stock: ProvenStock, order: Iterator[int], deck: Sequence[str]) -> None:
    if commit_to_seals(stock.seals) != stock.commitment:
        raise Refusal("The seals do not give the commitment: a seal, or the commitment, has been changed.")
    if stock.seals != sorted(set(stock.seals)):
        raise Refusal("The seals are not all different and in ascending order.")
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


def _players(draws: Sequence[Draw]) -> list[str]:
    return list(dict.fromkeys(draw.to for draw in draws if draw.to != TABLE))


def _check_order(draws: Sequence[Draw], rounds: Sequence[Round]) -> None:
    """A card that was burnt, or dealt out of turn, would change who gets all the later ones."""
    players, dealt = _players(draws), 0
    for each in rounds:
        for name in [TABLE] if each.to_table else players:
            most = draws[dealt : dealt + max(each.counts)]
            taken = list(takewhile(lambda draw: draw.to == name, most))  # noqa: B023
            if len(taken) not in each.counts:
                raise Refusal(f"After {counted(dealt, 'draw')}, the cards do not go in the game's order.")
            if each.face_up and not all(draw.opening for draw in taken):
                raise Refusal(f"A card for {name} is not opened, but the game deals it face up.")
            dealt += len(taken)
    if dealt < len(draws):
        raise Refusal(f"After {counted(dealt, 'draw')}, the cards do not go in the game's order.")


def _check_reshuffle(stocks: Sequence[ProvenStock], dealing: Dealing) -> None:
    first, second, *more = stocks
    if not dealing.reshuffles:
        raise Refusal("It has a reshuffle, but the game has none.")
    if more:
        raise Refusal("It has more than one reshuffle.")
    if len(first.draws) < len(first.seals) or not second.draws:
        raise Refusal("It has a reshuffle, but the stock had not run out.")
    hand_size, players = max(dealing.rounds[0].counts), len(_players(first.draws))
    drawers = _players(second.draws)
    discards = sum(draw.to not in drawers for draw in first.draws[hand_size * players :])
    if len(second.seals) - discards not in range(0, hand_size * (players - len(drawers)) + 1, hand_size):
        seals = counted(len(second.seals), "seal")
        raise Refusal(f"The reshuffled stock has {seals}, which the discards and folded hands cannot make.")
    held = {draw.opening.card for draw in first.draws if draw.opening and draw.to in drawers}
    for draw in second.draws:
        if draw.opening and draw.opening.card in held:
            raise Refusal(f"The reshuffled stock has {draw.opening.card}, which a player still held.")
