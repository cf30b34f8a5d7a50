"""Adding a seed of one's own to the shuffle, and checking afterwards that it was used."""

import string
from typing import Annotated

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.table.history import for_copying, own_hand
from casino.commands.talk.speaking import require_may_speak
from casino.kit.proof import SEED, describe_proof, write_proof
from casino.kit.proof_checks import check_proof
from casino.text.blocks import hint
from casino.text.readers import Reader
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, styled
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "Past hands"

_NO_PROOFS = "A proof would give a cheat away, so the table gives none, for any hand."


def _read_seed(words: str) -> str:
    seed = words.replace(" ", "-")
    if not SEED.fullmatch(seed):
        raise Refusal("A seed is up to 32 plain letters, digits, spaces and hyphens, such as: blue owl 4471.")
    return seed


def says_something(seed: str) -> bool:
    """A number is not speech, so a muted or ignored player still has a say in the deal."""
    return bool(seed.strip(string.hexdigits))


def _seed_of(other: Character, me: Character) -> str:
    hidden = other.name in me.profile.ignoring and says_something(other.profile.seed)
    return f"{other.name} {'(ignored)' if hidden else other.profile.seed}"


def _next_deal(me: Character, casino: Casino) -> Text:
    table = casino.table_at(me)
    if table is None:
        return hint("A seed counts for most when set at a table, after SEED has shown you its commitment.")
    if not table.options.provable():
        return Text(f"Players may cheat here. {_NO_PROOFS}")
    others = [table.character(seat.name) for seat in table.people() if seat.name != me.name]
    seeds = ", ".join(_seed_of(each, me) for each in others if each.profile.seed)
    return lines(
        "The dealer has sealed the next hand under this commitment:",
        f"  {table.secret.commitment}",
        f"Other players' seeds: {seeds}." if seeds else "Nobody else at the table has a seed.",
    )


@command("SEED", harmless=True)
@frozen
class ShowSeed(WorldCommand):
    """See the table's commitment to its next hand, and the seeds that will be mixed into it.

    The dealer seals each hand before it starts. Read the commitment, then set a new seed, and the dealer
    cannot have chosen your cards or dice. VERIFY checks that afterwards.
    """

    def run(self, me: Character, casino: Casino) -> None:
        seed = me.profile.seed
        me.tell(
            lines(
                _next_deal(me, casino),
                f"Your seed is {seed}." if seed else "You have no seed.",
                hint("SEED <any words> sets one, which changes the deal. VERIFY checks it afterwards."),
            )
        )


@command("SEED <words>")
@frozen
class SetSeed(WorldCommand):
    """Mix words of your own into every deal from the next, and be told each commitment a hand ahead.

    Others at the table can read your seed, so do not use a password. It guards one hand against the dealer,
    who knows it from then on: set a new one whenever you want to be sure. If you are muted, use a number.
    """

    words: Annotated[str, Reader(_read_seed, ".+?")]

    def run(self, me: Character, casino: Casino) -> None:
        if self.words.lower() in ("off", "none"):
            casino.world.people.change(me, seed="")
            me.tell("You have no seed now.")
        else:
            if says_something(self.words):
                require_may_speak(me, casino, self.words)
            casino.world.people.change(me, seed=self.words)
            me.tell(
                lines(f"Your seed is now {self.words}.", _next_deal(me, casino), hint("SEED OFF drops it."))
            )


@command("VERIFY [<hand>]", "VERIFY LAST", harmless=True)
@frozen
class Verify(WorldCommand):
    """Get the proof that one of your hands was dealt as it had been sealed.

    It opens only the cards that you saw. Copy it into a file, and check it on your own machine with
    `casino verify`. Compare its commitment, seeds and cards with those that you saw at the table.
    """

    hand: int | None = None

    def run(self, me: Character, casino: Casino) -> None:
        past, game = own_hand(me, casino, self.hand)
        if not past.record.secret:
            raise Refusal(f"Hand {past.number} was played where players may cheat. {_NO_PROOFS}")
        proof = past.record.proof_for(past.name, past.number, game.deck)
        try:
            check_proof(proof, game)
            verdict = styled("good", f"By the house's own check, the proof of hand {past.number} holds.")
        except Refusal as fault:
            verdict = styled("bad", f"The proof of hand {past.number} FAILS. {fault}")
        for_copying(me, write_proof(proof))
        advice = "To check it yourself, copy it into a file and run: casino verify <file>"
        me.tell(lines(verdict, *describe_proof(proof), advice))
