"""Measures the Hold 'Em engine alone beside pokerkit, in hands per CPU second.

Both deal six stacks of 100 big blinds and take the same random legal moves. Ours also pays for the sealed,
provable shuffle and the events of a real table. They take turns, so that noise falls on both alike.
"""

import random
import secrets
import time
from argparse import Namespace

from benchmark import report
from casino.games.poker import HOLDEM
from casino.kit.betting.commands import Call, Fold, RaiseTo
from casino.kit.chance import ProvableChance, Secret
from casino.kit.hand import Deal
from casino.kit.testing.play import seated
from tests.games.poker.oracle import BIG, pokerkit_hand

STACKS = (100 * BIG,) * 6
PLAYERS, OPTIONS = seated(*STACKS), HOLDEM.options(min_bet=BIG)
FOLDS, RAISES = 0.2, 0.25  # the share of turns, where each is legal
BATCH = 50


def raise_size(least: int, most: int, rng: random.Random) -> int:
    return rng.randint(least, min(most, 3 * least))


def play_ours(rng: random.Random) -> int:
    chance = ProvableChance(Secret(secrets.token_bytes(32), HOLDEM.deck), ())
    hand = HOLDEM.hand(Deal(OPTIONS, PLAYERS, chance, HOLDEM.carry()))
    hand.begin()
    moves = 0
    while not hand.over:
        if hand.pause:
            hand.resume()
            continue
        (name,) = hand.waiting
        _, stay, *raises = hand.offers(name)
        luck = rng.random()
        if luck < FOLDS and stay.cost:
            hand.act(name, Fold())
        elif luck > 1 - RAISES and raises:
            hand.act(name, RaiseTo(raise_size(raises[0].min, raises[0].max, rng)))
        else:
            hand.act(name, Call())
        moves += 1
    return moves


def play_pokerkit(rng: random.Random) -> int:
    state = pokerkit_hand(STACKS, deals_itself=True)
    moves = 0
    while state.status:
        luck = rng.random()
        if luck < FOLDS and state.checking_or_calling_amount:
            state.fold()
        elif luck > 1 - RAISES and (least := state.min_completion_betting_or_raising_to_amount):
            most = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(raise_size(least, most, rng))
        else:
            state.check_or_call()
        moves += 1
    return moves


async def main(options: Namespace) -> None:
    batches = max(options.hands // BATCH, 1)
    engines = {"Lost Luck": play_ours, "pokerkit": play_pokerkit}
    seconds, moves = dict.fromkeys(engines, 0.0), dict.fromkeys(engines, 0)
    for batch in range(batches):
        for title, play in engines.items():
            rng, started = random.Random(batch), time.process_time()
            moves[title] += sum(play(rng) for _ in range(BATCH))
            seconds[title] += time.process_time() - started
    hands = batches * BATCH
    lead = seconds["pokerkit"] / seconds["Lost Luck"]
    verdicts = {"Lost Luck": report.verdict(f"5x pokerkit (is {lead:.1f}x)", lead >= 5), "pokerkit": ""}
    report.table(
        ("Hold 'Em engine", "Hands a CPU second", "Moves a hand", "Target"),
        [
            (title, f"{hands / seconds[title]:,.0f}", f"{moves[title] / hands:.1f}", verdicts[title])
            for title in engines
        ],
    )
