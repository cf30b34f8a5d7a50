"""A player's own character: arriving, leaving, settings and scores."""
