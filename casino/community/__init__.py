"""Leaderboards, seasons, achievements, errands, clubs, invitation links and characters' names."""
