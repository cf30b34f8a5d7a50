import random
from collections import Counter
from statistics import fmean, median

import pytest

from casino.games.dragon import DRAGON_DECK
from casino.games.dragon.commands import Ante
from casino.games.dragon.deck import DECK
from casino.games.dragon.hand import DRAW, SECOND_BETS
from casino.games.dragon.house.duels import Duel, Move, follow
from casino.games.dragon.house.hands import GRADES, best_keep, standing
from casino.games.dragon.house.spots import FOLD
from casino.games.dragon.house.strategy import advice_for
from casino.games.dragon.scoring import BITS, bits_of
from casino.kit.betting.commands import Call
from casino.kit.betting.events import Raised
from casino.kit.hand import Player
from casino.kit.testing.play import NAMES, Play, seeded_chance, think
from casino.kit.wagers import raise_line, stay_line
from tests.games.dragon.freezeout import house_game, minutes

JUNK = "PrSc KnSc KnPi KnTo ShSc ShPi AxSc"


def bobs_mind(play, style="steady"):
    mind = DRAGON_DECK.house_player("Bob", style, play.options, random.Random(1))
    for event in play.events("Bob"):
        mind.observe(event)
    return mind


def facing_all_in(cards):
    play = Play(DRAGON_DECK, 200, 200, cards=cards)
    play.plays("Bob pass; Ann bet 190")
    return play


@pytest.mark.parametrize(
    ("keep", "spare"),
    [
        ("KnTr SqDi PaWh Dr", "AxSc AxPi PrSc"),
        ("KnTr SqDi PaWh ShSc", "AxSc AxPi PrSc"),
        ("KiCr KiDi QuWh PrTr PrSc", "PaSc AxSc"),
        ("KiDi QuDi PrDi KnSc SqSc PaPi", "PaSc"),
    ],
)
def test_the_house_keeps_what_it_has_made_or_is_close_to(keep, spare):
    cards = f"{keep} {spare}".split()
    kept = best_keep(bits_of(cards))
    assert [card for card in cards if not BITS[card] & kept] == spare.split()


def test_standings_match_how_hands_really_end():
    rng = random.Random(1)
    places = []
    for _ in range(2000):
        cards = rng.sample(DECK, 10)
        kept = best_keep(bits_of(cards[:7]))
        places.append(standing(kept + bits_of(cards[7 : 14 - kept.bit_count()])))
    for share in (0.25, 0.5, 0.75, 0.9):
        assert fmean(place < share for place in places) == pytest.approx(share, abs=0.04)


def test_it_calls_a_huge_bet_with_a_great_hand_and_not_with_a_poor_one():
    for cards, expected in (("KiCr QuCr PrCr Dr PaSc PaPi PaTo", "CALL"), (JUNK, "FOLD")):
        play = facing_all_in(cards)
        assert think(bobs_mind(play).decide(play.situation("Bob"))) == expected


def test_it_learns_to_call_someone_who_always_bets_hugely():
    play = facing_all_in("SwWh SpSc AxSc PaSc PaPi PaTo PaWh")
    mind = bobs_mind(play)
    assert think(mind.decide(play.situation("Bob"))) == "FOLD"
    for _ in range(30):
        mind.new_hand()
        for event in play.events("Bob"):
            mind.observe(event)
    assert think(mind.decide(play.situation("Bob"))) == "CALL"


def test_a_wild_player_pays_an_ante_that_a_tight_one_declines():
    play = Play(DRAGON_DECK, Player("Ann", 0, 500, choices=(Ante(40),)), Player("Bob", 1, 500))
    answers = [think(bobs_mind(play, style).decide(play.situation("Bob"))) for style in ("wild", "tight")]
    assert answers == ["CALL", "FOLD"]


def test_it_bluffs_someone_who_always_folds_and_not_someone_who_always_calls():
    def bets_with_junk(answer):
        play = Play(DRAGON_DECK, 500, 500, cards=JUNK)
        mind, seen = bobs_mind(play), Play(DRAGON_DECK, 500, 500, cards=JUNK)
        seen.plays(f"Bob bet 15; Ann {answer}")
        for event in seen.events("Bob") * 30 + play.events("Bob"):
            mind.observe(event)
        return sum(think(mind.decide(play.situation("Bob"))) != "PASS" for _ in range(20))

    assert (bets_with_junk("fold"), bets_with_junk("call")) == (20, 0)


def test_it_never_folds_to_a_raise_of_one_gold():
    play = Play(DRAGON_DECK, 500, 500, cards=JUNK)
    play.plays("Bob bet 20; Ann raise to 21")
    mind = bobs_mind(play)
    assert "FOLD" not in {think(mind.decide(play.situation("Bob"))) for _ in range(50)}


def wins_by_a_raise(seed):
    """Whether three strangers all fold when Ann raises the first bet, after the draw; None if she cannot."""
    play, rng = Play(DRAGON_DECK, *[1000] * 4, chance=seeded_chance(DRAGON_DECK, seed)), random.Random(seed)
    raised = False
    while play.due:
        name = play.due[0]
        situation, mind = play.situation(name), DRAGON_DECK.house_player(name, "steady", play.options, rng)
        view = situation.view
        if view["to_match"] > 1 and view["stage"] != SECOND_BETS:
            return None
        for event in play.events(name):
            mind.observe(event)
        if name != "Ann" or view["stage"] == DRAW:
            line = think(mind.decide(situation))
            if raised and line != "FOLD":
                return False
        elif raised := view["stage"] == SECOND_BETS and view["to_match"] > 1:
            line = raise_line(situation, 2 * view["to_match"] + view["pot"] // 2)
        else:
            line = stay_line(situation)
        play.types(name, line)
    return raised or None


def test_in_a_crowd_it_does_not_give_up_its_bets_to_every_raise():
    won = [each for each in map(wins_by_a_raise, range(1500)) if each is not None]
    assert len(won) > 50
    assert fmean(won) < 0.55  # or the raise would pay with any cards


def house_hands(styles, count, **options):
    """Each hand among house players."""
    table, rng = DRAGON_DECK.options(**options), random.Random(1)
    minds = {
        name: DRAGON_DECK.house_player(name, style, table, rng)
        for name, style in zip(NAMES, styles, strict=False)
    }
    carry = None
    for seed in range(count):
        play = Play(
            DRAGON_DECK, *[600] * len(styles), chance=seeded_chance(DRAGON_DECK, seed), carry=carry, **options
        )
        play.play_out(minds)
        carry = play.hand.carry
        yield play


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_turns_of_real_hands_are_the_ones_that_were_charted(players, monkeypatch):
    found = []

    def noting(*where):
        found.append(advice_for(*where))
        return found[-1]

    monkeypatch.setattr("casino.games.dragon.house.player.advice_for", noting)
    list(house_hands(["steady"] * players, 60))
    assert sum(not each or each.is_solved != (players == 2) for each in found) < 0.03 * len(found)


def bobs_advice(lines, kitty=1000):
    play = Play(DRAGON_DECK, kitty, kitty, cards=JUNK)
    play.plays(lines)
    story, situation = bobs_mind(play).story, play.situation("Bob")
    return advice_for(story, situation, story.turn(situation), 0.5)


def test_between_two_it_remembers_the_first_betting_and_both_draws():
    found = [
        bobs_advice(f"{first}; Bob discard {bobs}; Ann discard {anns}; Bob pass; Ann bet 50")
        for first in ("Bob pass; Ann bet 13; Bob call", "Bob pass; Ann bet 1; Bob raise to 15; Ann call")
        for bobs, anns in (("1 2 3", "1 2 3"), ("1 2", "1 2 3"), ("1 2 3", "1 2"))
    ]
    assert all(each.is_solved for each in found)
    assert len({tuple(each.row) for each in found}) == 6


def after_anns_draw(players, discards):
    """Bob has a Suit of Armor, and Ann has bet."""
    play = Play(DRAGON_DECK, *[500] * players, cards="KnTr SqDi PaWh ShSc AxSc AxPi PrSc")
    while play.hand.stage != SECOND_BETS:
        name, drawing = play.due[0], play.hand.stage == DRAW
        draw = f"discard {discards if name == 'Ann' else 'AxSc AxPi PrSc' if name == 'Bob' else '5 6 7'}"
        play.types(name, draw if drawing else stay_line(play.situation(name)))
    while play.due != ["Ann"]:
        play.types(play.due[0], "pass")
    play.types("Ann", "bet 25")
    return play


def bobs_chances(play, seen=()):
    mind = DRAGON_DECK.house_player("Bob", "steady", play.options, random.Random(1))
    for event in (*seen, *play.events("Bob")):
        mind.observe(event)
    return think(mind.judge(play.situation("Bob"), Call())).chances


@pytest.mark.parametrize("players", [2, 4])
def test_it_fears_a_rival_who_keeps_more_cards_unless_they_always_do(players):
    drew, kept = after_anns_draw(players, "5 6 7"), after_anns_draw(players, "none")
    assert bobs_chances(kept) < bobs_chances(drew) - 0.03
    assert bobs_chances(kept, seen=kept.events("Bob") * 10) == bobs_chances(drew)


def test_two_raises_in_a_hand_are_not_read_both_high_or_both_low():
    root, (bet, call) = Duel(99, deals=True), (Move(False, 0.5), Move(False, 0))
    moves = (bet, call, bet._replace(drawn=True))
    paths = Counter(follow(root, moves, (luck + 0.5) / 200, drawn=True).path for luck in range(200))
    assert len(paths) == 4
    assert min(paths.values()) > 30


def test_a_bet_that_was_taken_for_all_in_is_not_folded_to_after_the_draw():
    advice = bobs_advice(
        "Bob pass; Ann bet 80; Bob call; Bob discard 1 2 3; Ann discard 1 2 3; Bob pass; Ann bet 10", 100
    )
    assert not any(advice.weights(grade)[FOLD] for grade in range(GRADES))


def test_kitties_far_deeper_than_any_solved_are_played_as_in_a_crowd():
    assert not bobs_advice("Bob pass; Ann bet 20", 100_000).is_solved


@pytest.mark.parametrize("skill", ["sharp", "gentle"])
def test_a_wild_player_raises_more_often_than_a_tight_one(skill):
    plays = house_hands(["wild", "tight"], 300, house_skill=skill)
    raisers = [
        event.name for play in plays for event in play.events() if isinstance(event, Raised) and event.to > 1
    ]
    assert raisers.count("Ann") > 1.2 * raisers.count("Bob")


@pytest.mark.parametrize("seats", [5, 7])
def test_a_game_takes_about_half_an_hour(seats):
    games = (list(house_game(seats, 500, seed, seats=seats)) for seed in range(5))
    assert 24 < median(map(minutes, games)) < 35
