"""How the thirteen pieces move, and what is said of a move that breaks the rules."""

import itertools
import json
import random

import pytest

from casino.games.chess.board import Board, Piece
from casino.games.chess.pieces import KINDS
from casino.games.chess.referee import find_move
from casino.games.chess.squares import STANDING, read_route
from casino.text.refusal import Refusal
from tests.games.chess.tables import position
from tests.support.shared import CASES, needs_shared_cases


def ends(board, square):
    return " ".join(sorted(move.route[-1] for move in board.moves_from(square) if not move.jump))


def jumps(board, square):
    return sorted(" ".join(move.route) for move in board.moves_from(square) if move.jump)


def objection(board, words, jump=False):
    with pytest.raises(Refusal) as refusal:
        find_move(board, "Ann", read_route(words), jump=jump)
    return str(refusal.value)


@needs_shared_cases
def test_the_recorded_positions_have_exactly_the_recorded_moves():
    cases = [json.loads(line) for line in (CASES / "chess.jsonl").read_text().splitlines()]
    assert len(cases) == 200
    for case in cases:
        board = Board.from_view(case)
        moves = board.moves_of(case["to_move"])
        written = [" ".join(("JUMP" if move.jump else "MOVE", *move.route)) for move in moves]
        assert sorted(written) == sorted(case["moves"]), case
        for move in moves:
            assert find_move(board, case["to_move"], move.route, jump=move.jump) == move


@pytest.mark.parametrize(
    ("kind", "squares"),
    [
        ("amazon", "c3 c4 c5 c6 d3 d5 e3 e4 e5 e6 f3 f4 f5"),
        ("mann", "c3 c4 c5 d3 d5 e3 e4 e5"),
        ("queen", "c3 c4 c5 d3 d5 e3 e4 e5 f4"),
        ("rook", "c4 d3 d5 e4 f4"),
        ("bishop", "c3 c5 e3 e5"),
        ("knight", "c6 e6 f3 f5"),
        ("hobbit", "c4 d3 e4 e5"),
        ("checker", "c3 c5 e3"),
        ("cannon", "c4 d3 d6 e4 f4"),
        ("ferz", "c3 c5 e3 e5"),
        ("wazir", "c4 d3 d5 e4"),
        ("friend", ""),
        ("orphan", ""),
    ],
)
def test_each_piece_moves_and_captures_its_own_way_within_what_is_left_of_the_board(kind, squares):
    assert ends(position(f"{kind} d4", "knight d5, knight d6, knight e5", ring=2), "d4") == squares


def test_a_cannon_takes_only_the_first_piece_beyond_one_screen_of_any_side():
    board = position("cannon a1, ferz a2", "rook a4, rook a5, rook b1")
    assert ends(board, "a1") == "a4"


def test_a_checker_may_stop_after_any_jump_or_not_jump_at_all():
    board = position("checker c3", "rook d4, rook f4")
    assert jumps(board, "c3") == ["c3 e5", "c3 e5 g3"]
    assert ends(board, "c3") == "b2 b4 d2"


def test_a_chain_of_jumps_may_return_to_its_own_square():
    board = position("checker c3", "rook d4, rook f4, rook f2, rook d2")
    move = find_move(board, "Ann", read_route("c3 e5 g3 e1 c3"), jump=True)
    assert board.after(move) == position("checker c3")


def test_a_checker_cannot_land_on_a_fallen_square():
    assert jumps(position("checker d4", "rook c3", ring=2), "d4") == []


def test_a_checker_can_reach_nine_pieces_at_most_so_its_chains_are_few():
    prey = ", ".join(f"rook {file}{row}" for file in "bdf" for row in "246")
    moves = position("checker a1", prey).moves_from("a1")
    assert max(len(move.taken) for move in moves) == 9
    assert len(moves) < 100


def test_a_friend_borrows_from_its_own_side_and_an_orphan_from_the_enemy():
    assert position("friend d4, rook d1", "bishop g7").powers("d4") == ["rook"]
    assert position("orphan d4, rook d1", "bishop g7").powers("d4") == ["bishop"]


def test_powers_pass_through_friends_and_orphans_alike():
    board = position("knight b1, friend c3", "orphan e4, friend f6")
    assert board.powers("f6") == ["knight"]


def test_a_ring_of_borrowers_has_no_power_of_its_own():
    board = position("friend d4, friend d5", "orphan e4, orphan e5")
    assert board.moves_of("Ann") == board.moves_of("Bob") == []


def test_a_checker_guards_only_when_the_square_behind_is_empty():
    assert position("checker c3, friend d4").powers("d4") == ["checker"]
    assert position("checker c3, friend d4", "knight e5").powers("d4") == []


def test_a_move_is_taken_as_a_jump_where_it_can_mean_nothing_else():
    board = position("checker c3", "rook d4, rook f6")
    assert find_move(board, "Ann", ("c3", "e5"), jump=False).taken == ("d4",)
    assert find_move(board, "Ann", ("c3", "g7"), jump=False).taken == ("d4", "f6")


def test_a_move_that_could_be_two_chains_is_asked_about():
    board = position("checker c3", "rook d4, rook f4, rook f2, rook d2")
    assert "Say which: JUMP c3 e5 g3 or JUMP c3 e1 g3." in objection(board, "c3 g3")


@pytest.mark.parametrize(
    "words", ["e4 g6", "E4  G6", "e4-g6", "e4g6", "e4 to g6", "e4xg6", "e4 x g6", "e4,g6"]
)
def test_a_move_may_be_written_as_people_write_it(words):
    assert read_route(words) == ("e4", "g6")


@pytest.mark.parametrize(
    ("ann", "bob", "words", "reason"),
    [
        ("rook d4", "ferz d6", "c3 c4", "c3 is empty. You may move your rook on d4."),
        ("rook d4", "ferz d6", "d6 e7", "That is Bob's ferz on d6."),
        ("rook d4", "ferz d6", "d4 d1", "d1 has fallen. The board now runs from b2 to g7."),
        ("rook d4", "ferz d6", "d4 d7", "The way to d7 is blocked by Bob's ferz on d6."),
        ("rook d4", "ferz d6", "d4 e5", "A rook moves any distance, straight."),
        ("rook d4", "ferz d6", "d4 d4", "PASS leaves everything where it is."),
        ("rook d4", "ferz d6", "d4 d5 d6", "Your rook cannot jump"),
        ("rook d4, mann d5", "ferz d6", "d4 d5", "You cannot capture your own mann on d5."),
        ("hobbit d4", "ferz d5", "d4 d5", "A hobbit cannot capture that way."),
        ("hobbit d4", "ferz d5", "d4 e5", "only to capture, and e5 is empty."),
        ("cannon d4", "ferz d6", "d4 d6", "it finds 0 pieces between d4 and d6."),
        ("cannon d4", "ferz d5, ferz d6, ferz d7", "d4 d7", "it finds 2 pieces between d4 and d7."),
        ("cannon d4", "ferz d5", "d4 d6", "blocked by Bob's ferz on d5."),
        ("checker d4", "ferz e5", "d4 e5", "captures by jumping: over e5, if f6 is empty."),
        ("checker d4", "ferz e5", "d4 b2", "There is nothing on c3 to jump over."),
        ("checker d4", "ferz e5, ferz f6", "d4 f6", "needs an empty square to land on"),
        ("checker d4, rook e5", "ferz d6", "d4 f6", "You cannot jump your own rook on e5."),
        ("checker d4", "ferz e5", "d4 f6 d4", "There is nothing on e5 to jump over."),
        ("checker d4", "ferz e5", "d4 f6 f4", "f6 to f4 does not."),
        ("friend d4", "ferz e5", "d4 e5", "nothing guards it"),
        ("orphan d4", "ferz e5", "d4 d5", "Just now it moves as a ferz."),
    ],
)
def test_an_illegal_move_is_told_why(ann, bob, words, reason):
    assert reason in objection(position(ann, bob, ring=1), words)


def test_every_pair_of_squares_is_either_a_legal_move_or_explained():
    rng = random.Random(1)
    for _ in range(40):
        squares = rng.sample(STANDING[1], 14)
        pieces = {square: Piece(rng.choice(list(KINDS)), rng.choice(["Ann", "Bob"])) for square in squares}
        board = Board(pieces, 1)
        legal = board.moves_of("Ann")
        for start, end, jump in itertools.product(board.squares_of("Ann"), STANDING[1], (False, True)):
            try:
                assert find_move(board, "Ann", (start, end), jump=jump) in legal
            except Refusal as refusal:
                assert str(refusal).endswith(".")
                assert not any(move.route == (start, end) and move.jump == jump for move in legal)
