"""The verbs of the world: moving, talking, items, help, staff."""
