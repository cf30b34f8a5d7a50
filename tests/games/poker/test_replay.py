"""Reading PHH files."""

import json
import tomllib
import tracemalloc

import pytest
from click.testing import CliRunner

from casino.cli import main
from casino.games.poker.replay import replay_file
from casino.kit.testing.play import WORDS_ONLY
from casino.text.layout import plain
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


def test_a_hand_with_cents_is_played_and_told_in_the_files_units(replayed):
    (hand,) = replayed(
        phh(
            blinds_or_straddles=[0.1, 0.25, 0],
            min_bet=0.25,
            starting_stacks=[1200.1, 4.35, 0.1 + 0.2],
            actions=[*DEAL, "p3 f", "p1 cbr 1100.07", "p2 cc", *BOARD],
        )
    )
    assert hand.finishing_stacks == [1204.45, 0, 0.3]
    assert "p1 raises to 1,100.07." in story(hand)
    assert story(hand)[-1] == "p1 wins the pot of 8.70 with a pair of aces."


def test_one_bet_with_a_fraction_makes_the_pot_split_to_the_cent(replayed):
    deal = ["d dh p1 AsKh", "d dh p2 AhKs", "d dh p3 ????"]
    actions = [*deal, "p3 cbr 20.5", "p1 cbr 100", "p2 cc", "p3 f", *BOARD]
    assert replayed(phh(actions=actions))[0].finishing_stacks == [110.25, 110.25, 79.5]


def test_an_unknown_stack_covers_any_bet_and_stays_unknown(replayed):
    actions = [*DEAL, "p3 cbr 5000", "p1 cc", "p2 cbr 90000", "p3 f", *BOARD]
    (hand,) = replayed(phh(starting_stacks=[100, float("inf"), float("inf")], actions=actions))
    assert hand.finishing_stacks == [300, None, None]
    assert [line for line in story(hand) if "all in" in line] == ["p1 calls for 95, all in."]


@pytest.mark.parametrize(
    ("actions", "stacks", "why"),
    [
        ([], [95, 90, 100], "p3 is to act"),
        ([*DEAL, "p3 f", "p1 cc", "p2 cc"], [90, 90, 100], "the flop is not dealt"),
        ([*DEAL, *ALL_IN, BOARD[0]], [0, 0, 100], "the turn is not dealt"),
        ([*DEAL, "p3 cbr 100", "p1 cc", "p2 f", *BOARD], [0, 90, 0], "the showdown needs the cards of p3"),
    ],
)
def test_an_unfinished_hand_goes_as_far_as_its_record_and_no_card_is_made_up(replayed, actions, stacks, why):
    (hand,) = replayed(phh(actions=actions))
    assert (hand.unfinished, hand.finishing_stacks, hand.pot) == (True, stacks, 300 - sum(stacks))
    assert story(hand)[-1] == f"The record stops with {hand.pot} in the pot: {why}."
    streets = [line for line in story(hand) if line.startswith(("The flop", "The turn", "The river"))]
    assert len(streets) == sum(action in BOARD for action in actions)


def test_json_marks_what_is_unknown_or_unfinished(tmp_path):
    partial = phh(starting_stacks=[100.5, float("inf"), 100], actions=DEAL)
    (tmp_path / "two.phhs").write_text(f"[1]\n{phh()}[2]\n{partial}")
    result = CliRunner().invoke(main, ["replay", "--json", str(tmp_path / "two.phhs")])
    assert result.exit_code == 0
    assert list(map(json.loads, result.output.splitlines())) == [
        {"finishing_stacks": [200, 0, 100], "house": 0},
        {"finishing_stacks": [95.5, None, 100], "house": 0, "unfinished": True, "pot": 15},
    ]


def test_a_slip_of_toml_spoils_only_its_own_hand(replayed):
    first, broken, last = replayed(f"[1]\n{phh()}[1._notes]\n[2]\nvariant = NT\n[3]\n{phh()}")
    assert "hand 2: It is not valid TOML" in broken.error and "line 10," in broken.error
    assert first.finishing_stacks == last.finishing_stacks == [200, 0, 100]


def test_a_long_file_is_not_parsed_all_at_once(tmp_path):
    path = tmp_path / "long.phhs"
    path.write_text("".join(f"[{number}]\n{phh(_notes=[[]] * 2000)}" for number in range(300)))
    tracemalloc.start()
    first = next(replay_file(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert first.error is None and peak < 5 * path.stat().st_size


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
        (phh(starting_stacks=[100, 0, 100]), "more than 0"),
        (phh(starting_stacks=[100, float("nan"), 100]), "has nan"),
        (phh(min_bet=float("inf")), "has inf"),
        (phh(actions=[*DEAL, "p3 cbr 1e999"]), "is not an amount"),
        (phh(min_bet=0.25, actions=[*DEAL, "p3 cbr 10.1"]), "The smallest raise is to 10.25."),
        (phh(actions=["d dh p1 ??????"]), "only two cards"),
        (phh() + "#" * 2**20, "larger than 1 MiB"),
        (phh(antes=[1]), "each of the 3 players"),
        (phh(actions="p1 f"), "must be a list"),
        (phh(actions=[*DEAL[:2], "p3 f"]), "p3 is not dealt two cards"),
        (phh(actions=[*DEAL, *BOARD]), "after 0 p3 is still to act"),
        (phh(actions=[*DEAL, "p4 f"]), 'no player "p4"'),
        (phh(actions=[*DEAL, "p3 sd"]), "actions are like"),
        (phh(actions=[*DEAL, "p1 f"]), 'Action 4, "p1 f": The table tells p1: It is not your turn'),
        (phh(actions=[*DEAL, "p3 cbr 15"]), "The smallest raise is to 20"),
        (phh(actions=[*DEAL, BOARD[0], "p3 f"]), "the betting is on the preflop"),
        (phh(actions=[*DEAL, *ALL_IN, "p1 cc"]), "betting is already over"),
        (phh(actions=[*DEAL, *ALL_IN, "d db As2c3c"]), "As has already been dealt"),
        (phh(actions=[*DEAL, *ALL_IN, "d db 2c7d"]), "deals 2 shared cards"),
        (phh(actions=[*DEAL, *ALL_IN, "p1 sm 2d2h"]), "p1 was not dealt 2d"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_file_gets_an_error_that_names_the_cause(replayed, content, cause):
    (hand,) = replayed(content)
    assert cause in hand.error


def test_a_missing_file_is_an_error(tmp_path):
    (hand,) = replay_file(tmp_path / "nothing.phh")
    assert "nothing.phh: The file cannot be read" in hand.error
