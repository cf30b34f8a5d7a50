"""How the house plays. Its win rates are measured by scripts/arena."""

import random
import subprocess
import sys
from copy import deepcopy

import pytest

from casino.games.poker import DRAW, HOLDEM
from casino.games.poker.house.discards import DISGUISED, keep, worth_keeping
from casino.games.poker.house.grades import KINDS, holdem_grade
from casino.games.poker.house.spots import price_step
from casino.kit.betting.events import Called, Checked, Raised
from casino.kit.hand import Player
from casino.kit.testing.play import NAMES, Play, seeded_chance, think
from tests.games.poker.table import AA, KK, draw, holdem


def mind(style="steady", name="Ann", game=HOLDEM, seed=1, **options):
    return game.house_player(name, style, game.options(**options), random.Random(seed))


def watch(player, play):
    for event in play.events(player.name):
        player.observe(event)


def move(player, play):
    watch(player, play)
    return think(player.decide(play.situation(player.name)))


def facing_all_in(cards):
    play = holdem(1000, 1000, holes=(cards, KK))
    play.plays("Bob allin")
    return play


def test_it_calls_an_all_in_with_aces_and_folds_rubbish():
    assert move(mind(), facing_all_in(AA)) == "CALL"
    assert move(mind(), facing_all_in("7h2d")) == "FOLD"


@pytest.mark.parametrize(("cards", "line"), [(AA, "CALL"), ("QsQh", "FOLD")])
def test_it_needs_the_very_best_to_call_for_thousands_of_blinds(cards, line):
    play = holdem(100_000, 100_000, holes=(cards, KK))
    play.plays("Bob allin")
    assert move(mind(), play) == line


def test_it_calls_more_lightly_once_an_opponent_has_gone_all_in_every_hand():
    player = mind()
    assert move(player, facing_all_in("KdTc")) == "FOLD"
    assert move(player, facing_all_in("KdTc")) == "FOLD"
    for _ in range(20):
        watch(player, facing_all_in("7h2d"))
    assert move(player, facing_all_in("KdTc")) == "CALL"


@pytest.mark.parametrize(("cards", "raises"), [(AA, True), ("TsTh", False), ("AsJs", False), ("9s3s", False)])
def test_at_a_full_table_only_the_best_hands_carry_on_a_war_of_raises_for_a_deep_stack(cards, raises):
    play = holdem(*[2500] * 6, holes=("2c2h", "3c3h", KK, cards, "5c5h", "6c6h"), board="")
    play.plays("Cat raise to 30; Dan raise to 110; Eve fold; Fay fold; Ann fold; Bob fold; Cat raise to 330")
    assert any(move(mind(name="Dan", seed=seed), play).startswith("RAISE") for seed in range(20)) == raises


def test_it_can_sit_down_in_the_middle_of_a_hand():
    player, earlier = mind(), facing_all_in(AA)
    earlier.plays("Ann call")
    for event in earlier.events()[2:]:
        player.observe(event)
    assert move(player, facing_all_in(AA)) == "CALL"


@pytest.mark.parametrize(("bet", "folds"), [(10, False), (600, True)])
def test_it_draws_to_a_flush_only_at_a_good_price(bet, folds):
    play = holdem(1000, 1000, holes=("5h4h", KK), board="Qh 9h Jc 2s 3c")
    play.plays(f"Bob raise to 50; Ann call; Ann check; Bob check; Ann check; Bob bet {bet}")
    assert (move(mind(), play) == "FOLD") == folds


def on_the_river_with_nothing():
    play = holdem(1000, 1000, holes=("5h4d", KK), board="Qh 9h Jc 2s 8c")
    play.plays("Bob call; Ann check" + "; Ann check; Bob check" * 2)
    return play


def bluffs_after(answer):
    player, count = mind(), 0
    move(player, on_the_river_with_nothing())
    for bet in (10, 20) * 15:
        earlier = on_the_river_with_nothing()
        earlier.plays(f"Ann bet {bet}; Bob {answer}")
        watch(player, earlier)
    for _ in range(20):
        count += move(player, on_the_river_with_nothing()) != "CHECK"
    return count


def test_it_bluffs_who_folds_and_never_who_always_calls():
    assert bluffs_after("fold") == 20
    assert bluffs_after("call") == 0


def at_the_draw_with_nothing(opening="Bob call; Ann check"):
    play = Play(DRAW, 1000, 1000, cards="2c 9s 5c Jd 7h Kd Kc 4h 3s 8d")
    play.plays(opening)
    return play


def after_standing_pat():
    play = at_the_draw_with_nothing()
    play.plays("Ann discard none; Bob discard 3 4 5")
    return play


def stands_pat_after(answer, hands=15, **opening):
    """Times in a hundred."""
    player = mind(game=DRAW)
    move(player, after_standing_pat())
    for _ in range(hands):
        earlier = after_standing_pat()
        earlier.plays(answer)
        watch(player, earlier)
    moves = [move(reseeded(player, seed), at_the_draw_with_nothing(**opening)) for seed in range(100)]
    return moves.count("DISCARD NONE")


def test_it_stands_pat_on_nothing_as_far_as_a_familiar_rival_believes_it():
    assert 15 < stands_pat_after("Ann check; Bob check") < 45
    assert stands_pat_after("Ann bet 20; Bob fold") > 90
    assert stands_pat_after("Ann bet 20; Bob call") == 0
    assert stands_pat_after("Ann bet 20; Bob fold", hands=3) == 0


def test_in_a_raised_pot_it_stands_pat_on_nothing_only_against_a_known_believer():
    raised = "Bob raise to 20; Ann call"
    assert stands_pat_after("Ann check; Bob check", opening=raised) == 0
    assert stands_pat_after("Ann bet 20; Bob fold", opening=raised) > 90


def test_having_stood_pat_on_nothing_it_bets():
    assert all(move(mind(game=DRAW, seed=seed), after_standing_pat()) != "CHECK" for seed in range(20))


def after_token_bets(cards, last_bet):
    play = holdem(1000, 1000, holes=(cards, KK), board="Qh 9h Jc 2s 8c")
    play.plays("Bob raise to 30; Ann call" + "; Ann check; Bob bet 10; Ann call" * 2)
    play.plays(f"Ann check; Bob bet {last_bet}")
    return play


def knowing_a_token_bettor(ending):
    player = mind()
    move(player, after_token_bets("Ks5d", 10))
    for _ in range(30):
        earlier = after_token_bets("Ks5d", 10)
        earlier.plays(ending)
        watch(player, earlier)
    return player


def test_who_gives_up_token_bets_is_raised_off_them_but_not_off_a_large_one():
    def raises(bet):
        player = knowing_a_token_bettor("Ann raise to 100; Bob fold")
        return sum(move(player, after_token_bets("Ks5d", bet)).startswith("RAISE") for _ in range(10))

    assert raises(10) == 10
    assert raises(100) < 5


def reseeded(player, seed):
    twin = deepcopy(player)
    twin.rng.seed(seed)
    return twin


def test_a_large_bet_is_believed_from_one_who_spends_weak_hands_on_token_bets():
    def folds(player):
        pairs = ("8s5d", "9s5d", "Js5d", "JsAd", "Qs5d", "QsAd")
        plays = [after_token_bets(cards, 100) for cards in pairs]
        return sum(move(reseeded(player, seed), play) == "FOLD" for play in plays for seed in range(10))

    assert folds(knowing_a_token_bettor("Ann fold")) > folds(mind())


@pytest.mark.parametrize("game", [HOLDEM, DRAW], ids=["holdem", "draw"])
def test_styles_and_gentleness_show_in_how_often_it_folds_calls_and_raises(game):
    def tally(style, before, **options):
        player, lines = mind(style, "Dan", game, **options), []
        for seed in range(300):
            play = Play(game, *[1000] * 4, chance=seeded_chance(game, seed))
            play.plays(before)
            lines.append(move(player, play).split()[0])
        return lines.count

    tight, steady, wild = (tally(style, "Cat fold") for style in ("tight", "steady", "wild"))
    assert tight("FOLD") > steady("FOLD") > wild("FOLD")
    assert tight("RAISE") < wild("RAISE")
    sharp, gentle = (tally("steady", "Cat raise to 30", house_skill=skill) for skill in ("sharp", "gentle"))
    assert gentle("CALL") > 1.5 * sharp("CALL")


@pytest.mark.parametrize("game", [HOLDEM, DRAW], ids=["holdem", "draw"])
def test_over_whole_hands_the_watchful_check_and_call_most_and_the_wild_raise_most(game):
    def boldness(style):
        """All sit as house players, so that none leans on another's habits."""
        seats = [Player(name, seat, 1000, house=True) for seat, name in enumerate(NAMES[:4])]
        players, events = {seat.name: mind(style, seat.name, game) for seat in seats}, []
        for seed in range(300):
            play = Play(game, *seats, chance=seeded_chance(game, seed))
            play.play_out(players)
            events += map(type, play.events())
        return events.count(Raised) / (events.count(Checked) + events.count(Called))

    assert boldness("watchful") < boldness("steady") < boldness("wild")


@pytest.mark.parametrize("game", [HOLDEM, DRAW], ids=["holdem", "draw"])
def test_it_plays_fewer_hands_against_a_large_opening_raise(game):
    def played(raised_to):
        lines = []
        for seed in range(300):
            play = Play(game, *[1000] * 4, chance=seeded_chance(game, seed))
            play.plays(f"Cat raise to {raised_to}")
            lines.append(move(mind(name="Dan", game=game, seed=seed), play))
        return len(lines) - lines.count("FOLD")

    assert played(50) < 0.8 * played(20)


def test_it_does_not_fold_a_fair_hand_to_a_token_bet():
    play = holdem(9000, 9000, holes=("2h4d", KK), board="Qh 9h Jc 2s 8c")
    play.plays("Bob raise to 4000; Ann call" + "; Ann check; Bob check" * 2 + "; Ann check; Bob bet 10")
    assert all(move(mind(seed=seed), play) != "FOLD" for seed in range(10))


def test_a_bet_between_two_known_sizes_is_taken_for_the_nearer_more_often():
    def as_the_larger(pots):
        return sum(price_step(pots, luck / 100) == price_step(1.5, 0.5) for luck in range(100))

    assert 0 == as_the_larger(0.75) < as_the_larger(0.9) < as_the_larger(1.3) < as_the_larger(1.5) == 100


@pytest.mark.parametrize(
    ("board", "best_first"),
    [
        ("", ["As Ah", "As Ks", "Kd Tc", "7h 2d"]),
        ("Qs 7s 2d", ["7h 7d", "Ah Qd", "7h 6d", "9h 4d"]),
        ("Qs 7s 2s 9s 4d", ["As 2d", "3s 2d", "Qh Qd", "Jh Td"]),
        ("Qs 7s 2s 9s 7d", ["Qh Qd", "Ts 2d", "7h 3d"]),
    ],
)
def test_better_hands_get_better_grades(board, best_first):
    book = HOLDEM.house_player.book
    levels = [holdem_grade(cards.split(), board.split(), book) // KINDS for cards in best_first]
    assert levels == sorted(set(levels))


@pytest.mark.parametrize(
    ("cards", "board"),
    [
        ("2h3d", "As Ks Qd Jh Tc"),
        ("2h3d", "As Ks Qs Js Ts"),
        ("KhKd", "Ks 9s 7d 2h 3c"),
        ("Th8d", "Js 9s 7d 2h 3c"),
        ("As8s", "Js 9s 4s 2h 3c"),
    ],
)
@pytest.mark.parametrize("stack", [1000, 100_000])
def test_it_does_not_fold_a_hand_that_cannot_be_beaten(cards, board, stack):
    play = holdem(stack, stack, holes=(cards, "4h5d"), board=board)
    play.plays("Bob call; Ann check" + "; Ann check; Bob check" * 2 + "; Ann check; Bob allin")
    assert move(mind(), play) == "CALL"


def test_no_chart_is_read_until_a_house_player_needs_it():
    check = "from casino.games.poker import GAMES; print([len(game.house_player.book) for game in GAMES])"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[0, 0]"


def test_it_plays_more_hands_on_the_button_than_first_to_act():
    def hands_played(name, before):
        count = 0
        for cards in ("Kd9c", "Qd9d", "Ad4c", "JdTc", "9d8d", "Qd8c", "Kd5d", "Td8c"):
            holes = ["2c2h", "3c3h", "4s4h", "5c5h", "6c6h"]
            holes.insert(2 + len(before), cards)
            play = holdem(*[1000] * 6, holes=holes, board="")
            for folder in before:
                play.types(folder, "fold")
            count += move(mind(name=name), play) != "FOLD"
        return count

    assert hands_played("Cat", ()) < hands_played("Fay", ("Cat", "Dan", "Eve"))


@pytest.mark.parametrize(
    ("cards", "kept"),
    [
        ("9s 8d 7c 6h 5c", "9s 8d 7c 6h 5c"),
        ("9s 9d 4c 4h Ac", "9s 9d 4c 4h"),
        ("Kh 9h 4h 2h As", "Kh 9h 4h 2h"),
        ("Kh 8d 7c 6h 5s", "8d 7c 6h 5s"),
        ("Ah 9d 7c 4h 2s", "Ah"),
    ],
)
def test_it_keeps_made_hands_sets_and_good_draws(cards, kept):
    assert worth_keeping(cards.split()) == tuple(kept.split())


def test_a_disguise_keeps_the_best_kicker_too():
    assert keep(["9s", "9d", "Ac", "7h", "2c"], DISGUISED) == ("9s", "9d", "Ac")


def test_it_discards_by_position():
    assert move(mind(game=DRAW), draw(100, 100, cards="2c 9s 5c 9d 7h")) == "DISCARD 3 4 5"
