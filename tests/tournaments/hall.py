"""What the tournament tests do again and again."""

from tests.tables.playing import (
    play_until,
    shoves,
)


def enter(house, *people, which="cup"):
    guests = [house.guest(name) for name in people]
    for guest in guests:
        reply = guest.types(f"tournament join {which}")
        assert "enter" in reply, reply
    return guests


def state_of(house, number=1):
    return house.casino.tournaments.records.all()[number]


def play_out(house, guests, move=shoves):
    play_until(house, guests, lambda: not house.casino.tournaments.live, move)


def sizes(house):
    return sorted(len(table.seats) for table in house.casino.tournaments.live[1].tables() if table.seats)


def gives_up(guest):
    assert "type YES" in guest.types("tournament leave")
    return guest.types("yes")


def reload(house, areas):
    house.write_areas(areas)
    assert "reloaded." in house.staff().types("reload")
