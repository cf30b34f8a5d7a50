import random

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.kit.testing.play import Play, seeded_chance, think

JUNK = "PrSc KnSc KnPi KnTo ShSc ShPi AxSc"
GREAT = "KiCr QuCr PrCr Dr PaSc PaPi PaTo"
ARMOR = "KnTr SqDi PaWh ShSc AxSc AxPi PrSc"
QUIET_FIRST_ROUND = "Bob pass; Ann bet 1; Bob call"
NO_DRAW = f"{QUIET_FIRST_ROUND}; Bob discard none; Ann discard none"


def verdict_on(play, name, line):
    mind = DRAGON_DECK.house_player(name, "steady", play.options, random.Random())
    for event in play.events(name):
        mind.observe(event)
    return think(mind.judge(play.situation(name), DRAGON_DECK.grammar.parse(line)[0]))


def bobs_verdict(cards, before, line):
    play = Play(DRAGON_DECK, 500, 500, cards=cards)
    play.plays(before)
    return verdict_on(play, "Bob", line)


def test_breaking_a_made_hand_is_shown_the_better_discard():
    verdict = bobs_verdict(ARMOR, QUIET_FIRST_ROUND, "discard KnTr SqDi PaWh")
    assert verdict.mistake
    assert verdict.why.startswith("Replacing the Prince of Scepter, Axe of Pitchfork and Axe of Scepter wins")
    assert verdict.chances < 0.5
    assert not bobs_verdict(ARMOR, QUIET_FIRST_ROUND, "discard AxSc AxPi").mistake


@pytest.mark.parametrize(
    ("cards", "before", "line", "mistake"),
    [
        (JUNK, "Bob pass; Ann bet 400", "call", True),
        (JUNK, "Bob pass; Ann bet 400", "fold", False),
        (GREAT, "Bob pass; Ann bet 20", "fold", True),
        (GREAT, "Bob pass; Ann bet 20", "call", False),
        (GREAT, "Bob pass; Ann bet 20", "raise to 70", False),
        (GREAT, "Bob pass; Ann bet 1", "fold", True),
        (JUNK, f"{NO_DRAW}; Bob pass; Ann bet 30", "call", True),
        (JUNK, NO_DRAW, "fold", True),
        (JUNK, NO_DRAW, "pass", False),
        (JUNK, NO_DRAW, "bet 15", False),
        (JUNK, NO_DRAW, "allin", True),
        (JUNK, "Bob pass; Ann bet 1", "raise to 180", True),
        (GREAT, f"{NO_DRAW}; Bob pass; Ann bet 1", "call", True),
    ],
)
def test_only_a_clearly_bad_bet_is_marked(cards, before, line, mistake):
    assert bobs_verdict(cards, before, line).mistake == mistake


def test_the_houses_own_discard_is_agreed_with_in_any_words():
    assert bobs_verdict(ARMOR, QUIET_FIRST_ROUND, "discard AxSc PrSc AxPi").as_good
    assert not bobs_verdict(ARMOR, QUIET_FIRST_ROUND, "discard KnTr").as_good


def test_the_rivals_cards_change_no_word():
    rivals = ("KiTr QuTr PrTr KiDi QuDi PrDi Dr", "SpSc SpPi SpTo PaSc PaPi PaTo PaDi")
    first, second = (bobs_verdict(f"{ARMOR} {each}", QUIET_FIRST_ROUND, "discard 1 2") for each in rivals)
    assert first == second


def test_no_move_that_the_coach_advises_is_marked():
    for seed in range(12):
        play = Play(
            DRAGON_DECK, *(500, 90, 300, 700)[: 2 + seed % 3], chance=seeded_chance(DRAGON_DECK, seed)
        )
        while play.due:
            name = play.due[0]
            advice = verdict_on(play, name, "discard none" if play.hand.stage == "draw" else "call").line
            assert not verdict_on(play, name, advice).mistake, (seed, advice)
            play.types(name, advice)
