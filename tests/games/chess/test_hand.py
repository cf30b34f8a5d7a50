"""A hand from the antes to the last ring, and who is paid for it."""

import random
from itertools import pairwise

import pytest

from casino.games.chess import CHESS
from casino.games.chess.events import PutOut
from casino.kit.testing.play import Play, seeded_chance
from tests.games.chess.tables import check_down, dealt, on_the_board, pass_to_the_end, pass_until_ring

# Armies that never move, named for when their last piece falls.
LASTS = "mann d4, ferz a1, wazir a2"
LASTS_TOO = "knight e5, ferz h1, wazir h2"
FIRST_RING = "rook a4, rook a5, bishop a6"
FIRST_RING_TOO = "cannon h4, cannon h5, bishop h6"
SECOND_RING = "hobbit b2, hobbit b3, queen b4"
SECOND_RING_TOO = "checker g2, checker g3, queen g4"
THIRD_RING = "amazon c6, friend d8, orphan e8"


def test_everyone_antes_and_the_dealers_left_acts_first_in_every_round():
    play = Play(CHESS, 100, 100, 100)
    assert play.stacks == [90, 90, 90]
    for stage in ("first card", "second card", "third card"):
        assert (play.hand.stage, play.due) == (stage, ["Bob"])
        play.plays("Bob check; Cat check; Ann check")
    assert (play.hand.stage, play.due) == ("placing", ["Bob"])


def test_the_deal_moves_left_each_hand():
    first = Play(CHESS, 100, 100, 100)
    second = Play(CHESS, 100, 100, 100, carry=first.hand.carry)
    assert (first.view()["dealer"], second.view()["dealer"]) == ("Ann", "Bob")


def test_the_ante_rises_with_the_level():
    play = dealt(100, 100, level=2)
    assert play.stacks == [70, 70]
    assert play.options.describe_stakes(2) == "ante 30"


def test_a_hand_that_one_player_stays_in_never_reaches_the_board():
    play = dealt(100, 100)
    play.plays("Ann bet 20; Bob fold")
    assert play.stacks == [110, 90]
    assert not any("cards" in seat for seat in play.view()["seats"])


def test_a_dealt_card_names_its_piece_to_its_owner_alone():
    play = dealt(100, 100, cards="6h Ks")
    assert "You get 6h: a cannon. A cannon moves as a rook, but" in play.heard("Ann")
    assert "cannon" not in play.heard("Bob")
    assert play.view("Ann")["seats"][0]["pieces"] == ["cannon"]


def test_sixteen_players_are_dealt_in_and_place_forty_eight_pieces():
    play = check_down(dealt(*[100] * 16))
    while play.hand.stage == "placing":
        play.times_out(play.due[0])
    assert len(play.view()["board"]) == 48


def test_every_placement_is_offered_as_a_whole_command():
    play = check_down(dealt(100, 100, cards="Qs 2c Qh 3c 9d 4c"))
    play.plays("Ann place queen e4; Bob place orphan on D4")
    commands = [offer["command"] for offer in play.offered("Ann")]
    assert len(set(commands)) == len(commands) == 2 * 62
    assert "CHESS PLACE knight a1" in commands


def test_every_move_is_offered_as_a_whole_command():
    play = on_the_board("checker a1, friend h8, orphan h7", "rook b2, rook d4, ferz e1")
    assert [offer["command"] for offer in play.offered("Ann")] == [
        "CHESS JUMP a1 c3",
        "CHESS JUMP a1 c3 e5",
        "CHESS PASS",
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("place rook d4", "You have no rook to place, only an orphan, a friend and a wazir."),
        ("place wazir e4", "A queen already stands on e4."),
        ("place wazir i9", '"i9" is not a square.'),
        ("place wazzir d4", "Did you mean wazir?"),
        ("place king d4", "A king is called a mann here."),
        ("move e4 e5", "Nothing moves until every piece is down. You may PLACE."),
        ("pass", "You may PLACE."),
        ("fold", "There is no betting just now. You may PLACE."),
        ("move e4", "then where it goes"),
        ("jump" + " a1 c3" * 6, "No move touches more than 10 squares."),
    ],
)
def test_a_bad_placement_is_told_why(line, reason):
    play = check_down(dealt(100, 100, cards="Qs 2c 2h 3c 9d 4c"))
    play.plays("Ann place queen e4")
    assert reason in play.refusal("Bob", line)


def test_out_of_time_a_piece_goes_nearest_the_centre_and_a_move_is_passed():
    play = check_down(dealt(100, 100))
    for _ in range(6):
        play.times_out(play.due[0])
    board = play.view()["board"]
    assert list(board) == ["d4", "d5", "e4", "e5", "c4", "c5"]
    play.times_out("Ann")
    assert (play.due, play.view()["board"]) == (["Bob"], board)


def test_rings_of_28_20_and_12_squares_fall_and_then_none():
    play = on_the_board(LASTS, LASTS_TOO)
    sizes = []
    for ring in range(4):
        pass_until_ring(play, ring)
        sizes.append(len(play.view()["falling"]))
    assert sizes == [28, 20, 12, 0]
    assert list(play.view()["board"]) == ["d4", "e5"]


def test_all_who_last_four_rounds_share_the_pot():
    play = on_the_board(LASTS, LASTS_TOO, FIRST_RING)
    pass_to_the_end(play)
    assert play.stacks == [105, 105, 90]
    assert "Ann and Bob share the pot of 30 for lasting all four rounds" in play.heard()


def test_taking_the_last_rival_piece_wins_at_once():
    play = on_the_board(LASTS, LASTS_TOO)
    pass_until_ring(play, 1)
    reply = play.types("Ann", "move d4 e5")
    assert "Your mann moves from d4 to e5 and takes Bob's knight." in reply
    assert "You win the pot of 20 as the last on the board." in reply


def test_the_example_in_the_rules_plays_out():
    play = on_the_board(LASTS, "knight e5, rook c6, ferz h1")
    pass_until_ring(play, 2)
    play.plays("Ann move d4 e5")
    assert not {offer["command"][-2:] for offer in play.offered("Bob")} & {"d4", "d5", "e4", "e5"}
    play.plays("Bob pass")
    assert play.stacks == [110, 90]


def test_a_player_with_no_pieces_has_no_turn_and_nothing_at_stake():
    play = on_the_board(FIRST_RING, LASTS, LASTS_TOO)
    pass_until_ring(play, 1)
    assert play.due == ["Bob"]
    assert play.refusal("Ann", "pass") == "You have no pieces left in this hand."
    assert not play.hand.at_stake("Ann")
    assert (play.view()["seats"][0]["out"], play.view()["seats"][0]["folded"]) == (True, False)


@pytest.mark.parametrize(
    ("armies", "stacks", "after", "house"),
    [
        pytest.param((LASTS, FIRST_RING, SECOND_RING), (20, 50, 50), [60, 0, 60], 0, id="the later to fall"),
        pytest.param((LASTS, SECOND_RING, SECOND_RING_TOO), (20, 50, 50), [60, 30, 30], 0, id="two at once"),
        pytest.param(
            (LASTS, THIRD_RING, SECOND_RING, FIRST_RING),
            (20, 30, 50, 50),
            [80, 30, 40, 0],
            0,
            id="one by one",
        ),
        pytest.param(
            (LASTS, LASTS_TOO, FIRST_RING, FIRST_RING_TOO),
            (20, 20, 50, 50),
            [40, 40, 30, 30],
            0,
            id="two at once while play goes on",
        ),
        pytest.param(
            (SECOND_RING, SECOND_RING_TOO, FIRST_RING),
            (21, 50, 50),
            [31, 89, 0],
            1,
            id="everyone left at once",
        ),
        pytest.param((FIRST_RING, FIRST_RING_TOO), (20, 50), [20, 50], 0, id="everyone at once"),
    ],
)
def test_side_pots_follow_the_order_of_elimination(armies, stacks, after, house):
    play = on_the_board(*armies, stacks=stacks)
    pass_to_the_end(play)
    assert (play.stacks, play.hand.house) == (after, house)


def test_players_put_out_by_one_chain_of_jumps_tie():
    play = on_the_board(
        "checker c3, ferz a1, ferz a2",
        "rook d4, wazir h1, wazir h2",
        "rook f4, mann a7, mann a8",
        stacks=(20, 50, 50),
    )
    pass_until_ring(play, 1)
    assert "Bob and Cat are out together." in play.types("Ann", "jump c3 e5 g3")
    assert play.stacks == [60, 30, 30]


def test_one_captured_before_the_ring_falls_ranks_below_one_who_falls_with_it():
    play = on_the_board(LASTS, LASTS_TOO, SECOND_RING, stacks=(20, 50, 50))
    pass_until_ring(play, 1)
    play.plays("Ann move d4 e5; Cat pass")
    assert play.stacks == [60, 0, 60]


def test_a_side_pot_is_paid_as_soon_as_one_contender_is_left_so_leaving_cannot_lose_it():
    play = on_the_board(LASTS, LASTS_TOO, SECOND_RING, FIRST_RING, stacks=(20, 20, 50, 50))
    pass_until_ring(play, 1)
    assert play.leaves("Cat") == 60


def test_leaving_takes_the_pieces_off_and_passes_the_turn_on():
    play = on_the_board(FIRST_RING, LASTS, LASTS_TOO)
    assert play.leaves("Ann") == 90
    assert play.due == ["Bob"]
    assert {piece["owner"] for piece in play.view()["board"].values()} == {"Bob", "Cat"}


def test_leaving_out_of_turn_gives_the_player_who_is_due_a_fresh_turn():
    play = on_the_board(FIRST_RING, LASTS, LASTS_TOO)
    turn = play.hand.waiting["Ann"]
    play.leaves("Cat")
    assert play.hand.waiting["Ann"] > turn


def test_leaving_while_placing_does_not_put_out_those_with_pieces_still_in_hand():
    play = check_down(dealt(100, 100, 100))
    play.times_out("Ann")
    play.leaves("Ann")
    assert play.view()["order"] == ["Bob", "Cat"]
    play.leaves("Bob")
    assert play.stacks == [90, 90, 120]


def test_in_random_play_each_layer_of_the_pot_goes_to_whoever_lasted_longest():
    for seed in range(150):
        rng = random.Random(seed)
        stacks = [rng.choice([12, 25, 37, 60]) for _ in range(rng.randint(3, 6))]
        play = dealt(*stacks, chance=seeded_chance(CHESS, seed))
        while play.hand.betting:
            play.types(play.due[0], "allin")
        while not play.hand.over:
            play.types(play.due[0], rng.choice(play.hand.offers(play.due[0])).line())
        falls = [event.names for event in play.events() if isinstance(event, PutOut)]
        lasted = [
            next((at for at, names in enumerate(falls) if name in names), 99) for name in play.hand.stacks
        ]
        expected = [0] * len(stacks)
        for floor, level in pairwise([0, *sorted(set(stacks))]):
            paid_in = [seat for seat, stack in enumerate(stacks) if stack >= level]
            winners = [seat for seat in paid_in if lasted[seat] == max(lasted[each] for each in paid_in)]
            for seat in winners:
                expected[seat] += (level - floor) * len(paid_in) // len(winners)
        assert play.stacks == expected, seed
