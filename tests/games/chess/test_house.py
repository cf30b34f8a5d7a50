"""The house player sees the rings coming, bets on what it holds, and learns its rivals."""

from collections import Counter
from itertools import pairwise
from math import exp
from random import Random
from statistics import fmean

import pytest

from casino.games.chess import CHESS
from casino.games.chess.hand import CARD_STAGES, MOVING
from casino.games.chess.house.odds import beats, grade_of
from casino.games.chess.house.position import OVER, Position
from casino.games.chess.house.prospects import likeliest
from casino.games.chess.house.search import Search
from casino.games.chess.house.sight import BIT, SQUARE, mask_of
from casino.games.chess.house.spots import BLUR, FOLD, NOBODY, Spot, appeals
from casino.games.chess.house.story import Story
from casino.games.chess.house.turns import position_after
from casino.games.chess.pieces import KINDS
from casino.kit.testing.play import NAMES, random_line, seeded_chance, think
from tests.games.chess.tables import check_down, dealt, position
from tests.games.chess.variants import BORROWERS_AND_CHECKERS


def best_route(board):
    men = [(BIT[at], piece.kind, NAMES.index(piece.owner)) for at, piece in board.pieces.items()]
    start = Position(men, board.ring, 0, [0, 1])
    step = think(Search(start, 2000).best(likeliest(start)))
    return step and (SQUARE[step[0][0]], SQUARE[step[1]])


def house(play, name, style="steady"):
    return CHESS.house_player(name, style, play.options, Random(1))


def told(mind, play):
    mind.new_hand()
    for event in play.events(mind.name):
        mind.observe(event)
    return mind


def answers(mind, play, times=20):
    told(mind, play)
    return Counter(think(mind.decide(play.situation(mind.name))).split()[0] for _ in range(times))


def test_it_steps_off_the_falling_ring_rather_than_capture_on_it():
    assert best_route(position("rook c4", "amazon c6, knight e5", ring=2))[-1] in ("d4", "e4")


def test_it_leaves_a_piece_that_will_fall_and_takes_the_one_that_would_not():
    assert best_route(position("mann d4", "wazir c3, ferz e5", ring=2)) == ("d4", "e5")


def test_it_starts_a_slow_piece_inward_in_time():
    assert best_route(position("ferz a1", "knight h8, cannon e5")) == ("a1", "b2")


def test_it_does_not_step_where_it_would_be_taken_in_the_last_round():
    assert best_route(position("wazir d4", "wazir e5", ring=3)) is None


def test_it_places_at_the_centre_first():
    play = check_down(dealt(100, 100))
    assert think(house(play, "Ann").decide(play.situation("Ann")))[-2:] in ("d4", "d5", "e4", "e5")


@pytest.mark.parametrize("pieces", [{}, BORROWERS_AND_CHECKERS])
def test_the_search_plays_by_the_rules_of_the_table(pieces):
    rng = Random(1)
    for seed in range(12):
        play = check_down(dealt(*[100] * 4, chance=seeded_chance(CHESS, seed), pieces=pieces, wild="K"))
        while not play.hand.over:
            situation = play.situation(play.due[0])
            order, before = situation.view["order"], Position.from_view(situation.view)
            if play.hand.stage == MOVING:
                legal = {
                    (BIT[move.route[0]], BIT[move.route[-1]], mask_of(move.taken))
                    for move in play.hand.board.moves_of(situation.name)
                }
                seen = {(man[0], end, taken) for man, end, taken in filter(None, before.steps())}
                assert {each for each in legal if each[2]} <= seen <= legal
            near = [offer for offer in situation.offers if set(offer.words[-2:]) <= set("cdef3456")]
            line = random_line(rng.choice(near), rng)
            after = position_after(CHESS.grammar.parse(line)[0], before, situation)
            play.types(situation.name, line)
            men = {SQUARE[at]: (kind, order[owner]) for at, kind, owner in after.men if at}
            assert men == {at: (each.kind, each.owner) for at, each in play.hand.board.pieces.items()}
            assert play.due == ([] if after.round == OVER else [order[after.turn]])


def test_it_bets_good_pieces_and_folds_bad_ones_to_a_large_bet():
    play = dealt(1000, 1000, cards="As 6s Ah 6h")
    play.plays("Ann check; Bob check")
    assert answers(house(play, "Ann"), play)["BET"] >= 7  # and it lies in wait with the rest
    play.plays("Ann bet 60")
    assert answers(house(play, "Bob"), play) == {"FOLD": 20}


def test_it_reads_the_cards_on_show():
    counts = []
    for shown in ("A", "6"):
        play = dealt(1000, 1000, cards=f"Js Jh {shown}s Jd", deal="stud")
        play.plays("Ann check; Bob check; Ann bet 20")
        counts.append(answers(house(play, "Bob"), play)["FOLD"])
    assert counts[0] > 15 > 5 > counts[1]


CHECKED_TO_THE_LAST_CARD = "Ann check; Bob check; Ann check; Bob check"
MIDDLING = "2s Ts 2h 4h 2d Jd"  # Bob has a rook, a wazir and a bishop


@pytest.mark.parametrize("bet", [200, 300, 600, 990])
def test_a_huge_bet_is_not_called_lightly_for_being_less_than_all_in(bet):
    play = dealt(1000, 1000, cards=MIDDLING)
    play.plays(f"{CHECKED_TO_THE_LAST_CARD}; Ann bet {bet}")
    assert answers(house(play, "Bob"), play) == {"FOLD": 20}


def test_a_tiny_bet_does_not_buy_a_large_pot():
    play = dealt(1000, 1000, cards=MIDDLING)
    play.plays("Ann bet 20; Bob call; Ann bet 60; Bob call; Ann bet 10")
    assert answers(house(play, "Bob"), play, times=100)["FOLD"] <= 5


def test_no_size_of_bet_wins_many_more_folds_than_one_a_little_smaller():
    def folding(price):
        spot, deck = Spot(1, 0, 1, NOBODY, 5, 1, price), [grade_of([kind]) for kind in KINDS]
        ways = ([exp(appeal / BLUR) for appeal in appeals(spot, grade)] for grade in deck)
        return fmean(way[FOLD] / sum(way) for way in ways)

    folds = [folding(0.5 * 1.05**step) for step in range(60)]
    assert folds[-1] > folds[0] + 0.2
    assert max(abs(more - fewer) for fewer, more in pairwise(folds)) < 0.04


def test_a_friend_is_worth_more_than_a_ferz_only_beside_a_strong_piece():
    def share(*kinds):
        return fmean(beats(2, grade_of(kinds), (1, 0), 2))

    assert share("amazon", "cannon", "friend") > share("amazon", "cannon", "ferz")
    assert share("checker", "cannon", "friend") <= share("checker", "cannon", "ferz")


def test_the_bet_of_a_player_who_has_left_is_still_a_price_to_pay():
    play = dealt(1000, 1000, 1000)
    play.plays("Ann bet 60")
    play.leaves("Ann")
    story = Story(play.view("Bob"), "Bob")
    think(story.hear(play.events("Bob")))
    assert story.spot("Bob").price == 60 / 30


def after_watching(line, hands=120, only_with="AKQJT98765432"):
    """Bob, having seen Ann open the betting of so many hands in this way."""
    mind = house(dealt(1000, 1000), "Bob")
    for seed in range(hands):
        play = dealt(1000, 1000, chance=seeded_chance(CHESS, seed))
        play.types("Ann", line if play.hand.cards["Ann"][0][0] in only_with else "check")
        answers(mind, play, times=1)
        heard = len(play.hand.events)
        for event in check_down(play).events("Bob", since=heard):
            mind.observe(event)
    return mind


def test_it_stays_against_a_player_who_always_bets_where_it_folds_to_one_who_picks():
    play = dealt(1000, 1000, cards="2s Qs")
    play.plays("Ann bet 40")
    assert answers(after_watching("bet 40"), play)["FOLD"] <= 5
    assert answers(after_watching("bet 40", only_with="AKQ"), play)["FOLD"] >= 15


def test_one_hand_is_not_evidence_enough_to_call_off_a_stack():
    play = dealt(1000, 1000, cards="2s Js")
    play.plays("Ann allin")
    assert answers(after_watching("allin", hands=1), play) == {"FOLD": 20}


def tally(style, **options):
    """What a style would do at each turn of the same hands, and the gold that it would bet."""
    counts, rng = Counter(), Random(1)
    for seed in range(40):
        play = dealt(*[1000] * (2 + seed % 3), chance=seeded_chance(CHESS, seed))
        while play.hand.betting:
            name = play.due[0]
            steady, styled = (
                think(told(mind, play).decide(play.situation(name)))
                for mind in (
                    CHESS.house_player(name, "steady", play.options, Random(seed)),
                    CHESS.house_player(name, style, CHESS.options(**options), rng),
                )
            )
            counts[styled.split()[0]] += 1
            counts["gold"] += int(styled.split()[1]) if styled.startswith("BET") else 0
            play.types(name, steady)
    return counts


def test_the_styles_differ_as_their_names_say():
    tight, steady, wild, watchful = map(tally, ("tight", "steady", "wild", "watchful"))
    assert tight["BET"] < steady["BET"] < wild["BET"]
    assert tight["FOLD"] > wild["FOLD"]
    assert watchful["gold"] / watchful["BET"] < 0.85 * steady["gold"] / steady["BET"]


def test_a_gentle_player_calls_more_and_bets_less():
    sharp, gentle = tally("steady"), tally("steady", house_skill="gentle")
    assert gentle["CALL"] > 1.5 * sharp["CALL"]
    assert gentle["BET"] < sharp["BET"]


def test_the_sharp_house_outplays_the_gentle_one_on_the_board():
    won = 0
    for seed in range(10):
        for sharp in ("Ann", "Bob"):
            play = check_down(dealt(100, 100, chance=seeded_chance(CHESS, seed)))
            skills = {name: "sharp" if name == sharp else "gentle" for name in ("Ann", "Bob")}
            play.play_out(
                {
                    name: CHESS.house_player(name, "steady", CHESS.options(house_skill=skill), Random(seed))
                    for name, skill in skills.items()
                }
            )
            won += play.hand.net()[sharp]
    assert won >= 80  # of 200


@pytest.mark.parametrize("leaver", ["Ann", "Cat"])
def test_it_bets_on_after_a_rival_or_the_dealer_leaves(leaver):
    play = dealt(1000, 1000, 1000)
    play.plays("Ann bet 30")
    play.leaves(leaver)
    assert play.hand.stage in CARD_STAGES
    mind = told(house(play, "Bob"), play)
    assert play.types("Bob", think(mind.decide(play.situation("Bob"))))
    mind.new_hand()
