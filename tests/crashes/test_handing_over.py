"""What lives only in memory carries on in the next game. Real processes are in test_restarting.py."""

from tests.support.house import one_table


def dealt(house, *names):
    guests = house.seat(*names)
    house.wait(5)
    return sorted(guests, key=lambda guest: not guest.is_due)


def test_a_restart_shows_nothing_and_sends_the_table_again(open_house):
    house = open_house(one_table())
    guests = [*dealt(house, "Ann", "Bob"), house.guest("Cat"), house.guest("Dan")]
    table = guests[0].last("Casino.Table")
    for guest in guests:
        guest.heard(), guest.gmcp.clear()
    house.restart_game(guests)
    assert [guest.heard() for guest in guests] == [""] * 4
    assert guests[0].last("Casino.Table") == table and not guests[2].gmcp


def test_a_turn_has_just_the_time_that_it_had(open_house):
    house = open_house(one_table(turn_seconds=30, bank_seconds=20))
    due, other = dealt(house, "Ann", "Bob")
    house.wait(due.table.alarms.seconds_left(due.name) - 10)
    house.restart_game([due, other])
    assert due.last("Casino.Turn")["seconds"] == 10
    house.wait(15)
    assert "time bank" in due.heard()
    house.restart_game([due, other])
    house.wait(14)
    assert "out of time" not in due.heard()
    house.wait(2)
    assert "You run out of time" in due.heard()


def test_the_next_deal_does_not_wait_for_people_who_never_left(open_house):
    house = open_house(one_table())
    for crashed in (False, True):
        guests = house.seat("Ann", "Bob")
        house.restart_game(guests, crashed=crashed)
        house.wait(5)
        assert guests[0].table.hand
        for guest in guests:
            guest.types("leave"), guest.types("yes"), guest.types("quit")


def test_a_yes_still_answers_its_question_and_only_once(open_house):
    house = open_house(one_table())
    due, other = dealt(house, "Ann", "Bob")
    assert "type YES" in due.types("leave")
    house.restart_game([due, other])
    assert "You leave the table" in due.types("yes")
    house.restart_game([due, other])
    assert "no question is waiting" in due.types("yes")


def test_a_move_chosen_ahead_is_still_made(open_house):
    house = open_house(one_table())
    due, other = dealt(house, "Ann", "Bob")
    other.types("ahead fold")
    house.restart_game([due, other])
    assert f"{other.name} folds" in due.types("raise to 50")


def test_the_waiting_list_keeps_its_order_and_a_held_seat_its_minute(open_house):
    house = open_house(one_table(seats=2))
    seated, waiting = house.seat("Ann", "Bob"), [house.guest("Cat"), house.guest("Dan")]
    for guest in waiting:
        guest.types("north"), guest.types("wait")
    seated[0].types("leave")
    house.wait(40)
    house.restart_game([*seated, *waiting])
    assert "full" in waiting[1].types("buyin")
    house.wait(21)
    assert "is held for you" in waiting[1].heard()


def test_reply_still_knows_who_spoke(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tell Bob hello")
    house.restart_game([ann, bob])
    bob.types("reply again")
    assert "again" in ann.heard()


def test_someone_banned_meanwhile_is_not_taken_over(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    house.do(
        house.database.write, "INSERT INTO sanctions VALUES ('ban', 'Ann', 9e99, 'Boss', '', NULL, NULL)"
    )
    house.restart_game([ann])
    assert ann.closed and "banned" in ann.heard()


def test_after_a_crash_there_is_one_line_and_whoever_is_due_is_prompted(open_house):
    house = open_house(one_table())
    due, other = dealt(house, "Ann", "Bob")
    due.heard(), other.heard()
    house.restart_game([due, other], crashed=True)
    assert "Your turn" in due.heard() and len(other.heard().splitlines()) == 1


def test_after_a_crash_a_client_is_told_where_it_is(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("north")
    ann.gmcp.clear()  # as if the move had been stored, and never told
    house.restart_game([ann], crashed=True)
    assert ann.last("Room.Info")["id"] == "green"


def test_the_gateway_keeps_nothing_of_a_connection_before_it_is_stored(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    record = ann.record
    ann.session.receive("password")
    assert ann.record == record
    house.settle()
    assert ann.record != record
