import pytest

from tests.support.house import one_table
from tests.tables.playing import calls, play_until


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("greet", "ASK DOORMAN ABOUT GAMES"),
        ("talk to the Porter", "Mind the umbrellas"),
        ("ask doorman about games", "Nine of them"),
        ("ASK THE DOORMAN ABOUT the tournament?", "Top floor"),
        ("ask doorman money", "cashier is east"),
        ("ask about poker", "Nine of them"),
        ("ask doorman about zebras", "I only do doors"),
        ("ask cashier about gold", "Try the doorman"),
        ("greet bob", "Bob is a player"),
    ],
)
def test_a_keeper_answers_as_people_ask(open_house, line, answer):
    house = open_house()
    house.guest("Bob")
    assert answer in house.guest("Ann").types(line)


def test_every_topic_that_a_keeper_lists_can_be_typed_back(open_house):
    house = open_house()
    ann, asked = house.guest("Ann"), 0
    for room in house.world.rooms.values():
        for keeper in room.plan.keepers.values():
            ann.types(f"goto {room.id}")
            for names, answer in keeper.topics.items():
                assert answer in ann.types(f"ask {keeper.name.split()[-1]} about {names.partition('|')[0]}")
                asked += 1
    assert asked > 20


def test_a_house_player_remembers_how_you_stand_and_says_so_on_meeting_again(open_house):
    persona = '[house.moth]\nname = "Moth"\nlook = "Dusty."\n'
    talk = 'talk.ahead = ["{name} owes {amount}"]\ntalk.behind = ["{name} took {amount}"]'
    house = open_house(one_table(house_players=1) + persona + talk)
    (ann,) = house.seat("Ann")
    assert "I do not think that we have played" in ann.types("greet moth")
    play_until(house, [ann], lambda: not ann.table.hand and ann.stack != 400, calls)
    net = ann.stack - 400
    standing = f"Ann took {net}" if net > 0 else f"Ann owes {-net}"
    assert standing in ann.types("greet moth")
    ann.types("leave")
    house.crash_and_restart()
    assert standing in house.guest("Ann").types("buyin")
