"""Tournaments: one mechanism for every game that can be played to one winner."""
