"""HISTORY, and PHH."""

import re

import pytest
from pokerkit import HandHistory

from casino.games import GAMES
from casino.games.poker.replay import replay_file
from tests.fairness.playing import as_copied, calmly

CARD = re.compile(r"[2-9TJQKA][cdhs]")


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_retold_in_the_words_that_its_player_read(sit_down, game):
    evening = sit_down(game, house_players=4)
    evening.play(5)
    evening.play(1, calmly)
    hand = list(evening.hands())
    evening.house.crash_and_restart()
    guests = {guest.name: evening.house.guest(guest.name) for guest in evening.guests}
    assert len(hand) > 10
    for guest, number, shown in hand:
        _, _, *story = guests[guest.name].types(f"history {number}").split("\n")
        story = [line for line in story if not line.startswith(("In all:", "HISTORY"))]
        assert story
        for line in story:  # in order, though several may have shared a line
            _, found, shown = shown.partition(line)
            assert found, line


def test_a_retelling_has_your_own_cards_and_the_outcome(sit_down):
    evening = sit_down(names=("Ann", "Bob"))
    ann, bob = evening.guests
    evening.house.wait(3)
    mine, theirs = (" ".join(each.table.hand.engine.cards[each.name]) for each in (ann, bob))
    assert ann.types("history 1") == "Hand 1 is not over yet."
    folder = ann if ann.is_due else bob
    folder.types("fold")
    story = ann.types("history last")
    assert f"You are dealt {mine}." in story
    assert theirs not in story
    assert "you lost 6" in folder.types("history 1")
    bob.types("show")
    assert f"Bob shows {theirs}" in ann.types("HISTORY #1")


def test_the_list_goes_back_fifteen_hands_at_a_time(sit_down):
    evening = sit_down(names=("Ann", "Bob"))
    ann = evening.guests[0]
    evening.play(17, calmly)

    def listed(line):
        return [int(number) for number in re.findall(r"^ +(\d+) .* ago", ann.types(line), re.MULTILINE)]

    assert listed("history") == list(range(17, 2, -1))
    assert "HISTORY BEFORE 3 goes back." in ann.types("history")
    assert listed("history before 3") == [2, 1]
    assert ann.types("history before 1") == "You have no earlier hands."


@pytest.mark.parametrize("line", ["history 1", "history 1 phh", "verify 1"])
def test_a_hand_is_closed_to_those_who_were_not_in_it(sit_down, line):
    evening = sit_down()
    eve = evening.house.guest("Eve")
    eve.types("north")
    evening.play(1)
    assert eve.types(line).startswith("Hand 1 is not one that you have finished")
    assert eve.types("history").startswith("You have finished no hands")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("history soon", '"soon" is not a whole number'),
        ("history 0", "Hand 0 is not one that you have finished"),
        ("history " + "9" * 30, "is not a whole number of a usable size"),
        ("verify -1", "is not a whole number"),
        ("history 1 phh", "Only Lost Luck Hold 'Em can be written as PHH."),
    ],
)
def test_a_mistake_is_explained(sit_down, line, complaint):
    evening = sit_down("leng")
    evening.play(1)
    assert complaint in evening.guests[0].types(line)


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")
@pytest.mark.parametrize("width", [0, 20, 80])
def test_phh_survives_copying_and_has_only_cards_that_were_seen(sit_down, tmp_path, width):
    evening = sit_down(names=("Annabella" + "a" * 7, "Bartholomew", "Cat", "Dan", "Eve", "Fay"))
    evening.play(3)
    evening.play(1, calmly)
    for guest, number, shown in evening.hands():
        guest.types(f"config width {width}")
        guest.types("config pagelength 10")
        copied = as_copied(guest.types(f"history {number} phh"))
        block = re.search(r"^# BEGIN PHH.*^# END PHH", copied, re.MULTILINE | re.DOTALL)[0]
        history = HandHistory.loads(block)
        assert set(CARD.findall(" ".join(history.actions))) == set(re.findall(rf"\b{CARD.pattern}\b", shown))
        (tmp_path / "hand.phh").write_bytes(copied.encode())
        (replayed,) = replay_file(tmp_path / "hand.phh")
        assert replayed.finishing_stacks == history.finishing_stacks
        assert history.hand == number
