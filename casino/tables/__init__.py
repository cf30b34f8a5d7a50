"""Seats, clocks, the life of a hand and house players' turns. Names no game.

Start with `data.py` (what a table holds), `lifecycle.py` (a hand) and `table.py` (what comes next).
"""
