"""The parts of scripts/arena."""
