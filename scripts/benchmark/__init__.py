"""The parts of scripts/bench. docs/developers/benchmark.md gives the method."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lost-luck-bench"
LOOPBACK = "127.0.0.1"


class Spoiled(Exception):
    """Something went wrong that would make the figures meaningless; says what."""
