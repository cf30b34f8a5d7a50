"""Reading PHH files."""

import tomllib

import pytest

from casino.games.poker.replay import replay_file
from casino.text.layout import plain
from tests.support.engine import WORDS_ONLY
from tests.support.shared import CASES, needs_shared_cases

DEAL = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 ????"]
BOARD = ["d db 2c7d9h", "d db Js", "d db 3c"]
ALL_IN = ["p3 f", "p1 cbr 100", "p2 cc"]
FIELDS = {
    "variant": "NT",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [5, 10, 0],
    "min_bet": 10,
    "starting_stacks": [100, 100, 100],
    "actions": [*DEAL, *ALL_IN, *BOARD],
}


def phh(**changes):
    fields = {key: value for key, value in (FIELDS | changes).items() if value is not None}
    return "".join(f"{key} = {value!r}\n" for key, value in fields.items()).replace("True", "true")


@pytest.fixture
def replayed(tmp_path):
    def replay(content):
        path = tmp_path / "hand.phh"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(replay_file(path))

    return replay


def story(hand):
    return [plain(line, WORDS_ONLY) for line in hand.story]


@needs_shared_cases
def test_every_recorded_hand_ends_with_its_recorded_stacks():
    count = 0
    for path in (CASES / "hands").glob("*.phhs"):
        for hand, fields in zip(replay_file(path), tomllib.loads(path.read_text()).values(), strict=True):
            assert hand.finishing_stacks == [int(stack) for stack in fields["finishing_stacks"]], hand.error
            assert hand.house == sum(stack % 1 for stack in fields["finishing_stacks"])
            count += 1
    assert count == 1327


def test_a_hand_is_narrated_without_its_unseen_cards(replayed):
    (hand,) = replayed(phh() + 'players = ["Ann", "Bob", "Cat\\u001b[2J"]')
    assert [line for line in story(hand) if "Cat" in line] == ["Cat has the button.", "Cat folds."]
    assert story(hand)[-1] == "Ann wins the pot of 200 with a pair of aces."


@pytest.mark.parametrize(
    ("changes", "stacks"),
    [
        ({"starting_stacks": [100.0, 100.0, 100.0]}, [200, 0, 100]),
        ({"actions": [*DEAL, "", "# thinks", "P3  F # at last", *ALL_IN[1:], *BOARD]}, [200, 0, 100]),
        ({"actions": [*DEAL, *ALL_IN, *BOARD, "p2 sm -", "p1 sm"]}, [0, 200, 100]),
        ({"actions": [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", "p3 sm 7c7h", *BOARD]}, [0, 90, 210]),
        ({"actions": [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", *BOARD, "p3 sm ????"]}, [210, 90, 0]),
        ({"blinds_or_straddles": [5, 10, 20], "actions": [*DEAL, "p1 f", "p2 f"]}, [95, 90, 115]),
        ({"blinds_or_straddles": [5, 10, -10], "actions": [*DEAL, "p3 f", "p1 f"]}, [95, 115, 90]),
        (
            {
                "blinds_or_straddles": [0, 0, 0],
                "antes": [2, 2, 2],
                "actions": [*DEAL, "p1 cbr 10", "p2 f", "p3 f"],
            },
            [104, 98, 98],
        ),
        (
            {"starting_stacks": [100, 100, 8], "actions": [*DEAL, "p3 cc", "p1 f", "p2 cc", *BOARD, "p3 sm"]},
            [95, 113, 0],
        ),
        ({"antes": [0, 30, 0], "starting_stacks": [100, 130, 100]}, [230, 0, 100]),
        (
            {"antes": [0, 30, 0], "ante_trimming_status": True, "starting_stacks": [100, 130, 100]},
            [200, 30, 100],
        ),
    ],
)
def test_the_files_own_forced_bets_and_showing_are_followed(replayed, changes, stacks):
    (hand,) = replayed(phh(**changes))
    assert (hand.error, hand.finishing_stacks) == (None, stacks)


@pytest.mark.parametrize(("players", "first", "winner"), [(2, [2], 0), (10, [*range(3, 11), 1], 1)])
def test_two_to_ten_may_play(replayed, players, first, winner):
    (hand,) = replayed(
        phh(
            antes=[0] * players,
            blinds_or_straddles=[5, 10, *[0] * (players - 2)],
            starting_stacks=[100] * players,
            actions=[*(f"d dh p{n + 1} ????" for n in range(players)), *(f"p{n} f" for n in first)],
        )
    )
    assert hand.finishing_stacks[winner] == 105


def test_a_file_saved_on_windows_reads_the_same(replayed):
    assert replayed("\ufeff" + phh().replace("\n", "\r\n"))[0].finishing_stacks == [200, 0, 100]


def test_a_broken_hand_does_not_stop_the_next(replayed):
    broken, sound = replayed(f"[1]\n{phh(min_bet=None)}[2]\n{phh()}")
    assert broken.error.endswith("hand.phh, hand 1: The field min_bet is missing.")
    assert sound.error is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no hands"),
        ("variant = ", "not valid TOML"),
        ("a = " + "[" * 5000, "not valid TOML"),
        (phh().encode("utf-16"), "not UTF-8"),
        (phh(variant="FT"), "only NT"),
        (phh(min_bet=None, minbet=10), 'min_bet is missing. The file has "minbet"'),
        (phh(min_bet="10"), "where a number"),
        (phh(starting_stacks=[100]), "2 to 10 players"),
        (phh(starting_stacks=[100, 99.5, 100]), "whole coins"),
        (phh(starting_stacks=[100, float("inf"), 100]), "whole coins"),
        (phh(antes=[1]), "each of the 3 players"),
        (phh(actions="p1 f"), "must be a list"),
        (phh(actions=DEAL[:2]), "p3 is not dealt two cards"),
        (phh(actions=DEAL), "p3 is to act"),
        (phh(actions=[*DEAL, "p4 f"]), 'no player "p4"'),
        (phh(actions=[*DEAL, "p3 sd"]), "actions are like"),
        (phh(actions=[*DEAL, "p1 f"]), 'Action 4, "p1 f": The table tells p1: It is not your turn'),
        (phh(actions=[*DEAL, "p3 cbr 15"]), "The smallest raise is to 20"),
        (phh(actions=[*DEAL, BOARD[0], "p3 f"]), "the betting is on the preflop"),
        (phh(actions=[*DEAL, *ALL_IN, "p1 cc"]), "betting is already over"),
        (phh(actions=[*DEAL, *ALL_IN, "d db As2c3c"]), "As has already been dealt"),
        (phh(actions=[*DEAL, *ALL_IN, BOARD[0]]), "needs 5 shared cards, and the file deals 3"),
        (phh(actions=[*DEAL, *ALL_IN, "p1 sm 2d2h"]), "p1 was not dealt 2d"),
        (phh(actions=[*DEAL, "p3 cbr 100", "p1 cc", "p2 f", *BOARD]), "needs the cards of p3"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_file_gets_an_error_that_names_the_cause(replayed, content, cause):
    (hand,) = replayed(content)
    assert cause in hand.error


def test_a_missing_file_is_an_error(tmp_path):
    (hand,) = replay_file(tmp_path / "nothing.phh")
    assert "nothing.phh: The file cannot be read" in hand.error
