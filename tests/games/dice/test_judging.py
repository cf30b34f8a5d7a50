import random

import pytest

from casino.games.dice import KAEDRENI, LENG
from casino.kit.testing.play import NAMES, Play, seeded_chance, think
from tests.games.dice.tables import kaedreni, leng


def verdict_on(play, name, line):
    mind = play.game.house_player(name, "steady", play.options, random.Random())
    for event in play.events(name):
        mind.observe(event)
    return think(mind.judge(play.situation(name), play.game.grammar.parse(line)[0]))


@pytest.mark.parametrize("skill", ["sharp", "gentle"])
def test_a_poor_reroll_is_shown_the_better_one_with_its_odds(skill):
    play = kaedreni(0, 0, rolls="66654 22345", stakes="none", house_skill=skill)
    play.plays("Ann roll; Bob roll; Ann keep all")
    verdict = verdict_on(play, "Bob", "keep twos")
    assert (verdict.mistake, verdict.line) == (True, "REROLL 2")
    assert verdict.why == "Rerolling the two wins 33% of the time, and your choice 17%."
    assert not verdict_on(play, "Bob", "reroll 1").mistake


def test_no_reroll_is_a_mistake_when_none_could_win():
    play = kaedreni(0, 0, rolls="66666 22345", stakes="none")
    play.plays("Ann roll; Bob roll; Ann keep all")
    assert not verdict_on(play, "Bob", "keep all").mistake


@pytest.mark.parametrize(
    ("rolls", "before", "line", "mistake", "better"),
    [
        ("66661 55123", "raise to 200", "call", True, "FOLD"),
        ("66661 55123", "raise to 200", "fold", False, "FOLD"),
        ("66123 55123", "raise to 11", "fold", True, "CALL"),
        ("66123 55123", "raise to 11", "call", False, "CALL"),
        ("55123 66661", "check", "check", True, "RAISE"),
        ("55123 66661", "check", "raise by 20", False, "RAISE"),
        ("55123 66661", "raise to 500", "fold", True, "CALL"),
        ("66661 55123", "check", "allin", True, "CHECK"),
        ("66661 55123", "check", "fold", True, "CHECK"),
        ("66661 55123", "check", "check", False, "CHECK"),
    ],
)
def test_only_a_clearly_bad_bet_is_marked(rolls, before, line, mistake, better):
    play = leng(500, 500, rolls=rolls)
    play.types("Ann", before)
    verdict = verdict_on(play, "Bob", line)
    assert (verdict.mistake, verdict.line.split()[0]) == (mistake, better)


@pytest.mark.parametrize("game", [KAEDRENI, LENG])
def test_no_move_that_the_coach_advises_is_marked(game):
    for seed in range(40):
        stacks = [(300, 25, 120, 60)[seat] for seat in range(2 + seed % 3)]
        play = Play(game, *stacks, chance=seeded_chance(game, seed))
        while play.due:
            name = play.due[0]
            if play.hand.stage == "roll":
                assert verdict_on(play, name, "roll") is None
                play.types(name, "roll")
                continue
            advice = verdict_on(play, name, "reroll all" if play.hand.stage == "reroll" else "fold").line
            assert not verdict_on(play, name, advice).mistake, (seed, NAMES.index(name), advice)
            play.types(name, advice)
