import pytest

from casino.text.layout import plain
from casino.text.styled import terminal
from tests.games.dice.tables import harmless_refusal, kaedreni


@pytest.fixture
def play():
    """Ann is to reroll 4 3 2 4 1, and any die that she throws comes up six."""
    play = kaedreni(0, 0, rolls="43241 64152 66666", stakes="none")
    play.plays("Ann roll; Bob roll")
    return play


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("reroll 2 3 5", "46646"),
        ("DICE  Reroll 5,2, 3", "46646"),
        ("reroll 235", "46646"),
        ("keep 1 4", "46646"),
        ("keep fours", "46646"),
        ("keep my FOURS", "46646"),
        ("keep four four", "46646"),
        ("reroll the three, two and one", "46646"),
        ("reroll 2 3 ones", "46646"),
        ("reroll 1", "63241"),
        ("reroll one", "43246"),
        ("reroll four", "63241"),
        ("keep one two three four", "43261"),
        ("keep fours two", "46246"),
        ("reroll all", "66666"),
        ("keep none", "66666"),
        ("reroll none", "43241"),
        ("keep all", "43241"),
    ],
)
def test_digits_are_positions_and_words_are_faces(play, line, dice):
    play.types("Ann", line)
    assert play.view()["seats"][0]["dice"] == [int(die) for die in dice]


def test_a_reroll_is_echoed_by_face(play):
    assert play.types("Ann", "reroll 2 3 5").splitlines() == [
        "You reroll the three, two and one into 6, 6 and 6: 4 6 6 4 6, a full house (sixes over fours).",
    ]


@pytest.mark.parametrize(
    ("name", "line", "why"),
    [
        ("Ann", "reroll 6", "digits are positions, from 1 to 5. Words name faces, as in REROLL SIX."),
        ("Ann", "keep 0", "There is no position 0"),
        ("Ann", "reroll 1 1", "You named position 1 twice."),
        ("Ann", "reroll 2 three", "You named position 2 twice."),
        ("Ann", "reroll sixes", "You have no six: your dice are 4 3 2 4 1."),
        ("Ann", "reroll two two", "You have no other two"),
        ("Ann", "keep two fours", "could mean two things"),
        ("Ann", "keep 2 fours", "could mean two things"),
        ("Ann", "keep all 1", "ALL goes by itself"),
        ("Ann", "keep pair", '"pair" is neither a position nor a face.'),
        ("Ann", "reroll the", '"the" is neither a position nor a face.'),
        ("Ann", "reroll", "Try REROLL <positions>|ALL|NONE."),
        ("Ann", "roll", "You have rolled. You may REROLL."),
        ("Ann", "stake ring", "does not play for items"),
        ("Bob", "reroll 1", "It is not your turn: the table is waiting for Ann."),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(play, name, line, why):
    assert why in harmless_refusal(play, name, line)


def test_there_is_one_reroll(play):
    play.types("Ann", "reroll 1")
    assert "one reroll a hand" in harmless_refusal(play, "Ann", "reroll 2")


def test_the_reroll_waits_for_the_betting():
    play = kaedreni(100, 100, rolls="43241 64152")
    play.plays("Ann bet 10; Bob accept; Ann roll; Bob roll")
    assert harmless_refusal(play, "Ann", "reroll 1").startswith("The reroll comes later.")


def test_the_prompt_shows_positions_beside_the_dice_with_an_example(play):
    assert plain(play.hand.describe_turn("Ann"), terminal()).splitlines() == [
        "You have a pair of fours, ahead of Bob's worthless roll.",
        "By position, 1: four, 2: three, 3: two, 4: four, 5: one.",
        "  .-----. .-----. .-----. .-----. .-----.",
        "  |o   o| |o    | |o    | |o   o| |     |",
        "  |     | |  o  | |     | |     | |  o  |",
        "  |o   o| |    o| |    o| |o   o| |     |",
        "  '-----' '-----' '-----' '-----' '-----'",
        "     1       2       3       4       5",
        "Your turn: REROLL or KEEP some dice.",
        "  REROLL 2 3 5 or KEEP FOURS throws the three, two and one; KEEP ALL stands.",
    ]


@pytest.mark.parametrize("screen", [terminal(screen_reader=True), terminal(pictures=False)])
def test_the_prompt_gives_positions_without_the_picture(play, screen):
    prompt = plain(play.hand.describe_turn("Ann"), screen)
    assert "2: three" in prompt
    assert "|" not in prompt
