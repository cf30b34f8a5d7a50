"""The table options that each of our games is tried with."""

import importlib


def variants(game):
    """The default options, and those that the game's tests must list in `variants.py`."""
    name = f"tests.games.{game.hand.__module__.split('.')[2]}.variants"
    return [{}, *importlib.import_module(name).VARIANTS[game.id]]
