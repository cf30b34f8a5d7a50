"""What the table shows: the board for each kind of reader, lists of moves, and the help pages."""

import random
import re
from collections import Counter

import pytest

from casino.games.chess import CHESS
from casino.games.chess.drawing import Diagram, owner_tags
from casino.games.chess.events import RoundBegan
from casino.games.chess.pieces import KINDS
from casino.kit.events import Voice
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.games.chess.tables import check_down, dealt, on_the_board, position

SMALL = Diagram(position("rook c6, mann d4", "ferz e5", ring=2), ("Ann", "Bob"), "Ann")


def test_the_picture_has_coordinates_owners_and_a_box_inside_the_falling_ring():
    assert plain(SMALL.shown(), terminal()).split("\n") == [
        "      c         d        e         f",
        " 6 ROO:YOU      ~        ~         ~",
        "           +------------------+",
        " 5    ~    |    .      fer:#2 |    ~",
        " 4    ~    | MAN:YOU     .    |    ~",
        "           +------------------+",
        " 3    ~         ~        ~         ~",
        "  man=mann  roo=rook  fer=ferz  #2=Bob  ~=outside the box: falls next",
    ]


@pytest.mark.parametrize(
    "screen", [terminal(screen_reader=True), terminal(pictures=False), terminal(width=30)]
)
def test_without_a_picture_the_board_is_a_list_of_pieces(screen):
    assert " ".join(plain(SMALL.shown(), screen).split()) == (
        "The board runs from c3 to f6. Next, all outside d4 to e5 falls. "
        "You: rook on c6 (falls next), mann on d4. Bob: ferz on e5."
    )


def test_owners_get_different_marks_that_cannot_spell_a_word():
    tags = owner_tags(["Sextant", "Bob", "Youssef", *(f"Ann{letter}" for letter in "abcdefghijklm")])
    assert list(tags.values())[:4] == ["#1", "#2", "#3", "#4"]
    assert len(set(tags.values())) == 16
    assert all(len(tag) <= 3 and tag[1:].isdigit() for tag in tags.values())


@pytest.mark.parametrize("players", [8, 16])
def test_a_crowded_board_is_still_drawn_in_eighty_columns_with_every_owner(players):
    play, rng = check_down(dealt(*[100] * players)), random.Random(1)
    while play.hand.stage == "placing":
        play.types(play.due[0], rng.choice(play.hand.offers(play.due[0])).line())
    drawn = plain(play.hand.describe_turn("Ann"), terminal())
    marks = {f"#{number}": name for number, name in enumerate(play.hand.players[1:], 2)}
    assert Counter(re.findall(r":(YOU|#\d+)", drawn)) == dict.fromkeys(["YOU", *marks], 3)
    assert all(f"{mark}={name}" in drawn for mark, name in marks.items())


def test_moves_lists_captures_safe_squares_and_squares_that_will_fall():
    play = on_the_board("wazir b2, orphan h8, checker f6", "rook b3, ferz e5, ferz a8")
    assert play.types("Ann", "chess moves").split("\n") == [
        "  wazir b2: takes b3 (Bob's rook); goes to c2; onto the falling ring at a2 b1.",
        "  orphan h8 (falls next): cannot move, as nothing attacks it.",
        "  checker f6: goes to e7 g5 g7.",
        "    JUMP f6 d4 takes Bob's ferz.",
    ]


def test_anyone_may_ask_what_any_piece_can_do():
    play = on_the_board("wazir b2, orphan h8, checker f6", "rook b3, ferz e5, ferz a8")
    assert play.types("Zed", "moves A8").endswith("ferz a8 (falls next): goes to b7.")
    assert play.refusal("Zed", "moves a1") == "There is no piece on a1."
    assert "MOVES <square>" in play.refusal("Zed", "moves")
    assert "Bob: rook on b3" in play.types("Zed", "board")


def test_there_is_no_board_to_ask_about_during_the_betting():
    assert "after the betting" in dealt(100, 100).refusal("Ann", "moves")


@pytest.mark.parametrize("kind", KINDS)
def test_each_piece_has_a_help_page_that_draws_a_move_and_a_capture(kind):
    rows = [line for line in plain(CHESS.topics[kind], terminal()).split("\n") if line[1:2].isdigit()]
    assert len(rows) == 8
    assert f"{kind[:3].upper()}:YOU" in rows[4]
    assert "*" in "".join(rows)
    assert ":#2]" in "".join(rows)
    assert f"{kind} d4" in plain(CHESS.topics[kind], terminal(screen_reader=True))


def test_the_turn_to_place_gives_an_example_that_can_be_typed():
    play = check_down(dealt(100, 100, cards="Js 4s 9s 5s 9h 6s"))
    assert plain(play.hand.describe_turn("Ann")).endswith(
        "Your turn: PLACE your rook or knight, as in PLACE rook d4."
    )
    play.types("Ann", "PLACE rook d4")


def test_the_board_that_opens_a_round_is_for_those_who_get_no_turn():
    play = on_the_board("rook c6, mann d4, ferz a1", "ferz e5, wazir h1, wazir h2")
    began = next(event for event, _ in play.hand.events if isinstance(event, RoundBegan))
    room = Voice()
    assert "fer:#2" in plain(began.narrate(room), terminal())
    assert "Bob" in room.mentioned
    assert plain(began.narrate(Voice("Bob"))) == "Round 1 of 4. After it, all outside b2 to g7 falls."
