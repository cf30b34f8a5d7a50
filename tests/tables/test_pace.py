import random

import pytest

from casino.games import GAMES
from tests.support.house import one_table
from tests.tables.playing import await_turn, calls


def alone(open_house, game="holdem", settings=(), **options):
    house = open_house(one_table(game, **{"house_players": 3} | options))
    ann = house.guest("Ann")
    for line in (*settings, "goto green", "buyin"):
        ann.types(line)
    return house, ann


def facing_a_bet(house, ann):
    """Plays on until a fold would leave two or more house players in."""
    for _ in range(100):
        await_turn(house, [ann])
        if len(ann.table.hand.engine.live) > 2 and "CALL" in str(ann.last("Casino.Turn")):
            return ann.table.hand
        calls(ann)
    raise AssertionError("nobody bet")


@pytest.mark.parametrize("game", ["holdem", "draw", "leng", "chess"])
def test_after_the_last_person_folds_the_hand_is_over_at_once(open_house, game):
    house, ann = alone(open_house, game)
    hand = facing_a_bet(house, ann)
    told = ann.types("fold")
    nets = ann.last("Casino.Result")["net"]
    wins = "".join(f" {name} wins {net:,}." for name, net in nets.items() if net > 0)
    assert f"\nThe house plays it out.{wins} See HISTORY {hand.number}." in told
    assert "the pot of" not in told
    assert "the pot of" in ann.types(f"history {hand.number}")
    house.wait(2)
    assert ann.table.hand.number == hand.number + 1


def test_a_spectator_sees_the_house_play_at_its_usual_pace(open_house):
    house, ann = alone(open_house)
    bob = house.guest("Bob")
    bob.types("goto green")
    hand = facing_a_bet(house, ann)
    ann.types("fold")
    assert ann.table.hand is hand
    bob.heard()
    while ann.table.hand is hand:
        house.wait(0.5)
    assert "the pot of" in bob.heard()
    assert "plays it out" not in ann.heard()


def test_a_cast_that_the_only_person_has_no_part_in_takes_no_time(open_house):
    house, ann = alone(open_house, "kings-hazard")
    await_turn(house, [ann])
    ann.types("cast on")
    house.wait(0)
    stakes = []
    for _ in range(400):
        house.wait(0.25)
        stakes += [ann.table.has_stake("Ann")] if ann.table.hand else []
        if ann.is_due:
            break
    assert stakes and all(stakes)
    assert ann.heard().count("The house plays it out.") == 2


def chess_until_the_first_turn(house, ann):
    """Ann deals, so four house players bet before she does."""
    ann.heard()
    while not (ann.table.hand and ann.table.hand.inputs == 2):
        house.wait(0.05)
    return ann.heard()


def test_the_routine_moves_of_house_players_share_a_line_and_nobody_is_said_to_wait_for_them(open_house):
    house, ann = alone(open_house, "chess", house_players=4)
    before = chess_until_the_first_turn(house, ann)
    await_turn(house, [ann])
    moves, *turn = ann.heard().splitlines()
    assert moves.count("(house)") == 4
    assert turn[-1].startswith("Your turn")
    assert "Waiting" not in before


def test_moves_that_were_held_back_are_told_after_a_restart(open_house):
    house, ann = alone(open_house, "chess", house_players=4)
    assert "(house)" not in chess_until_the_first_turn(house, ann).rpartition("You get")[2]
    house.crash_and_restart()
    ann = house.guest("Ann")
    await_turn(house, [ann])
    assert ann.heard().splitlines()[0].count("(house)") == 4


@pytest.mark.parametrize(
    ("setting", "filler"),
    [("bell off", True), ("prompt off", False), ("screenreader on", False), ("brief on", False)],
)
def test_filler_is_only_for_those_who_have_not_asked_for_quiet(open_house, setting, filler):
    house = open_house(one_table())
    cat = house.guest("Cat")
    for line in (f"config {setting}", "goto green"):
        cat.types(line)
    await_turn(house, house.seat("Ann", "Bob"))
    heard = cat.heard()
    assert ("Waiting for" in heard, "\n\n" in heard) == (filler, filler)
    assert "Hand 1: Ann" in heard


@pytest.mark.parametrize("game", GAMES)
def test_brief_answers_every_move_with_no_blank_line_or_picture(open_house, game):
    house, ann = alone(open_house, game, ["config brief on"], house_players=2, house_skill="gentle")
    if ann.table.options.freezeout:
        ann.types("ready")
    rng, lines = random.Random(1), []
    for _ in range(8):
        await_turn(house, [ann])
        lines += ann.heard().splitlines()
        lines += ann.moves_at_random(rng).split("\n")
        if ann.table is None or ann.table.is_short(ann.table.seats["Ann"]):
            break
    assert all(line.strip() and "---" not in line for line in lines)
    assert ann.prompts[-1] == ""


def test_brief_keeps_a_players_cards_to_them_and_shortens_nothing_that_they_ask_for(open_house):
    house = open_house(one_table())
    guests = ann, bob = house.seat("Ann", "Bob")
    for guest in guests:
        guest.types("config brief on")
    await_turn(house, guests)
    cards = {name: " ".join(held) for name, held in ann.table.hand.engine.cards.items()}
    for guest, other in ((ann, bob), (bob, ann)):
        heard = guest.heard()
        assert f"You are dealt {cards[guest.name]}." in heard
        assert cards[other.name] not in heard
        assert "The ante" not in heard
    assert ".---." in ann.types("view hand")
