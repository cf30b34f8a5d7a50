import re

import pytest

from tests.support.house import one_table


@pytest.mark.parametrize(
    ("line", "count", "sides"),
    [
        ("toss 5d6", 5, 6),
        ("ROLL 6 x 5", 5, 6),
        ("roll 6X5", 5, 6),
        ("toss 3 dice", 3, 6),
        ("toss", 2, 6),
        ("TOSS 20D1000", 20, 1000),
    ],
)
@pytest.mark.parametrize("room", ["foyer", "green"])
def test_the_room_sees_the_dice_that_the_thrower_does(house, room, line, count, sides):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    for guest in (ann, bob):
        guest.types(f"goto {room}")
    mine = ann.types(line)
    faces, total = re.fullmatch(rf"You toss {count}d{sides}: ([\d ]+), making ([\d,]+)\.", mine).groups()
    faces = [int(face) for face in faces.split()]
    assert len(faces) == count and f"{sum(faces):,}" == total
    assert bob.heard().endswith(mine.replace("You toss", "Ann tosses"))


def test_every_face_comes_up_and_no_other(house):
    ann = house.guest("Ann")
    assert {ann.types("toss d6") for _ in range(80)} == {f"You toss 1d6: {face}." for face in range(1, 7)}


@pytest.mark.parametrize("dice", ["0d6", "21d6", "5d1", "1d1001", "9" * 400, "a coin", "-1d6"], ids=range(7))
def test_a_throw_that_cannot_be_made_is_refused(house, dice):
    assert re.search("may toss from|is not a throw", house.guest("Ann").types(f"toss {dice}"))


def test_an_emote_cannot_pass_for_a_toss(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("toss d6")
    assert bob.last("Comm.Channel.Text")["channel"] == "tosses"
    bob.heard()
    ann.types("emote tosses 1d6: 6.")
    assert bob.heard() == "* Ann tosses 1d6: 6."
    assert bob.last("Comm.Channel.Text")["channel"] == "emotes"


def test_a_toss_obeys_ignore_the_chat_rate_and_mute(open_house):
    house = open_house(one_table(), config="[limits]\nchat_lines_per_minute = 3\n")
    ann, bob = house.guest("Ann"), house.guest("Bob")
    bob.types("ignore Ann")
    assert any("too fast" in ann.types("toss") for _ in range(4))
    assert bob.heard() == ""
    house.do(house.world.people.accounts.set_staff, "Bob", True)
    bob.types("mute Ann 1h")
    house.wait(60)
    assert "muted" in ann.types("roll 6 x 5")
