import random
from typing import get_args

import pytest

from casino.games.dice import KAEDRENI
from casino.games.dice.hand import FirstSeat
from casino.kit.hand import Player
from casino.kit.house import PlayStyle
from casino.kit.testing.play import NAMES, Play, seeded_chance, think
from tests.games.dice.tables import kaedreni, leng


def mind_of(play, name, style="steady"):
    return play.game.house_player(name, style, play.options, random.Random(1))


def ask(mind, play):
    mind.new_hand()
    for event in play.events(mind.name):
        mind.observe(event)
    return think(mind.decide(play.situation(mind.name)))


def move(play, name, style="steady"):
    return ask(mind_of(play, name, style), play)


def after_watching(rolls, script, times, players=2, style="tight"):
    """Ann, once she has seen the same hand of Leng so many times."""
    play = leng(*[1000] * players, rolls=rolls)
    play.plays(script)
    mind = mind_of(play, "Ann", style)
    for _ in range(times):
        mind.new_hand()
        for event in play.events("Ann"):
            mind.observe(event)
    return mind


def stake_of(line):
    return int(line.removeprefix("RAISE TO"))


def answered(mind, rolls, answer):
    """Plays a hand of Leng in which Bob answers any raise in this way, and returns Ann's first line."""
    play = leng(1000, 1000, rolls=rolls)
    play.types("Ann", line := ask(mind, play))
    told = len(play.events("Ann"))
    play.types("Bob", answer if line.startswith("RAISE") else "check")
    for event in play.events("Ann")[told - 1 :]:
        mind.observe(event)
    return line


@pytest.mark.parametrize(
    ("to_beat", "dice", "line"),
    [
        ("11234", "66123", "REROLL NONE"),
        ("66654", "22345", "REROLL 2"),  # two ways to a straight
        ("66661", "23456", "REROLL 1 2 3 4"),  # a straight is no use against four of a kind
        ("55566", "66611", "REROLL NONE"),
        ("22223", "66611", "REROLL 4 5"),
    ],
)
def test_the_last_to_reroll_plays_for_just_what_will_win(to_beat, dice, line):
    play = kaedreni(0, 0, rolls=to_beat + dice, stakes="none")
    play.plays("Ann roll; Bob roll; Ann keep all")
    assert move(play, "Bob") == line


def test_with_the_main_pot_lost_it_plays_for_the_side_pot():
    play = kaedreni(10, 100, 100, rolls="66666 66654 22345")
    play.plays("Ann bet 10; Bob accept; Cat accept; Ann roll; Bob roll; Cat roll")
    play.plays("Bob raise to 30; Cat accept; Ann keep all; Bob keep all")
    assert move(play, "Cat") == "REROLL 2"


@pytest.mark.parametrize("style", ["tight", "wild", "watchful", "steady"])
def test_it_raises_when_far_ahead_and_calls_only_at_the_right_price(style):
    def answer(raise_to):
        play = leng(500, 500, rolls="66612 55123")
        assert move(play, "Ann", style).startswith("RAISE TO")
        play.types("Ann", f"raise to {raise_to}")
        return move(play, "Bob", style)

    assert (answer(11), answer(200)) == ("CALL", "FOLD")


@pytest.mark.parametrize("style", get_args(PlayStyle))
@pytest.mark.parametrize("rolls", ["66123 55123", "44412 66551", "23456 11124"])
def test_the_favourite_raises_so_far_that_a_call_is_wrong(style, rolls):
    play = leng(1000, 1000, rolls=rolls)
    play.types("Ann", move(play, "Ann", style))
    assert move(play, "Bob") == "FOLD"


def test_the_favourite_answers_a_raise_with_a_raise():
    play = leng(500, 500, rolls="55123 66612")
    play.plays("Ann raise to 40")
    assert move(play, "Bob").startswith("RAISE TO")


def test_it_does_not_call_with_better_dice_still_to_raise_behind_it():
    def answer(cats_dice):
        play = leng(500, 500, 500, rolls=f"66123 55123 {cats_dice}")
        play.plays("Ann raise to 18")
        return move(play, "Bob")

    assert (answer("12346"), answer("66654")) == ("CALL", "FOLD")


def test_it_raises_more_against_someone_who_keeps_calling():
    def raise_after(answer):
        mind = mind_of(leng(1000, 1000, rolls="12345 12345"), "Ann")
        return [int(answered(mind, "66612 55123", answer).split()[-1]) for _ in range(12)][-1]

    assert raise_after("call") > 10 * raise_after("fold")


def test_it_learns_how_far_a_rival_calls_from_other_peoples_raises():
    def raise_after(answer):
        mind = after_watching(
            "12346 55123 66612", f"Ann check; Bob check; Cat raise to 130; Ann fold; Bob {answer}", 3, 3
        )
        return stake_of(ask(mind, leng(1000, 1000, rolls="66612 55123")))

    assert raise_after("call") >= 90 > raise_after("fold")


def test_it_buys_its_reroll_for_one_gold_from_a_leader_who_raises_only_first():
    def opening(answer):
        mind = after_watching("55123 66123", "Ann check; Bob raise to 45", 20)
        return [answered(mind, "55123 66123", answer) for _ in range(4)]

    assert opening("call") == ["RAISE TO 11"] * 4
    assert opening("raise to 100")[-1] == "CHECK"


def test_it_tries_nothing_from_behind_against_exact_play():
    mind = after_watching("55123 66123", "Ann check; Bob allin; Ann fold", 3, style="wild")
    assert {ask(mind, leng(1000, 1000, rolls="55123 66123")) for _ in range(30)} == {"CHECK"}


def test_it_prices_out_a_near_tie_unless_the_rival_has_slipped_and_would_call():
    def answer(bobs_raise):
        mind = after_watching("11223 66543", f"Ann check; Bob raise to {bobs_raise}; Ann fold", 1)
        play = leng(1000, 1000, rolls="66543 11223")
        play.types("Ann", ask(mind, play))
        return move(play, "Bob")

    assert (answer(1000), answer(30)) == ("FOLD", "CALL")


def test_it_raises_on_level_terms_but_not_its_whole_stack():
    assert 10 < stake_of(move(leng(1000, 1000, rolls="66123 66123"), "Ann")) < 1000


def test_the_favourite_raises_against_two_close_rivals_who_cannot_both_call():
    assert move(leng(*[1000] * 4, rolls="23456 12224 34446 33455"), "Ann").startswith("RAISE TO")


def test_the_favourite_of_every_duel_checks_if_its_rivals_would_gain_by_all_calling():
    assert move(leng(*[1000] * 4, rolls="11133 33346 33356 13335"), "Ann") == "CHECK"


def test_it_calls_at_a_price_that_is_right_only_because_others_will_follow():
    def answer(*others):
        play = leng(*[1000] * (2 + len(others)), rolls=" ".join(["11133 33346", *others]))
        play.types("Ann", "allin")
        return move(play, "Bob")

    assert (answer("33356", "13335"), answer("11245", "12346")) == ("CALL", "FOLD")


def test_a_side_pot_does_not_tempt_it_to_pay_better_dice_that_are_all_in():
    play = leng(400, 500, 500, rolls="66666 55512 11234")
    play.plays("Ann allin")
    assert move(play, "Bob") == "FOLD"


def test_it_bluffs_only_someone_who_has_been_seen_to_fold_better_dice():
    def bluffs(answer):
        mind = mind_of(leng(1000, 1000, rolls="12345 12345"), "Ann", "watchful")
        return [answered(mind, "55123 66123", answer) != "CHECK" for _ in range(80)][-20:].count(True)

    assert bluffs("fold") == 20
    assert bluffs("call") < 8


def test_it_takes_a_large_blind_stake_only_when_it_will_reroll_last():
    play = kaedreni(500, 500, 500)
    play.plays("Ann bet 500")
    assert move(play, "Bob", "wild") == "PASS"
    play.plays("Bob accept")
    assert move(play, "Cat", "wild") == "ACCEPT"


@pytest.mark.parametrize("style", get_args(PlayStyle))
def test_against_strangers_it_takes_the_least_stake_only_from_the_later_half_of_the_seats(style):
    play, lines = kaedreni(*[500] * 6), []
    play.plays("Ann bet 10")
    while play.hand.stage == "stake":
        lines.append(move(play, play.due[0], style))
        play.types(play.due[0], "accept")
    assert lines == ["PASS", "PASS", "ACCEPT", "ACCEPT", "ACCEPT"]


def test_it_takes_an_early_seat_once_a_rivals_mistakes_pay_for_it():
    play = kaedreni(*(Player(name, seat, 500) for seat, name in enumerate(["Bob", "Ann", "Cat"])))
    play.plays("Bob bet 10")
    assert ask(after_watching("66661 55123", "Ann raise to 20; Bob call", 1), play) == "ACCEPT"
    assert ask(after_watching("66661 55123", "Ann raise to 20; Bob fold", 1), play) == "PASS"


def among_the_house(players, person):
    """A hand of Kaedreni, and the minds of the house players in it."""
    seats = [Player(name, seat, 500, house=seat != person) for seat, name in enumerate(NAMES[:players])]
    play = Play(KAEDRENI, *seats, chance=seeded_chance(KAEDRENI, 1))
    return play, {seat.name: mind_of(play, seat.name) for seat in seats}


@pytest.mark.parametrize(("players", "person"), [(n, seat) for n in (2, 3, 6) for seat in range(n)])
def test_a_lone_player_gets_a_game_for_the_least_stake_from_every_seat(players, person):
    play, minds = among_the_house(players, person)
    while play.hand.stage == "stake":
        name = play.due[0]
        willing = "accept" if play.view()["to_match"] else "bet 10"
        play.types(name, willing if name == NAMES[person] else ask(minds[name], play))
    assert play.hand.stage == "roll" and NAMES[person] in play.hand.live


@pytest.mark.parametrize("players", [3, 4, 6])
def test_leaving_from_the_first_seat_does_not_earn_the_last(players):
    play, minds = among_the_house(players, 0)
    play.leaves("Ann")
    play.play_out(minds)
    assert play.hand.carry == FirstSeat()


def test_it_does_not_let_a_stranger_raise_the_stake_from_the_better_seat():
    play = kaedreni(500, 500)
    play.plays("Ann bet 10; Bob raise to 20")
    assert move(play, "Ann", "wild") == "PASS"


def test_it_gives_up_the_better_seat_to_a_rival_whose_mistakes_pay_for_it():
    play = kaedreni(500, 500)
    play.plays("Ann bet 10; Bob raise to 20")
    assert ask(after_watching("66661 55123", "Ann raise to 100; Bob call", 1), play) == "ACCEPT"


def test_the_gentle_house_keeps_its_pair_whatever_it_must_beat():
    play = kaedreni(0, 0, rolls="66654 22345", stakes="none", house_skill="gentle")
    play.plays("Ann roll; Bob roll; Ann keep all")
    assert move(play, "Bob") == "REROLL 3 4 5"


def test_the_gentle_house_pays_too_much_but_not_its_whole_stack():
    def answer(raise_to):
        play = leng(500, 500, rolls="66661 55223", house_skill="gentle")
        play.types("Ann", f"raise to {raise_to}")
        return move(play, "Bob")

    assert (answer(30), answer(500)) == ("CALL", "FOLD")
