"""Scores, leaderboards, achievements, news, friends, clubs and reports."""
