"""Tests for any game: `check_game` is the conformance suite, and `Play` plays a hand by typed lines."""

from casino.kit.testing.conformance import check_game
from casino.kit.testing.play import Play

__all__ = ["Play", "check_game"]
