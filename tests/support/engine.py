"""The names that tests take from `casino.kit.testing.play`."""

from casino.kit.testing.play import NAMES, WORDS_ONLY, Play, random_line, seated, seeded_chance, think

__all__ = ["NAMES", "WORDS_ONLY", "Play", "random_line", "seated", "seeded_chance", "think"]
