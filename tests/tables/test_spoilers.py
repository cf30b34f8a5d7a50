"""What one player might do to spoil a table for the rest."""

from tests.support.house import one_table
from tests.tables.playing import await_turn


def freezeout(open_house, *people):
    house = open_house(one_table(freezeout=True))
    guests = house.seat(*people)
    for guest in guests[:2]:
        guest.types("ready")
    return house, guests


def test_sitting_out_and_in_does_not_restart_a_turn(open_house):
    house, guests = freezeout(open_house, "Ann", "Bob")
    staller = await_turn(house, guests)
    for _ in range(7):
        house.wait(15)
        staller.types("sitout;;sitin")
    assert staller.messages("Casino.Result")


def test_taking_turns_to_leave_and_come_back_does_not_keep_a_game_from_starting(open_house):
    house, (ann, _, *spoilers) = freezeout(open_house, "Ann", "Bob", "Cat", "Dan")
    house.wait(540)
    for spoiler in spoilers:
        spoiler.types("leave;;buyin")
    house.wait(70)
    assert ann.table.state.running
    assert all("kept waiting for ten minutes" in spoiler.heard() for spoiler in spoilers)


def test_the_winner_of_a_freezeout_is_paid_although_they_meant_to_leave(open_house):
    house, guests = freezeout(open_house, "Ann", "Bob")
    await_turn(house, guests)
    for guest in guests:
        guest.types("leave after")
        guest.types("yes")
    for _ in guests:
        await_turn(house, guests).types("allin")
    house.wait(30)
    nets = guests[0].last("Casino.Result")["net"]
    assert sorted(nets.values()) == [-400, 400]
    assert [guest.purse for guest in guests] == [1000 + nets[guest.name] for guest in guests]


def test_changing_seats_without_end_is_slowed(open_house):
    house = open_house(one_table(), config="")
    (ann,) = house.seat("Ann")
    replies = [ann.types("leave;;buyin") for _ in range(60)]
    assert "You sit down" in replies[-2]
    assert "too often" in replies[-1]
    assert ann.purse == 1000


def test_a_hand_holds_only_so_many_commands_out_of_turn_and_the_turn_can_still_be_played(open_house):
    house = open_house(one_table("old-hazard", cheating=True))
    guests = house.seat("Ann", "Bob")
    while not guests[0].last("Casino.Table").get("chance") or not guests[0].table.hand:
        await_turn(house, guests).types("cast")
    caster = await_turn(house, guests)
    replies = [caster.types("odds") for _ in range(101)]
    assert ["enough out of turn" in reply for reply in replies[-2:]] == [False, True]
    assert "You throw" in caster.types("cast")
