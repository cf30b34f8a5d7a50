"""Tournaments: one mechanism for every game that can be played to one winner.

`registry.py` takes each `Tournament` through `registration.py` and then `rounds.py`, one job a step.
Its state (`state.py`) changes only inside `with tournament.changing()`.
"""
