"""A player's own character: logging in and out, settings, aliases and passwords."""
