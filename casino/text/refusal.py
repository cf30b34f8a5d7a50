"""The one way to say no."""


class Refusal(Exception):
    """Says why a command cannot be done, and what would work. Raise it before changing anything."""
