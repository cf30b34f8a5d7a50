"""Seats, clocks, the life of a hand, house players' turns and tournaments. Names no game."""
